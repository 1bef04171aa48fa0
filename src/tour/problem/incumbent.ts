import { type Problem, tourCost } from './problem.js';

/** Costs that differ by less than this share count as equal: sums of the same steps in another order differ too. */
export const TOLERANCE = 1e-10;

/** But costs that differ by this share of `Problem.unit` never do, even if one huge cost is in every tour. */
const UNIT_TOLERANCE = 1e-3;

/** The least cost that counts as equal to `cost`. */
export function tieLimit(cost: number, unit: number): number {
  return Math.max(cost * (1 - TOLERANCE), cost - UNIT_TOLERANCE * unit);
}

export type BestTour = Pick<Incumbent, 'tour' | 'cost' | 'bound' | 'proved'>;

/** The best tour of a problem so far, and the best bound. */
export class Incumbent {
  readonly problem: Problem;
  /** Empty until one is offered. It may hold a step that has no path, and then costs Infinity. */
  tour: Int32Array = new Int32Array(0);
  cost = Infinity;
  bound = 0;
  /** Whether no tour is cheaper. With a cost of Infinity, there is no tour. */
  proved = false;

  constructor(problem: Problem) {
    this.problem = problem;
  }

  /** Keeps a copy of a tour if it is the first or the cheapest. */
  offer(tour: ArrayLike<number>): void {
    const cost = tourCost(this.problem.costs, tour);
    if (cost >= this.cost && this.tour.length > 0) return;
    this.tour = Int32Array.from(tour);
    this.cost = cost;
    this.raise(this.bound);
  }

  /** Takes note that no tour is cheaper than the lesser of `bound` and the present cost. */
  raise(bound: number): void {
    this.proved = this.proved || bound >= tieLimit(this.cost, this.problem.unit);
    this.bound = this.proved ? this.cost : Math.max(this.bound, bound);
  }
}
