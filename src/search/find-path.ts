import { createJob, type Job, NO_PAUSE, type Task } from '../core/job.js';
import { editGuard, type Grid, movementOf } from '../grid/grid.js';
import type { Movement } from '../movement/movement.js';
import { type Answer, finders } from './finder.js';
import type { CostResult, PathOptions, PathQuery, PathResult } from './path-types.js';
import { type Request, readRequest } from './request.js';

const NO_OPTIONS: PathOptions = {};

/** Paths pause more often than other jobs, because a whole search is often only a few hundred units of work. */
const PATH_SLICE = 128;

/** Runs one slice of a task with the avoided cells shut. Between slices the view is as the user left it. */
function advance(movement: Movement, avoid: readonly number[], task: Task<Answer>): IteratorResult<number, Answer> {
  if (avoid.length === 0) return task.next();
  const shut = avoid.filter((node) => movement.shut(node));
  try {
    return task.next();
  } finally {
    for (const node of shut) movement.reopen(node);
  }
}

/** Answers a checked request at once. */
export function answerRequest(movement: Movement, request: Request): Answer {
  const finder = finders.take(movement);
  let answer = finder.lookUp(request);
  if (!answer) {
    const task = finder.solve(request, NO_PAUSE);
    let slice = advance(movement, request.avoid, task);
    while (!slice.done) slice = advance(movement, request.avoid, task);
    answer = slice.value;
  }
  finders.give(movement, finder);
  return answer;
}

/**
 * The cheapest path from a cell to a goal, or to the cheapest of several. It never changes the grid.
 * At worst O(cells · log cells); the work follows the part of the map that the search needs, not the map's size.
 */
export function findPath(grid: Grid, query: PathQuery, options: PathOptions & { detail: 'cost' }): CostResult;
export function findPath(
  grid: Grid,
  query: PathQuery,
  options?: PathOptions & { detail?: 'cells' | 'turns' },
): PathResult;
export function findPath(grid: Grid, query: PathQuery, options?: PathOptions): PathResult | CostResult;
export function findPath(grid: Grid, query: PathQuery, options: PathOptions = NO_OPTIONS): Answer {
  const movement = movementOf(grid);
  return answerRequest(movement, readRequest(movement, query, options));
}

/** {@link findPath} as a job. Bad input throws at once; an edit of the grid makes the next step throw GRID_CHANGED. */
export function findPathJob(grid: Grid, query: PathQuery, options: PathOptions & { detail: 'cost' }): Job<CostResult>;
export function findPathJob(
  grid: Grid,
  query: PathQuery,
  options?: PathOptions & { detail?: 'cells' | 'turns' },
): Job<PathResult>;
export function findPathJob(grid: Grid, query: PathQuery, options?: PathOptions): Job<PathResult | CostResult>;
export function findPathJob(grid: Grid, query: PathQuery, options: PathOptions = NO_OPTIONS): Job<Answer> {
  const movement = movementOf(grid);
  const request = readRequest(movement, query, options);
  return createJob(function* ({ progress }): Task<Answer> {
    progress.phase = 'searching';
    const finder = finders.take(movement);
    let answer = finder.lookUp(request);
    // Each slice shuts the avoided cells anew, so it grows with their number.
    const task = finder.solve(request, PATH_SLICE + 16 * request.avoid.length);
    while (!answer) {
      const slice = advance(movement, request.avoid, task);
      if (slice.done) answer = slice.value;
      else yield slice.value;
    }
    finders.give(movement, finder);
    return answer;
  }, editGuard(movement));
}
