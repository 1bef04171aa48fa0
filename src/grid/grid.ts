import { badArgument, checkFlag, checkKeys, checkNumber } from '../core/check.js';
import { GridrouteError, show } from '../core/errors.js';
import { MAX_COST } from '../core/limits.js';
import type { GridMap } from '../map/grid-map.js';
import { badCost, isCost } from '../map/terrain.js';
import type { Movement } from '../movement/movement.js';
import type { FullRules } from '../movement/rules.js';
import { type Area, checkArea } from '../topology/area.js';
import { type Cell, isOnMap, nodeAt, nodeOf } from '../topology/cell.js';

/** For the calls that edit a portal or an edge. */
export interface LinkOptions {
  /** Also make the same edit from `to` to `from`. */
  both?: boolean;
}

/** A map and the rules for moving over it. Searches never change it. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  /** The rules, with defaults filled in. */
  readonly rules: FullRules;
  /** True from `prepare` until the next edit; with `changing`, for good. */
  readonly prepared: boolean;
  /** Whether a cell is on the map. Every other call refuses one that is not. */
  contains(cell: Cell): boolean;
  /** The cost of entering a cell; Infinity for a wall. */
  costAt(cell: Cell): number;
  /** Sets a cost above 0; Infinity makes a wall. */
  setCost(cell: Cell, cost: number): void;
  /** Sets the cost of every cell of an area, which must lie within the map. */
  fill(area: Area, cost: number): void;
  /** Whether the unit fits here, under `unitSize` and `clearance`. */
  canStand(cell: Cell): boolean;
  /** The cells that hold a character or a name, walls too, in reading order. */
  markers(name: string): Cell[];
  /** Names a cell. This is no edit: fields, jobs and preparation stay valid. */
  addMarker(name: string, cell: Cell): void;
  /** Adds a one-way hop that costs exactly `cost` (0 or more), or reprices the one that is there. */
  addPortal(from: Cell, to: Cell, cost: number, options?: LinkOptions): void;
  /** Removes the hop from `from` to `to`, if there is one. */
  removePortal(from: Cell, to: Cell, options?: LinkOptions): void;
  /** Forbids the step from a cell to its neighbour, and the diagonals past it. Block `both` for a thin wall. */
  blockEdge(from: Cell, to: Cell, options?: LinkOptions): void;
  /** Allows that step again, if it was blocked. */
  unblockEdge(from: Cell, to: Cell, options?: LinkOptions): void;
  /** Sets an extra cost for the step from a cell to its neighbour. 0 clears it; Infinity forbids that step alone. */
  setEdgeCost(from: Cell, to: Cell, extra: number, options?: LinkOptions): void;
}

/** The face that users see: it checks their arguments, edits the map, and reads the movement. */
export class CheckedGrid implements Grid {
  readonly width: number;
  readonly height: number;
  readonly rules: FullRules;
  readonly movement: Movement;

  constructor(movement: Movement) {
    this.width = movement.width;
    this.height = movement.height;
    this.rules = movement.rules;
    this.movement = movement;
  }

  /** The map, for an edit. */
  protected get editable(): GridMap {
    return this.movement.map;
  }

  get prepared(): boolean {
    return this.movement.follow().index !== null;
  }

  contains(cell: Cell): boolean {
    return isOnMap(this.movement, cell);
  }

  costAt(cell: Cell): number {
    return this.movement.follow().terrain.costAt(nodeOf(this.movement, cell, 'cell'));
  }

  setCost(cell: Cell, cost: number): void {
    const node = nodeOf(this.movement, cell, 'cell');
    if (!isCost(cost)) throw badCost(cost, `of (${cell.x}, ${cell.y})`);
    this.editable.setCost(node, cost);
  }

