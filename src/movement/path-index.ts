import type { IntList } from '../core/arrays.js';

/** What `prepare` leaves on a movement. Every node passed to an index is one where the unit may stand. */
export type PathIndex = LookupIndex | SearchIndex;

/** An index that answers a query itself, so quickly on a map of any size that a job may ask it within one slice. */
export interface LookupIndex {
  readonly instant: true;
  /** The cheapest target to reach, skipping those where the unit may not stand. -1 leaves the query to a search. */
  choose(from: number, targets: readonly number[]): number;
  /**
   * The cost of the cheapest path, or Infinity. It appends that path to `path`, which is empty: `from`, then nodes that
   * each lie in one of the eight directions from the one before, then `to`. A node after a link is written `~node`.
   */
  route(from: number, to: number, path: IntList): number;
}

/** An index that speeds up a search of the cells. Any number of paused searches may share it. */
export interface SearchIndex {
  readonly instant: false;
  /** True only if there is no path. False proves nothing. O(1). */
  separates(from: number, to: number): boolean;
  /** Null if the index has nothing better than the usual estimate. */
  readonly bounds: LowerBounds | null;
}

export interface LowerBounds {
  /** No path costs less; Infinity if the index proves that there is none. Trial walls leave the bound valid. */
  readonly bound: number;
  /** Sets `bound` for a pair of nodes. Returning the number instead would allocate it. */
  measure(from: number, to: number): void;
}
