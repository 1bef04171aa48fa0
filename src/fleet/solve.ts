import type { Budget } from '../core/effort.js';
import { inSlices, type Progress, SLICE, type Task } from '../core/job.js';
import { charged, runUntil } from '../tour/problem/run.js';
import { EXACT_STOPS, solveExactly } from './exact.js';
import type { Standing } from './plan.js';
import type { Problem } from './problem.js';
import { Annealing } from './search/annealing.js';

/** The work by which a problem of a few stops may overrun a limit to be exact: some tens of milliseconds. */
export const GRACE_WORK = 4e6;

/** The work of a search whose effort has no limit: about a tenth of a second for 20 stops, and seconds for hundreds. */
const defaultWork = ({ stopCount }: Problem): number => Math.min(5e8, 2e6 * stopCount);

/** Finds a first plan whatever the limit, hands it to `show`, and improves it in place until the budget is gone. */
export function* solve(
  problem: Problem,
  budget: Budget,
  progress: Progress,
  show: (standing: Standing) => void,
): Task<Standing> {
  progress.phase = 'improving';
  progress.fraction = 0;
  const search = new Annealing(problem, budget.seed);
  yield* charged(inSlices(search.construct(), SLICE), budget);
  const standing: Standing = { plan: () => search.best.plan(), cost: search.best.cost, optimal: false };
  progress.cost = standing.cost;
  show(standing);
  const [workBefore, usedBefore] = [budget.work, budget.used];
  if (problem.stopCount <= EXACT_STOPS) {
    const prove = function* (): Task<void> {
      const { plan, cost } = yield* inSlices(solveExactly(problem), SLICE);
      Object.assign(standing, { plan: () => plan, cost, optimal: true });
    };
    yield* runUntil(charged(prove(), budget), () => budget.exhausted && budget.work - workBefore > GRACE_WORK);
  } else if (usedBefore < 1) {
    const shareUsed = (): number =>
      budget.limited
        ? (budget.used - usedBefore) / (1 - usedBefore)
        : (budget.work - workBefore) / defaultWork(problem);
    for (let share = 0; share < 1; share = shareUsed()) {
      const work = search.run(share, 4 * SLICE);
      progress.fraction = share;
      progress.cost = standing.cost = search.best.cost;
      yield budget.spend(work);
    }
  }
  progress.fraction = 1;
  progress.cost = standing.cost;
  return standing;
}
