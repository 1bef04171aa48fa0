import type { IntList } from '../core/arrays.js';
import { SLICE, type Task } from '../core/job.js';
import type { Flood } from '../search/flood/flood.js';
import type { Leg } from './problem.js';

/** Runs a started flood until it ends, or has settled every node that costs at most `limit()`. */
export function* runFlood(flood: Flood, limit?: () => number): Task<void> {
  for (let done = false; !done; ) {
    const before = flood.count;
    done = flood.run(SLICE, limit?.());
    yield flood.count - before + 8;
  }
}

function nearest({ dist }: Flood, nodes: readonly number[]): number {
  return nodes.reduce((best, node) => (dist[node] < dist[best] ? node : best));
}

/**
 * Appends the cheapest path of a leg to `path`, and returns its cost. The flood stays as a search backwards from the
 * goals.
 */
export function* findLegPath(flood: Flood, { from, to }: Leg, path: IntList): Task<number> {
  flood.start(to, 'backward');
  yield* runFlood(flood, () => flood.dist[nearest(flood, from)]);
  const start = nearest(flood, from);
  const cost = flood.dist[start];
  if (cost < Infinity) for (let node = start; node >= 0; node = flood.parent[node]) path.push(node);
  return cost;
}

/** Fills `path` with the cheapest path along all legs, and returns its cost: Infinity if there is none. */
export function* findFullPath(flood: Flood, legs: readonly Leg[], path: IntList): Task<number> {
  let cost = 0;
  path.length = 0;
  for (let i = 0; i < legs.length && cost < Infinity; i++) {
    if (i > 0) path.length--;
    cost += yield* findLegPath(flood, legs[i], path);
  }
  return cost;
}
