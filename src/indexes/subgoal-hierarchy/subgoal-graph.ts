import { doubled, IntList } from '../../core/arrays.js';
import { SLICE, type Task } from '../../core/job.js';
import type { Arcs } from './tables.js';

/** For each subgoal a list of arcs that can grow and shrink, all in shared arrays. */
export class ArcLists {
  readonly starts: Int32Array;
  readonly counts: Int32Array;
  /** By arc: the subgoal at its other end, its cost, and its record, in the direction away from the list's owner. */
  ends: Int32Array = new Int32Array(1024);
  costs: Float64Array = new Float64Array(1024);
  records: Int32Array = new Int32Array(1024);
  private readonly capacities: Int32Array;
  private used = 0;

  constructor(size: number) {
    this.starts = new Int32Array(size);
    this.counts = new Int32Array(size);
    this.capacities = new Int32Array(size);
  }

  /** The arc of `owner` to `end`, or -1. */
  find(owner: number, end: number): number {
    const { ends } = this;
    for (let arc = this.starts[owner], stop = arc + this.counts[owner]; arc < stop; arc++) {
      if (ends[arc] === end) return arc;
    }
    return -1;
  }

  /** Adds an arc, or replaces the one to the same end. */
  put(owner: number, end: number, cost: number, record: number): void {
    let arc = this.find(owner, end);
    if (arc < 0) {
      if (this.counts[owner] === this.capacities[owner]) this.move(owner);
      arc = this.starts[owner] + this.counts[owner]++;
    }
    this.ends[arc] = end;
    this.costs[arc] = cost;
    this.records[arc] = record;
  }

  /** Removes an arc that is there. The owner's last arc takes its place. */
  remove(owner: number, end: number): void {
    const arc = this.find(owner, end);
    const last = this.starts[owner] + --this.counts[owner];
    this.ends[arc] = this.ends[last];
    this.costs[arc] = this.costs[last];
    this.records[arc] = this.records[last];
  }

  /** Moves a full list to a place with twice the capacity. */
  private move(owner: number): void {
    const start = this.starts[owner];
    const count = this.counts[owner];
    const capacity = Math.max(8, 2 * count);
    while (this.used + capacity > this.ends.length) {
      this.ends = doubled(this.ends);
      this.costs = doubled(this.costs);
      this.records = doubled(this.records);
    }
    this.ends.copyWithin(this.used, start, start + count);
    this.costs.copyWithin(this.used, start, start + count);
    this.records.copyWithin(this.used, start, start + count);
    this.starts[owner] = this.used;
    this.capacities[owner] = capacity;
    this.used += capacity;
  }
}

/** The subgoals and the arcs between them, while the hierarchy is built. */
export class SubgoalGraph {
  readonly size: number;
  readonly outgoing: ArcLists;
  /** The same object as `outgoing` where every arc has an equal one back. */
  readonly incoming: ArcLists;
  readonly symmetric: boolean;
  readonly records: IntList = new IntList();

  constructor(size: number, symmetric: boolean) {
    this.size = size;
    this.symmetric = symmetric;
    this.outgoing = new ArcLists(size);
    this.incoming = symmetric ? this.outgoing : new ArcLists(size);
  }

  addArc(from: number, to: number, cost: number, record: number): void {
    this.outgoing.put(from, to, cost, record);
    this.incoming.put(to, from, cost, record ^ 1);
  }
}

/** The lists without their gaps and in the given order, for queries. */
export function* packArcs(lists: ArcLists, order: Int32Array, rankOf: (id: number) => number): Task<Arcs> {
  let total = 0;
  for (let id = 0; id < order.length; id++) total += lists.counts[id];
  const starts = new Int32Array(order.length + 1);
  const arcs = { starts, ends: new Int32Array(total), costs: new Float64Array(total), records: new Int32Array(total) };
  for (let rank = 0, packed = 0; rank < order.length; rank++) {
    const id = order[rank];
    for (let arc = lists.starts[id], stop = arc + lists.counts[id]; arc < stop; arc++, packed++) {
      arcs.ends[packed] = rankOf(lists.ends[arc]);
      arcs.costs[packed] = lists.costs[arc];
      arcs.records[packed] = lists.records[arc];
      if (packed % SLICE === 0) yield SLICE / 2;
    }
    starts[rank + 1] = packed;
  }
  return arcs;
}
