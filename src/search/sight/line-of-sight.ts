import { checkKeys } from '../../core/check.js';
import { type Grid, movementOf } from '../../grid/grid.js';
import { whileAvoiding } from '../../movement/trial-walls.js';
import { type Cell, nodeOf } from '../../topology/cell.js';
import { linePrice } from './line.js';

export interface SightQuery {
  from: Cell;
  to: Cell;
}

export interface SightOptions {
  /** Cells that are walls for this call alone, such as other units. */
  avoid?: readonly Cell[];
}

/**
 * Whether the unit can go straight from the centre of one cell to that of another, past walls, thin walls and corners
 * as the grid's rules allow. Costs and portals play no part. O(distance).
 */
export function hasLineOfSight(grid: Grid, query: SightQuery, options: SightOptions = {}): boolean {
  const movement = movementOf(grid);
  checkKeys(query, ['from', 'to'], 'the query of hasLineOfSight');
  checkKeys(options, ['avoid'], 'the options of hasLineOfSight');
  const from = nodeOf(movement, query.from, 'from');
  const to = nodeOf(movement, query.to, 'to');
  return whileAvoiding(movement, options.avoid, () => linePrice(movement, from, to) < Infinity);
}
