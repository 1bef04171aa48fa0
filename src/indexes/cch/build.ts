import { IntList } from '../../core/arrays.js';
import { type Progress, SLICE, type Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import { addBlocks, packLists } from './allocate.js';
import { Customization } from './customize.js';
import { type CchLimits, Dissection } from './dissect.js';
import { emptyTables, type FrontTables } from './fronts.js';
import type { Neighbours } from './neighbours.js';
import { regionGraph } from './region-graph.js';

export interface CchTables extends FrontTables {
  kind: 'cch';
  /** Whether the index outlives edits. */
  changing: boolean;
}

/** Even in a maze a hierarchy has this many weights for each step, so a map with too many steps is not even dissected. */
const WEIGHTS_PER_STEP = 3.5;

/** An index that outlives edits may take 1.6 GB of weights. A plain one has landmarks to fall back on, and stops sooner. */
export function cchLimits(changing: boolean): CchLimits {
  return changing ? { weights: 2e8, sums: 6e10 } : { weights: 5e7, sums: 1.2e10 };
}

/**
 * The tables for the moves in `neighbours`, or null if they would pass a limit. The map may be edited between slices:
 * a weight is then right unless a repair of those edits would queue it.
 */
export function* buildCch(
  movement: Movement,
  neighbours: Neighbours,
  changing: boolean,
  progress: Progress,
  limits: CchLimits = cchLimits(changing),
): Task<CchTables | null> {
  progress.phase = 'separators';
  progress.fraction = 0;
  const cells = new IntList();
  for (let from = 0, steps = 0; from < movement.size; from += 16 * SLICE) {
    for (let node = from, end = Math.min(movement.size, from + 16 * SLICE); node < end; node++) {
      if (neighbours.hasAny(node)) cells.push(node);
      steps += neighbours.stepCount(node);
    }
    if (steps * WEIGHTS_PER_STEP > limits.weights) return null;
    yield SLICE;
  }
  const tables: CchTables = { kind: 'cch', changing, ...emptyTables(movement.size) };
  const columns = new Int32Array(movement.size);
  const nodes = cells.items.subarray(0, cells.length);
  const graph = yield* regionGraph(neighbours, movement.stride, nodes, nodes.length, columns);
  const dissection = new Dissection(tables, graph, columns);
  if (!(yield* dissection.run(0, limits, progress))) return null;
  tables.records = tables.records.slice(0, tables.recordsEnd);
  yield SLICE;
  packLists(tables, 0);
  yield 4 * SLICE;
  addBlocks(tables, dissection.fronts);
  yield 4 * SLICE;
  progress.phase = 'weights';
  progress.fraction = 0;
  yield* new Customization(tables, movement, columns).run(dissection.tops, progress);
  return tables;
}
