import { type Board, createJob, drain, type Job, type Progress, type Task } from '../core/job.js';
import { checkNoOptions } from '../core/no-options.js';
import { editGuard, type Grid, movementOf } from '../grid/grid.js';
import type { Movement } from '../movement/movement.js';
import { canJump } from '../search/jump/jump-search.js';
import { findComponents } from './components/build.js';
import { buildLandmarks } from './landmarks/build.js';
import { buildHierarchy } from './subgoal-hierarchy/build.js';
import { limitsOf } from './subgoal-hierarchy/limits.js';
import { openIndex, type Tables } from './tables.js';

/** Indexes a grid, so that calls are faster, with equal costs, until the next edit. A second call does nothing. */
export function prepare(grid: Grid): void;
export function prepare(grid: Grid, options?: unknown): void {
  checkNoOptions(options, 'prepare');
  drain(prepareJob(grid));
}

/** {@link prepare} in slices. The grid answers as before until the last step. */
export function prepareJob(grid: Grid): Job<void>;
export function prepareJob(grid: Grid, options?: unknown): Job<void> {
  const movement = movementOf(grid);
  checkNoOptions(options, 'prepareJob');
  return createJob((board) => buildIndex(movement, board), editGuard(movement));
}

function* buildTables(movement: Movement, progress: Progress): Task<Tables> {
  const hierarchy = yield* buildHierarchy(movement, limitsOf(movement), progress);
  if (hierarchy) return hierarchy;
  progress.phase = 'regions';
  progress.fraction = undefined;
  const components = yield* findComponents(movement);
  // Jump point search skips more cells than landmarks would.
  return canJump(movement) ? components : yield* buildLandmarks(movement, components, progress);
}

function* buildIndex(movement: Movement, { progress }: Board<void>): Task<void> {
  const task = buildTables(movement, progress);
  // Another call may prepare the grid between two steps of this one.
  while (!movement.index) {
    const slice = task.next();
    if (slice.done) movement.index = openIndex(movement, slice.value);
    else yield slice.value;
  }
}
