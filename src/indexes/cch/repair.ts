import { doubled } from '../../core/arrays.js';
import { ROUNDING, widestTie } from '../../core/tolerance.js';
import type { Movement } from '../../movement/movement.js';
import { BLOCK, columnOf, columnStart, depthOf, type FrontTables, OWNED, PARENT, toParentOf, WIDTH } from './fronts.js';
import { Triangles } from './triangles.js';

/**
 * Equal paths add up their steps in different orders. A weight that would change by less than this share of itself,
 * and by far less than a step, stays as it is; otherwise every edit would send rounding noise up the whole tree.
 */
export const NOISE = 4e-15;

/** Below any cost that matters. Taking it off lets a sum of 0, through free portals, count as equal to a weight of 0. */
const TINY = 1e-307;

/** What a look at one arc of an ancestor takes, in sums of a full customization. */
const SUMS_PER_PROBE = 3;

/**
 * Partial customization: computes the weights of queued arcs again, from the lowest row up. When one changes, it queues
 * the arcs for which it was, or now would be, half of the cheapest triangle. A queued arc has its weight negated.
 */
export class Repair {
  /** The work of the last `run`, in sums. */
  work = 0;
  private readonly tables: FrontTables;
  private readonly movement: Movement;
  private readonly triangles: Triangles;
  /** By front: its rows that have queued arcs. */
  private readonly queued: Map<number, Set<number>> = new Map();
  /** By column of the front at work: the front that owns it, its row there, and whether that row has a queued arc. */
  private owners: Int32Array = new Int32Array(64);
  private rows: Int32Array = new Int32Array(64);
  private touched: Uint8Array = new Uint8Array(64);
  /** By column: its place in the order of contraction, the size of its owner's halves, and its owner's `addresses`. */
  private ranks: Int32Array = new Int32Array(64);
  private halves: Int32Array = new Int32Array(64);
  private pages: Int32Array = new Int32Array(64);
  /** By column: the end of its run of columns that are consecutive rows of one owner. */
  private runEnds: Int32Array = new Int32Array(64);
  /** A page for each owner, by column: where that column starts in the owner's up half. */
  private addresses: Int32Array = new Int32Array(64);
  /** By column: the weights of the row at work, up and down. */
  private ups: Float64Array = new Float64Array(64);
  private downs: Float64Array = new Float64Array(64);

  constructor(tables: FrontTables, movement: Movement) {
    this.tables = tables;
    this.movement = movement;
    this.triangles = new Triangles(tables, movement);
    this.triangles.enough = -1;
  }

  /** Queues both arcs between two nodes, if there are any. */
  queueNodes(one: number, other: number): void {
    const { tables } = this;
    for (const front of [tables.frontOf[one], tables.frontOf[other]]) {
      const a = columnOf(tables, front, one);
      const b = columnOf(tables, front, other);
      if (a < 0 || b < 0) continue;
      this.queueColumns(front, a, b);
      return;
    }
  }

  /** Queues all the arcs in a node's row, if it has one. */
  queueRow(node: number): void {
    const front = this.tables.frontOf[node];
    const row = columnOf(this.tables, front, node);
    for (let column = this.tables.records[front + WIDTH] - 1; column > row; column--)
      this.queueColumns(front, row, column);
  }

  /** Queues both arcs between two columns of a front, in whichever ancestor has them. */
  queueColumns(start: number, one: number, other: number): void {
    const { records, lists, weights } = this.tables;
    let [front, a, b] = [start, one, other];
    for (; Math.min(a, b) >= records[front + OWNED]; front = records[front + PARENT]) {
      a = lists[toParentOf(records, front) + a];
      b = lists[toParentOf(records, front) + b];
    }
    const owned = records[front + OWNED];
    const up = records[front + BLOCK] + columnStart(Math.max(a, b), owned) + Math.min(a, b);
    const down = up + columnStart(records[front + WIDTH], owned);
    weights[up] = -Math.abs(weights[up]);
    weights[down] = -Math.abs(weights[down]);
    this.rowsOf(front).add(Math.min(a, b));
  }

  /** Drops a front that is being freed. */
  forget(front: number): void {
    this.queued.delete(front);
  }

  /** Empties the queue. Past `budget` sums it returns false, and only a full customization can mend the weights. */
  run(budget: number): boolean {
    const { records } = this.tables;
    const depths = new Map<number, number>();
    for (const start of this.queued.keys()) {
      for (let front = start; front !== 0 && !depths.has(front); front = records[front + PARENT]) {
        depths.set(front, depthOf(records, front));
      }
    }
    this.work = 0;
    for (const [front] of [...depths].sort((a, b) => b[1] - a[1])) {
      const rows = this.queued.get(front);
      if (rows && this.work <= budget) this.repairFront(front, rows, budget);
    }
    this.queued.clear();
    return this.work <= budget;
  }

  private rowsOf(front: number): Set<number> {
    let rows = this.queued.get(front);
    if (!rows) {
      rows = new Set();
      this.queued.set(front, rows);
    }
    return rows;
  }

