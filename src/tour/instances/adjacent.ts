import type { Movement } from '../../movement/movement.js';
import { cellOf, nodeAt } from '../../topology/cell.js';
import { DX, DY } from '../../topology/directions.js';

/** Whether the corner rule and the blocked edges let a unit of one cell reach from `node` in direction `d`. */
function mayReach({ stand, offsets, rules, map: { blockedEdges } }: Movement, node: number, d: number): boolean {
  const blocked = (from: number, direction: number): boolean =>
    !!blockedEdges && !!(blockedEdges[from] & (1 << direction));
  if (blocked(node, d)) return false;
  if (d < 4) return true;
  const [one, other] = [d & 3, (d + 1) & 3];
  if (blocked(node, one) || blocked(node + offsets[one], other)) return false;
  if (blocked(node, other) || blocked(node + offsets[other], one)) return false;
  const openSides = stand[node + offsets[one]] + stand[node + offsets[other]];
  return openSides >= { never: 2, 'one-wall': 1, always: 0 }[rules.cornerCutting];
}

/**
 * The positions that serve a cell where the unit cannot stand: those from which one step would take the unit onto
 * it, were it open. A larger unit serves it from wherever one straight step would bring it within the unit's shape.
 */
export function servingNodes(movement: Movement, node: number): number[] {
  const { stand, offsets, shape, width, height } = movement;
  if (movement.reach === 0) {
    const around = Array.from(offsets.subarray(0, movement.rules.moves), (offset) => node - offset);
    return around.filter((from, d) => stand[from] && mayReach(movement, from, d));
  }
  const cell = cellOf(movement, node);
  const found = new Set<number>();
  for (const { dy, left, right } of shape) {
    for (let dx = left; dx <= right; dx++) {
      for (let d = 0; d < 4; d++) {
        const [x, y] = [cell.x - dx - DX[d], cell.y - dy - DY[d]];
        if (x < 0 || y < 0 || x >= width || y >= height || !stand[nodeAt(movement, x, y)]) continue;
        if (mayReach(movement, node - offsets[d], d)) found.add(nodeAt(movement, x, y));
      }
    }
  }
  return [...found];
}
