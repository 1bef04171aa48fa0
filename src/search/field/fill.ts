import { Heap } from '../../core/heap.js';
import type { Movement } from '../../movement/movement.js';
import { expandBack } from '../../movement/movement.js';
import { Moves } from '../../movement/moves.js';
import { floods } from '../flood/flood.js';
import { bucketFill, bucketsSuit, type Seeds } from './bucket-fill.js';

/** Fills `dist` with the least, over all seeds, of a seed's cost plus that of the path to it, by the quickest search. */
export function fillField(movement: Movement, seeds: Seeds, dist: Float64Array): void {
  const { nodes, costs } = seeds;
  const mayFlood = nodes.length === 0 || (costs[0] === 0 && costs[nodes.length - 1] === 0);
  // On uniform ground a flood has quicker queues than buckets.
  if (!(mayFlood && movement.uniform) && bucketsSuit(movement, seeds)) bucketFill(movement, seeds, dist);
  else if (mayFlood) floodFill(movement, seeds, dist);
  else heapFill(movement, seeds, dist);
}

function floodFill(movement: Movement, { nodes }: Seeds, dist: Float64Array): void {
  const flood = floods.take(movement);
  flood.start(nodes, 'backward');
  flood.run(Infinity);
  dist.set(flood.dist);
  floods.give(movement, flood);
}

/** Dijkstra's search. The seeds are in order already, so they wait outside the heap. */
function heapFill(movement: Movement, { nodes, costs }: Seeds, dist: Float64Array): void {
  const heap = new Heap();
  const moves = new Moves();
  dist.fill(Infinity);
  for (let i = 0; i < nodes.length; i++) dist[nodes[i]] = costs[i];
  for (let seed = 0; seed < nodes.length || heap.size > 0; ) {
    const isSeed = seed < nodes.length && (heap.size === 0 || costs[seed] <= heap.leastKey);
    const cost = isSeed ? costs[seed] : heap.leastKey;
    const node = isSeed ? nodes[seed++] : heap.pop();
    if (cost > dist[node]) continue;
    for (let i = 0, count = expandBack(movement, node, moves); i < count; i++) {
      const total = cost + moves.costs[i];
      if (total >= dist[moves.nodes[i]]) continue;
      dist[moves.nodes[i]] = total;
      heap.push(total, moves.nodes[i]);
    }
  }
}
