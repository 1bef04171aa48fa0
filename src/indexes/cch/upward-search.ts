import { doubled, IntList } from '../../core/arrays.js';
import {
  BLOCK,
  columnStart,
  FROM_PARENT,
  type FrontTables,
  NODES,
  OWNED,
  PARENT,
  toParentOf,
  WIDTH,
} from './fronts.js';

/**
 * One half of a query: from a cell, front by front towards the root, with no priority queue. Each front that it visits
 * is a *level*, and gets a *label* for each column: the cost from the cell, or `backward` to it.
 */
export class UpwardSearch {
  /** The labels of all levels. Those of the current front start at `first`. */
  labels: Float64Array = new Float64Array(1024);
  first = 0;
  front = 0;
  /** `relax` skips rows whose label is not below this. */
  limit = Infinity;
  /** Sums read since the start. */
  work = 0;
  /** The front and the `first` of each level. */
  readonly levels: IntList = new IntList();
  private readonly tables: FrontTables;
  private readonly backward: boolean;

  constructor(tables: FrontTables, backward: boolean) {
    this.tables = tables;
    this.backward = backward;
  }

  /** Starts at a node that has a front. */
  start(node: number): void {
    const { records, lists, frontOf } = this.tables;
    this.levels.length = this.work = 0;
    this.limit = Infinity;
    this.enter(frontOf[node], 0);
    let row = 0;
    while (lists[records[this.front + NODES] + row] !== node) row++;
    this.labels[row] = 0;
  }

  /** The whole search from a node that has a front, up to the root. */
  climb(node: number): void {
    this.start(node);
    do this.relax();
    while (this.ascend());
  }

  /** Moves to the parent, with the labels of the boundary. False at the root. */
  ascend(): boolean {
    const { records, lists } = this.tables;
    const { front, first } = this;
    if (records[front + PARENT] === 0) return false;
    const width = records[front + WIDTH];
    const toParent = toParentOf(records, front);
    this.enter(records[front + PARENT], first + width);
    const { labels } = this;
    for (let column = records[front + OWNED]; column < width; column++) {
      labels[first + width + lists[toParent + column]] = labels[first + column];
    }
    return true;
  }

  private enter(front: number, first: number): void {
    const end = first + this.tables.records[front + WIDTH];
    while (this.labels.length < end) this.labels = doubled(this.labels);
    const { labels } = this;
    for (let i = first; i < end; i++) labels[i] = Infinity;
    this.front = front;
    this.first = first;
    this.levels.push(front);
    this.levels.push(first);
  }

  /** Follows the arcs of the current front. Only the rows from `from` up to `to` may have labels below the limit. */
  relax(): void {
    const { labels, first, front, limit } = this;
    const { records, weights } = this.tables;
    const owned = records[front + OWNED];
    const width = records[front + WIDTH];
    const half = (records[front + BLOCK] + (this.backward ? columnStart(width, owned) : 0)) | 0;
    let low = 0;
    while (low < owned && !(labels[first + low] < limit)) low++;
    if (low === owned) return;
    const from = (first + low) | 0;
    let to = (from + 1) | 0;
    let work = 0;
    // Four columns at a time share each load of a label. The last group repeats its last column.
    for (let column = low + 1, last = width - 1; column <= last; column += 4) {
      if (column >= owned && to - from >= 8) {
        this.relaxBoundary(from, to, column, (half + columnStart(column, owned) - first) | 0);
        work += (to - from) * (width - column);
        break;
      }
      const columnB = Math.min(column + 1, last);
      const columnC = Math.min(column + 2, last);
      const columnD = Math.min(column + 3, last);
      const shiftA = (half + columnStart(column, owned) - first) | 0;
      const shiftB = (shiftA + Math.imul(columnB - column, Math.min(column, owned))) | 0;
      const shiftC = (shiftB + Math.imul(columnC - columnB, Math.min(columnB, owned))) | 0;
      const shiftD = (shiftC + Math.imul(columnD - columnC, Math.min(columnC, owned))) | 0;
      let leastA = labels[first + column];
      let leastB = labels[first + columnB];
      let leastC = labels[first + columnC];
      let leastD = labels[first + columnD];
      for (let i = from; i < to; i++) {
        const label = labels[i];
        const sumA = label + weights[(i + shiftA) | 0];
        const sumB = label + weights[(i + shiftB) | 0];
        const sumC = label + weights[(i + shiftC) | 0];
        const sumD = label + weights[(i + shiftD) | 0];
        if (sumA < leastA) leastA = sumA;
        if (sumB < leastB) leastB = sumB;
        if (sumC < leastC) leastC = sumC;
        if (sumD < leastD) leastD = sumD;
      }
      labels[first + column] = leastA;
      labels[first + columnB] = leastB;
      labels[first + columnC] = leastC;
      labels[first + columnD] = leastD;
      work += 4 * (to - from);
      // Those of the four that are rows also lead to the later ones.
      for (let row = column; row <= columnD && row < owned; row++) {
        const label = labels[first + row];
        if (!(label < limit)) continue;
        to = first + row + 1;
        for (let later = row + 1; later <= columnD; later++) {
          const sum = label + weights[half + columnStart(later, owned) + row];
          if (sum < labels[first + later]) labels[first + later] = sum;
        }
      }
    }
    this.work += work;
  }

