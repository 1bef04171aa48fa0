import { Budget } from '../../core/effort.js';
import { type Board, createJob, drain, type Task } from '../../core/job.js';
import { Allowance } from '../problem/budget-share.js';
import { TOLERANCE } from '../problem/incumbent.js';
import { charged, watched } from '../problem/run.js';
import { solve } from '../solvers/solve.js';
import type { TourUnreachable } from '../types.js';
import { survey } from './build-instances.js';
import type { Request } from './request.js';
import type { Errand } from './tour-instance.js';
import { Itinerary } from './tour-writer.js';

export type Entry = Errand | TourUnreachable;

/** Turns the state of every list into the answer of a call. */
export type Reporter<Result> = (entries: Entry[], itinerary: Itinerary) => Task<Result>;

export const costOf = (entry: Entry): number => ('best' in entry ? entry.best.cost : Infinity);

/** No tour of this list is cheaper. */
export function boundOf(entry: Entry): number {
  if ('best' in entry) return entry.best.bound;
  return entry.reason === 'none-found' ? 0 : Infinity;
}

/** The indexes of the lists, cheapest first. Costs that are equal but for rounding keep their order. */
export function rank(entries: Entry[]): number[] {
  const costs = entries.map(costOf);
  const order = [...costs.keys()].sort((a, b) => costs[a] - costs[b] || a - b);
  for (let i = 1; i < order.length; i++) {
    if (costs[order[i]] * (1 - TOLERANCE) <= costs[order[i - 1]]) costs[order[i]] = costs[order[i - 1]];
  }
  return order.sort((a, b) => costs[a] - costs[b] || a - b);
}

const least = (values: number[]): number => values.reduce((a, b) => Math.min(a, b), Infinity);

/** Finds the best tour of each list in a request. Small lists go first, and leave their unused effort to the rest. */
export function* runContest<Result>(request: Request, board: Board<Result>, report: Reporter<Result>): Task<Result> {
  const { progress } = board;
  const budget = new Budget(request.effort, Infinity);
  const entries = yield* charged(survey(request, progress), budget);
  const errands = entries.filter((entry): entry is Errand => 'best' in entry);
  const itinerary = new Itinerary(request.movement);
  const { version } = request.movement;
  let shown: Result | undefined;
  board.best = () => {
    // The ways are found only when asked for, so after an edit the last answer shown has to do.
    if (request.movement.version === version) shown = drain(createJob(() => report(entries, itinerary)));
    return shown;
  };
  const queue = [...errands.keys()].sort((a, b) => errands[a].nodes.length - errands[b].nodes.length || a - b);
  for (const [done, index] of queue.entries()) {
    const { best } = errands[index];
    const others = entries.filter((entry) => entry !== errands[index]);
    const [cost, bound] = [least(others.map(costOf)), least(others.map(boundOf))];
    const allowance = new Allowance(budget, queue.length - done);
    progress.phase = 'improving';
    yield* watched(solve(best, allowance), () => {
      progress.fraction = (done + Math.min(1, allowance.used)) / queue.length;
      progress.cost = Math.min(cost, best.cost);
      progress.bound = Math.min(bound, best.bound);
    });
  }
  progress.phase = 'routing';
  progress.fraction = 1;
  return yield* report(entries, itinerary);
}
