import type { Movement } from '../../movement/movement.js';
import type { Cell } from '../../topology/cell.js';
import { directionOf } from '../../topology/directions.js';

/**
 * Whether the whole of a square or round unit gets along a line from `start` by (dx, dy), neither of them 0.
 * The unit can stand at both ends, and its centre crosses no wall.
 */
export function bodyPasses(movement: Movement, start: Cell, dx: number, dy: number): boolean {
  if (movement.rules.unitSize > 1) return squarePasses(movement, start, dx, dy);
  return movement.rules.clearance === 0 || discPasses(movement, start, dx, dy);
}

/** Whether a step would take a round unit between two walls that touch at a corner, where no body fits. */
export function squeezes({ rules, topology, open }: Movement, node: number, d: number): boolean {
  if (rules.clearance === 0 || d < 4 || topology.hexes) return false;
  return !open[topology.neighbour(node, d & 3)] && !open[topology.neighbour(node, (d + 1) & 3)];
}

/**
 * Between positions, a square covers what it would at the four around it. So it must fit at each position that is less
 * than a cell from the line along both axes, and be free to step onwards between any two of those. O(length).
 */
function squarePasses(movement: Movement, start: Cell, dx: number, dy: number): boolean {
  const columns = Math.abs(dx);
  const rows = Math.abs(dy);
  const across = directionOf(dx, 0);
  const down = directionOf(0, dy);
  const swept = (i: number, j: number): boolean =>
    i <= columns && j <= rows && Math.abs(i * rows - j * columns) < columns + rows;
  for (let j = 0, first = 0; j <= rows; j++) {
    while (!swept(first, j)) first++;
    for (let i = first; swept(i, j); i++) {
      const node = movement.topology.locate(start.x + i * Math.sign(dx), start.y + j * Math.sign(dy));
      if (swept(i + 1, j) && movement.step(node, across) < 0) return false;
      if (swept(i, j + 1) && movement.step(node, down) < 0) return false;
    }
  }
  return true;
}

/** Away from its ends, a line comes nearest to a wall at one of the wall's corners. O(length × clearance). */
function discPasses(movement: Movement, start: Cell, dx: number, dy: number): boolean {
  const { clearance } = movement.rules;
  const isOpen = (x: number, y: number): boolean => movement.open[movement.topology.locate(x, y)] === 1;
  const lengthSquared = dx * dx + dy * dy;
  // As for standing, a distance of exactly the clearance passes.
  const tooNear = (clearance * clearance - 1e-9) * lengthSquared;
  const halfSpan = (clearance * Math.sqrt(lengthSquared)) / Math.abs(dy);
  // Corner (x, y) is the top left one of cell (x, y).
  const top = Math.floor(start.y + Math.min(0, dy) - clearance);
  const bottom = Math.ceil(start.y + Math.max(0, dy) + clearance) + 1;
  const left = Math.floor(start.x + Math.min(0, dx) - clearance);
  const right = Math.ceil(start.x + Math.max(0, dx) + clearance) + 1;
  for (let y = top; y <= bottom; y++) {
    const v = y - 0.5 - start.y;
    const middle = start.x + 0.5 + (v * dx) / dy;
    for (let x = Math.max(left, Math.floor(middle - halfSpan)); x <= Math.min(right, middle + halfSpan); x++) {
      if (isOpen(x, y) && isOpen(x - 1, y) && isOpen(x, y - 1) && isOpen(x - 1, y - 1)) continue;
      const u = x - 0.5 - start.x;
      const along = u * dx + v * dy;
      if (along > 0 && along < lengthSquared && (u * dy - v * dx) ** 2 < tooNear) return false;
    }
  }
  return true;
}
