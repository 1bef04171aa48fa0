import { badArgument, checkKeys } from '../core/check.js';
import { GridrouteError } from '../core/errors.js';
import { createJob, drain, type Job, type Task } from '../core/job.js';
import { editGuard, type Grid, movementOf } from '../grid/grid.js';
import { checkRequest, type NamedStops, WALK_KEYS } from './instances/request.js';
import { boundOf, type Entry, rank, runContest } from './instances/solve-groups.js';
import type { Itinerary } from './instances/tour-writer.js';
import { checkLimit, MAX_GROUPS } from './limits.js';
import { TOLERANCE } from './problem/incumbent.js';
import type { GroupQuery, GroupRank, GroupResult, TourOptions } from './types.js';

function* reportGroups(entries: Entry[], itinerary: Itinerary): Task<GroupResult> {
  const ranking = rank(entries).map((group): GroupRank => {
    const entry = entries[group];
    return 'best' in entry
      ? { group, cost: entry.best.cost, optimal: entry.best.proved }
      : { group, cost: null, optimal: false };
  });
  const { group } = ranking[0];
  const winner = entries[group];
  if (!('best' in winner)) return { ...winner, ranking };
  const tour = yield* itinerary.write(winner);
  // The walk adds up its steps in its own order, so its cost may differ from the table's in the last digit.
  for (const place of ranking) {
    if (place.cost !== null && place.cost * (1 - TOLERANCE) <= winner.best.cost) place.cost = tour.cost;
  }
  const bound = entries.reduce((least, entry) => Math.min(least, boundOf(entry)), tour.cost);
  const optimal = tour.optimal && bound >= tour.cost * (1 - 2 * TOLERANCE);
  return { ...tour, optimal, lowerBound: optimal ? tour.cost : bound, group, ranking };
}

/** {@link chooseGroup} as a job. Its `best` ranks every group from the end of the phase 'measuring' on. */
export function chooseGroupJob(grid: Grid, query: GroupQuery, options?: TourOptions): Job<GroupResult> {
  const movement = movementOf(grid);
  checkKeys(query, [...WALK_KEYS, 'groups'], 'the query of chooseGroup');
  const { groups } = query;
  if (!Array.isArray(groups)) throw badArgument('groups', 'a list of lists of stops', groups);
  if (groups.length === 0) throw new GridrouteError('BAD_ARGUMENT', 'groups is an empty list; give at least one group');
  checkLimit(groups.length, MAX_GROUPS, 'groups');
  const lists = Array.from(groups, (stops, group): NamedStops => [`groups[${group}]`, stops]);
  const request = checkRequest(movement, query, lists, options);
  return createJob((board) => runContest(request, board, reportGroups), editGuard(movement));
}

/** Of several lists of stops, the one with the cheapest tour; and a ranking of all. They share their searches. */
export function chooseGroup(grid: Grid, query: GroupQuery, options?: TourOptions): GroupResult {
  return drain(chooseGroupJob(grid, query, options));
}
