import { checkKeys } from '../../core/check.js';
import { checkNoOptions } from '../../core/no-options.js';
import { type Cell, nodeOf } from '../../grid/cell.js';
import { type Grid, graphOf } from '../../grid/grid.js';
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
  const graph = graphOf(grid);
  checkNoOptions(options, 'hasLineOfSight');
  checkKeys(query, ['from', 'to'], 'the query of hasLineOfSight');
  return linePrice(graph, nodeOf(graph, query.from, 'from'), nodeOf(graph, query.to, 'to')) < Infinity;
}
