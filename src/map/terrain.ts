import { checkWhole } from '../core/check.js';
import { GridrouteError, show } from '../core/errors.js';
import { MAX_CELLS, MAX_COST, MAX_SIDE } from '../core/limits.js';
import type { Layout } from '../topology/cell.js';

/** Whether `cost` may be a cell's cost. */
export function isCost(cost: unknown): cost is number {
  return typeof cost === 'number' && cost > 0 && (cost <= MAX_COST || cost === Infinity);
}

export function badCost(cost: unknown, place: string): GridrouteError {
  return new GridrouteError(
    'BAD_COST',
    `the cost ${place} must be above 0 and at most ${MAX_COST}, or Infinity for a wall, not ${show(cost)}`,
  );
}

/** Refuses a size that no grid may have. Call it before allocating anything of that size. */
export function checkSize(width: number, height: number): void {
  if (width === 0 || height === 0) throw new GridrouteError('EMPTY_MAP', 'the map is empty');
  checkWhole(width, 'width', 1);
  checkWhole(height, 'height', 1);
  if (width * height > MAX_CELLS || width > MAX_SIDE || height > MAX_SIDE) {
    throw new GridrouteError(
      'LIMIT_EXCEEDED',
      `a map of ${width}×${height} is past the limit of ${MAX_CELLS} cells (8192²) and ${MAX_SIDE} a side`,
    );
  }
}

/** The cost of each cell, whatever moves over it. It starts as all walls. */
export class Terrain implements Layout {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  /** By node: 1 for an open cell, 0 for a wall or the border. */
  readonly open: Uint8Array;
  /** By node, for open cells only. Null until two open cells differ, so an even map takes one byte a cell. */
  costs: Float64Array | null = null;
  /** The cost of every open cell, where the terrain is even. */
  baseCost = 1;
  /** No open cell costs less. After edits it may be lower than the cheapest. */
  minCost = 1;
  /** No open cell costs more. After edits it may be higher than the dearest. */
  maxCost = 1;
  openCount = 0;
  /** How many open cells cost other than `baseCost`. */
  private oddCount = 0;

  constructor(width: number, height: number) {
    checkSize(width, height);
    this.width = width;
    this.height = height;
    this.stride = width + 2;
    this.open = new Uint8Array(this.stride * (height + 2));
  }

  /** Whether all open cells cost the same. */
  get uniform(): boolean {
    return this.oddCount === 0;
  }

  costAt(node: number): number {
    if (!this.open[node]) return Infinity;
    return this.costs ? this.costs[node] : this.baseCost;
  }

  /** Sets a checked cost. */
  set(node: number, cost: number): void {
    if (this.open[node]) {
      this.openCount--;
      if (this.costAt(node) !== this.baseCost) this.oddCount--;
      this.open[node] = 0;
    }
    if (cost < Infinity) {
      if (this.openCount++ === 0) this.baseCost = cost;
      this.open[node] = 1;
      if (cost !== this.baseCost) this.costs ??= new Float64Array(this.open.length).fill(this.baseCost);
      this.count(cost);
      if (this.costs) this.costs[node] = cost;
    }
    if (this.oddCount > 0 && this.oddCount === this.openCount) this.rebase();
    if (this.oddCount === 0) this.minCost = this.maxCost = this.baseCost;
  }

  /** No cell has the base cost any more. Takes the last open cell's, which a sweep of edits will reach last. */
  private rebase(): void {
    this.baseCost = this.minCost = this.maxCost = this.costAt(this.open.lastIndexOf(1));
    this.oddCount = 0;
    for (let node = 0; node < this.open.length; node++) if (this.open[node]) this.count(this.costAt(node));
  }

  private count(cost: number): void {
    if (cost !== this.baseCost) this.oddCount++;
    if (cost < this.minCost) this.minCost = cost;
    if (cost > this.maxCost) this.maxCost = cost;
  }
}
