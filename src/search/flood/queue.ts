import type { Movement } from '../../movement/movement.js';

/** What a flood has found so far, and in which direction it runs. */
export interface Tree {
  readonly movement: Movement;
  readonly dist: Float64Array;
  readonly parent: Int32Array;
  readonly order: Int32Array;
  count: number;
  backward: boolean;
}

/** The nodes that a flood has reached but not settled, in the queue that suits the movement. */
export interface FloodQueue {
  /** Takes over the sources `order[0 .. sources)`, whose `dist` is 0. None of them is settled yet. */
  start(tree: Tree, sources: number): void;
  /** Settles up to `work` more nodes, none costing more than `limit`. Returns true when no such node is left. */
  run(tree: Tree, work: number, limit: number): boolean;
  /** Empties the queue, and sets `dist` of what it held back to Infinity. */
  clear(tree: Tree): void;
}
