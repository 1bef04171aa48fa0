import type { Movement } from '../../movement/movement.js';

/**
 * Whether the unit has anything but uniform ground within a step of a position: two costs, a blocked edge or an edge
 * cost; or whether a portal starts there. The pruning rules of jump point search compare paths within that square, so
 * they hold wherever a position is not rough, whatever its ground costs. A jump stops at a rough position, and the
 * search goes on from it in every direction (Carlson et al., "Optimal Pathfinding on Weighted Grid Maps", 2023).
 *
 *     . . . . . .
 *     . r r r r .      ~ mud
 *     . r ~ ~ r .      r rough, as is the mud's own rim
 *
 * The unit must be able to stand at `node`.
 */
export function isRough(movement: Movement, node: number): boolean {
  const { map, terrain, stride } = movement;
  const { blockedEdges, edgeCosts } = map;
  const size = movement.rules.unitSize;
  const own = terrain.costAt(node);
  for (let row = node - stride; row <= node + size * stride; row += stride) {
    for (let cell = row - 1; cell <= row + size; cell++) {
      const cost = terrain.costAt(cell);
      if (cost !== own && cost < Infinity) return true;
      if (blockedEdges?.[cell] || edgeCosts?.hasAny(cell)) return true;
    }
  }
  return map.portals.from.has(node);
}
