// All that only large problems need. A bundle that never sees more than twelve stops may leave this module out.
import type { Task } from '../../core/job.js';
import type { Allowance } from '../solve/allowance.js';
import type { Incumbent } from '../solve/incumbent.js';
import { tourCost } from '../solve/problem.js';

/** Moves single stops while that pays. */
export function* searchTour(best: Incumbent, _allowance: Allowance): Task<void> {
  const { costs, ordered } = best.problem;
  for (let from = 1; from < best.tour.length - 1 && !ordered; from++) {
    for (let to = 1; to < best.tour.length - 1; to++) {
      const tour = Array.from(best.tour);
      tour.splice(to, 0, ...tour.splice(from, 1));
      if (tourCost(costs, tour) < best.cost) best.offer(tour);
      yield tour.length;
    }
  }
}
