import { Budget, type Effort } from '../../core/effort.js';
import { type Board, createJob, drain, type Task } from '../../core/job.js';
import { BudgetShare } from '../problem/budget-share.js';
import { Incumbent } from '../problem/incumbent.js';
import { charged, watched } from '../problem/run.js';
import { ALWAYS_EXACT_STOPS, solve } from '../solvers/solve.js';
import { subsetWork } from '../solvers/subsets.js';
import { buildInstances } from './build-instances.js';
import type { TourRequest } from './request.js';
import type { Entry } from './tour-instance.js';
import type { TourSolver } from './tour-solver.js';
import { TourWriter } from './tour-writer.js';

/** The work by which small lists may overrun a limit to be exact: some tens of milliseconds. */
const GRACE_WORK = 2e6;

/** Turns the state of every list into the answer of a call. */
export type Reporter<Result> = (entries: Entry[], writer: TourWriter) => Task<Result>;

export const costOf = (entry: Entry): number => ('best' in entry ? entry.best.cost : Infinity);

/** No tour of this list is cheaper. */
export function boundOf(entry: Entry): number {
  if ('best' in entry) return entry.best.bound;
  return entry.reason === 'none-found' ? 0 : Infinity;
}

/** The request's effort, without its limits if an exact answer takes only a dozen searches or little work. */
function effortOf({ movement, lists, effort }: TourRequest): Effort {
  let [searches, work] = [0, 0];
  for (const stops of lists) {
    if (stops.length > ALWAYS_EXACT_STOPS) return effort;
    const sites = stops.reduce((sum, nodes) => sum + nodes.length, 0);
    searches += sites;
    work += subsetWork(stops.length, sites);
  }
  const isSmall = work <= GRACE_WORK && (searches <= ALWAYS_EXACT_STOPS || searches * movement.size <= GRACE_WORK);
  return isSmall ? { seed: effort.seed } : effort;
}

/** Finds the best tour of each list in a request. Small lists go first, and leave their unused effort to the rest. */
export function* solveGroups<Result>(
  request: TourRequest,
  solver: TourSolver,
  board: Board<Result>,
  report: Reporter<Result>,
): Task<Result> {
  const { progress } = board;
  const { movement } = request;
  const budget = new Budget(effortOf(request), Infinity);
  const entries = yield* charged(buildInstances(request, solver, budget, progress), budget);
  const writer = new TourWriter(movement, solver);
  const { version } = movement;
  let shown: Result | undefined;
  board.best = () => {
    // The paths are found only when asked for, so after an edit the last answer shown has to do.
    if (movement.map.log.version === version) shown = drain(createJob(() => report(entries, writer)));
    return shown;
  };
  const queue: Incumbent[] = [];
  // The least cost of any list, and the least bound of those that the solvers are done with.
  let [cost, bound] = [Infinity, Infinity];
  for (const entry of entries) {
    cost = Math.min(cost, costOf(entry));
    if ('best' in entry && entry.best instanceof Incumbent) queue.push(entry.best);
    else bound = Math.min(bound, boundOf(entry));
  }
  queue.sort((a, b) => a.problem.costs.size - b.problem.costs.size);
  const boundFrom = new Float64Array(queue.length + 1).fill(Infinity);
  for (let i = queue.length - 1; i >= 0; i--) boundFrom[i] = Math.min(boundFrom[i + 1], queue[i].bound);
  for (const [done, best] of queue.entries()) {
    const share = new BudgetShare(budget, queue.length - done);
    progress.phase = 'improving';
    yield* watched(solve(best, share, solver.large?.searchTour), () => {
      progress.fraction = (done + Math.min(1, share.used)) / queue.length;
      progress.cost = cost = Math.min(cost, best.cost);
      progress.bound = Math.min(bound, best.bound, boundFrom[done + 1]);
    });
    bound = Math.min(bound, best.bound);
    yield 128;
  }
  progress.phase = 'routing';
  progress.fraction = 1;
  return yield* report(entries, writer);
}
