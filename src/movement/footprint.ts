import { GridrouteError } from '../core/errors.js';
import { nodeAt } from '../topology/cell.js';
import type { Topology } from '../topology/topology.js';
import type { Positions, Span } from './positions.js';

/*
 * Where a unit larger than a cell may stand. Both shapes are a stack of rows, so one routine serves: for each cell
 * count the open cells from it to the right, then ask each row of the shape for a long enough run.
 *
 *     unitSize 2      clearance 1.6        @ the unit's position
 *                        . # # # .
 *        @ #             # # # # #
 *        # #             # # @ # #
 *                        # # # # #
 *                        . # # # .
 */

/** The cells that must be open for a unit to stand. A round unit needs each cell nearer than `clearance`. */
export function shapeOf(unitSize: number, clearance: number): Span[] {
  const shape: Span[] = [];
  const gap = (cells: number): number => Math.max(0, Math.abs(cells) - 0.5);
  // The margin lets a clearance of exactly the distance to a corner pass, however its root was rounded.
  const tooNear = (dx: number, dy: number): boolean => gap(dx) ** 2 + gap(dy) ** 2 < clearance ** 2 - 1e-9;
  if (clearance <= 0.5) {
    for (let dy = 0; dy < unitSize; dy++) shape.push({ dy, left: 0, right: unitSize - 1 });
    return shape;
  }
  for (let dy = -Math.ceil(clearance); dy <= clearance + 1; dy++) {
    let right = -1;
    while (tooNear(right + 1, dy)) right++;
    if (right >= 0) shape.push({ dy, left: -right | 0, right });
  }
  return shape;
}

/** Refuses a unit so large that it would meet itself across the seam. */
export function checkFitsSeam(shape: readonly Span[], { width, height, wrapsX, wrapsY }: Topology): void {
  const around = Math.min(wrapsX ? width : Infinity, wrapsY ? height : Infinity);
  if (shape.length <= around) return;
  throw new GridrouteError(
    'CONFLICTING_OPTIONS',
    `a map of ${around} cells across cannot wrap: a unit of ${shape.length} would overlap itself`,
  );
}

/** Recomputes `stand`, and a square unit's `cost`, for the positions in a box of the map (ends included). */
export function placeUnit(positions: Positions, left: number, top: number, right: number, bottom: number): void {
  const { shape, open, stand, reach, topology } = positions;
  const { width, height, wrapsX, wrapsY } = topology;
  const from = wrapsX ? left - reach : Math.max(0, left - reach);
  const to = wrapsX ? right + reach : Math.min(width - 1, right + reach);
  const first = wrapsY ? top - reach : Math.max(0, top - reach);
  const last = wrapsY ? bottom + reach : Math.min(height - 1, bottom + reach);
  const pitch = to - from + 1;
  const runs = new Uint16Array(pitch * (last - first + 1));
  for (let y = first; y <= last; y++) {
    for (let x = to, run = 0; x >= from; x--) {
      run = open[topology.locate(x, y)] ? Math.min(run + 1, 0xffff) : 0;
      runs[(y - first) * pitch + x - from] = run;
    }
  }
  const square = positions.rules.unitSize > 1;
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      let fits = true;
      for (let i = 0; fits && i < shape.length; i++) {
        const span = shape[i];
        const row = y + span.dy;
        const start = x + span.left;
        fits =
          row >= first &&
          row <= last &&
          start >= from &&
          runs[(row - first) * pitch + start - from] > span.right - span.left;
      }
      const node = nodeAt(topology, x, y);
      stand[node] = +(fits && (!square || coverSquare(positions, node, x, y)));
    }
  }
}

/** Prices a square unit on open cells. False if it would straddle a thin wall: an edge blocked both ways. */
function coverSquare({ cost, map, rules, topology }: Positions, node: number, x: number, y: number): boolean {
  const hasEdges = map.blockedEdgeCount > 0;
  if (!cost && !hasEdges) return true;
  const size = rules.unitSize;
  let highest = 0;
  for (let dy = 0; dy < size; dy++) {
    for (let dx = 0; dx < size; dx++) {
      const cell = topology.locate(x + dx, y + dy);
      highest = Math.max(highest, map.terrain.costAt(cell));
      if (!hasEdges) continue;
      if (dx + 1 < size && map.isBlocked(cell, 0) && map.isBlocked(topology.neighbour(cell, 0), 2)) return false;
      if (dy + 1 < size && map.isBlocked(cell, 1) && map.isBlocked(topology.neighbour(cell, 1), 3)) return false;
    }
  }
  if (cost) cost[node] = highest;
  return true;
}
