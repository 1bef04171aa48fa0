import { type Board, createJob, drain, type Job, type Progress, type Task } from '../core/job.js';
import { checkNoOptions } from '../core/no-options.js';
import type { Graph } from '../grid/graph.js';
import { editGuard, type Grid, graphOf } from '../grid/grid.js';
import { buildGuide } from './guided.js';
import { allowanceOf } from './hierarchy/allowance.js';
import { buildHierarchy } from './hierarchy/build.js';
import { openIndex, type Tables } from './tables.js';

/** Indexes a grid, so that later calls get faster, with equal costs, until the next edit. Twice is the same as once. */
export function prepare(grid: Grid): void;
export function prepare(grid: Grid, options?: unknown): void {
  checkNoOptions(options, 'prepare');
  drain(prepareJob(grid));
}

/** {@link prepare} in slices. The grid answers as before until the last step. */
export function prepareJob(grid: Grid): Job<void>;
export function prepareJob(grid: Grid, options?: unknown): Job<void> {
  const graph = graphOf(grid);
  checkNoOptions(options, 'prepareJob');
  return createJob((board) => buildIndex(graph, board), editGuard(graph));
}

function* buildTables(graph: Graph, progress: Progress): Task<Tables> {
  return (yield* buildHierarchy(graph, allowanceOf(graph), progress)) ?? (yield* buildGuide(graph, progress));
}

function* buildIndex(graph: Graph, { progress }: Board<void>): Task<void> {
  const task = buildTables(graph, progress);
  // Another call may prepare the grid between two steps of this one.
  while (!graph.index) {
    const slice = task.next();
    if (slice.done) graph.index = openIndex(graph, slice.value);
    else yield slice.value;
  }
}
