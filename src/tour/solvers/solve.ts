import type { Task } from '../../core/job.js';
import type { Allowance } from '../problem/budget-share.js';
import { boundByEntries } from '../problem/first-tour.js';
import type { Incumbent } from '../problem/incumbent.js';
import { charged, runUntil } from '../problem/run.js';
import { searchTour } from './index.js';
import { fitsSubsets, solveBySubsets, subsetWork } from './subsets.js';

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

function* improve(best: Incumbent, allowance: Allowance): Task<void> {
  const stops = best.problem.count - 2;
  const sites = best.problem.costs.size - 2;
  if (stops <= 1) return proveByTrial(best);
  const work = best.problem.costs.matrix && fitsSubsets(stops, sites) ? subsetWork(stops, sites) : Infinity;
  const over = (): boolean => best.proved || allowance.used >= 1;
  yield* runUntil(boundByEntries(best), () => best.proved || allowance.used >= 0.2);
  if (work === Infinity) {
    yield* runUntil(searchTour(best, allowance), over);
    return;
  }
  if (work > SMALL_WORK) {
    // A search gives a good tour to fall back on, prunes the table, and often has its own proof sooner.
    const until = allowance.work + work / 8;
    yield* runUntil(searchTour(best, allowance), () => best.proved || allowance.work > until || allowance.used >= 0.5);
    allowance.defaultWork = Infinity;
  }
  yield* runUntil(proveBySubsets(best), over);
}

/** Improves a first tour and its bound until they meet or the allowance ends. */
export function solve(best: Incumbent, allowance: Allowance): Task<void> {
  return charged(improve(best, allowance), allowance.budget);
}
