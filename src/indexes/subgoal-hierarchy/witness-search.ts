import { IntList } from '../../core/arrays.js';
import { Heap } from '../../core/heap.js';
import { ROUNDING_MARGIN } from './rounding.js';
import type { SubgoalGraph } from './subgoal-graph.js';
import type { SubgoalHeuristic } from './subgoal-heuristic.js';

/** A search gives up after this many subgoals, which can only add a shortcut that was not needed. */
const MAX_SETTLED = 500;

/** Finds the paths through a subgoal that need a shortcut: those with no *witness*, an equally cheap path around it. */
export class WitnessSearch {
  /** The shortcuts found: pairs of an incoming and an outgoing arc. */
  readonly needed: IntList = new IntList();
  private readonly graph: SubgoalGraph;
  private readonly heuristic: SubgoalHeuristic;
  private readonly heap: Heap = new Heap();
  private readonly dist: Float64Array;
  /** By subgoal: the most that a witness to it may cost, or -1 if it needs none. */
  private readonly wanted: Float64Array;
  /** The subgoals that still lack a witness. */
  private readonly targets: IntList = new IntList();
  private readonly touched: Int32Array;

  constructor(graph: SubgoalGraph, heuristic: SubgoalHeuristic) {
    this.graph = graph;
    this.heuristic = heuristic;
    this.dist = new Float64Array(graph.size).fill(Infinity);
    this.wanted = new Float64Array(graph.size).fill(-1);
    this.touched = new Int32Array(graph.size);
  }

  /** Adds the shortcuts that begin with one arc into `middle`, and returns the count of arcs read. */
  check(middle: number, arrival: number): number {
    const { wanted, targets } = this;
    const { incoming, outgoing, symmetric } = this.graph;
    const { ends, costs } = outgoing;
    const source = incoming.ends[arrival];
    const first = symmetric ? arrival + 1 : outgoing.starts[middle];
    const stop = outgoing.starts[middle] + outgoing.counts[middle];
    targets.length = 0;
    for (let arc = first; arc < stop; arc++) {
      if (ends[arc] === source) continue;
      wanted[ends[arc]] = (incoming.costs[arrival] + costs[arc]) * (1 + ROUNDING_MARGIN);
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

  /** Dijkstra's search that avoids `middle`, and clears `wanted` for each target that it finds a witness to. */
  private search(source: number, middle: number): number {
    const { heap, dist, wanted, touched, targets } = this;
    const { starts, counts, ends, costs } = this.graph.outgoing;
    let limit = this.highestWanted();
    let work = 0;
    let reached = 0;
    touched[reached++] = source;
    touched[reached++] = middle;
    dist[source] = dist[middle] = 0;
    heap.size = 0;
    heap.push(0, source);
    for (let settled = 0; settled < MAX_SETTLED && heap.size > 0 && heap.leastKey <= limit; ) {
      const base = heap.leastKey;
      const id = heap.pop();
      work += 4;
      if (base > dist[id] || (id !== source && !this.mayLeadToWitness(id))) continue;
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
      limit = this.highestWanted();
    }
    while (reached > 0) dist[touched[--reached]] = Infinity;
    return work;
  }

  /** Drops the targets that have a witness, and returns the most that one of the others may cost, or -1. */
  private highestWanted(): number {
    const { targets, wanted } = this;
    let highest = -1;
    for (let i = targets.length - 1; i >= 0; i--) {
      const cost = wanted[targets.items[i]];
      if (cost < 0) targets.items[i] = targets.items[--targets.length];
      else if (cost > highest) highest = cost;
    }
    return highest;
  }

  /** Whether a path through a subgoal could still be a witness. */
  private mayLeadToWitness(id: number): boolean {
    const { heuristic, targets, wanted } = this;
    const x = heuristic.coordinates[2 * id];
    const y = heuristic.coordinates[2 * id + 1];
    for (let i = 0; i < targets.length; i++) {
      if (this.dist[id] + heuristic.estimate(targets.items[i], x, y) <= wanted[targets.items[i]]) return true;
    }
    return false;
  }
}
