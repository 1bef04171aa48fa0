import type { Movement } from '../../movement/movement.js';
import { moveCost } from '../../movement/movement.js';

/** As a goal: any cell will do. As a next node: none is preferred. */
export const ANYWHERE = -1;

/** What one unit knows of the path to its goal. */
export interface Guide {
  /** A node, or ANYWHERE. */
  readonly goal: number;
  /**
   * What a move adds to the cost that is left to the goal: below 0 if it leads nearer, and Infinity if the goal cannot
   * be reached from its end. The nodes must be one move apart.
   */
  rise(from: number, to: number): number;
  /** The node that the unit would rather step to from this one than to any other, or ANYWHERE. */
  ahead(node: number): number;
}

/** For a unit with no goal. It stays where it is until it is in another's path. */
export const NO_GOAL: Guide = { goal: ANYWHERE, rise: () => 0, ahead: () => ANYWHERE };

/** Likewise, but it takes no step that it could not take back, so that it keeps any path that it has. */
export const noGoalYet = (movement: Movement): Guide => ({
  ...NO_GOAL,
  rise: (from, to) => (moveCost(movement, to, from) < Infinity ? 0 : Infinity),
});

export const isHome = (guide: Guide, node: number): boolean => guide.goal === node || guide.goal === ANYWHERE;
