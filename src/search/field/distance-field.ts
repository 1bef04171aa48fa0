import { IntList } from '../../core/arrays.js';
import { checkKeys } from '../../core/check.js';
import { GridrouteError } from '../../core/errors.js';
import { checkNoOptions } from '../../core/no-options.js';
import { type Grid, movementOf } from '../../grid/grid.js';
import type { Movement } from '../../movement/movement.js';
import { type Cell, type Cells, cellOf, nodeAt, nodeOf, nodesOf } from '../../topology/cell.js';
import { DX, DY } from '../../topology/directions.js';
import { floods } from '../flood/flood.js';
import { bucketFill, bucketFillPays } from './bucket-fill.js';
import { crossPlateau, moveDown, stepDown } from './descent.js';
import { Repair } from './repair.js';

export interface FieldQuery {
  /** A goal, or several, of which each cell heads for the cheapest to reach. */
  to: Cells;
}

/** The cheapest path from every cell to a goal. After an edit of the grid, reads throw GRID_CHANGED until `update`. */
export interface DistanceField {
  /** The cost from a cell to the nearest goal; Infinity if there is no path. O(1). */
  costAt(cell: Cell): number;
  /** Where to move from a cell; null on a goal, and where there is no path. O(1). */
  next(cell: Cell): Cell | null;
  /** Every cell of the path that `next` leads, both ends included; null if there is no path. O(its length). */
  pathFrom(cell: Cell): Cell[] | null;
  /** A copy of all costs, row by row: that of (x, y) is at `y * grid.width + x`. O(cells). */
  costs(): Float64Array;
  /** Catches up with the grid's edits, repairing only what they changed. The field then equals a fresh one. */
  update(): void;
}

class Field implements DistanceField {
  private readonly movement: Movement;
  private readonly goals: ReadonlySet<number>;
  private readonly dist: Float64Array;
  /** By node: 1 + the direction of its step down, once someone has asked for it; otherwise 0. */
  private readonly arrows: Uint8Array;
  private readonly repair: Repair;
  private readonly trail: IntList = new IntList();
  private version: number;

  constructor(movement: Movement, goals: readonly number[]) {
    this.movement = movement;
    this.goals = new Set(goals);
    this.dist = new Float64Array(movement.size);
    this.arrows = new Uint8Array(movement.size);
    this.repair = new Repair(movement, this.dist, this.goals);
    this.version = movement.version;
    this.searchAll();
  }

  costAt(cell: Cell): number {
    this.checkCurrent();
    return this.dist[nodeOf(this.movement, cell, 'cell')];
  }

  next(cell: Cell): Cell | null {
    this.checkCurrent();
    const node = nodeOf(this.movement, cell, 'cell');
    const d = this.arrow(node);
    if (d >= 0) return { x: cell.x + DX[d], y: cell.y + DY[d] };
    return this.dist[node] === Infinity || this.goals.has(node)
      ? null
      : cellOf(this.movement, this.withoutStep(node)[0]);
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
      if (this.goals.has(node)) break;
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

  update(): void {
    const { movement, arrows, repair } = this;
    const edits = movement.follow().map.log.since(this.version);
    this.version = movement.version;
    if (!edits || !repair.run(edits)) {
      this.searchAll();
      arrows.fill(0);
      return;
    }
    const { items, length } = repair.touched;
    const { offsets } = movement;
    const { directions } = movement.topology;
    for (let i = 0; i < length; i++) {
      arrows[items[i]] = 0;
      for (let d = 0; d < directions; d++) arrows[items[i] + offsets[d]] = 0;
    }
  }

  private searchAll(): void {
    if (bucketFillPays(this.movement)) {
      bucketFill(this.movement, this.goals, this.dist);
      return;
    }
    const flood = floods.take(this.movement);
    flood.start(this.goals, 'backward');
    flood.run(Infinity);
    this.dist.set(flood.dist);
    floods.give(this.movement, flood);
  }

  /** The direction of the step down from a node, or -1. */
  private arrow(node: number): number {
    const { arrows } = this;
    if (arrows[node] === 0) arrows[node] = stepDown(this.movement, this.dist, node) + 1;
    return arrows[node] - 1;
  }

  /** The next nodes, one at least, from a node that has a path but no step down. */
  private withoutStep(node: number): number[] {
    const hop = moveDown(this.movement, this.dist, node);
    return hop >= 0 ? [hop] : crossPlateau(this.movement, this.dist, this.goals, node);
  }

  private checkCurrent(): void {
    if (this.version === this.movement.follow().version) return;
    throw new GridrouteError('GRID_CHANGED', 'the grid was edited after this field was made; call its update() first');
  }
}

/** Searches the whole map once, for any number of units that share their goals. O(cells) on a uniform grid. */
export function distanceField(grid: Grid, query: FieldQuery): DistanceField;
export function distanceField(grid: Grid, query: FieldQuery, options?: unknown): DistanceField {
  const movement = movementOf(grid);
  checkNoOptions(options, 'distanceField');
  checkKeys(query, ['to'], 'the query of distanceField');
  return new Field(movement, nodesOf(movement, query.to, 'to'));
}
