import type { Grid } from '../../grid/grid.js';
import type { Cell } from '../../topology/cell.js';
import type { PlaceFileOptions } from '../types.js';

export interface NamedStop {
  cell: Cell;
  name?: string;
  group?: string;
  /** In radians, also where the file has degrees. */
  yaw?: number;
  /** Its line in the file, from 1. */
  line: number;
  /** All the cells of its label, if there are several. Any one of them serves. */
  cells?: Cell[];
  /** In a list of labels: the heading and the text of each other column. */
  columns?: [string, string][];
}

/** Stops, with a sentence for each thing that the reader assumed. `notes` is not enumerable, and absent if empty. */
export type StopList = NamedStop[] & { readonly notes?: string[] };

/** Where a list is in its file, and which of its columns mean what. */
export interface ListOptions extends PlaceFileOptions {
  /** In a workbook: a name or a number from 0, perhaps with a range, as in 'Orders!A3:F200'. */
  sheet?: string | number;
  /** The heading of the column of labels, where it has none of the usual ones. */
  placeColumn?: string;
  /** The heading of the column of orders, which in a stop list are the groups. */
  orderColumn?: string;
}

export interface ReadStopsOptions extends ListOptions {
  /** The map whose labels the list may use in place of x and y. */
  grid?: Grid;
}
