import { badArgument, checkKeys } from '../core/check.js';
import { Budget, checkEffort, type Effort } from '../core/effort.js';
import { type Board, createJob, drain, type Job, type Task } from '../core/job.js';
import { checkShape, copyCosts, unitOf } from './costs/matrix.js';
import { BudgetShare } from './problem/budget-share.js';
import { nearestFirst } from './problem/first-tour.js';
import { Incumbent } from './problem/incumbent.js';
import { type Costs, createProblem, type Problem } from './problem/problem.js';
import { charged, watched } from './problem/run.js';
import { searchTour } from './solvers/search-tour.js';
import { ALWAYS_EXACT_STOPS, solve } from './solvers/solve.js';
import type { CostMatrix, OrderFound, OrderQuery, OrderResult } from './types.js';

/** By site: its index in the user's matrix. A start or an end that may be anywhere is -1. */
function indexesOf(size: number, query: OrderQuery): number[] {
  checkKeys(query, ['start', 'end'], 'the query of orderStops');
  const { start = 0, end = 'anywhere' } = query;
  const isIndex = (value: unknown): value is number =>
    Number.isInteger(value) && (value as number) >= 0 && (value as number) < size;
  if (!isIndex(start) && start !== 'anywhere') {
    throw badArgument('start', `an index from 0 to ${size - 1}, or "anywhere"`, start);
  }
  if (!isIndex(end) && end !== 'start' && end !== 'anywhere') {
    throw badArgument('end', `an index from 0 to ${size - 1}, "start" or "anywhere"`, end);
  }
  // A closed tour costs the same wherever it starts.
  const first = start !== 'anywhere' ? start : end === 'start' ? 0 : -1;
  const last = end === 'start' ? first : end === 'anywhere' ? -1 : end;
  const between = [...new Array(size).keys()].filter((index) => index !== first && index !== last);
  return [first + 0, ...between, last + 0];
}

/** The sites that no chain of finite entries joins to both the start and the end. */
function* strandedSites(costs: Costs): Task<number[]> {
  const end = costs.size - 1;
  const stranded = new Set<number>();
  for (const root of [0, end]) {
    let left = [...new Array(costs.size).keys()].filter((site) => site !== 0 && site !== root);
    for (const reached = [root]; reached.length > 0 && left.length > 0; yield left.length) {
      const site = reached.pop() as number;
      left = left.filter((other) => {
        const joined = (root === 0 ? costs.at(site, other) : costs.at(other, site)) < Infinity;
        if (joined && other !== end) reached.push(other);
        return !joined;
      });
    }
    for (const site of left) stranded.add(site);
  }
  return [...stranded];
}

function* order(problem: Problem, indexes: number[], effort: Effort, board: Board<OrderResult>): Task<OrderResult> {
  const { progress } = board;
  const budget = new Budget(problem.count - 2 > ALWAYS_EXACT_STOPS ? effort : {}, Infinity);
  const listed = (site: number): boolean => indexes[site] >= 0 && (site < indexes.length - 1 || !problem.closed);
  const named = (sites: number[]): number[] => sites.filter(listed).map((site) => indexes[site]);
  const stranded = yield* charged(strandedSites(problem.costs), budget);
  if (stranded.length > 0)
    return { status: 'unreachable', reason: 'no-way', stops: named(stranded).sort((a, b) => a - b) };

  const best = new Incumbent(problem);
  best.offer(yield* charged(nearestFirst(problem), budget));
  const found = (): OrderFound | undefined => {
    const { cost, tour, proved, bound } = best;
    if (cost === Infinity) return undefined;
    return { status: 'found', cost, order: named(Array.from(tour)), optimal: proved, lowerBound: bound };
  };
  board.best = found;
  progress.phase = 'improving';
  const share = new BudgetShare(budget);
  yield* watched(solve(best, share, searchTour), () => {
    progress.fraction = Math.min(1, share.used);
    if (best.cost < Infinity) progress.cost = best.cost;
    if (best.bound < Infinity) progress.bound = best.bound;
  });
  progress.fraction = 1;
  return found() ?? { status: 'unreachable', reason: best.proved ? 'no-order' : 'none-found', stops: [] };
}

/** {@link orderStops} as a job. It works on a copy of the matrix. */
export function orderStopsJob(costs: CostMatrix, query: OrderQuery = {}, effort?: Effort): Job<OrderResult> {
  const calledAt = Date.now();
  const limits = checkEffort(effort);
  const indexes = indexesOf(checkShape(costs), query);
  const closed = indexes[0] === indexes[indexes.length - 1];
  const copy = copyCosts(costs, indexes);
  const problem = createProblem(copy, new Array(indexes.length - 2).fill(1), [], closed, unitOf(copy));
  // Checking a large matrix takes a while, and that counts too.
  if (limits.timeLimitMs) limits.timeLimitMs = Math.max(0, limits.timeLimitMs - (Date.now() - calledAt));
  return createJob((board) => order(problem, indexes, limits, board));
}

/** The cheapest order in which to visit every row of a matrix of costs, each exactly once. */
export function orderStops(costs: CostMatrix, query?: OrderQuery, effort?: Effort): OrderResult {
  return drain(orderStopsJob(costs, query, effort));
}
