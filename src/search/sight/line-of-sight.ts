import { checkKeys } from '../../core/check.js';
import { checkNoOptions } from '../../core/no-options.js';
import { type Grid, movementOf } from '../../grid/grid.js';
import { type Cell, nodeOf } from '../../topology/cell.js';
import { linePrice } from './line.js';

export interface SightQuery {
  from: Cell;
  to: Cell;
}

/**
 * Whether the unit can go straight from the centre of one cell to that of another, past walls, thin walls and corners
 * as the grid's rules allow. Costs and portals play no part. O(distance).
 */
export function hasLineOfSight(grid: Grid, query: SightQuery): boolean;
export function hasLineOfSight(grid: Grid, query: SightQuery, options?: unknown): boolean {
  const movement = movementOf(grid);
  checkNoOptions(options, 'hasLineOfSight');
  checkKeys(query, ['from', 'to'], 'the query of hasLineOfSight');
  return linePrice(movement, nodeOf(movement, query.from, 'from'), nodeOf(movement, query.to, 'to')) < Infinity;
}
