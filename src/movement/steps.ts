import type { EdgeCosts } from '../map/edge-costs.js';
import { nodeAt } from '../topology/cell.js';
import { DX, DY } from '../topology/directions.js';
import type { Positions } from './positions.js';

/** How many of the two cells beside a diagonal step must be open. */
const OPEN_SIDES = { never: 2, 'one-wall': 1, always: 0 };

/** Recomputes `exits` and `entries` for the positions in a box of the map (ends included). */
export function linkSteps(positions: Positions, left: number, top: number, right: number, bottom: number): void {
  const { stand, exits, entries, rules, map } = positions;
  const { stride, hexes, directions } = positions.topology;
  const diagonals = directions === 8;
  const oneWall = rules.cornerCutting === 'one-wall';
  const always = hexes !== null || rules.cornerCutting === 'always';
  const hasEdges = map.blockedEdgeCount > 0;
  for (let y = top; y <= bottom; y++) {
    const end = nodeAt(positions.topology, right, y);
    for (let node = end - right + left; node <= end; node++) {
      let steps = stand[node + 1] | (stand[node + stride] << 1) | (stand[node - 1] << 2) | (stand[node - stride] << 3);
      if (diagonals) {
        const corners =
          stand[node + stride + 1] |
          (stand[node + stride - 1] << 1) |
          (stand[node - stride - 1] << 2) |
          (stand[node - stride + 1] << 3);
        // Bit k of `steps` and of `next` are the two cells beside diagonal 4 + k.
        const next = (steps >> 1) | (steps << 3);
        steps |= (corners & (always ? 15 : oneWall ? steps | next : steps & next)) << 4;
      }
      if (hexes !== null) steps &= hexes.directionsAt(right - end + node, y);
      exits[node] = entries[node] = steps & -stand[node];
      if (hasEdges) applyEdges(positions, node);
    }
  }
  if (positions.edgeCosts) applyEdgeCosts(positions, positions.edgeCosts, left, top, right, bottom);
}

/** Takes the steps that cost Infinity out of a box. A square unit pays the highest cost that any of its cells would. */
function applyEdgeCosts(
  positions: Positions,
  extras: EdgeCosts,
  left: number,
  top: number,
  right: number,
  bottom: number,
): void {
  const { stand, exits, entries, topology } = positions;
  for (let y = top; y <= bottom; y++) {
    for (let node = nodeAt(topology, left, y), end = node + right - left; node <= end; node++) {
      for (let d = 0; stand[node] && d < topology.directions; d++) {
        const extra = bodyEdgeCost(positions, node, d);
        extras.set(node, d, extra);
        if (extra === Infinity) exits[node] &= ~(1 << d);
        if (entries[node] & (1 << d) && bodyEdgeCost(positions, node + topology.offsets[d], d ^ 2) === Infinity) {
          entries[node] &= ~(1 << d);
        }
      }
    }
  }
}

function bodyEdgeCost({ map, rules, topology }: Positions, node: number, d: number): number {
  const extras = map.edgeCosts as EdgeCosts;
  const size = rules.unitSize;
  let highest = extras.get(node, d);
  for (let i = 1; i < size * size; i++) {
    highest = Math.max(highest, extras.get(topology.shift(node, i % size, (i / size) | 0), d));
  }
  return highest;
}

/** The node that a step across the seam of a wrapped map leads to, or -1 if it is no such step or is not allowed. */
export function stepAcrossSeam(positions: Positions, node: number, d: number): number {
  const { stand, topology, edgeCosts, map } = positions;
  const next = d < topology.directions && stand[node] ? topology.neighbour(node, d) : -1;
  if (next < 0 || next === node + topology.offsets[d] || !stand[next] || !clearsCorner(positions, node, d)) return -1;
  if (map.blockedEdgeCount > 0 && bodyIsStopped(positions, node, d)) return -1;
  return edgeCosts?.get(node, d) === Infinity ? -1 : next;
}

/** Takes the steps that cross a blocked edge out of a node's `exits` and `entries`. */
function applyEdges(positions: Positions, node: number): void {
  const { exits, entries, map, rules } = positions;
  const { offsets } = positions.topology;
  const blocked = map.blockedEdges as Uint8Array;
  let nearby = blocked[node] | (rules.unitSize - 1);
  for (let d = 0; d < 8; d++) nearby |= blocked[node + offsets[d]];
  for (let d = 0, steps = nearby && exits[node]; steps >> d; d++) {
    if (!(steps & (1 << d))) continue;
    if (bodyIsStopped(positions, node, d)) exits[node] &= ~(1 << d);
    if (bodyIsStopped(positions, node + offsets[d], d ^ 2)) entries[node] &= ~(1 << d);
  }
}

/** Whether any cell of the unit at `node` would cross a blocked edge by a step in direction `d`. */
function bodyIsStopped(positions: Positions, node: number, d: number): boolean {
  const size = positions.rules.unitSize;
  for (let dy = 0; dy < size; dy++) {
    for (let dx = 0; dx < size; dx++) if (isStopped(positions, positions.topology.shift(node, dx, dy), d)) return true;
  }
  return false;
}

/** Whether a blocked edge stops one cell's step. A diagonal is also stopped by one on either path round it. */
function isStopped({ map, topology }: Positions, cell: number, d: number): boolean {
  if (map.isBlocked(cell, d)) return true;
  if (d < 4 || topology.hexes) return false;
  const one = d & 3;
  const other = (d + 1) & 3;
  if (map.isBlocked(cell, one) || map.isBlocked(topology.neighbour(cell, one), other)) return true;
  return map.isBlocked(cell, other) || map.isBlocked(topology.neighbour(cell, other), one);
}

/** Whether the walls beside a step from `node` let it pass. */
function clearsCorner({ stand, topology, rules }: Positions, node: number, d: number): boolean {
  if (d < 4 || topology.hexes) return true;
  const openSides = stand[topology.neighbour(node, d & 3)] + stand[topology.neighbour(node, (d + 1) & 3)];
  return openSides >= OPEN_SIDES[rules.cornerCutting];
}

/** Whether the unit may stand on both sides of a diagonal, and no edge stops it: with 4 moves, a line may pass there. */
export function cornerIsFree(positions: Positions, node: number, d: number): boolean {
  const { stand, topology } = positions;
  const cells = [d, d & 3, (d + 1) & 3].map((direction) => topology.neighbour(node, direction));
  return cells.every((cell) => cell >= 0 && stand[cell]) && !bodyIsStopped(positions, node, d);
}

/**
 * The positions from which one step would take the unit onto a cell, were it open. For a larger unit, that is wherever
 * one straight step would bring the cell within its shape.
 */
export function positionsBeside(positions: Positions, cell: number): number[] {
  const { stand, topology, shape, reach, map } = positions;
  const found = new Set<number>();
  for (const { dy, left, right } of shape) {
    for (let dx = left; dx <= right; dx++) {
      for (let d = 0; d < (reach > 0 ? 4 : topology.directions); d++) {
        const before = topology.neighbour(cell, d ^ 2);
        const from = topology.shift(cell, -dx - DX[d], -dy - DY[d]);
        if (from < 0 || !stand[from] || (before < 0 && topology.hexes)) continue;
        if (before >= 0 && map.edgeCosts?.get(before, d) === Infinity) continue;
        if (before < 0 || (!isStopped(positions, before, d) && clearsCorner(positions, before, d))) found.add(from);
      }
    }
  }
  return [...found];
}
