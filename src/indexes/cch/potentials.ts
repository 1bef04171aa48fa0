import { doubled } from '../../core/arrays.js';
import type { LowerBounds } from '../steered-a-star.js';
import { BLOCK, columnOf, columnStart, type FrontTables, OWNED, PARENT, toParentOf, WIDTH } from './fronts.js';
import { UpwardSearch } from './upward-search.js';

/**
 * The exact cost from any cell to one goal, worked out front by front from the root, for those fronts that a search asks
 * about (Strasser and Zeitz, "A Fast and Tight Heuristic for A* in Road Networks", 2021). With it, A* strays from the
 * path only where cells are to be avoided.
 */
export class CchPotentials implements LowerBounds {
  /** It starts at 0.5 to keep V8's double representation (see OpenList). */
  bound = 0.5;
  private readonly tables: FrontTables;
  private readonly search: UpwardSearch;
  private goal = 0;
  /** By front that is solved: where the costs of its columns start. */
  private readonly starts: Map<number, number> = new Map();
  private costs: Float64Array = new Float64Array(1024);
  private end = 0;

  constructor(tables: FrontTables) {
    this.tables = tables;
    this.search = new UpwardSearch(tables, true);
  }

  /** Forgets all costs, after the weights have changed. */
  reset(): void {
    this.goal = 0;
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
    for (let column = width - 1; column > 0; column--) {
      const onward = costs[start + column];
      const shift = (records[front + BLOCK] + columnStart(column, owned) - start) | 0;
      for (let i = start, stop = start + Math.min(column, owned); i < stop; i++) {
        const sum = weights[(i + shift) | 0] + onward;
        if (sum < costs[i]) costs[i] = sum;
      }
    }
    this.starts.set(front, start);
    return start;
  }
}
