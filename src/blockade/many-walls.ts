import type { Task } from '../core/job.js';
import type { Graph } from '../grid/graph.js';
import { BranchAndBound } from './branch-and-bound.js';
import { GeneralPricer } from './pricer.js';
import type { Problem } from './problem.js';
import type { WallRecord } from './record.js';

/** Raises the record with up to `count` walls. It ends only when the record is proved best. */
export function* searchManyWalls(graph: Graph, problem: Problem, count: number, record: WallRecord): Task<void> {
  const exact = new BranchAndBound(new GeneralPricer(graph.clone(), problem), record);
  yield* exact.search(count);
  while (!exact.complete) yield 1e6;
}
