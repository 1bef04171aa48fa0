import type { Movement } from './movement.js';

/** With `sign` 1, the cells that the unit's shape covers from a position; with -1, the positions that cover a cell. */
export function overlapping({ shape, topology }: Movement, node: number, sign: 1 | -1): number[] {
  const nodes: number[] = [];
  for (const { dy, left, right } of shape) {
    for (let dx = left; dx <= right; dx++) nodes.push(topology.shift(node, sign * dx, sign * dy));
  }
  return nodes.filter((other) => other >= 0);
}

/** The same for the unit's body. That of a round unit is its own cell: its clearance is room that it keeps. */
export function bodyOverlapping(movement: Movement, node: number, sign: 1 | -1): number[] {
  return movement.rules.unitSize > 1 ? overlapping(movement, node, sign) : [node];
}
