import type { Effort } from '../core/effort.js';
import type { Cell } from '../topology/cell.js';

/** A cell, or several of which any one serves. */
export type Stop = Cell | readonly Cell[];

/** Where a tour ends: on a cell, back at its start, or at whichever stop comes last. */
export type TourEnd = Cell | 'start' | 'anywhere';

/** What tours and groups have in common. */
export interface WalkQuery {
  start: Cell;
  /** Default 'anywhere'. */
  end?: TourEnd;
  /** Lets a stop lie in a wall. It is then served from the best open neighbour. */
  adjacent?: boolean;
  /** Cells that are walls for this call alone. */
  avoid?: readonly Cell[];
}

export interface TourQuery extends WalkQuery {
  stops: readonly Stop[];
  /** Pairs `[i, j]` of indexes into `stops`: stop i is served before stop j. */
  before?: readonly (readonly number[])[];
  /** Tour the stops that can be served, and list the others in `skipped`. */
  skipUnreachable?: boolean;
}

export interface GroupQuery extends WalkQuery {
  /** Lists of stops, of which one list is toured. */
  groups: readonly (readonly Stop[])[];
}

export interface TourOptions extends Effort {
  /** The same as `avoid` in the query. If both are given, both hold. */
  avoid?: readonly Cell[];
}

/** The path from one stop to the next. */
export interface Leg {
  from: Cell;
  /** The cell from which the stop is served. */
  to: Cell;
  /** An index into the stops, or null for the leg to the end. */
  stop: number | null;
  cost: number;
}

/** A cost, and how good it is known to be. */
export interface Bounded {
  status: 'found';
  cost: number;
  /** Whether it is proved that nothing is cheaper. */
  optimal: boolean;
  /** Nothing is cheaper than this. It equals `cost` when `optimal`. */
  lowerBound: number;
}

export interface TourFound extends Bounded {
  /** Indexes into the stops, in visiting order. */
  order: number[];
  legs: Leg[];
  /** The whole path, with both its ends. */
  path: Cell[];
  /** The stops that `skipUnreachable` left out. */
  skipped: number[];
}

/**
 * Why there is no tour: the first of these that applies.
 * - 'start-blocked': the start is in a wall.
 * - 'goal-blocked': the end or a stop is in a wall.
 * - 'no-way': no path leads from the start to the end, or none passes some stop.
 * - 'no-order': each stop can be served, but no order serves them all.
 * - 'none-found': the search ended without an order that serves all, and without a proof that there is none.
 */
export type TourFailure = 'start-blocked' | 'goal-blocked' | 'no-way' | 'no-order' | 'none-found';

export interface TourUnreachable {
  status: 'unreachable';
  reason: TourFailure;
  /** The stops that cannot be served, in ascending order. */
  stops: number[];
}

export type TourResult = TourFound | TourUnreachable;

export interface GroupRank {
  /** An index into `groups`. */
  group: number;
  /** The cost of the best tour found for the group, or null if none was. */
  cost: number | null;
  /** Whether `cost` is proved to be the least for this group. */
  optimal: boolean;
}

/** The winner's tour. `optimal` and `lowerBound` speak of all groups. */
export interface GroupFound extends TourFound {
  /** An index into `groups`. A tie goes to the first. */
  group: number;
  /** Every group, cheapest first. */
  ranking: GroupRank[];
}

/** No group has a tour. `reason` and `stops` are those of the first group. */
export interface GroupUnreachable extends TourUnreachable {
  ranking: GroupRank[];
}

export type GroupResult = GroupFound | GroupUnreachable;

/** `costs[from][to]`. Infinity or null means that there is no direct step. The diagonal is ignored. */
export type CostMatrix = readonly ArrayLike<number | null>[];

export interface OrderQuery {
  /** A row of the matrix, or 'anywhere' for whichever is best. Default 0. */
  start?: number | 'anywhere';
  /** Default 'anywhere'. */
  end?: number | 'start' | 'anywhere';
}

export interface OrderFound extends Bounded {
  /** Every index once: the start first, and a fixed end last. */
  order: number[];
}

export type OrderResult = OrderFound | TourUnreachable;
