import type { Grid } from '../grid/grid.js';
import type { Cell, Cells } from '../topology/cell.js';

/** A stop on a path: a cell, or an entry from `readStops`. The legend lists its name beside its number. */
export type SceneStop = (Cell | { cell: Cell }) & { name?: string };

/** Cells that share a meaning, such as those that would leave no path. Each set gets a colour and a symbol. */
export interface SceneMark {
  label: string;
  cells: readonly Cell[];
}

/**
 * The values of a heat map: a distance field, or a list as `reachable` and `detours` give. A field's Infinity is
 * left plain; a listed null or Infinity is marked as "no way".
 */
export type SceneHeat = { costAt(cell: Cell): number } | readonly { cell: Cell; cost: number | null }[];

/** Paths that share a colour and a line of the legend, such as the trips of one vehicle. */
export interface SceneRoute {
  label: string;
  paths: readonly (readonly Cell[])[];
}

/** One unit of a crowd. */
export interface SceneUnit {
  /** Its cell at each tick, as `planCrowd` gives. */
  path: readonly Cell[];
  /** Written on the unit and on its goal, where there is room. */
  name?: string;
}

/** A few words that are written on the map, across the middle of some cells. A terminal leaves them out. */
export interface SceneCaption {
  text: string;
  cells: readonly Cell[];
}

/** Your own words for the legend. */
export interface SceneLabels {
  from?: string;
  to?: string;
  path?: string;
  before?: string;
  smoothed?: string;
  blocks?: string;
  heat?: string;
  /** Default: "clearance" and the number of cells. */
  clearance?: string;
}

/** What a picture shows. Walls, costs, portals, edges, the cells' shape and the unit's size come from the grid. */
export interface Scene {
  grid: Grid;
  title?: string;
  /** The start, or several. */
  from?: Cells;
  /** The goal, or several. */
  to?: Cells;
  /** The path, as every cell or as turning points. */
  path?: readonly Cell[];
  /** A path to compare with, such as the one before the blocks were placed. */
  before?: readonly Cell[];
  /** Any-angle waypoints, as `smoothPath` gives. */
  smoothed?: readonly Cell[];
  /** Several paths at once, each set in a colour of its own. */
  routes?: readonly SceneRoute[];
  /** Units that move at the same time. An SVG is animated; the other pictures show where they start and end. */
  units?: readonly SceneUnit[];
  captions?: readonly SceneCaption[];
  /** In visiting order: they are numbered from 1. */
  stops?: readonly SceneStop[];
  /** Walls that were added. */
  blocks?: readonly Cell[];
  marks?: readonly SceneMark[];
  heat?: SceneHeat;
  labels?: SceneLabels;
  /** Default true. */
  legend?: boolean;
}
