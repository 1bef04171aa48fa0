import { badArgument, checkNumber } from '../core/check.js';
import { GridrouteError } from '../core/errors.js';
import { MAX_COST } from '../core/limits.js';
import type { Markers } from '../map/markers.js';
import { badCost, isCost } from '../map/terrain.js';
import type { Movement } from '../movement/movement.js';
import type { FullRules } from '../movement/rules.js';
import { type Cell, nodeOf } from '../topology/cell.js';
import { directionOf } from '../topology/directions.js';

/** A map and the rules for moving over it. Searches never change it. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  /** The rules, with defaults filled in. */
  readonly rules: FullRules;
  /** True from `prepare` until the next edit. */
  readonly prepared: boolean;
  /** The cost of entering a cell; Infinity for a wall. */
  costAt(cell: Cell): number;
  /** Sets a cost above 0; Infinity makes a wall. */
  setCost(cell: Cell, cost: number): void;
  /** Whether the unit fits here, under `unitSize` and `clearance`. */
  canStand(cell: Cell): boolean;
  /** The cells that hold a character or a name, walls too, in reading order. */
  markers(name: string): Cell[];
  /** Names a cell. This is no edit: fields, jobs and preparation stay valid. */
  addMarker(name: string, cell: Cell): void;
  /** Adds a one-way hop that costs exactly `cost` (0 or more), or reprices the one that is there. */
  addPortal(from: Cell, to: Cell, cost: number): void;
  /** Removes the hop from `from` to `to`, if there is one. */
  removePortal(from: Cell, to: Cell): void;
  /** Forbids the step from a cell to its neighbour, and the diagonals past it. Block both ways for a thin wall. */
  blockEdge(from: Cell, to: Cell): void;
  /** Allows that step again, if it was blocked. */
  unblockEdge(from: Cell, to: Cell): void;
}

/** The checked face of a graph. */
export class CheckedGrid implements Grid {
  readonly width: number;
  readonly height: number;
  readonly rules: FullRules;
  readonly movement: Movement;
  readonly places: Markers;

  constructor(movement: Movement, places: Markers) {
    this.width = movement.width;
    this.height = movement.height;
    this.rules = movement.rules;
    this.movement = movement;
    this.places = places;
  }

  get prepared(): boolean {
    return this.movement.index !== null;
  }

  costAt(cell: Cell): number {
    return this.movement.terrain.costAt(nodeOf(this.movement, cell, 'cell'));
  }

  setCost(cell: Cell, cost: number): void {
    const node = nodeOf(this.movement, cell, 'cell');
    if (!isCost(cost)) throw badCost(cost, `of (${cell.x}, ${cell.y})`);
    this.movement.setCost(node, cost);
  }

  canStand(cell: Cell): boolean {
    return this.movement.stand[nodeOf(this.movement, cell, 'cell')] === 1;
  }

  markers(name: string): Cell[] {
    return this.places.find(checkName(name));
  }

  addMarker(name: string, cell: Cell): void {
    nodeOf(this.movement, cell, 'cell');
    this.places.add(checkName(name), cell);
  }

  addPortal(from: Cell, to: Cell, cost: number): void {
    this.setPortal(from, to, checkNumber(cost, "a portal's cost", 0, MAX_COST));
  }

  removePortal(from: Cell, to: Cell): void {
    this.setPortal(from, to, Infinity);
  }

  blockEdge(from: Cell, to: Cell): void {
    this.setEdge(from, to, true);
  }

  unblockEdge(from: Cell, to: Cell): void {
    this.setEdge(from, to, false);
  }

  private setPortal(from: Cell, to: Cell, cost: number): void {
    const entrance = nodeOf(this.movement, from, 'from');
    const exit = nodeOf(this.movement, to, 'to');
    // A hop onto its own cell is refused, since it could serve only to dodge a turn cost.
    if (entrance === exit)
      throw new GridrouteError('BAD_ARGUMENT', `a portal joins two cells, but both are (${to.x}, ${to.y})`);
    this.movement.setPortal(entrance, exit, cost);
  }

  private setEdge(from: Cell, to: Cell, blocked: boolean): void {
    const node = nodeOf(this.movement, from, 'from');
    nodeOf(this.movement, to, 'to');
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    if (Math.max(Math.abs(dx), Math.abs(dy)) !== 1) {
      throw new GridrouteError(
        'BAD_ARGUMENT',
        `an edge joins neighbours, and (${from.x}, ${from.y}) is not next to (${to.x}, ${to.y})`,
      );
    }
    this.movement.setEdge(node, directionOf(dx, dy), blocked);
  }
}

function checkName(name: string): string {
  if (typeof name !== 'string' || name === '') throw badArgument("a marker's name", 'some text', name);
  return name;
}

/** Checks a user's grid and opens it up. */
export function checkGrid(grid: Grid): CheckedGrid {
  if (grid instanceof CheckedGrid) return grid;
  throw badArgument('grid', 'a grid, as from gridFromRows', grid);
}

export function movementOf(grid: Grid): Movement {
  return checkGrid(grid).movement;
}

/** Returns a check that throws GRID_CHANGED once the graph has been edited: the guard of a job. */
export function editGuard(movement: Movement): () => void {
  const { version } = movement;
  return () => {
    if (movement.version !== version)
      throw new GridrouteError('GRID_CHANGED', 'the grid was edited while this job was open');
  };
}
