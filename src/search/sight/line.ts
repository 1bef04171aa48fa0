import type { Movement } from '../../movement/movement.js';
import { cornerIsFree } from '../../movement/steps.js';
import { cellOf } from '../../topology/cell.js';
import { directionOf } from '../../topology/directions.js';
import { bodyPasses } from './body.js';

/**
 * The price of the straight line between the centres of two positions: its length within each, times that one's cost.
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
  const start = cellOf(movement, from);
  const end = cellOf(movement, to);
  const dx = end.x - start.x;
  const dy = end.y - start.y;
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
  for (let node = from; node !== to; ) {
    const d = nextColumn < nextRow ? across : nextRow < nextColumn ? down : diagonal;
    if (!mayCross(movement, node, d)) return Infinity;
    const leaving = Math.min(nextColumn, nextRow);
    sum += (leaving - time) * movement.enterCost(node);
    time = leaving;
    if (nextColumn === time) nextColumn += 2 * halfColumn;
    if (nextRow === time) nextRow += 2 * halfRow;
    node += movement.offsets[d];
  }
  // Along the eight directions the steps have settled it, for a unit of any size.
  const oblique = dx !== 0 && dy !== 0 && halfColumn !== halfRow;
  if (oblique && !bodyPasses(movement, start, dx, dy)) return Infinity;
  return ((sum + (duration - time) * movement.enterCost(to)) / duration) * Math.sqrt(dx * dx + dy * dy);
}

/** Whether a line may leave a position in direction `d`. With 4 moves it passes a corner if both ways round are open. */
function mayCross(movement: Movement, node: number, d: number): boolean {
  return d < movement.rules.moves ? movement.step(node, d) >= 0 : cornerIsFree(movement, node, d);
}
