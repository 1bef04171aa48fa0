import type { UnreachableReason } from '../search/path-types.js';
import type { Cell, Cells } from '../topology/cell.js';

/** The ends of the path. Starts and goals are never blocked, and never listed in an answer. */
export interface BlockQuery {
  /** A start, or several. */
  from: Cells;
  /** A goal, or several, of which any one serves. */
  to: Cells;
}

export interface WouldSealQuery extends BlockQuery {
  /** The cells of the building. */
  cells: readonly Cell[];
}

export interface MinimumCutQuery extends BlockQuery {
  /** Where a wall may go. Default: every open cell. Those that are walls already are ignored. */
  candidates?: readonly Cell[];
}

export interface WorstBlocksQuery extends MinimumCutQuery {
  /** Cells that the path visits in order. They are never blocked. */
  via?: readonly Cell[];
  /** The most walls to place. Default 1. */
  count?: number;
  /** Every start that has a path keeps one. By default one start is enough. */
  keepAllStarts?: boolean;
}

/** There is no path to begin with. */
export interface BlockUnreachable {
  status: 'unreachable';
  reason: UnreachableReason;
}

export interface WorstBlocksFound {
  status: 'found';
  /** In reading order. Without any one of them the path would be cheaper. */
  blocks: Cell[];
  /** The cost of the cheapest path once the blocks stand. */
  cost: number;
  /** The cost of the cheapest path before. */
  baseCost: number;
  /** The cheapest path once the blocks stand, through the `via` cells. */
  path: Cell[];
  /** True only with a proof that no other choice costs more. */
  optimal: boolean;
}

export type WorstBlocksResult = WorstBlocksFound | BlockUnreachable;

export interface Detour {
  cell: Cell;
  /** The cost of the cheapest path with this cell blocked, or null if none is left. */
  cost: number | null;
}

export interface DetoursFound {
  status: 'found';
  baseCost: number;
  /** Each cell whose loss adds cost, in reading order. */
  cells: Detour[];
}

export type DetoursResult = DetoursFound | BlockUnreachable;

export interface MinimumCutFound {
  status: 'found';
  /** In reading order. */
  cells: Cell[];
}

/** Some path stays open even with a wall on every candidate. */
export interface Uncuttable {
  status: 'uncuttable';
}

export type MinimumCutResult = MinimumCutFound | Uncuttable | BlockUnreachable;
