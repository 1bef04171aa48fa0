import { IntList } from '../../core/arrays.js';
import { GridrouteError } from '../../core/errors.js';
import { checkNoOptions } from '../../core/no-options.js';
import type { Movement } from '../../movement/movement.js';
import { fork } from '../../movement/movement.js';
import { type Cell, cellOf, nodeAt, nodeOf, nodesOfList } from '../../topology/cell.js';
import { DX, DY } from '../../topology/directions.js';
import { crossPlateau, moveDown, stepDown } from './descent.js';

/** The cheapest path from every cell to a goal. After an edit of the grid, reads throw GRID_CHANGED until `update`. */
export interface Field {
  /** The cost from a cell to its goal, plus that goal's start cost; Infinity if there is no path. O(1). */
  costAt(cell: Cell): number;
  /** Where to move from a cell; null where its path ends, and where there is no path. O(1). */
  next(cell: Cell): Cell | null;
  /** Every cell of the path that `next` leads, both ends included; null if there is no path. O(its length). */
  pathFrom(cell: Cell): Cell[] | null;
  /** A copy of all costs, row by row: that of (x, y) is at `y * grid.width + x`. O(cells). */
  costs(): Float64Array;
}

/** Checks the cells that a field is to avoid, if any are given. */
export function readAvoid(movement: Movement, avoid: readonly Cell[] | undefined): Set<number> | undefined {
  return avoid === undefined ? avoid : new Set(nodesOfList(movement, avoid, 'avoid'));
}

/** What all fields share: the view that they hold for, and reading paths out of their costs. */
export abstract class BaseField implements Field {
  /** The grid's own view. */
  protected readonly source: Movement;
  /** That view or, once the field has avoided a cell, a private one in which such cells are trial walls. */
  protected movement: Movement;
  protected readonly dist: Float64Array;
  /** By node: 1 + the direction of its step down, once someone has asked for it; otherwise 0. */
  protected readonly arrows: Uint8Array;
  private readonly trail: IntList = new IntList();
  private avoided: ReadonlySet<number> = new Set();
  private version = -Infinity;

  constructor(movement: Movement) {
    this.source = this.movement = movement;
    this.dist = new Float64Array(movement.size);
    this.arrows = new Uint8Array(movement.size);
  }

  /** Whether a node with a finite cost is a goal that no move would better. */
  protected abstract endsAt(node: number): boolean;

  costAt(cell: Cell): number {
    this.checkCurrent();
    return this.dist[nodeOf(this.movement, cell, 'cell')];
  }

  next(cell: Cell): Cell | null {
    this.checkCurrent();
    const node = nodeOf(this.movement, cell, 'cell');
    const d = this.arrow(node);
    if (d >= 0) return { x: cell.x + DX[d], y: cell.y + DY[d] };
    return this.dist[node] === Infinity || this.endsAt(node) ? null : cellOf(this.movement, this.withoutStep(node)[0]);
  }

  pathFrom(cell: Cell, options?: unknown): Cell[] | null {
    checkNoOptions(options, 'pathFrom');
    this.checkCurrent();
    const { movement, trail } = this;
    const { offsets } = movement;
    let node = nodeOf(movement, cell, 'cell');
    if (this.dist[node] === Infinity) return null;
    trail.length = 0;
    trail.push(node);
    for (;;) {
      for (let d = this.arrow(node); d >= 0; d = this.arrow(node)) {
        node += offsets[d];
        trail.push(node);
      }
      if (this.endsAt(node)) break;
      for (node of this.withoutStep(node)) trail.push(node);
    }
    const path = new Array<Cell>(trail.length);
    for (let i = 0; i < path.length; i++) path[i] = cellOf(movement, trail.items[i]);
    return path;
  }

  costs(): Float64Array {
    this.checkCurrent();
    const { width, height } = this.movement;
    const costs = new Float64Array(width * height);
    for (let y = 0; y < height; y++) {
      const first = nodeAt(this.movement, 0, y);
      costs.set(this.dist.subarray(first, first + width), y * width);
    }
    return costs;
  }

  /** Brings the view up to date. Returns the nodes at which it changed, or null if it may have changed anywhere. */
  protected catchUp(avoided: ReadonlySet<number> = this.avoided): number[] | null {
    const { source } = this;
    const edits = source.follow().map.log.since(this.version);
    this.version = source.version;
    if (avoided.size > 0 && this.movement === source) this.movement = fork(source);
    const movement = this.movement.follow();
    for (const node of this.avoided) {
      if (avoided.has(node)) continue;
      if (movement.terrain.isOpen(node)) movement.reopen(node);
      edits?.push(node);
    }
    // Following an edit may have opened a trial wall, so all are shut again.
    for (const node of avoided) if (movement.shut(node)) edits?.push(node);
    this.avoided = avoided;
    return edits;
  }

  /** The direction of the step down from a node, or -1. */
  private arrow(node: number): number {
    const { arrows } = this;
    if (arrows[node] === 0 && !this.endsAt(node)) arrows[node] = stepDown(this.movement, this.dist, node) + 1;
    return arrows[node] - 1;
  }

  /** The next nodes, one at least, from a node that has a path but no step down. */
  private withoutStep(node: number): number[] {
    const hop = moveDown(this.movement, this.dist, node);
    return hop >= 0 ? [hop] : crossPlateau(this.movement, this.dist, (other) => this.endsAt(other), node);
  }

  private checkCurrent(): void {
    if (this.version === this.source.follow().version) return;
    throw new GridrouteError('GRID_CHANGED', 'the grid was edited after this field was made; call its update() first');
  }
}
