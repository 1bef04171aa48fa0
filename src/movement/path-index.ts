import type { IntList } from '../core/arrays.js';

/** What `prepare` leaves on a graph: exact answers for one start and one goal, both places where the unit may stand. */
export interface PathIndex {
  /** Whether a query is brief on a map of any size, so that a job may ask it within one slice. */
  readonly instant: boolean;
  /** The target to ask about: the cheapest to reach, among those where the unit may stand. -1 leaves it to a search. */
  choose(from: number, targets: readonly number[], maxCost: number): number;
  /** The cost of the cheapest way, or Infinity. */
  cost(from: number, to: number): number;
  /**
   * The same, and appends that way to `route`, which is empty: `from`, then nodes that each lie in one of the eight
   * directions from the one before, then `to`. A node that is reached by a portal hop is written `~node`.
   */
  route(from: number, to: number, route: IntList): number;
}
