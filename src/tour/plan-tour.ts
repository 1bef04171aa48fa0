import { checkFlag, checkKeys } from '../core/check.js';
import { createJob, drain, type Job, type Task } from '../core/job.js';
import { editGuard, type Grid, movementOf } from '../grid/grid.js';
import { FULL_SOLVER } from './full-solver.js';
import { checkBefore } from './instances/before.js';
import { checkRequest, WALK_KEYS } from './instances/request.js';
import { solveGroups } from './instances/solve-groups.js';
import type { Entry } from './instances/tour-instance.js';
import type { TourSolver } from './instances/tour-solver.js';
import type { TourWriter } from './instances/tour-writer.js';
import type { TourOptions, TourQuery, TourResult } from './types.js';

function* reportTour([entry]: Entry[], writer: TourWriter): Task<TourResult> {
  return 'best' in entry ? yield* writer.write(entry) : entry;
}

/** {@link planTourJob} with the given algorithms. */
export function planTourWith(solver: TourSolver, grid: Grid, query: TourQuery, options?: TourOptions): Job<TourResult> {
  const movement = movementOf(grid);
  checkKeys(query, [...WALK_KEYS, 'stops', 'before', 'skipUnreachable'], 'the query of planTour');
  const request = checkRequest(movement, query, [['stops', query.stops]], options);
  request.before = checkBefore(query.before, query.stops.length);
  request.skipUnreachable = checkFlag(query.skipUnreachable, 'skipUnreachable');
  return createJob((board) => solveGroups(request, solver, board, reportTour), editGuard(movement));
}

/** {@link planTour} as a job. Its `best` is a whole tour from the end of the phase 'measuring' on. */
export function planTourJob(grid: Grid, query: TourQuery, options?: TourOptions): Job<TourResult> {
  return planTourWith(FULL_SOLVER, grid, query, options);
}

/**
 * The cheapest path from a start that serves every stop. Up to 16 stops it is always proved, unless the effort is
 * limited; beyond, `optimal` and `lowerBound` say how good it is.
 */
export function planTour(grid: Grid, query: TourQuery, options?: TourOptions): TourResult {
  return drain(planTourJob(grid, query, options));
}
