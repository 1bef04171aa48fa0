import { checkNoOptions } from '../core/no-options.js';
import { type Grid, movementOf } from '../grid/grid.js';
import { moveCost } from '../movement/movement.js';
import { type Cell, nodesOfList } from '../topology/cell.js';
import { squaredDistance } from '../topology/metric.js';

/**
 * The distance that a unit covers along cells, turning points or waypoints, where neighbours' centres are 1 apart and
 * a diagonal is √2. Costs play no part, and a portal hop has no length. O(the list).
 */
export function pathLength(grid: Grid, path: readonly Cell[]): number;
export function pathLength(grid: Grid, path: readonly Cell[], options?: unknown): number {
  const movement = movementOf(grid);
  checkNoOptions(options, 'pathLength');
  const nodes = nodesOfList(movement, path, 'path');
  let length = 0;
  for (let i = 1; i < nodes.length; i++) {
    const hop = movement.hopCost(nodes[i - 1], nodes[i]);
    if (hop < Infinity && hop <= moveCost(movement, nodes[i - 1], nodes[i])) continue;
    length += Math.sqrt(squaredDistance(movement.topology, nodes[i - 1], nodes[i]));
  }
  return length;
}
