import type { Movement } from './movement.js';

/** Whether every step and hop can be made backwards, a hop at the same cost. O(portals), plus O(cells) with edges. */
export function isTwoWay(movement: Movement): boolean {
  const { blockedEdges, offsets } = movement;
  for (let node = 0; blockedEdges && movement.blockedEdgeCount > 0 && node < movement.size; node++) {
    for (let d = 0; blockedEdges[node] >> d; d++) {
      if (blockedEdges[node] & (1 << d) && !(blockedEdges[node + offsets[d]] & (1 << (d ^ 2)))) return false;
    }
  }
  return movement.portals().every(({ from, to, cost }) => movement.portalCost(to, from) === cost);
}

/**
 * The nodes edited after `version`, or null if that is too long ago. Each position whose steps, hops or cost changed
 * lies within `reach + 1` columns and rows of one of them, or is the far end of a portal from such a position.
 */
export function editsSince(movement: Movement, version: number): number[] | null {
  const start = movement.journal.length - (movement.version - version);
  return start < 0 ? null : movement.journal.slice(start);
}
