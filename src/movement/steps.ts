import type { Movement } from './movement.js';

/** Recomputes `exits` and `entries` for the positions in a box of the map (ends included). */
export function linkSteps(movement: Movement, left: number, top: number, right: number, bottom: number): void {
  const { stride, stand, exits, entries, blockedEdges, offsets } = movement;
  const { moves, cornerCutting } = movement.rules;
  const oneWall = cornerCutting === 'one-wall';
  const always = cornerCutting === 'always';
  for (let y = top; y <= bottom; y++) {
    const end = (y + 1) * stride + right + 1;
    for (let node = end - right + left; node <= end; node++) {
      let steps = stand[node + 1] | (stand[node + stride] << 1) | (stand[node - 1] << 2) | (stand[node - stride] << 3);
      if (moves === 8) {
        const corners =
          stand[node + stride + 1] |
          (stand[node + stride - 1] << 1) |
          (stand[node - stride - 1] << 2) |
          (stand[node - stride + 1] << 3);
        // Bit k of `steps` and of `next` are the two cells beside diagonal 4 + k.
        const next = (steps >> 1) | (steps << 3);
        steps |= (corners & (always ? 15 : oneWall ? steps | next : steps & next)) << 4;
      }
      steps &= -stand[node];
      exits[node] = entries[node] = steps;
      if (!blockedEdges) continue;
      for (let d = 0; d < moves; d++) {
        if (!(steps & (1 << d))) continue;
        if (crossesEdge(movement, blockedEdges, node, d)) exits[node] &= ~(1 << d);
        if (crossesEdge(movement, blockedEdges, node + offsets[d], d ^ 2)) entries[node] &= ~(1 << d);
      }
    }
  }
}

/**
 * Whether any cell of the unit at `node` would cross a blocked edge by a step in direction `d`.
 * A diagonal is stopped by a blocked edge on either of the two ways round it.
 */
function crossesEdge(movement: Movement, blocked: Uint8Array, node: number, d: number): boolean {
  const { stride, offsets } = movement;
  const size = movement.rules.unitSize;
  const one = d & 3;
  const other = (d + 1) & 3;
  for (let dy = 0; dy < size; dy++) {
    for (let dx = 0, cell = node + dy * stride; dx < size; dx++, cell++) {
      if (blocked[cell] & (1 << d)) return true;
      if (d < 4) continue;
      if ((blocked[cell] | blocked[cell + offsets[other]]) & (1 << one)) return true;
      if ((blocked[cell] | blocked[cell + offsets[one]]) & (1 << other)) return true;
    }
  }
  return false;
}
