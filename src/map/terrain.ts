import { BitSet } from '../core/bit-set.js';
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
  /** The number of nodes, border included. */
  readonly size: number;
  /** By node, for open cells only. Null until two open cells differ, so a uniform map takes one bit a cell. */
  costs: Float64Array | null = null;
  /** The cost of every open cell, where the terrain is uniform. */
  baseCost = 1;
  /** No open cell costs less. After edits it may be lower than the cheapest. */
  minCost = 1;
  /** No open cell costs more. After edits it may be higher than the most expensive. */
  maxCost = 1;
  openCount = 0;
  /** How many pairs of open cells, side by side in a row or column, differ in cost. */
  borderCount = 0;
  /** How many open cells cost other than `baseCost`. */
  oddCount = 0;
  readonly open: BitSet;

  constructor(width: number, height: number) {
    checkSize(width, height);
    this.width = width;
    this.height = height;
    this.stride = width + 2;
    this.size = this.stride * (height + 2);
    this.open = new BitSet(this.size);
  }

  /** Whether all open cells cost the same. */
  get uniform(): boolean {
    return this.oddCount === 0;
  }

  isOpen(node: number): boolean {
    return this.open.has(node);
  }

  /** Fills `bytes`, by node, with 1 for an open cell and 0 for a wall or the border. */
  writeOpen(bytes: Uint8Array): void {
    for (let node = 0; node < this.size; node++) bytes[node] = +this.open.has(node);
  }

  costAt(node: number): number {
    if (!this.open.has(node)) return Infinity;
    return this.costs ? this.costs[node] : this.baseCost;
  }

  /** Sets a checked cost. */
  set(node: number, cost: number): void {
    if (this.open.has(node)) {
      this.openCount--;
      this.countBorders(node, -1);
      if (this.costAt(node) !== this.baseCost) this.oddCount--;
      this.open.delete(node);
    }
    if (cost < Infinity) {
      if (this.openCount++ === 0) this.baseCost = cost;
      this.open.add(node);
      this.count(cost);
      this.store(node, cost);
      this.countBorders(node, 1);
    }
    if (this.oddCount > 0 && this.oddCount === this.openCount) this.rebase();
    if (this.oddCount === 0) this.minCost = this.maxCost = this.baseCost;
  }

  /** Keeps the cost of an open cell. */
  protected store(node: number, cost: number): void {
    if (cost !== this.baseCost) this.costs ??= new Float64Array(this.size).fill(this.baseCost);
    if (this.costs) this.costs[node] = cost;
  }

  /** No cell has the base cost any more. Takes the last open cell's, which a sweep of edits will reach last. */
  private rebase(): void {
    let last = this.size - 1;
    while (!this.open.has(last)) last--;
    this.baseCost = this.minCost = this.maxCost = this.costAt(last);
    this.oddCount = 0;
    for (let node = 0; node < this.size; node++) if (this.open.has(node)) this.count(this.costAt(node));
  }

  /** Adds the borders of an open cell to their count, or takes them out with a `sign` of -1. */
  private countBorders(node: number, sign: number): void {
    if (this.uniform) return;
    const cost = this.costAt(node);
    for (let d = 0; d < 4; d++) {
      const other = this.costAt(node + (d & 1 ? this.stride : 1) * (1 - (d & 2)));
      if (other !== cost && other < Infinity) this.borderCount += sign;
    }
  }

  private count(cost: number): void {
    if (cost !== this.baseCost) this.oddCount++;
    if (cost < this.minCost) this.minCost = cost;
    if (cost > this.maxCost) this.maxCost = cost;
  }
}

export function copyTerrain(terrain: Terrain): Terrain {
  const copy = new Terrain(terrain.width, terrain.height);
  copy.open.words.set(terrain.open.words);
  const { baseCost, minCost, maxCost, openCount, borderCount, oddCount } = terrain;
  const costs = terrain.uniform ? null : costsOf(terrain).slice();
  return Object.assign(copy, { costs, baseCost, minCost, maxCost, openCount, borderCount, oddCount });
}

/** A terrain's `costs`, or a new array like it if it keeps none. */
export function costsOf(terrain: Terrain): Float64Array {
  const costAt = (_: number, node: number): number => (terrain.isOpen(node) ? terrain.costAt(node) : terrain.baseCost);
  return terrain.costs ?? new Float64Array(terrain.size).map(costAt);
}
