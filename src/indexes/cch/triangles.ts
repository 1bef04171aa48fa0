import { doubled } from '../../core/arrays.js';
import type { Movement } from '../../movement/movement.js';
import { moveCost } from '../../movement/movement.js';
import { NO_DIRECTION } from '../../topology/directions.js';
import { BLOCK, CHILD, columnStart, FROM_PARENT, type FrontTables, NODES, OWNED, SIBLING, WIDTH } from './fronts.js';

/**
 * Finds what an arc stands for: a single move, or a *lower triangle*, which is two arcs that meet in an earlier row
 * of its front or in a front below. Repair needs the least sum, and unpacking needs the triangle that gives it.
 */
export class Triangles {
  /** `search` may stop at a sum this low. These two start at 0.5 to keep V8's double representation (see OpenList). */
  enough = 0.5;
  /** The least sum. */
  sum = 0.5;
  /** Where that triangle is: its front, or 0 for a single move; the row of its middle; and the columns of its ends. */
  front = 0;
  row = 0;
  from = 0;
  to = 0;
  /** Whether the single move is a portal hop. */
  isHop = false;
  /** Sums read so far. */
  work = 0;
  private readonly tables: FrontTables;
  private readonly movement: Movement;
  /** By the difference of two nodes, plus `stride + 1`: the direction of the step between them. */
  private readonly directions: Uint8Array;
  /** The front and the two columns of each place that is yet to be searched. */
  private stack: Int32Array = new Int32Array(96);

  constructor(tables: FrontTables, movement: Movement) {
    this.tables = tables;
    this.movement = movement;
    this.directions = new Uint8Array(2 * movement.stride + 3).fill(NO_DIRECTION);
    movement.offsets.forEach((offset, d) => {
      this.directions[offset + movement.stride + 1] = d;
    });
  }

  /** Searches for the arc between two columns of a front, one of which is a row. */
  search(top: number, start: number, end: number): void {
    const { records, lists, weights } = this.tables;
    this.priceMove(lists[records[top + NODES] + start], lists[records[top + NODES] + end]);
    const { enough } = this;
    let { sum, stack } = this;
    this.front = 0;
    for (let front = top, from = start, to = end, depth = 0; sum > enough; ) {
      const owned = records[front + OWNED];
      const block = records[front + BLOCK];
      const down = (block + columnStart(records[front + WIDTH], owned) + columnStart(from, owned)) | 0;
      const up = (block + columnStart(to, owned)) | 0;
      const rows = Math.min(from, to, owned);
      let best = -1;
      for (let row = 0; row < rows; row++) {
        const through = weights[(down + row) | 0] + weights[(up + row) | 0];
        if (through >= sum) continue;
        sum = through;
        best = row;
        if (sum <= enough) break;
      }
      this.work = (this.work + rows + 16) | 0;
      if (best >= 0) {
        this.front = front;
        this.row = best;
        this.from = from;
        this.to = to;
        if (sum <= enough) break;
      }
      for (let child = records[front + CHILD]; child !== 0; child = records[child + SIBLING]) {
        const fromParent = records[child + FROM_PARENT];
        const childFrom = lists[fromParent + from];
        const childTo = lists[fromParent + to];
        if ((childFrom | childTo) < 0) continue;
        if (depth === stack.length) stack = this.stack = doubled(stack);
        stack[depth++] = child;
        stack[depth++] = childFrom;
        stack[depth++] = childTo;
      }
      if (depth === 0) break;
      to = stack[--depth];
      from = stack[--depth];
      front = stack[--depth];
    }
    this.sum = sum;
  }

  private priceMove(from: number, to: number): void {
    const { movement, directions } = this;
    const difference = to - from + movement.stride + 1;
    const d = difference >= 0 && difference < directions.length ? directions[difference] : NO_DIRECTION;
    this.sum = movement.exits[from] & (1 << d) ? movement.stepCost(from, d, to) : Infinity;
    this.isHop = false;
    if (!movement.isLinked(from) || !movement.isLinked(to)) return;
    this.sum = moveCost(movement, from, to);
    this.isHop = movement.hopCost(from, to) === this.sum;
  }
}
