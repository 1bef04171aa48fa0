import { createJob, type Job, type Task, WHOLE } from '../core/job.js';
import type { Graph } from '../grid/graph.js';
import { editGuard, type Grid, graphOf } from '../grid/grid.js';
import { type Answer, finders } from './finder.js';
import type { CostResult, PathOptions, PathQuery, PathResult } from './path-types.js';
import { type Request, readRequest } from './request.js';

const NO_OPTIONS: PathOptions = {};

/** Paths pause more often than other jobs, because a whole search is often only a few hundred units of work. */
const PATH_SLICE = 128;

/** Runs one slice of a task with the avoided cells shut. Between slices the graph is as the user left it. */
function advance(graph: Graph, avoid: readonly number[], task: Task<Answer>): IteratorResult<number, Answer> {
  if (avoid.length === 0) return task.next();
  const shut = avoid.filter((node) => graph.shut(node));
  try {
    return task.next();
  } finally {
    for (const node of shut) graph.reopen(node);
  }
}

/** Answers a checked request at once. */
export function answerRequest(graph: Graph, request: Request): Answer {
  const finder = finders.take(graph);
  let answer = finder.lookUp(request);
  if (!answer) {
    const task = finder.solve(request, WHOLE);
    let slice = advance(graph, request.avoid, task);
    while (!slice.done) slice = advance(graph, request.avoid, task);
    answer = slice.value;
  }
  finders.give(graph, finder);
  return answer;
}

/**
 * The cheapest way from a cell to a goal, or to the cheapest of several. It never changes the grid.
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
  const graph = graphOf(grid);
  return answerRequest(graph, readRequest(graph, query, options));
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
  const graph = graphOf(grid);
  const request = readRequest(graph, query, options);
  return createJob(function* ({ progress }): Task<Answer> {
    progress.phase = 'searching';
    const finder = finders.take(graph);
    let answer = graph.index?.instant ? finder.lookUp(request) : null;
    // Each slice shuts the avoided cells anew, so it grows with their number.
    const task = finder.solve(request, PATH_SLICE + 16 * request.avoid.length);
    while (!answer) {
      const slice = advance(graph, request.avoid, task);
      if (slice.done) answer = slice.value;
      else yield slice.value;
    }
    finders.give(graph, finder);
    return answer;
  }, editGuard(graph));
}
