import type { Grid } from '../grid/grid.js';
import type { Rules } from '../movement/rules.js';

/** The content of a file: its bytes, or its text. */
export type FileData = Uint8Array | ArrayBuffer | string;

/** 'csv' covers every separator, 'json' is an array of rows, and 'gridroute' is what `writeMap` writes. */
export type MapFormat =
  'text' | 'movingai' | 'csv' | 'xlsx' | 'json' | 'tiled' | 'ldtk' | 'ros' | 'png' | 'pgm' | 'bmp' | 'gridroute';

/** Where a map lies in the world. */
export interface Frame {
  /** The side of a cell, in metres. */
  resolution: number;
  /** The lower-left corner of the map: x and y in metres, and yaw in radians, anticlockwise. */
  origin: [number, number, number];
}

/** A grid with its place in the world, if it has one. */
export interface FramedGrid {
  grid: Grid;
  frame?: Frame;
}

/** Where a level editor draws the cells, in pixels. */
export interface PixelLayout {
  /** The centre of cell (0, 0), before any shift of its row or column. */
  origin: { x: number; y: number };
  /** The step from one column to the next. */
  column: { x: number; y: number };
  /** The step from one row to the next. */
  row: { x: number; y: number };
  /** Which rows or columns are shifted by half a cell. */
  hex?: Rules['hex'];
  /** The length of the sides at which the hexes of such a row or column meet. */
  hexSide?: number;
}

export interface LoadedMap extends FramedGrid {
  /** Tiled, LDtk: what `cellToPixel` and `pixelToCell` need. */
  pixels?: PixelLayout;
  /** Tiled, LDtk: the local files that the map refers to, such as images, by their paths from its folder. */
  references?: string[];
  format: MapFormat;
  /** What the reader assumed, a sentence each. */
  notes: string[];
}

/** How to turn a file into costs. An option that the file's format cannot use is refused. */
export interface MapOptions extends Rules {
  /** Read the file as this format, whatever it looks like. */
  format?: MapFormat;
  /**
   * What is a wall: characters of a text map, values of a table or an LDtk layer, ids or classes of tiles.
   * But for text, a string is a list such as '1,4,10-19'. '' means no walls.
   */
  walls?: string | readonly (string | number)[];
  /** The cost of each such character, value or tile. */
  costs?: Readonly<Record<string, number>>;
  /** Text, CSV, JSON: each digit or number is its cell's cost, and 0 is a wall. */
  digits?: boolean;
  /** Text, tables, images: each digit, number, letter or grey level is its cell's height. */
  heights?: boolean;
  /** With `heights`: the most that one step may climb. Any descent is allowed. */
  maxClimb?: number;
  /** With `heights`: the extra cost of each level that a step climbs. Default 0. */
  climbCost?: number;
  /** Tables: cells whose label fits this glob, such as 'A-*', or one of several, are walls. */
  wallsMatching?: string | readonly string[];
  /** Workbooks: cells with this fill, or one of several, are walls: 'any' but white, a name such as 'grey', or RRGGBB. */
  wallFill?: string | readonly string[];
  /** Workbooks: the sheet, by name or by number from 0, and perhaps a range of it, as in 'Plan!B3:Z20' or 'B3:Z20'. */
  sheet?: string | number;
  /** Text, tables: the number of rows above the map, with column labels and empty rows. Default: judged by their looks. */
  titleRows?: number;
  /** Tiled, LDtk: the layer or layers that hold the walls, by name or by number from 0. */
  layer?: string | number | readonly (string | number)[];
  /** LDtk: the level, by name or by number from 0. */
  level?: string | number;
  /** Tiled: tiles on which this property is set are walls. */
  wallProperty?: string;
  /** Tiled: the property that holds a tile's cost. */
  costProperty?: string;
  /** Tiled: tiles on which this property is set, such as bridges, open the walls in the layers below them. */
  openProperty?: string;
  /** ROS: what an unknown cell is, or its cost. Default 'wall'. */
  unknown?: 'wall' | 'open' | number;
  /** ROS: a cell exactly on a threshold is occupied or free, as in Nav2 from Jazzy on. */
  inclusive?: boolean;
  /** Images: grey levels below this, from 0 to 255, are walls. Default 128, or 1 with `brightness`. */
  threshold?: number;
  /** Images: brightness sets the cost. White costs 1, and each darker grey level 1 more. */
  brightness?: boolean;
  /** Images: swap dark and light. */
  negate?: boolean;
}

/** Fetches a file that a map refers to, by its path from the map's folder. Undefined means that it is not there. */
export type ReadFile = (path: string) => FileData | undefined | Promise<FileData | undefined>;

export interface ReadMapOptions extends MapOptions {
  /** The file's name: a hint at its format, and the start of each error message. */
  name?: string;
  /** For tilesets, templates, levels and images. */
  readFile?: ReadFile;
}

export interface FileOptions {
  /** The file's name, which starts each error message. */
  name?: string;
}

export interface PlaceFileOptions extends FileOptions {
  /** The file gives places in metres, on this map. */
  metres?: FramedGrid;
}
