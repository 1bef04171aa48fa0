import type { Graph } from './graph.js';

/** Whether every step and hop can be made backwards, a hop at the same cost. O(portals), plus O(cells) with edges. */
export function isTwoWay(graph: Graph): boolean {
  const { blockedEdges, offsets } = graph;
  for (let node = 0; blockedEdges && graph.blockedEdgeCount > 0 && node < graph.size; node++) {
    for (let d = 0; blockedEdges[node] >> d; d++) {
      if (blockedEdges[node] & (1 << d) && !(blockedEdges[node + offsets[d]] & (1 << (d ^ 2)))) return false;
    }
  }
  return graph.portals().every(({ from, to, cost }) => graph.portalCost(to, from) === cost);
}

/**
 * The nodes edited after `version`, or null if that is too long ago. Each position whose steps, hops or cost changed
 * lies within `reach + 1` columns and rows of one of them, or is the far end of a portal from such a position.
 */
export function editsSince(graph: Graph, version: number): number[] | null {
  const start = graph.journal.length - (graph.version - version);
  return start < 0 ? null : graph.journal.slice(start);
}