  fill(area: Area, cost: number): void {
    const { x, y, width, height } = checkArea(this.movement, area);
    if (!isCost(cost)) throw badCost(cost, 'of the area');
    const { editable, movement } = this;
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) editable.setCost(nodeAt(movement, column, row), cost);
    }
  }

  canStand(cell: Cell): boolean {
    return this.movement.follow().stand[nodeOf(this.movement, cell, 'cell')] === 1;
  }

  markers(name: string): Cell[] {
    return this.movement.map.markers.find(checkName(name));
  }

  addMarker(name: string, cell: Cell): void {
    nodeOf(this.movement, cell, 'cell');
    this.movement.map.markers.add(checkName(name), cell);
  }

  addPortal(from: Cell, to: Cell, cost: number, options?: LinkOptions): void {
    this.setPortal(from, to, checkNumber(cost, "a portal's cost", 0, MAX_COST), options);
  }

  removePortal(from: Cell, to: Cell, options?: LinkOptions): void {
    this.setPortal(from, to, Infinity, options);
  }

  blockEdge(from: Cell, to: Cell, options?: LinkOptions): void {
    for (const [node, d] of this.edges(from, to, options)) this.editable.setBlocked(node, d, true);
  }

  unblockEdge(from: Cell, to: Cell, options?: LinkOptions): void {
    for (const [node, d] of this.edges(from, to, options)) this.editable.setBlocked(node, d, false);
  }

  setEdgeCost(from: Cell, to: Cell, extra: number, options?: LinkOptions): void {
    const edges = this.edges(from, to, options);
    if (extra !== 0 && !isCost(extra)) {
      throw new GridrouteError(
        'BAD_COST',
        `the extra cost from (${from.x}, ${from.y}) to (${to.x}, ${to.y}) must be from 0 to ${MAX_COST}, or Infinity, not ${show(extra)}`,
      );
    }
    for (const [node, d] of edges) this.editable.setEdgeCost(node, d, extra);
  }

  private setPortal(from: Cell, to: Cell, cost: number, options?: LinkOptions): void {
    const both = isBoth(options);
    const entrance = nodeOf(this.movement, from, 'from');
    const exit = nodeOf(this.movement, to, 'to');
    // A hop onto its own cell is refused, since it could serve only to dodge a turn cost.
    if (entrance === exit)
      throw new GridrouteError('BAD_ARGUMENT', `a portal joins two cells, but both are (${to.x}, ${to.y})`);
    this.editable.setPortal(entrance, exit, cost);
    if (both) this.editable.setPortal(exit, entrance, cost);
  }

  /** The one or two edges that a call is about, each as a node and a direction. */
  private edges(from: Cell, to: Cell, options?: LinkOptions): [node: number, d: number][] {
    const node = nodeOf(this.movement, from, 'from');
    const other = nodeOf(this.movement, to, 'to');
    const d = this.movement.topology.directionTo(node, other);
    if (d < 0) {
      throw new GridrouteError(
        'BAD_ARGUMENT',
        `an edge joins neighbours, and (${from.x}, ${from.y}) is not next to (${to.x}, ${to.y})`,
      );
    }
    const edges: [number, number][] = [[node, d]];
    if (isBoth(options)) edges.push([other, d ^ 2]);
    return edges;
  }
}

function isBoth(options: LinkOptions | undefined): boolean {
  if (options === undefined) return false;
  checkKeys(options, ['both'], 'the options of an edit');
  return checkFlag(options.both, 'both');
}

function checkName(name: string): string {
  if (typeof name !== 'string' || name === '') throw badArgument("a marker's name", 'some text', name);
  return name;
}

/** Checks a user's grid, and returns its movement, up to date. */
export function movementOf(grid: Grid): Movement {
  if (grid instanceof CheckedGrid) return grid.movement.follow();
  throw badArgument('grid', 'a grid, as from gridFromRows', grid);
}

/** Returns a check that throws GRID_CHANGED once the map has been edited: the guard of a job. */
export function editGuard(movement: Movement): () => void {
  const { version } = movement;
  return () => {
    if (movement.follow().version !== version)
      throw new GridrouteError('GRID_CHANGED', 'the grid was edited while this job was open');
  };
}
