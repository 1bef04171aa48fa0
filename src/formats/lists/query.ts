import type { GridrouteError } from '../../core/errors.js';
import type { Cell } from '../../topology/cell.js';

/** One line of a query file. A place is a cell or a marker's name. */
export interface Query {
  line: number;
  id?: string | number;
  from: Cell | string;
  to: Cell | string;
  /** In a Moving AI scenario: the shortest length, within 0.01, and the size of the map that it is for. */
  length?: number;
  mapSize?: { width: number; height: number };
  /** What the reader assumed, on the first query that made it do so. */
  notes?: string[];
}

/** A line that could not be read as a query. */
export interface BadQuery {
  line: number;
  error: GridrouteError;
}
