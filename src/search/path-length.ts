import { checkNoOptions } from '../core/no-options.js';
import { type Grid, movementOf } from '../grid/grid.js';
import { type Cell, nodesOfList } from '../topology/cell.js';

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
    if (hop < Infinity && hop <= movement.moveCost(nodes[i - 1], nodes[i])) continue;
    length += Math.sqrt(movement.topology.squaredDistance(nodes[i - 1], nodes[i]));
  }
  return length;
}
