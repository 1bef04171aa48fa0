// Takes the place of src/search/route-between.ts in a submission. On a puzzle's small map the flood, which a tour
// needs anyway, finds a leg at once, so the point-to-point searches would only take up room.
import { type Cell, cellOf } from '../../src/grid/cell.ts';
import type { Graph } from '../../src/grid/graph.ts';
import { floods } from '../../src/search/flood.ts';

const SETTLED_AT_A_TIME = 64;

/** The cheapest way between two nodes, cell by cell, or null. Every step must cost the same. */
export function routeBetween(graph: Graph, from: number, to: number): { cost: number; path: Cell[] } | null {
  const flood = floods.take(graph);
  flood.start([to], 'backward');
  for (let done = false; !done && flood.dist[from] === Infinity; ) done = flood.run(SETTLED_AT_A_TIME);
  const cost = flood.dist[from];
  const path: Cell[] = [];
  if (cost < Infinity) for (let node = from; node >= 0; node = flood.parent[node]) path.push(cellOf(graph, node));
  floods.give(graph, flood);
  return cost < Infinity ? { cost, path } : null;
}

export function costBetween(graph: Graph, from: number, to: number): number {
  return routeBetween(graph, from, to)?.cost ?? Infinity;
}
