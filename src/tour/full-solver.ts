import { pathBetween } from '../search/path-between.js';
import { fastestMeasure } from './costs/fastest-measure.js';
import { lazyCostsIfQuicker } from './costs/lazy-costs.js';
import { nearestNeighbourTour, toursViaStart } from './instances/quick-tours.js';
import type { TourSolver } from './instances/tour-solver.js';
import { searchTour } from './solvers/search-tour.js';

/** Every algorithm: what the public calls use. */
export const FULL_SOLVER: TourSolver = {
  measurerFor: fastestMeasure,
  pathBetween,
  large: { searchTour, lazyCosts: lazyCostsIfQuicker, nearestNeighbourTour, toursViaStart },
};
