import type { Movement } from '../../movement/movement.js';

/*
 * Reading a way out of `dist`, the cost from each node to the nearest goal. A move is *tight* if its cost plus the
 * `dist` of its far end is no more than the `dist` of its near end. No parents are stored: the way depends on `dist`
 * alone, so a repaired field leads where a fresh one does.
 */

/** Calls `visit` for each step and hop from a node where the unit may stand. */
function forEachMove(movement: Movement, node: number, visit: (next: number, cost: number) => void): void {
  for (let bits = movement.exits[node]; bits !== 0; bits &= bits - 1) {
    const d = 31 - Math.clz32(bits & -bits);
    const next = node + movement.offsets[d];
    visit(next, movement.lengths[d] * movement.enterCost(next));
  }
  for (const { to, cost } of movement.portalsFrom.get(node) ?? []) if (movement.stand[to]) visit(to, cost);
}

/** The first direction whose step is tight and leads to a lower `dist`, or -1. */
export function stepDown(movement: Movement, dist: Float64Array, node: number): number {
  const here = dist[node];
  for (let bits = movement.exits[node]; bits !== 0; bits &= bits - 1) {
    const d = 31 - Math.clz32(bits & -bits);
    const next = node + movement.offsets[d];
    if (dist[next] < here && dist[next] + movement.lengths[d] * movement.enterCost(next) <= here) return d;
  }
  return -1;
}

/** The far end of the first tight step or hop that leads to a lower `dist`, or -1. */
export function moveDown(movement: Movement, dist: Float64Array, node: number): number {
  const d = stepDown(movement, dist, node);
  if (d >= 0) return node + movement.offsets[d];
  const portals = movement.portalsFrom.size > 0 && movement.stand[node] ? movement.portalsFrom.get(node) : undefined;
  const here = dist[node];
  return portals?.find(({ to, cost }) => movement.stand[to] && dist[to] < here && dist[to] + cost <= here)?.to ?? -1;
}

/**
 * For a node with a way but no move down, as before a free portal or where a step is lost in rounding: the nodes after
 * it on the fewest tight moves to a goal or to a node that has a move down. Each is nearer to that end, so none recurs.
 */
export function crossPlateau(
  movement: Movement,
  dist: Float64Array,
  goals: ReadonlySet<number>,
  start: number,
): number[] {
  const cameFrom = new Map([[start, -1]]);
  let end = start;
  for (const node of cameFrom.keys()) {
    end = node;
    if (goals.has(node) || moveDown(movement, dist, node) >= 0) break;
    forEachMove(movement, node, (next, cost) => {
      if (dist[next] + cost <= dist[node] && !cameFrom.has(next)) cameFrom.set(next, node);
    });
  }
  const way: number[] = [];
  for (let node = end; node !== start; node = cameFrom.get(node) as number) way.push(node);
  return way.reverse();
}
