import type { Path } from '../problem.js';
import { NOBODY } from '../tick/occupancy.js';

/** The last tick of a unit's stay on its goal. */
export const FOREVER = 1 << 29;

/*
 * A stay is RECORD integers: its first and last tick, the node that the unit steps to next, and the unit. Each node has
 * one block of records in order of time, between two that hold no stay:
 *
 *     header          stay  stay  …  stay     closer                  room to grow
 *     LAST = -1                               FIRST = FOREVER + 1
 *
 * So before each record but the header lies a *safe interval*, which may be empty, and the record's offset names it.
 * LABEL belongs to the search, which notes there how it reached that interval.
 */
export const FIRST = 0;
export const LAST = 1;
export const NEXT = 2;
export const UNIT = 3;
export const LABEL = 4;
export const RECORD = 5;

/** In a header: the number of stays, and the most that the block can hold. */
const COUNT = FIRST;
const ROOM = UNIT;

const MIN_ROOM = 2;

/** When each node is taken, and by whom. The stays of one node lie side by side, and all in one array. */
export class Reservations {
  /** It is replaced when it grows, which any call may cause. Offsets stay valid until `add` or `remove`. */
  records: Int32Array;
  /** By node: the offset of its header, or 0 if it has none yet. */
  private readonly blocks: Int32Array;
  private used: number = RECORD;

  /** Makes room for the stays of a plan, but does not add them. */
  constructor(nodes: number, paths: readonly Path[]) {
    const blocks = new Int32Array(nodes);
    let total = 0;
    for (const path of paths) {
      for (let tick = 0; tick < path.length; tick++) {
        if (tick === 0 || path[tick] !== path[tick - 1]) total += blocks[path[tick]]++ === 0 ? 3 + MIN_ROOM : 1;
      }
    }
    this.records = new Int32Array(RECORD * Math.ceil(1.6 * total + 64));
    this.blocks = blocks;
    for (let node = 0; node < nodes; node++) {
      if (blocks[node] > 0) blocks[node] = this.allocate(MIN_ROOM + blocks[node] + (blocks[node] >> 2));
    }
  }

  /** The first record of a node whose stay begins after a tick. */
  after(node: number, tick: number): number {
    const block = this.blocks[node] || this.open(node);
    const { records } = this;
    let record = block + RECORD;
    for (let count = records[block + COUNT]; count > 4; ) {
      const half = count >> 1;
      record += ((records[record + half * RECORD + FIRST] - tick - 1) >> 31) & (half * RECORD);
      count -= half;
    }
    while (records[record + FIRST] <= tick) record += RECORD;
    return record;
  }

  /** The unit on a node at a tick, or NOBODY. */
  unitAt(node: number, tick: number): number {
    const stay = this.after(node, tick) - RECORD;
    return this.records[stay + LAST] >= tick ? this.records[stay + UNIT] : NOBODY;
  }

  /** Whether a unit steps from one node to another and arrives at this tick. */
  steps(from: number, to: number, arrival: number): boolean {
    const stay = this.after(from, arrival - 1) - RECORD;
    return this.records[stay + LAST] === arrival - 1 && this.records[stay + NEXT] === to;
  }

  /** Returns its work, as `remove` does. */
  add(unit: number, path: Path): number {
    let passed = 0;
    for (let first = 0, last = 0; first < path.length; first = ++last) {
      const node = path[first];
      while (last + 1 < path.length && path[last + 1] === node) last++;
      let block = this.blocks[node] || this.open(node);
      if (this.records[block + COUNT] === this.records[block + ROOM]) block = this.grow(node);
      const { records } = this;
      let record = block + RECORD * (++records[block + COUNT] + 1);
      for (; records[record - RECORD + LAST] > last; record -= RECORD) copyStay(records, record - RECORD, record);
      passed += records[block + COUNT];
      const parks = last === path.length - 1;
      records[record + FIRST] = first;
      records[record + LAST] = parks ? FOREVER : last;
      records[record + NEXT] = parks ? node : path[last + 1];
      records[record + UNIT] = unit;
    }
    return workOf(path, passed);
  }

  remove(path: Path): number {
    let passed = 0;
    const { records, blocks } = this;
    for (let tick = 0; tick < path.length; tick++) {
      const node = path[tick];
      if (tick > 0 && node === path[tick - 1]) continue;
      const closer = blocks[node] + RECORD * (records[blocks[node] + COUNT] + 1);
      for (let record = this.after(node, tick); record <= closer; record += RECORD) {
        copyStay(records, record, record - RECORD);
      }
      passed += records[blocks[node] + COUNT]--;
    }
    return workOf(path, passed);
  }

  private open(node: number): number {
    this.blocks[node] = this.allocate(MIN_ROOM);
    return this.blocks[node];
  }

  private grow(node: number): number {
    const old = this.blocks[node];
    const count = this.records[old + COUNT];
    const block = this.allocate(2 * count);
    this.records.copyWithin(block + RECORD, old + RECORD, old + RECORD * (count + 2));
    this.records[block + COUNT] = count;
    this.blocks[node] = block;
    return block;
  }

  private allocate(room: number): number {
    const block = this.used;
    this.used += RECORD * (room + 2);
    if (this.used > this.records.length) {
      const { records } = this;
      this.records = new Int32Array(Math.ceil(1.5 * this.used));
      this.records.set(records);
    }
    const { records } = this;
    records[block + LAST] = records[block + NEXT] = -1;
    records[block + ROOM] = room;
    records[block + RECORD + FIRST] = records[block + RECORD + LAST] = FOREVER + 1;
    return block;
  }
}

/** `passed` counts the stays on the nodes of the path, of which about half had to make room or close up. */
const workOf = (path: Path, passed: number): number => (path.length >> 2) + (passed >> 6);

function copyStay(records: Int32Array, from: number, to: number): void {
  records[to + FIRST] = records[from + FIRST];
  records[to + LAST] = records[from + LAST];
  records[to + NEXT] = records[from + NEXT];
  records[to + UNIT] = records[from + UNIT];
}
