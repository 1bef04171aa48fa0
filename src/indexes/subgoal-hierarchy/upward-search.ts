import { IntList } from '../../core/arrays.js';
import { Heap } from '../../core/heap.js';
import type { Movement } from '../../movement/movement.js';
import { SegmentScanner } from './segment-scanner.js';
import { SubgoalHeuristic } from './subgoal-heuristic.js';
import type { Arcs, HierarchyTables, Labels } from './tables.js';

/** Half of a query: A* from the start or the goal, along arcs to more important subgoals only, up to the core. */
export class UpwardSearch {
  readonly heap: Heap = new Heap();
  readonly scanner: SegmentScanner;
  /** By segment: a lower bound on the cost of a whole path that uses it. */
  bounds: Float64Array = new Float64Array(64);
  readonly arcs: Arcs;
  /** By subgoal; Infinity until reached. */
  readonly dist: Float64Array;
  /** By subgoal: its predecessor, or -1 for the first subgoal of a path. */
  readonly parents: Int32Array;
  /** By subgoal: the arc that led here; for a first subgoal, the corner of its segment. */
  readonly arrivals: Int32Array;
  /** The subgoals of the core that are settled. */
  readonly coreEntries: IntList = new IntList();
  private readonly settled: Uint8Array;
  private readonly touched: IntList = new IntList();
  private readonly tables: HierarchyTables;
  /** The arcs that come down to each subgoal. */
  private readonly arcsFromAbove: Arcs;
  private readonly heuristic: SubgoalHeuristic;
  private targetX = 0;
  private targetY = 0;

  constructor(movement: Movement, tables: HierarchyTables, backward: boolean) {
    const { idOf, halved, minStepCost, outgoing } = tables;
    const incoming = tables.incoming ?? outgoing;
    const size = tables.coordinates.length / 2;
    this.scanner = new SegmentScanner(movement, idOf, backward ? tables.backward : tables.forward, backward, halved);
    this.arcs = backward ? incoming : outgoing;
    this.arcsFromAbove = backward ? outgoing : incoming;
    this.tables = tables;
    this.dist = new Float64Array(size).fill(Infinity);
    this.parents = new Int32Array(size);
    this.arrivals = new Int32Array(size);
    this.settled = new Uint8Array(size);
    this.heuristic = new SubgoalHeuristic(movement, tables.coordinates, minStepCost);
  }

  /** Finds the segments between this end of the query and the hierarchy. */
  connect(origin: number, targetX: number, targetY: number): void {
    const { scanner } = this;
    this.targetX = targetX;
    this.targetY = targetY;
    if (this.tables.idOf[origin] >= 0) scanner.stayAt(origin);
    else scanner.scan(origin);
    if (this.bounds.length < scanner.count) this.bounds = new Float64Array(scanner.costs.length);
    for (let segment = 0; segment < scanner.count; segment++) {
      this.bounds[segment] = scanner.costs[segment] + this.heuristic.estimate(scanner.ids[segment], targetX, targetY);
    }
  }

  bestSegment(): number {
    const { bounds } = this;
    let lowest = 0;
    for (let segment = 1; segment < this.scanner.count; segment++)
      if (bounds[segment] < bounds[lowest]) lowest = segment;
    return lowest;
  }

  /** Fills `parents` and `arrivals` from the labels: from a segment's subgoal up to one of its hubs. */
  follow({ starts, hubs, slots }: Labels, segment: number, hub: number): void {
    const { parents, arrivals, arcs } = this;
    let id = this.scanner.ids[segment];
    parents[id] = -1;
    arrivals[id] = this.scanner.corners[segment];
    while (id !== hub) {
      let entry = starts[id];
      while (hubs[entry] !== hub) entry++;
      const arc = arcs.starts[id] + slots[entry];
      parents[arcs.ends[arc]] = id;
      id = arcs.ends[arc];
      arrivals[id] = arc;
    }
  }

  /** Forgets the last search, and queues the subgoals of the segments. */
  start(): void {
    const { touched, dist, settled, scanner } = this;
    for (let i = 0; i < touched.length; i++) {
      dist[touched.items[i]] = Infinity;
      settled[touched.items[i]] = 0;
    }
    touched.length = this.coreEntries.length = this.heap.size = 0;
    for (let segment = 0; segment < scanner.count; segment++) {
      const id = scanner.ids[segment];
      touched.push(id);
      dist[id] = scanner.costs[segment];
      this.queue(id, -1, scanner.corners[segment]);
    }
  }

  /** Settles the most promising subgoal and returns it, or -1 if the queue held a stale entry. */
  settleNext(): number {
    const id = this.heap.pop();
    if (this.settled[id]) return -1;
    this.settled[id] = 1;
    return id;
  }

  /** Relaxes a subgoal's arcs, unless it is cheaper to reach from a more important one (stall-on-demand). */
  expand(id: number): void {
    const { dist, arcsFromAbove } = this;
    const base = dist[id];
    const clearlyLess = base - this.tables.maxRoundingError;
    for (let arc = arcsFromAbove.starts[id], stop = arcsFromAbove.starts[id + 1]; arc < stop; arc++) {
      if (dist[arcsFromAbove.ends[arc]] + arcsFromAbove.costs[arc] < clearlyLess) return;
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
    this.heap.push(this.dist[id] + this.heuristic.estimate(id, this.targetX, this.targetY), id);
  }
}