  /**
   * Follows the arcs from at least eight rows to the boundary columns from `column` on, whose first has the weight for
   * `labels[i]` at `i + shift`. It takes eight rows at a time, and the last group overlaps the one before.
   */
  private relaxBoundary(from: number, to: number, column: number, shift: number): void {
    const { labels, first, front } = this;
    const { records, weights } = this.tables;
    const owned = records[front + OWNED];
    const end = (first + records[front + WIDTH]) | 0;
    for (let next = from; next < to; next += 8) {
      const row = Math.min(next, to - 8);
      const labelA = labels[row];
      const labelB = labels[row + 1];
      const labelC = labels[row + 2];
      const labelD = labels[row + 3];
      const labelE = labels[row + 4];
      const labelF = labels[row + 5];
      const labelG = labels[row + 6];
      const labelH = labels[row + 7];
      for (let i = (first + column) | 0, at = (row + shift) | 0; i < end; i++, at = (at + owned) | 0) {
        const sumA = labelA + weights[at];
        const sumB = labelB + weights[(at + 1) | 0];
        const sumC = labelC + weights[(at + 2) | 0];
        const sumD = labelD + weights[(at + 3) | 0];
        const sumE = labelE + weights[(at + 4) | 0];
        const sumF = labelF + weights[(at + 5) | 0];
        const sumG = labelG + weights[(at + 6) | 0];
        const sumH = labelH + weights[(at + 7) | 0];
        let least = labels[i];
        if (sumA < least) least = sumA;
        if (sumB < least) least = sumB;
        if (sumC < least) least = sumC;
        if (sumD < least) least = sumD;
        if (sumE < least) least = sumE;
        if (sumF < least) least = sumF;
        if (sumG < least) least = sumG;
        if (sumH < least) least = sumH;
        labels[i] = least;
      }
    }
  }

  /**
   * Appends the arcs that gave a column its label, from there back to the start: for each its front, and the columns
   * that it leaves and enters. `level` is an index into `levels`. No parents are kept, so it looks for the equal sum.
   */
  trace(level: number, end: number, arcs: IntList): void {
    const { labels, backward } = this;
    const { records, lists, weights } = this.tables;
    const { items } = this.levels;
    for (let at = level, column = end; ; ) {
      const front = items[at];
      const first = items[at + 1];
      const label = labels[first + column];
      const below = at > 0 ? lists[records[items[at - 2] + FROM_PARENT] + column] : -1;
      if (below >= 0 && labels[items[at - 1] + below] === label) {
        at -= 2;
        column = below;
        continue;
      }
      const owned = records[front + OWNED];
      const half = records[front + BLOCK] + (backward ? columnStart(records[front + WIDTH], owned) : 0);
      const start = half + columnStart(column, owned);
      const rows = Math.min(column, owned);
      let row = 0;
      while (row < rows && labels[first + row] + weights[start + row] !== label) row++;
      if (row === rows) return;
      arcs.push(front);
      arcs.push(backward ? column : row);
      arcs.push(backward ? row : column);
      column = row;
    }
  }
}
