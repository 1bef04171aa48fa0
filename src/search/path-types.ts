import type { Cell, Cells } from '../topology/cell.js';
import type { Metric } from '../topology/metric.js';

export interface PathQuery {
  from: Cell;
  /** A cell, or several, of which the cheapest to reach is taken. */
  to: Cells;
}

/** How much of the path to return: every cell, its ends and turning points, or no path at all. */
export type Detail = 'cells' | 'turns' | 'cost';

/** Doors are open ground that may be entered only after one of the cells of their key. */
export interface Lock {
  key: Cells;
  doors: Cells;
}

export interface PathOptions {
  /** Default 'cells'. */
  detail?: Detail;
  /** Cells that are walls for this query alone, such as other units. */
  avoid?: readonly Cell[];
  /** When no goal can be reached, return the path to the reachable cell nearest to one, as 'partial'. */
  closest?: boolean;
  /** Any cell this near to a goal, from centre to centre, ends the path. Above 0, any cell of a square unit counts. */
  within?: number;
  /** How `within` and `closest` measure. Default 'straight'. */
  metric?: Metric;
  /** With `within`: the path ends only where no wall hides the goal. */
  inSight?: boolean;
  /** Up to 16 keys, each with its doors. The path may fetch keys, and so pass a cell more than once. */
  locks?: readonly Lock[];
  /** Give up, as 'stopped', rather than return a path that costs more. */
  maxCost?: number;
  /** Added for each change of direction, whatever its angle. */
  turnCost?: number;
  /** Where the unit faces at the start: x and y each -1, 0 or 1. It needs `turnCost` or `prefer: 'fewest-turns'`. */
  heading?: Cell;
  /** Chooses among equally cheap paths. */
  prefer?: 'fewest-turns' | 'straight-line';
  /** Also return `visited`, to show the search at work. */
  trace?: boolean;
}

/** Why there is no path: the first of these that applies. */
export type UnreachableReason = 'start-blocked' | 'goal-blocked' | 'no-way';

export interface Traced {
  /** With `trace`: the cells that the search expanded, in order. Jump point search expands few. */
  visited?: Cell[];
}

export interface PathFound extends Traced {
  status: 'found';
  cost: number;
  /** Holds both ends. */
  path: Cell[];
  /** The goal that was reached: an index into `to`. */
  goal: number;
}

export interface PathPartial extends Traced {
  status: 'partial';
  cost: number;
  path: Cell[];
}

export interface PathUnreachable extends Traced {
  status: 'unreachable';
  reason: UnreachableReason;
}

export interface PathStopped extends Traced {
  status: 'stopped';
  reason: 'max-cost';
}

export type PathResult = PathFound | PathPartial | PathUnreachable | PathStopped;

/** The answer with `detail: 'cost'`. */
export type CostResult = Omit<PathFound, 'path'> | Omit<PathPartial, 'path'> | PathUnreachable | PathStopped;
