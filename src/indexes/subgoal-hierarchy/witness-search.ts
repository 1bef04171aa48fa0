import { IntList } from '../../core/arrays.js';
import { Heap } from '../../core/heap.js';
import type { Network } from './subgoal-graph.js';
import type { Atlas } from './subgoal-heuristic.js';

/** Sums of the same steps in another order differ in their last bits. Costs within this factor are equal. */
export const TIE: number = 1 + 1e-14;

/** A search gives up after this many subgoals, which can only add a shortcut that was not needed. */
const PATIENCE = 500;

/** Finds which ways through a subgoal have no *witness*, a way round it that is as cheap, and so need a shortcut. */
export class WitnessSearch {
  /** The shortcuts found: pairs of an incoming and an outgoing arc. */
  readonly needed: IntList = new IntList();
  private readonly network: Network;
  private readonly atlas: Atlas;
  private readonly heap: Heap = new Heap();
  private readonly dist: Float64Array;
  /** By subgoal: the cost that a witness must not pass, or -1 if none is wanted. */
  private readonly wanted: Float64Array;
  /** The subgoals that still want one. */
  private readonly targets: IntList = new IntList();
  private readonly touched: Int32Array;

  constructor(network: Network, atlas: Atlas) {
    this.network = network;
    this.atlas = atlas;
    this.dist = new Float64Array(network.size).fill(Infinity);
    this.wanted = new Float64Array(network.size).fill(-1);
    this.touched = new Int32Array(network.size);
  }

  /** Adds the shortcuts that begin with one arc into `middle`, and returns the count of arcs read. */
  check(middle: number, arrival: number): number {
    const { wanted, targets } = this;
    const { incoming, outgoing, twoWay } = this.network;
    const { ends, costs } = outgoing;
    const source = incoming.ends[arrival];
    const first = twoWay ? arrival + 1 : outgoing.starts[middle];
    const stop = outgoing.starts[middle] + outgoing.counts[middle];
    targets.length = 0;
    for (let arc = first; arc < stop; arc++) {
      if (ends[arc] === source) continue;
      wanted[ends[arc]] = (incoming.costs[arrival] + costs[arc]) * TIE;
      targets.push(ends[arc]);
    }
    const work = targets.length > 0 ? this.search(source, middle) : 1;
    for (let arc = first; arc < stop; arc++) {
      if (wanted[ends[arc]] < 0) continue;
      wanted[ends[arc]] = -1;
      this.needed.push(arrival);
      this.needed.push(arc);
    }
    return work;
  }

  /** A search round `middle`, which clears `wanted` wherever it arrives cheaply enough. */
  private search(source: number, middle: number): number {
    const { heap, dist, wanted, touched, targets } = this;
    const { starts, counts, ends, costs } = this.network.outgoing;
    let limit = this.dearestWanted();
    let work = 0;
    let reached = 0;
    touched[reached++] = source;
    touched[reached++] = middle;
    dist[source] = dist[middle] = 0;
    heap.size = 0;
    heap.push(0, source);
    for (let settled = 0; settled < PATIENCE && heap.size > 0 && heap.leastKey <= limit; ) {
      const base = heap.leastKey;
      const id = heap.pop();
      work += 4;
      if (base > dist[id] || (id !== source && !this.mayServe(id))) continue;
      settled++;
      work += targets.length + counts[id];
      for (let arc = starts[id], last = arc + counts[id]; arc < last; arc++) {
        const next = ends[arc];
        const cost = base + costs[arc];
        if (cost > limit || cost >= dist[next]) continue;
        if (dist[next] === Infinity) touched[reached++] = next;
        dist[next] = cost;
        heap.push(cost, next);
        if (cost <= wanted[next]) wanted[next] = -1;
      }
      limit = this.dearestWanted();
    }
    while (reached > 0) dist[touched[--reached]] = Infinity;
    return work;
  }

  /** Drops the targets that have a witness, and returns the most that one of the others may cost, or -1. */
  private dearestWanted(): number {
    const { targets, wanted } = this;
    let dearest = -1;
    for (let i = targets.length - 1; i >= 0; i--) {
      const cost = wanted[targets.items[i]];
      if (cost < 0) targets.items[i] = targets.items[--targets.length];
      else if (cost > dearest) dearest = cost;
    }
    return dearest;
  }

  /** Whether a way on from a subgoal could still be a witness. */
  private mayServe(id: number): boolean {
    const { atlas, targets, wanted } = this;
    const x = atlas.places[2 * id];
    const y = atlas.places[2 * id + 1];
    for (let i = 0; i < targets.length; i++) {
      if (this.dist[id] + atlas.estimate(targets.items[i], x, y) <= wanted[targets.items[i]]) return true;
    }
    return false;
  }
}
