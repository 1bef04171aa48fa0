import { IntList } from '../../core/arrays.js';
import { Heap } from '../../core/heap.js';
import type { Movement } from '../../movement/movement.js';
import { LegScanner } from './edge-scanner.js';
import { Atlas } from './subgoal-heuristic.js';
import type { Arcs, HierarchyTables, Labels } from './tables.js';

/** One half of a query: A* from one of its ends, along arcs to more important subgoals only, as far as the core. */
export class Climb {
  readonly heap: Heap = new Heap();
  readonly scanner: LegScanner;
  /** By leg: the least that a way by it can cost. */
  promises: Float64Array = new Float64Array(64);
  readonly arcs: Arcs;
  /** By subgoal; Infinity until reached. */
  readonly dist: Float64Array;
  /** By subgoal: the one before, or -1 for the first. */
  readonly parents: Int32Array;
  /** By subgoal: the arc that led here; for the first, the corner of the leg that did. */
  readonly arrivals: Int32Array;
  /** The subgoals of the core that are settled. */
  readonly gates: IntList = new IntList();
  private readonly settled: Uint8Array;
  private readonly touched: IntList = new IntList();
  private readonly tables: HierarchyTables;
  /** The arcs that come down to each subgoal. */
  private readonly descents: Arcs;
  private readonly atlas: Atlas;
  private targetX = 0;
  private targetY = 0;

  constructor(movement: Movement, tables: HierarchyTables, backward: boolean) {
    const { idOf, halved, leastRate, outgoing } = tables;
    const incoming = tables.incoming ?? outgoing;
    const size = tables.places.length / 2;
    this.scanner = new LegScanner(movement, idOf, backward ? tables.backward : tables.forward, backward, halved);
    this.arcs = backward ? incoming : outgoing;
    this.descents = backward ? outgoing : incoming;
    this.tables = tables;
    this.dist = new Float64Array(size).fill(Infinity);
    this.parents = new Int32Array(size);
    this.arrivals = new Int32Array(size);
    this.settled = new Uint8Array(size);
    this.atlas = new Atlas(movement, tables.places, leastRate);
  }

  /** Finds the legs between this end of the query and the hierarchy. */
  place(origin: number, targetX: number, targetY: number): void {
    const { scanner } = this;
    this.targetX = targetX;
    this.targetY = targetY;
    if (this.tables.idOf[origin] >= 0) scanner.stayAt(origin);
    else scanner.scan(origin);
    if (this.promises.length < scanner.count) this.promises = new Float64Array(scanner.costs.length);
    for (let leg = 0; leg < scanner.count; leg++) {
      this.promises[leg] = scanner.costs[leg] + this.atlas.estimate(scanner.ids[leg], targetX, targetY);
    }
  }

  likeliestLeg(): number {
    const { promises } = this;
    let likeliest = 0;
    for (let leg = 1; leg < this.scanner.count; leg++) if (promises[leg] < promises[likeliest]) likeliest = leg;
    return likeliest;
  }

  /** Instead of searching, takes the way from a leg to a hub in its subgoal's label. */
  follow({ starts, hubs, slots }: Labels, leg: number, hub: number): void {
    const { parents, arrivals, arcs } = this;
    let id = this.scanner.ids[leg];
    parents[id] = -1;
    arrivals[id] = this.scanner.corners[leg];
    while (id !== hub) {
      let entry = starts[id];
      while (hubs[entry] !== hub) entry++;
      const arc = arcs.starts[id] + slots[entry];
      parents[arcs.ends[arc]] = id;
      id = arcs.ends[arc];
      arrivals[id] = arc;
    }
  }

  /** Forgets the last search, and queues the subgoals of the legs. */
  start(): void {
    const { touched, dist, settled, scanner } = this;
    for (let i = 0; i < touched.length; i++) {
      dist[touched.items[i]] = Infinity;
      settled[touched.items[i]] = 0;
    }
    touched.length = this.gates.length = this.heap.size = 0;
    for (let leg = 0; leg < scanner.count; leg++) {
      const id = scanner.ids[leg];
      touched.push(id);
      dist[id] = scanner.costs[leg];
      this.queue(id, -1, scanner.corners[leg]);
    }
  }

  /** Settles the most promising subgoal and returns it, or -1 if the queue held a stale entry. */
  settleNext(): number {
    const id = this.heap.pop();
    if (this.settled[id]) return -1;
    this.settled[id] = 1;
    return id;
  }

  /** Follows the arcs of a subgoal, unless a way down to it is cheaper: no cheapest way then climbs through it. */
  expand(id: number): void {
    const { dist, descents } = this;
    const base = dist[id];
    const clearlyLess = base - this.tables.noise;
    for (let arc = descents.starts[id], stop = descents.starts[id + 1]; arc < stop; arc++) {
      if (dist[descents.ends[arc]] + descents.costs[arc] < clearlyLess) return;
    }
    const { starts, ends, costs } = this.arcs;
    for (let arc = starts[id], stop = starts[id + 1]; arc < stop; arc++) {
      const cost = base + costs[arc];
      const next = ends[arc];
      if (cost >= dist[next] || this.settled[next]) continue;
      if (dist[next] === Infinity) this.touched.push(next);
      dist[next] = cost;
      this.queue(next, id, arc);
    }
  }

  private queue(id: number, parent: number, arrival: number): void {
    this.parents[id] = parent;
    this.arrivals[id] = arrival;
    this.heap.push(this.dist[id] + this.atlas.estimate(id, this.targetX, this.targetY), id);
  }
}
