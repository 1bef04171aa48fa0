import type { Task } from '../core/job.js';
import type { Movement } from '../movement/movement.js';
import { cellOf, nodeAt } from '../topology/cell.js';

// Straight-line nearness between cell centres, for `within` and `closest`. Squares of distances are exact.

type Visitor = (node: number, squared: number) => void;

/** Calls `visit` for each cell of the map within `radius` of a node, with its squared distance. It pauses by rows. */
export function* forEachWithin(movement: Movement, centre: number, radius: number, visit: Visitor): Task<void> {
  const { x, y } = cellOf(movement, centre);
  // The margin keeps a cell at exactly a rounded root, such as Math.hypot(2, 3), inside.
  const limit = radius * radius * (1 + 1e-14);
  const span = Math.floor(Math.sqrt(limit));
  const left = Math.max(0, x - span);
  const right = Math.min(movement.width - 1, x + span);
  for (let row = Math.max(0, y - span); row <= y + span && row < movement.height; row++) {
    for (let column = left; column <= right; column++) {
      const squared = (column - x) ** 2 + (row - y) ** 2;
      if (squared <= limit) visit(nodeAt(movement, column, row), squared);
    }
    yield 1 + ((right - left) >> 2);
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
  const { x, y } = cellOf(movement, node);
  let nearest = 0;
  for (let i = 0, least = Infinity; i < targets.length; i++) {
    const cell = cellOf(movement, targets[i]);
    const squared = (cell.x - x) ** 2 + (cell.y - y) ** 2;
    if (squared < least) nearest = i;
    least = Math.min(least, squared);
  }
  return nearest;
}