  private repairFront(front: number, queuedRows: Set<number>, budget: number): void {
    const { records } = this.tables;
    const owned = records[front + OWNED];
    const width = records[front + WIDTH];
    this.locateColumns(front);
    const { touched, owners, rows } = this;
    touched.fill(0, 0, width);
    for (const row of queuedRows) touched[row] = 1;
    for (let row = 0; row < owned && this.work <= budget; row++) if (touched[row]) this.repairRow(front, row);
    for (let column = owned; column < width; column++)
      if (touched[column]) this.rowsOf(owners[column]).add(rows[column]);
  }

  /** Follows each column of a front up to its owner, so that the arc between any two is found in O(1). */
  private locateColumns(start: number): void {
    const { records, lists } = this.tables;
    const width = records[start + WIDTH];
    while (this.rows.length < width) this.grow();
    const { owners, rows, ranks, halves, pages, runEnds } = this;
    for (let column = 0; column < width; column++) {
      rows[column] = column;
      owners[column] = 0;
    }
    for (let front = start, left = width, rank = 0, page = 0; left > 0; front = records[front + PARENT]) {
      while (this.addresses.length < page + width) this.addresses = doubled(this.addresses);
      const owned = records[front + OWNED];
      const half = columnStart(records[front + WIDTH], owned);
      const toParent = toParentOf(records, front);
      for (let column = 0; column < width; column++) {
        if (owners[column] !== 0) continue;
        this.addresses[page + column] = records[front + BLOCK] + columnStart(rows[column], owned);
        if (rows[column] >= owned) {
          rows[column] = lists[toParent + rows[column]];
          continue;
        }
        owners[column] = front;
        ranks[column] = rank + rows[column];
        halves[column] = half;
        pages[column] = page;
        left--;
      }
      rank += owned;
      page += width;
      this.work += width;
    }
    for (let column = width - 1, end = width; column >= 0; column--) {
      runEnds[column] = end;
      if (column > 0 && (owners[column - 1] !== owners[column] || rows[column - 1] + 1 !== rows[column])) end = column;
    }
  }

  private grow(): void {
    this.owners = doubled(this.owners);
    this.rows = doubled(this.rows);
    this.touched = doubled(this.touched);
    this.ranks = doubled(this.ranks);
    this.halves = doubled(this.halves);
    this.pages = doubled(this.pages);
    this.runEnds = doubled(this.runEnds);
    this.ups = doubled(this.ups);
    this.downs = doubled(this.downs);
  }

  private repairRow(front: number, row: number): void {
    const { triangles, addresses, ups, downs } = this;
    const { records, weights } = this.tables;
    const width = records[front + WIDTH];
    const half = this.halves[row];
    const tie = widestTie(this.movement.minCost);
    for (let column = row + 1; column < width; column++) {
      ups[column] = Math.abs(weights[addresses[column] + row]);
      downs[column] = Math.abs(weights[addresses[column] + row + half]);
    }
    triangles.work = 0;
    for (let side = 0; side < 2; side++) {
      const current = side === 0 ? ups : downs;
      for (let column = row + 1; column < width; column++) {
        const at = addresses[column] + row + side * half;
        // A weight of 0 cannot show whether it is queued, so it always counts as queued.
        if (weights[at] > 0) continue;
        if (side === 0) triangles.search(front, row, column);
        else triangles.search(front, column, row);
        const { sum } = triangles;
        const old = current[column];
        if (sum === old || Math.abs(sum - old) <= Math.min(sum * NOISE, tie)) {
          weights[at] = old;
          continue;
        }
        weights[at] = sum;
        this.queueAbove(row, column, width, side);
        current[column] = sum;
      }
    }
    this.work += 2 * triangles.work + 4 * (width - row);
  }

  /** Queues the arcs that a change may reach. It was up to `changed` (side 0) or down from it (side 1). */
  private queueAbove(row: number, changed: number, width: number, side: number): void {
    const { addresses, ranks, rows, halves, pages, runEnds, touched } = this;
    const { weights } = this.tables;
    const others = side === 0 ? this.downs : this.ups;
    const old = (side === 0 ? this.ups : this.downs)[changed];
    const { sum } = this.triangles;
    // One comparison serves both cases: a lower sum must beat the arc, and a higher one must have been its equal.
    const leg = Math.min(sum, old);
    const margin = sum < old ? 1 : 1 - ROUNDING;
    const slack = sum < old ? 0 : TINY;
    const rank = ranks[changed];
    const page = pages[changed];
    const inChanged = (rows[changed] + (side === 0 ? halves[changed] : 0)) | 0;
    for (let start = row + 1; start < width; start = runEnds[start]) {
      const end = runEnds[start];
      // An arc is in the row of whichever end is contracted first. For the columns before `split`, that is their own.
      const split = Math.max(start, Math.min(end, (start + rank - ranks[start]) | 0));
      const shift = (addresses[pages[start] + changed] + rows[start] - start + (side === 0 ? 0 : halves[start])) | 0;
      for (let other = start; other < split; other++) {
        const at = (shift + other) | 0;
        if (!((others[other] + leg) * margin - slack < weights[at])) continue;
        weights[at] = -weights[at];
        touched[other] = 1;
      }
      for (let other = split === changed ? split + 1 : split; other < end; other++) {
        const at = (addresses[(page + other) | 0] + inChanged) | 0;
        if (!((others[other] + leg) * margin - slack < weights[at])) continue;
        weights[at] = -weights[at];
        touched[changed] = 1;
      }
    }
    this.work += SUMS_PER_PROBE * (width - row);
  }
}
