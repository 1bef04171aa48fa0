import { Heap } from '../../core/heap.js';
import type { Task } from '../../core/job.js';
import type { Arcs, Core } from './tables.js';

/** One Dijkstra's search from each subgoal of the core. O(size × arcs). */
export function* solveCore(arcs: Arcs, size: number, symmetric: boolean): Task<Core> {
  const owners = new Uint16Array(arcs.starts[size]);
  const core = { size, symmetric, costs: new Float64Array(size * size), lastArcs: new Int32Array(size * size), owners };
  const heap = new Heap();
  for (let from = 0; from < size; from++) {
    owners.fill(from, arcs.starts[from], arcs.starts[from + 1]);
    const row = from * size;
    fillRow(arcs, from, core.costs.subarray(row, row + size), core.lastArcs.subarray(row, row + size), heap);
    yield size + (owners.length >> 4);
  }
  return core;
}

function fillRow(arcs: Arcs, from: number, dist: Float64Array, lastArcs: Int32Array, heap: Heap): void {
  const { starts, ends, costs } = arcs;
  dist.fill(Infinity);
  dist[from] = 0;
  heap.push(0, from);
  while (heap.size > 0) {
    const base = heap.leastKey;
    const id = heap.pop();
    if (base > dist[id]) continue;
    for (let arc = starts[id], stop = starts[id + 1]; arc < stop; arc++) {
      const next = ends[arc];
      const cost = base + costs[arc];
      if (cost >= dist[next]) continue;
      dist[next] = cost;
      lastArcs[next] = arc;
      heap.push(cost, next);
    }
  }
}
