import type { IntList } from '../core/arrays.js';

/** What `prepare` leaves on a movement. Every node passed to an index is one where the unit may stand. */
export type PathIndex = LookupIndex | SearchIndex;

interface Index {
  /** Whether the index outlives edits. Such an index may be asked nothing until it has had an `update`. */
  readonly changing?: boolean;
  /** Catches up with the movement, which has no trial walls. It may leave another index in its own place. */
  update?(): void;
}

/** A view's index, brought up to date. The view must have followed its map, and have no trial walls. */
export function currentIndex(view: { readonly index: PathIndex | null }): PathIndex | null {
  view.index?.update?.();
  return view.index;
}

/** An index that answers a query itself, so quickly on a map of any size that a job may ask it within one slice. */
export interface LookupIndex extends Index {
  readonly instant: true;
  /** The cheapest target to reach, skipping those where the unit may not stand. -1 leaves the query to a search. */
  choose(from: number, targets: readonly number[]): number;
  /**
   * The cost of the cheapest path, or Infinity. It appends that path to `path`, which is empty: `from`, then nodes that
   * each lie in one of the eight directions from the one before, then `to`. A node after a link is written `~node`.
   */
  route(from: number, to: number, path: IntList): number;
  /** Speeds up the searches that the index cannot replace. */
  readonly guide?: SearchIndex;
  /** Where the index has something quicker for a table than a `route` for each pair. It is valid until an edit. */
  manyToMany?(): ManyToMany;
}

/** Costs between cells, quick once each cell has been a start or a goal before. */
export interface ManyToMany {
  cost(from: number, to: number): number;
  /** Grows by the units of work that `cost` does. */
  work: number;
}

/** An index that speeds up a search of the cells. Any number of paused searches may share it. */
export interface SearchIndex extends Index {
  readonly instant: false;
  /** True only if there is no path. False proves nothing. O(1). */
  separates(from: number, to: number): boolean;
}
