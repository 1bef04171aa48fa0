import type { JumpTables } from './jump-tables.js';

/** The arcs of subgoal `id` are those from `starts[id]` up to `starts[id + 1]`. */
export interface Arcs {
  starts: Int32Array;
  ends: Int32Array;
  costs: Float64Array;
  /** By arc: its record (see unpack-shortcuts.ts), in the direction away from the arc's owner. */
  records: Int32Array;
}

/** The cheapest paths between all pairs of the `size` most important subgoals, which are numbered first. */
export interface Core {
  size: number;
  /** Whether each path costs the same in both directions. */
  symmetric: boolean;
  /** At `from * size + to`. */
  costs: Float64Array;
  /** At the same place: the last arc of that path. */
  lastArcs: Int32Array;
  /** By arc of the core: the subgoal that it leaves. */
  owners: Uint16Array;
}

/** The label of subgoal `id` is the entries from `starts[id]` up to `starts[id + 1]`, most important hub first. */
export interface Labels {
  starts: Int32Array;
  hubs: Uint16Array;
  costs: Float64Array;
  /** Which of the subgoal's arcs leads towards the hub. */
  slots: Uint16Array;
}

export interface HierarchyTables {
  kind: 'subgoal-hierarchy';
  /** By node: the number of its subgoal, or -1. The most important is 0. */
  idOf: Int32Array;
  /** By subgoal: its column and its row. */
  coordinates: Int32Array;
  records: Int32Array;
  /** What the scans out from a start and back from a goal read. */
  forward: JumpTables;
  backward: JumpTables;
  /** The arcs of each subgoal to more important ones, and those within the core. */
  outgoing: Arcs;
  /** The arcs from more important subgoals. Null if the graph is symmetric. */
  incoming: Arcs | null;
  core: Core;
  labels: Labels | null;
  /**
   * Whether a segment is charged half the cost of each end cell, not the whole of its last. With 4 moves that makes a
   * weighted map symmetric, and shifts the cost of every path by half the difference of the potentials of its ends.
   */
  halved: boolean;
  /** No path is cheaper than this for each unit of distance between its ends. */
  minStepCost: number;
  /** An upper bound on the rounding error in the cost of any path. */
  maxRoundingError: number;
}
