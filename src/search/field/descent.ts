import type { Movement } from '../../movement/movement.js';
import { Moves } from '../../movement/moves.js';
import { firstDirection } from '../../topology/directions.js';

/*
 * Reading a path out of `dist`, the cost from each node to the nearest goal. A move is *tight* if its cost plus the
 * `dist` of its far end is no more than the `dist` of its near end. No parents are stored: the path depends on `dist`
 * alone, so a repaired field leads where a fresh one does.
 */

const moves: Moves = /* @__PURE__ */ new Moves();

/** The first direction whose step is tight and leads to a lower `dist`, or -1. */
export function stepDown(movement: Movement, dist: Float64Array, node: number): number {
  const here = dist[node];
  for (let bits = movement.exits[node]; bits !== 0; bits &= bits - 1) {
    const d = firstDirection(bits);
    const next = node + movement.offsets[d];
    if (dist[next] < here && dist[next] + movement.stepCost(node, d, next) <= here) return d;
  }
  return -1;
}

/** The far end of the first tight move that leads to a lower `dist`, or -1. */
export function moveDown(movement: Movement, dist: Float64Array, node: number): number {
  const d = stepDown(movement, dist, node);
  if (d >= 0) return node + movement.offsets[d];
  for (let i = 0, count = movement.isLinked(node) ? movement.links(node, moves) : 0; i < count; i++) {
    const next = moves.nodes[i];
    if (dist[next] < dist[node] && dist[next] + moves.costs[i] <= dist[node]) return next;
  }
  return -1;
}

/**
 * For a node with a path but no move down, as before a free portal or where a step is lost in rounding: the nodes after
 * it on the fewest tight moves to a goal or to a node that has a move down. Each is nearer to that end, so none recurs.
 */
export function crossPlateau(
  movement: Movement,
  dist: Float64Array,
  endsAt: (node: number) => boolean,
  start: number,
): number[] {
  const cameFrom = new Map([[start, -1]]);
  let end = start;
  for (const node of cameFrom.keys()) {
    end = node;
    if (endsAt(node) || moveDown(movement, dist, node) >= 0) break;
    for (let i = 0, count = movement.expand(node, moves); i < count; i++) {
      const next = moves.nodes[i];
      if (dist[next] + moves.costs[i] <= dist[node] && !cameFrom.has(next)) cameFrom.set(next, node);
    }
  }
  const path: number[] = [];
  for (let node = end; node !== start; node = cameFrom.get(node) as number) path.push(node);
  return path.reverse();
}
