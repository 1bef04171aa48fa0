import { doubled, IntList } from '../../core/arrays.js';
import { SLICE, type Task } from '../../core/job.js';
import type { Arcs } from './tables.js';

/** For each subgoal a list of arcs that can grow and shrink, all in shared arrays. */
export class ArcLists {
  readonly starts: Int32Array;
  readonly counts: Int32Array;
  /** By arc: the subgoal at its other end, its cost, and its piece as walked from the list's owner. */
  ends: Int32Array = new Int32Array(1024);
  costs: Float64Array = new Float64Array(1024);
  pieces: Int32Array = new Int32Array(1024);
  private readonly rooms: Int32Array;
  private used = 0;

  constructor(size: number) {
    this.starts = new Int32Array(size);
    this.counts = new Int32Array(size);
    this.rooms = new Int32Array(size);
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
  put(owner: number, end: number, cost: number, piece: number): void {
    let arc = this.find(owner, end);
    if (arc < 0) {
      if (this.counts[owner] === this.rooms[owner]) this.move(owner);
      arc = this.starts[owner] + this.counts[owner]++;
    }
    this.ends[arc] = end;
    this.costs[arc] = cost;
    this.pieces[arc] = piece;
  }

  /** Removes an arc that is there. The owner's last arc takes its place. */
  remove(owner: number, end: number): void {
    const arc = this.find(owner, end);
    const last = this.starts[owner] + --this.counts[owner];
    this.ends[arc] = this.ends[last];
    this.costs[arc] = this.costs[last];
    this.pieces[arc] = this.pieces[last];
  }

  /** Moves a full list to a place with twice the room. */
  private move(owner: number): void {
    const start = this.starts[owner];
    const count = this.counts[owner];
    const room = Math.max(8, 2 * count);
    while (this.used + room > this.ends.length) {
      this.ends = doubled(this.ends);
      this.costs = doubled(this.costs);
      this.pieces = doubled(this.pieces);
    }
    this.ends.copyWithin(this.used, start, start + count);
    this.costs.copyWithin(this.used, start, start + count);
    this.pieces.copyWithin(this.used, start, start + count);
    this.starts[owner] = this.used;
    this.rooms[owner] = room;
    this.used += room;
  }
}

/** The subgoals and the arcs between them, while the hierarchy is built. */
export class Network {
  readonly size: number;
  readonly outgoing: ArcLists;
  /** The same object as `outgoing` where every arc has an equal one back. */
  readonly incoming: ArcLists;
  readonly twoWay: boolean;
  readonly pieces: IntList = new IntList();

  constructor(size: number, twoWay: boolean) {
    this.size = size;
    this.twoWay = twoWay;
    this.outgoing = new ArcLists(size);
    this.incoming = twoWay ? this.outgoing : new ArcLists(size);
  }

  link(from: number, to: number, cost: number, piece: number): void {
    this.outgoing.put(from, to, cost, piece);
    this.incoming.put(to, from, cost, piece ^ 1);
  }
}

/** The lists without their gaps and in the given order, for queries. */
export function* packArcs(lists: ArcLists, order: Int32Array, rankOf: (id: number) => number): Task<Arcs> {
  let total = 0;
  for (let id = 0; id < order.length; id++) total += lists.counts[id];
  const starts = new Int32Array(order.length + 1);
  const arcs = { starts, ends: new Int32Array(total), costs: new Float64Array(total), pieces: new Int32Array(total) };
  for (let rank = 0, packed = 0; rank < order.length; rank++) {
    const id = order[rank];
    for (let arc = lists.starts[id], stop = arc + lists.counts[id]; arc < stop; arc++, packed++) {
      arcs.ends[packed] = rankOf(lists.ends[arc]);
      arcs.costs[packed] = lists.costs[arc];
      arcs.pieces[packed] = lists.pieces[arc];
      if (packed % SLICE === 0) yield SLICE / 2;
    }
    starts[rank + 1] = packed;
  }
  return arcs;
}
