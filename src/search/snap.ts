import { checkNumber } from '../core/check.js';
import { type Grid, movementOf } from '../grid/grid.js';
import { type Cell, cellOf, nodeOf } from '../topology/cell.js';
import { squaredDistance, squaredLimit } from '../topology/metric.js';

/**
 * The nearest cell within `radius` where the unit can stand, or null. Unlike `nearestOpen`, it moves an open cell only
 * over open ground, never to the far side of a wall. Of equally near cells it takes the first in reading order.
 * O(radius²) at most.
 */
export function snap(grid: Grid, cell: Cell, radius: number): Cell | null {
  const movement = movementOf(grid);
  const { topology, terrain, stand } = movement;
  const centre = nodeOf(movement, cell, 'cell');
  let least = squaredLimit(checkNumber(radius, 'radius'));
  if (stand[centre]) return cellOf(movement, centre);
  const inWall = terrain.costAt(centre) === Infinity;
  const seen = new Uint8Array(stand.length);
  const queue = [centre];
  let nearest = -1;
  for (let head = 0; head < queue.length; head++) {
    for (let d = 0; d < (topology.hexes ? 8 : 4); d++) {
      const node = topology.neighbour(queue[head], d);
      if (node < 0 || seen[node]) continue;
      seen[node] = 1;
      const squared = squaredDistance(topology, centre, node);
      if (squared > least || (!inWall && terrain.costAt(node) === Infinity)) continue;
      if (!stand[node]) queue.push(node);
      else if (nearest < 0 || squared < least || node < nearest) [nearest, least] = [node, squared];
    }
  }
  return nearest < 0 ? null : cellOf(movement, nearest);
}
