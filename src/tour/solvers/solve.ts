import { SLICE, type Task } from '../../core/job.js';
import type { BudgetShare } from '../problem/budget-share.js';
import { boundByEntries } from '../problem/first-tour.js';
import type { Incumbent } from '../problem/incumbent.js';
import { charged, runUntil } from '../problem/run.js';
import { fitsSubsets, solveBySubsets, subsetWork } from './subsets.js';

/** Up to this many stops, the answer is exact whatever the limit on effort. */
export const ALWAYS_EXACT_STOPS = 12;

/** Improves a tour of any size, and its bound, for as long as it is run. */
export type TourSearch = (best: Incumbent, share: BudgetShare) => Task<void>;

/** A table of subsets up to this much work is done sooner than any search could start. */
const SMALL_WORK = 150000;

function* proveBySubsets(best: Incumbent): Task<void> {
  const tour = yield* solveBySubsets(best.problem, best.cost);
  if (tour) best.offer(tour);
  best.raise(Infinity);
}

/** With one stop, only its site is to choose. */
function proveByTrial(best: Incumbent): void {
  const end = best.problem.costs.size - 1;
  for (let site = 1; site < end; site++) best.offer([0, site, end]);
  best.raise(Infinity);
}

function* improve(best: Incumbent, share: BudgetShare, searchTour?: TourSearch): Task<void> {
  const stops = best.problem.count - 2;
  const sites = best.problem.costs.size - 2;
  if (stops <= 1) return proveByTrial(best);
  const work = best.problem.costs.matrix && fitsSubsets(stops, sites) ? subsetWork(stops, sites) : Infinity;
  // A table this small is filled between two looks at the limit anyway.
  if (work <= SLICE) {
    yield* proveBySubsets(best);
    return yield work;
  }
  const over = (): boolean => best.proved || share.used >= 1;
  yield* runUntil(boundByEntries(best), () => best.proved || share.used >= 0.2);
  if (work === Infinity) {
    if (searchTour) yield* runUntil(searchTour(best, share), over);
    return;
  }
  if (searchTour && work > SMALL_WORK) {
    // A search gives a good tour to fall back on, prunes the table, and often has its own proof sooner.
    const until = share.work + work / 8;
    yield* runUntil(searchTour(best, share), () => best.proved || share.work > until || share.used >= 0.5);
    share.defaultWork = Infinity;
  }
  yield* runUntil(proveBySubsets(best), over);
}

/** Improves a first tour and its bound until they meet or the share of the budget is spent. */
export function solve(best: Incumbent, share: BudgetShare, searchTour?: TourSearch): Task<void> {
  return charged(improve(best, share, searchTour), share.budget);
}
