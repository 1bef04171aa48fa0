import type { Task } from '../core/job.js';
import type { Movement } from '../movement/movement.js';
import { cellOf, nodeAt } from '../topology/cell.js';

// Straight-line nearness between cell centres, for `within` and `closest`. Squares of distances are exact.

type Visitor = (node: number, squared: number) => void;

/** Calls `visit` for each cell of the map within `radius` of a node, with its squared distance. It pauses by rows. */
export function* forEachWithin(movement: Movement, centre: number, radius: number, visit: Visitor): Task<void> {
  const { topology } = movement;
  const { x, y } = cellOf(movement, centre);
  const u = topology.u(x, y);
  const v = topology.v(x, y);
  // The margin keeps a cell at exactly a rounded root, such as Math.hypot(2, 3), inside.
  const limit = radius * radius * (1 + 1e-14);
  // Lines of hexes lie √3 / 2 apart, and are shifted by half a cell.
  const span = Math.floor(topology.hexes ? Math.sqrt(limit / 0.75) + 0.5 : Math.sqrt(limit));
  const boxes: number[][] = [];
  topology.forEachBox(centre, span, (...box) => boxes.push(box));
  for (const [left, top, right, bottom] of boxes) {
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const du = Math.abs(topology.u(column, row) - u);
        const dv = Math.abs(topology.v(column, row) - v);
        const squared = topology.squaredLength(
          Math.min(du, topology.periodU - du),
          Math.min(dv, topology.periodV - dv),
        );
        if (squared <= limit) visit(nodeAt(movement, column, row), squared);
      }
      yield 1 + ((right - left) >> 2);
    }
  }
}

/**
 * Finds how near the accepted nodes come to any of `targets`, and returns all nodes at that distance, accepted or not.
 * The time grows with that distance. At least one node must be accepted.
 */
export function* nearestRing(
  movement: Movement,
  targets: readonly number[],
  accept: (node: number) => boolean,
): Task<number[]> {
  let least = Infinity;
  const consider: Visitor = (node, squared) => {
    if (squared < least && accept(node)) least = squared;
  };
  for (let radius = 1; least === Infinity; radius *= 2) {
    for (const target of targets) yield* forEachWithin(movement, target, Math.min(radius, Math.sqrt(least)), consider);
  }
  const ring: number[] = [];
  for (const target of targets) {
    yield* forEachWithin(movement, target, Math.sqrt(least), (node, squared) => squared === least && ring.push(node));
  }
  return ring;
}

/** The index of the first of the targets that are nearest to a node. */
export function nearestTarget(movement: Movement, targets: readonly number[], node: number): number {
  let nearest = 0;
  for (let i = 0, least = Infinity; i < targets.length; i++) {
    const squared = movement.topology.squaredDistance(node, targets[i]);
    if (squared < least) nearest = i;
    least = Math.min(least, squared);
  }
  return nearest;
}
