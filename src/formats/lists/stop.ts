import type { Grid } from '../../grid/grid.js';
import type { Cell } from '../../topology/cell.js';
import type { PlaceFileOptions } from '../types.js';
import type { NamedStop as StopAtCell } from './stops.js';

export interface NamedStop extends StopAtCell {
  /** All the cells of its label, if there are several. Any one of them serves. */
  cells?: Cell[];
  /** In a list of labels: the heading and the text of each other column. */
  columns?: [string, string][];
}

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
