import { BitSet } from '../core/bit-set.js';
import { checkKeys } from '../core/check.js';
import { drain } from '../core/job.js';
import { checkNoOptions } from '../core/no-options.js';
import { type Grid, movementOf } from '../grid/grid.js';
import type { Movement } from '../movement/movement.js';
import { isTwoWay } from '../movement/symmetry.js';
import { nodeOf, nodesOf } from '../topology/cell.js';
import { findPathJob } from './find-path.js';
import { floods } from './flood/flood.js';
import type { PathQuery } from './path-types.js';

/** What a search costs besides the work that it reports, in cells of a flood. */
const SEARCH_OVERHEAD = 128;

/** What the calls on one view have learnt since its last edit. */
interface Memory {
  readonly version: number;
  /** The work of the searches since `region` was made. */
  work: number;
  /** Positions that all reach each other, and no others. */
  region: BitSet | null;
}

const memories: WeakMap<Movement, Memory> = /* @__PURE__ */ new WeakMap();

/**
 * Whether a path leads from a cell to a goal, or to any of several. At first it searches, as `findPath` does. Once the
 * searches since the last edit have cost as much as a flood, it floods the start's region, and answers there in O(1).
 */
export function connected(grid: Grid, query: PathQuery): boolean;
export function connected(grid: Grid, query: PathQuery, options?: unknown): boolean {
  const movement = movementOf(grid);
  checkNoOptions(options, 'connected');
  checkKeys(query, ['from', 'to'], 'the query of connected');
  const from = nodeOf(movement, query.from, 'from');
  const targets = nodesOf(movement, query.to, 'to');
  let memory = memories.get(movement);
  if (memory?.version !== movement.version) {
    memory = { version: movement.version, work: 0, region: null };
    memories.set(movement, memory);
  }
  const { region } = memory;
  if (region?.has(from)) return targets.some((target) => region.has(target));
  if (region && targets.every((target) => region.has(target))) return false;
  const job = findPathJob(grid, query, { detail: 'cost' });
  const found = drain(job).status === 'found';
  memory.work += SEARCH_OVERHEAD + job.progress.work;
  if (found && memory.work > movement.openCount && isTwoWay(movement)) {
    memory.region = regionOf(movement, from);
    memory.work = 0;
  }
  return found;
}

function regionOf(movement: Movement, node: number): BitSet {
  const region = new BitSet(movement.size);
  const flood = floods.take(movement);
  flood.start([node], 'forward');
  flood.run(Infinity);
  for (let i = 0; i < flood.count; i++) region.add(flood.order[i]);
  floods.give(movement, flood);
  return region;
}
