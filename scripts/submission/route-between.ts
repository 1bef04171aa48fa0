// Takes the place of src/search/route-between.ts in a submission. On a puzzle's small map the flood, which a tour
// needs anyway, finds a leg at once, so the point-to-point searches would only take up room.

import type { Movement } from '../../src/movement/movement.ts';
import { floods } from '../../src/search/flood/flood.ts';
import { type Cell, cellOf } from '../../src/topology/cell.ts';

const SETTLED_AT_A_TIME = 64;

/** The cheapest way between two nodes, cell by cell, or null. Every step must cost the same. */
export function pathBetween(movement: Movement, from: number, to: number): { cost: number; path: Cell[] } | null {
  const flood = floods.take(movement);
  flood.start([to], 'backward');
  for (let done = false; !done && flood.dist[from] === Infinity; ) done = flood.run(SETTLED_AT_A_TIME);
  const cost = flood.dist[from];
  const path: Cell[] = [];
  if (cost < Infinity) for (let node = from; node >= 0; node = flood.parent[node]) path.push(cellOf(movement, node));
  floods.give(movement, flood);
  return cost < Infinity ? { cost, path } : null;
}

export function costBetween(movement: Movement, from: number, to: number): number {
  return pathBetween(movement, from, to)?.cost ?? Infinity;
}
