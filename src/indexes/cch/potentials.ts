import { doubled } from '../../core/arrays.js';
import type { LowerBounds } from '../steered-a-star.js';
import { BLOCK, columnOf, columnStart, type FrontTables, OWNED, PARENT, toParentOf, WIDTH } from './fronts.js';
import { UpwardSearch } from './upward-search.js';

/**
 * The exact cost from any cell to one goal, worked out front by front from the root, for those fronts that a search asks
 * about (Strasser and Zeitz, "A Fast and Tight Heuristic for A* in Road Networks", 2021). With it, A* strays from the
 * path only where cells are to be avoided. Unless it is `toGoal`, it gives the costs in the other direction.
 */
export class CchPotentials implements LowerBounds {
  /** It starts at 0.5 to keep V8's double representation (see OpenList). */
  bound = 0.5;
  /** Sums read since the last `reset`. */
  work = 0;
  private readonly tables: FrontTables;
  private readonly search: UpwardSearch;
  private readonly toGoal: boolean;
  private goal = 0;
  /** By front that is solved: where the costs of its columns start. */
  private readonly starts: Map<number, number> = new Map();
  private costs: Float64Array = new Float64Array(1024);
  private end = 0;

  constructor(tables: FrontTables, toGoal: boolean) {
    this.tables = tables;
    this.search = new UpwardSearch(tables, toGoal);
    this.toGoal = toGoal;
  }

  /** Forgets all costs, after the weights have changed. */
  reset(): void {
    this.goal = this.work = 0;
  }

  measure(from: number, to: number): void {
    const { tables } = this;
    const front = tables.frontOf[from];
    this.bound = from === to ? 0 : Infinity;
    if (front === 0 || tables.frontOf[to] === 0) return;
    if (to !== this.goal) this.aimAt(to);
    const start = this.startOf(front);
    this.bound = this.costs[start + columnOf(tables, front, from)];
  }

  private aimAt(goal: number): void {
    const { search } = this;
    this.goal = goal;
    this.starts.clear();
    this.end = 0;
    search.climb(goal);
    const { items, length } = search.levels;
    for (let level = length - 2; level >= 0; level -= 2) this.solve(items[level], items[level + 1]);
  }

  private startOf(front: number): number {
    return this.starts.get(front) ?? this.solve(front, -1);
  }

  /** `labels` is where the goal's upward search has this front's labels, or -1. */
  private solve(front: number, labels: number): number {
    const { records, lists, weights } = this.tables;
    const owned = records[front + OWNED];
    const width = records[front + WIDTH];
    const parentStart = width > owned ? this.startOf(records[front + PARENT]) : 0;
    const start = this.end;
    this.end += width;
    while (this.costs.length < this.end) this.costs = doubled(this.costs);
    const { costs } = this;
    const toParent = toParentOf(records, front);
    for (let row = 0; row < owned; row++) costs[start + row] = labels < 0 ? Infinity : this.search.labels[labels + row];
    for (let column = owned; column < width; column++)
      costs[start + column] = costs[parentStart + lists[toParent + column]];
    const half = columnStart(width, owned);
    const base = (records[front + BLOCK] + (this.toGoal ? 0 : half) - start) | 0;
    const stop = (start + owned) | 0;
    let column = width - 1;
    // Four boundary columns at a time share each load of a cost.
    for (; column >= owned + 3; column -= 4) {
      const a = costs[start + column];
      const b = costs[start + column - 1];
      const c = costs[start + column - 2];
      const d = costs[start + column - 3];
      const shiftA = (base + columnStart(column, owned)) | 0;
      const shiftB = (shiftA - owned) | 0;
      const shiftC = (shiftB - owned) | 0;
      const shiftD = (shiftC - owned) | 0;
      for (let i = start; i < stop; i++) {
        let least = costs[i];
        const sumA = weights[(i + shiftA) | 0] + a;
        const sumB = weights[(i + shiftB) | 0] + b;
        const sumC = weights[(i + shiftC) | 0] + c;
        const sumD = weights[(i + shiftD) | 0] + d;
        if (sumA < least) least = sumA;
        if (sumB < least) least = sumB;
        if (sumC < least) least = sumC;
        if (sumD < least) least = sumD;
        costs[i] = least;
      }
    }
    for (; column > 0; column--) {
      const onward = costs[start + column];
      const shift = (base + columnStart(column, owned)) | 0;
      for (let i = start, end = start + Math.min(column, owned); i < end; i++) {
        const sum = weights[(i + shift) | 0] + onward;
        if (sum < costs[i]) costs[i] = sum;
      }
    }
    this.work += half;
    this.starts.set(front, start);
    return start;
  }
}
