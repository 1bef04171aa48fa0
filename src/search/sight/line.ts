import type { Movement } from '../../movement/movement.js';
import { cornerIsFree } from '../../movement/steps.js';
import { cellOf } from '../../topology/cell.js';
import { directionOf } from '../../topology/directions.js';
import { bodyPasses, squeezes } from './body.js';
import { hexLinePrice } from './hex-line.js';

/**
 * The price of the straight line between the centres of two positions: its length within each, times that one's cost,
 * plus the extra costs of the edges that it crosses.
 * Infinity if the unit may not go that way. O(length) for a unit of one cell.
 *
 * The line is followed from cell to cell (Amanatides and Woo, "A fast voxel traversal algorithm", 1987), and each
 * crossing must be a step that the unit may take. Through the very corner of a cell, that step is a diagonal.
 *
 *     a 1 . .      From a to b the line meets column borders at 1/6, 3/6 and 5/6 of its length, and the row border at
 *     . . 2 b      3/6. Such times are kept as whole numbers, so a corner is never missed by rounding.
 */
export function linePrice(movement: Movement, from: number, to: number): number {
  if (!movement.stand[from] || !movement.stand[to]) return Infinity;
  if (movement.topology.hexes) return hexLinePrice(movement, from, to);
  const [dx, dy] = movement.topology.displacement(from, to);
  const across = directionOf(dx, 0);
  const down = directionOf(0, dy);
  const diagonal = directionOf(dx, dy);
  const halfColumn = Math.max(1, Math.abs(dy));
  const halfRow = Math.max(1, Math.abs(dx));
  const duration = 2 * halfColumn * halfRow;
  let nextColumn = dx === 0 ? Infinity : halfColumn;
  let nextRow = dy === 0 ? Infinity : halfRow;
  let time = 0;
  let sum = 0;
  let extra = 0;
  for (let node = from; node !== to; ) {
    const d = nextColumn < nextRow ? across : nextRow < nextColumn ? down : diagonal;
    extra += crossingCost(movement, node, d);
    if (extra === Infinity) return extra;
    const leaving = Math.min(nextColumn, nextRow);
    sum += (leaving - time) * movement.enterCost(node);
    time = leaving;
    if (nextColumn === time) nextColumn += 2 * halfColumn;
    if (nextRow === time) nextRow += 2 * halfRow;
    node = movement.topology.wraps ? movement.topology.neighbour(node, d) : node + movement.offsets[d];
  }
  // Along the eight directions the steps have settled it, for a unit of any size.
  const oblique = dx !== 0 && dy !== 0 && halfColumn !== halfRow;
  if (oblique && !bodyPasses(movement, cellOf(movement, from), dx, dy)) return Infinity;
  return ((sum + (duration - time) * movement.enterCost(to)) / duration) * Math.sqrt(dx * dx + dy * dy) + extra;
}

/**
 * The extra cost of leaving a position in direction `d`, or Infinity if a line may not. With 4 moves it passes a corner
 * if both paths round it are open, and pays for the more expensive one.
 */
function crossingCost(movement: Movement, node: number, d: number): number {
  if (squeezes(movement, node, d)) return Infinity;
  if (d < movement.topology.directions) return movement.step(node, d) < 0 ? Infinity : movement.edgeCost(node, d);
  if (!cornerIsFree(movement, node, d)) return Infinity;
  const round = (first: number, second: number): number =>
    movement.edgeCost(node, first) + movement.edgeCost(movement.topology.neighbour(node, first), second);
  return Math.max(round(d & 3, (d + 1) & 3), round((d + 1) & 3, d & 3));
}
