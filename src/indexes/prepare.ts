import { createJob, drain, type Job, type Progress, type Task } from '../core/job.js';
import { editGuard, type Grid, movementOf } from '../grid/grid.js';
import type { Movement } from '../movement/movement.js';
import type { PathIndex } from '../movement/path-index.js';
import { buildCch } from './cch/build.js';
import { buildChanging } from './cch/cch-index.js';
import { Neighbours } from './cch/neighbours.js';
import { findComponents } from './components/build.js';
import { buildLandmarks } from './landmarks/build.js';
import { flagOf } from './options.js';
import { jumpsEverywhere } from './plain-jumps.js';
import { buildHierarchy } from './subgoal-hierarchy/build.js';
import { limitsOf } from './subgoal-hierarchy/limits.js';
import { openIndex, type Tables } from './tables.js';

export interface PrepareOptions {
  /** Keeps the grid prepared under every edit: the next query repairs the index. Default: false. */
  changing?: boolean;
}

/**
 * Indexes a grid, so that calls are faster, with equal costs: until the next edit, or with `changing` for good.
 * A second call does nothing, unless it is the first with `changing`.
 */
export function prepare(grid: Grid, options: PrepareOptions | undefined): void;
export function prepare(grid: Grid): void;
export function prepare(grid: Grid, options?: unknown): void {
  drain(jobOf(movementOf(grid), flagOf(options, 'changing', 'prepare')));
}

/** {@link prepare} in slices. The grid answers as before until the last step. With `changing`, it may be edited meanwhile. */
export function prepareJob(grid: Grid, options: PrepareOptions | undefined): Job<void>;
export function prepareJob(grid: Grid): Job<void>;
export function prepareJob(grid: Grid, options?: unknown): Job<void> {
  return jobOf(movementOf(grid), flagOf(options, 'changing', 'prepareJob'));
}

function jobOf(movement: Movement, changing: boolean): Job<void> {
  return createJob(
    function* ({ progress }): Task<void> {
      const task = changing ? buildChanging(movement, progress) : buildStatic(movement, progress);
      // Another call may prepare the grid between two steps of this one.
      while (!(changing ? movement.index?.changing : movement.index)) {
        const slice = task.next();
        if (slice.done) movement.index = slice.value;
        else yield slice.value;
      }
    },
    changing ? () => movement.follow() : editGuard(movement),
  );
}

function* buildStatic(movement: Movement, progress: Progress): Task<PathIndex> {
  return openIndex(movement, yield* buildTables(movement, progress));
}

/** The first index that fits its limits, from the quickest to the smallest. */
function* buildTables(movement: Movement, progress: Progress): Task<Tables> {
  const subgoals = yield* buildHierarchy(movement, limitsOf(movement), progress);
  if (subgoals) return subgoals;
  const jumps = jumpsEverywhere(movement);
  const cch = jumps ? null : yield* buildCch(movement, new Neighbours(movement), false, progress);
  if (cch) return cch;
  progress.phase = 'regions';
  progress.fraction = undefined;
  const components = yield* findComponents(movement);
  return jumps ? components : yield* buildLandmarks(movement, components, progress);
}
