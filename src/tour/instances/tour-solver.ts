import type { Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import type { Cell } from '../../topology/cell.js';
import type { Measure, Sites } from '../costs/measure.js';
import type { Costs } from '../problem/problem.js';
import type { TourSearch } from '../solvers/solve.js';
import type { TourRequest } from './request.js';
import type { Draft, Entry, TourInstance } from './tour-instance.js';

/** The algorithms that a tour on a grid may use. They are passed in, so that a bundle holds only those it names. */
export interface TourSolver {
  /** How to measure the costs among these nodes. */
  measurerFor(movement: Movement, nodes: readonly number[]): Measure;
  pathBetween(movement: Movement, from: number, to: number): { cost: number; path: Cell[] } | null;
  /** Without these, every cost is measured whatever the limit, and a tour of more than 16 stops may be poor. */
  large?: {
    searchTour: TourSearch;
    /** Costs that are found on demand, or null where a full table is better. */
    lazyCosts(movement: Movement, sites: Sites, onProgress: (share: number) => void): Task<Costs | null>;
    nearestNeighbourTour(request: TourRequest, draft: Draft): Task<TourInstance | null>;
    toursViaStart(request: TourRequest, drafts: Draft[]): Task<Entry[]>;
  };
}
