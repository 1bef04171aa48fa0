import type { Sights } from './jump-tables.js';

/** The arcs of subgoal `id` are those from `starts[id]` up to `starts[id + 1]`. */
export interface Arcs {
  starts: Int32Array;
  ends: Int32Array;
  costs: Float64Array;
  /** Each as walked from the arc's owner. */
  pieces: Int32Array;
}

/** The cheapest ways between all pairs of the `size` most important subgoals, which are numbered first. */
export interface Core {
  size: number;
  /** Whether each way costs what the way back does. */
  twoWay: boolean;
  /** At `from * size + to`. */
  costs: Float64Array;
  /** At the same place: the last arc of that way. */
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
  kind: 'hierarchy';
  /** By node: the number of its subgoal, or -1. The most important is 0. */
  idOf: Int32Array;
  /** By subgoal: its column and its row. */
  places: Int32Array;
  pieces: Int32Array;
  /** What the scans out from a start and back from a goal read. */
  forward: Sights;
  backward: Sights;
  /** The arcs of each subgoal to more important ones, and those within the core. */
  outgoing: Arcs;
  /** Those from more important ones. Null where every leg has an equal one back. */
  incoming: Arcs | null;
  core: Core;
  labels: Labels | null;
  /**
   * Whether a leg is charged half the cost of each end cell, not the whole of its last. With 4 moves that makes uneven
   * ground cost the same both ways, and changes the cost of a way only by what its two ends cost.
   */
  halved: boolean;
  /** No way is cheaper than this for each unit of distance between its ends. */
  leastRate: number;
  /** More than rounding can add to the cost of any way. */
  noise: number;
}
