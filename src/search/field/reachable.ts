import { checkKeys, checkNumber } from '../../core/check.js';
import { checkNoOptions } from '../../core/no-options.js';
import { type Grid, movementOf } from '../../grid/grid.js';
import { type Cell, type Cells, cellOf, nodesOf } from '../../topology/cell.js';
import { floods } from '../flood/flood.js';

export interface ReachQuery {
  /** A start, or several, of which the cheapest counts for each cell. */
  from: Cells;
  /** The most that a path may cost: 0 or more, or Infinity. */
  budget: number;
}

export interface ReachedCell {
  cell: Cell;
  cost: number;
}

/**
 * Every cell that a path of at most `budget` reaches, cheapest first and the start included; none if the unit may not
 * stand at the start. The time grows with the cells reached, not with the map.
 */
export function reachable(grid: Grid, query: ReachQuery): ReachedCell[];
export function reachable(grid: Grid, query: ReachQuery, options?: unknown): ReachedCell[] {
  const movement = movementOf(grid);
  checkNoOptions(options, 'reachable');
  checkKeys(query, ['from', 'budget'], 'the query of reachable');
  const starts = nodesOf(movement, query.from, 'from');
  const budget = checkNumber(query.budget, 'budget');
  const flood = floods.take(movement);
  flood.start(starts, 'forward');
  flood.run(Infinity, budget);
  const { order, dist, count } = flood;
  const reached: ReachedCell[] = [];
  for (let i = 0; i < count; i++) reached.push({ cell: cellOf(movement, order[i]), cost: dist[order[i]] });
  floods.give(movement, flood);
  return reached;
}
