import { badArgument, checkKeys } from '../core/check.js';
import { GridrouteError } from '../core/errors.js';
import { createJob, drain, type Job, type Task } from '../core/job.js';
import { editGuard, type Grid, movementOf } from '../grid/grid.js';
import { FULL_SOLVER } from './full-solver.js';
import { checkRequest, type NamedStops, WALK_KEYS } from './instances/request.js';
import { boundOf, costOf, solveGroups } from './instances/solve-groups.js';
import type { Entry } from './instances/tour-instance.js';
import type { TourSolver } from './instances/tour-solver.js';
import type { TourWriter } from './instances/tour-writer.js';
import { checkLimit, MAX_GROUPS } from './limits.js';
import { tieLimit } from './problem/incumbent.js';
import type { GroupQuery, GroupRank, GroupResult, TourOptions } from './types.js';

/** The indexes of the lists, cheapest first. Costs that are equal but for rounding keep their order. */
function rank(entries: Entry[], unit: number): number[] {
  const costs = entries.map(costOf);
  const order = [...costs.keys()].sort((a, b) => costs[a] - costs[b] || a - b);
  for (let i = 1; i < order.length; i++) {
    if (tieLimit(costs[order[i]], unit) <= costs[order[i - 1]]) costs[order[i]] = costs[order[i - 1]];
  }
  return order.sort((a, b) => costs[a] - costs[b] || a - b);
}

function* reportGroups(entries: Entry[], writer: TourWriter): Task<GroupResult> {
  const unit = writer.movement.minCost;
  const ranking = rank(entries, unit).map((group): GroupRank => {
    const entry = entries[group];
    return 'best' in entry
      ? { group, cost: entry.best.cost, optimal: entry.best.proved }
      : { group, cost: null, optimal: false };
  });
  const { group } = ranking[0];
  const winner = entries[group];
  if (!('best' in winner)) return { ...winner, ranking };
  const tour = yield* writer.write(winner);
  const tied = tieLimit(winner.best.cost, unit);
  // The path adds up its steps in its own order, so its cost may differ from the table's in the last digit. It may
  // also be well below an estimate, and then says nothing of the groups that tied with that estimate.
  ranking[0].cost = tour.cost;
  for (const place of tour.cost >= tied ? ranking : []) {
    if (place.cost !== null && tieLimit(place.cost, unit) <= winner.best.cost) place.cost = tour.cost;
  }
  const least = entries.reduce((bound, entry) => Math.min(bound, boundOf(entry)), Infinity);
  const optimal = tour.optimal && least >= tied;
  return { ...tour, optimal, lowerBound: optimal ? tour.cost : Math.min(least, tour.cost), group, ranking };
}

/** {@link chooseGroupJob} with the given algorithms. */
export function chooseGroupWith(
  solver: TourSolver,
  grid: Grid,
  query: GroupQuery,
  options?: TourOptions,
): Job<GroupResult> {
  const movement = movementOf(grid);
  checkKeys(query, [...WALK_KEYS, 'groups'], 'the query of chooseGroup');
  const { groups } = query;
  if (!Array.isArray(groups)) throw badArgument('groups', 'a list of lists of stops', groups);
  if (groups.length === 0) throw new GridrouteError('BAD_ARGUMENT', 'groups is an empty list; give at least one group');
  checkLimit(groups.length, MAX_GROUPS, 'groups');
  const lists = Array.from(groups, (stops, group): NamedStops => [`groups[${group}]`, stops]);
  const request = checkRequest(movement, query, lists, options);
  return createJob((board) => solveGroups(request, solver, board, reportGroups), editGuard(movement));
}

/** {@link chooseGroup} as a job. Its `best` ranks every group from the end of the phase 'measuring' on. */
export function chooseGroupJob(grid: Grid, query: GroupQuery, options?: TourOptions): Job<GroupResult> {
  return chooseGroupWith(FULL_SOLVER, grid, query, options);
}

/** Of several lists of stops, the one with the cheapest tour; and a ranking of all. They share their searches. */
export function chooseGroup(grid: Grid, query: GroupQuery, options?: TourOptions): GroupResult {
  return drain(chooseGroupJob(grid, query, options));
}
