import type { Task } from '../core/job.js';
import { bodyOverlapping } from '../movement/body.js';
import type { Movement } from '../movement/movement.js';
import { cellOf, nodeAt } from '../topology/cell.js';
import { type Metric, squaredBy, squaredLimit } from '../topology/metric.js';
import type { Request } from './request.js';
import { eyeSees } from './sight/eye-line.js';

// Nearness between cell centres, for `within` and `closest`. Squares of distances are exact.

type Visitor = (node: number, squared: number) => void;

/** Calls `visit` for each cell of the map within `radius` of a node, with its squared distance. It pauses by rows. */
export function* forEachWithin(
  movement: Movement,
  metric: Metric,
  centre: number,
  radius: number,
  visit: Visitor,
): Task<void> {
  const { topology } = movement;
  const { x, y } = cellOf(movement, centre);
  const u = topology.u(x, y);
  const v = topology.v(x, y);
  const limit = squaredLimit(radius);
  // Lines of hexes lie √3 / 2 apart, and are shifted by half a cell.
  const span = Math.floor(topology.hexes ? Math.sqrt(limit / 0.75) + 0.5 : Math.sqrt(limit));
  const boxes: number[][] = [];
  topology.forEachBox(centre, span, (...box) => boxes.push(box));
  for (const [left, top, right, bottom] of boxes) {
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const du = Math.abs(topology.u(column, row) - u);
        const dv = Math.abs(topology.v(column, row) - v);
        const squared = squaredBy(
          topology,
          metric,
          Math.min(du, topology.periodU - du),
          Math.min(dv, topology.periodV - dv),
        );
        if (squared <= limit) visit(nodeAt(movement, column, row), squared);
      }
      yield 1 + ((right - left) >> 2);
    }
  }
}

/** Calls `visit` for each position from which the unit has a target in range, and in sight if the request asks that. */
export function* forEachInRange(movement: Movement, request: Request, visit: (node: number) => void): Task<void> {
  for (const target of request.targets) {
    yield* forEachWithin(movement, request.metric, target, request.within, (cell) => {
      if (!request.inSight || eyeSees(movement, cell, target)) bodyOverlapping(movement, cell, -1).forEach(visit);
    });
  }
}

/**
 * Finds how near the accepted positions come to any target, and returns those at that distance.
 * The time grows with that distance. At least one position must be accepted.
 */
export function* nearestRing(
  movement: Movement,
  { targets, metric, within }: Request,
  accept: (node: number) => boolean,
): Task<number[]> {
  const fromBody = within > 0 && movement.rules.unitSize > 1;
  let least = Infinity;
  let ring: number[] = [];
  const consider: Visitor = (cell, squared) => {
    if (squared > least) return;
    for (const node of fromBody ? bodyOverlapping(movement, cell, -1) : [cell]) {
      if (!accept(node)) continue;
      if (squared < least) ring = [];
      least = squared;
      ring.push(node);
    }
  };
  for (let radius = 1; least === Infinity; radius *= 2) {
    for (const target of targets) {
      yield* forEachWithin(movement, metric, target, Math.min(radius, Math.sqrt(least)), consider);
    }
  }
  return ring;
}

/** The index of the first of the targets that are nearest to the unit, of those in sight if the request asks that. */
export function nearestTarget(movement: Movement, { targets, metric, within, inSight }: Request, node: number): number {
  const { topology } = movement;
  const cells = within > 0 ? bodyOverlapping(movement, node, 1) : [node];
  let nearest = 0;
  let least = Infinity;
  targets.forEach((target, i) => {
    for (const cell of cells) {
      const [du, dv] = topology.displacement(cell, target);
      const squared = squaredBy(topology, metric, Math.abs(du), Math.abs(dv));
      if (squared >= least || (inSight && !eyeSees(movement, cell, target))) continue;
      nearest = i;
      least = squared;
    }
  });
  return nearest;
}
