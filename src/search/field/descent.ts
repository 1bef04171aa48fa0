import type { Graph } from '../../grid/graph.js';

/*
 * Reading a way out of `dist`, the cost from each node to the nearest goal. A move is *tight* if its cost plus the
 * `dist` of its far end is no more than the `dist` of its near end. No parents are stored: the way depends on `dist`
 * alone, so a repaired field leads where a fresh one does.
 */

/** Calls `visit` for each step and hop from a node where the unit may stand. */
function forEachMove(graph: Graph, node: number, visit: (next: number, cost: number) => void): void {
  for (let bits = graph.exits[node]; bits !== 0; bits &= bits - 1) {
    const d = 31 - Math.clz32(bits & -bits);
    const next = node + graph.offsets[d];
    visit(next, graph.lengths[d] * graph.enterCost(next));
  }
  for (const { to, cost } of graph.portalsFrom.get(node) ?? []) if (graph.stand[to]) visit(to, cost);
}

/** The first direction whose step is tight and leads to a lower `dist`, or -1. */
export function stepDown(graph: Graph, dist: Float64Array, node: number): number {
  const here = dist[node];
  for (let bits = graph.exits[node]; bits !== 0; bits &= bits - 1) {
    const d = 31 - Math.clz32(bits & -bits);
    const next = node + graph.offsets[d];
    if (dist[next] < here && dist[next] + graph.lengths[d] * graph.enterCost(next) <= here) return d;
  }
  return -1;
}

/** The far end of the first tight step or hop that leads to a lower `dist`, or -1. */
export function moveDown(graph: Graph, dist: Float64Array, node: number): number {
  const d = stepDown(graph, dist, node);
  if (d >= 0) return node + graph.offsets[d];
  const portals = graph.portalsFrom.size > 0 && graph.stand[node] ? graph.portalsFrom.get(node) : undefined;
  const here = dist[node];
  return portals?.find(({ to, cost }) => graph.stand[to] && dist[to] < here && dist[to] + cost <= here)?.to ?? -1;
}

/**
 * For a node with a way but no move down, as before a free portal or where a step is lost in rounding: the nodes after
 * it on the fewest tight moves to a goal or to a node that has a move down. Each is nearer to that end, so none recurs.
 */
export function crossPlateau(graph: Graph, dist: Float64Array, goals: ReadonlySet<number>, start: number): number[] {
  const cameFrom = new Map([[start, -1]]);
  let end = start;
  for (const node of cameFrom.keys()) {
    end = node;
    if (goals.has(node) || moveDown(graph, dist, node) >= 0) break;
    forEachMove(graph, node, (next, cost) => {
      if (dist[next] + cost <= dist[node] && !cameFrom.has(next)) cameFrom.set(next, node);
    });
  }
  const way: number[] = [];
  for (let node = end; node !== start; node = cameFrom.get(node) as number) way.push(node);
  return way.reverse();
}
