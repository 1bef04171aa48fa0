import { checkNoOptions } from '../core/no-options.js';
import { type Grid, movementOf } from '../grid/grid.js';
import { type Cell, cellOf, nodeOf } from '../topology/cell.js';
import { forEachWithin } from './nearby.js';

/**
 * The nearest cell where the unit can stand, in a straight line, whether or not a path leads there; null if there is
 * none. Of equally near cells it takes the first in reading order. O(distance²).
 */
export function nearestOpen(grid: Grid, cell: Cell): Cell | null;
export function nearestOpen(grid: Grid, cell: Cell, options?: unknown): Cell | null {
  const movement = movementOf(grid);
  checkNoOptions(options, 'nearestOpen');
  const centre = nodeOf(movement, cell, 'cell');
  let nearest = movement.stand[centre] ? centre : -1;
  let least = Infinity;
  const consider = (node: number, squared: number): void => {
    if (!movement.stand[node] || squared > least || (squared === least && node > nearest)) return;
    nearest = node;
    least = squared;
  };
  for (let radius = 1; nearest < 0 && radius < 2 * (movement.width + movement.height); radius *= 2) {
    const scan = forEachWithin(movement, 'straight', centre, radius, consider);
    while (!scan.next().done);
  }
  return nearest < 0 ? null : cellOf(movement, nearest);
}
