import { badArgument, checkNumber } from '../core/check.js';
import { GridrouteError } from '../core/errors.js';
import { MAX_COST } from '../core/limits.js';
import type { GridMap } from '../map/grid-map.js';
import { badCost, isCost } from '../map/terrain.js';
import type { Movement } from '../movement/movement.js';
import type { FullRules } from '../movement/rules.js';
import { type Cell, nodeOf } from '../topology/cell.js';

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

  private get map(): GridMap {
    return this.movement.map;
  }

  get prepared(): boolean {
    return this.movement.follow().index !== null;
  }

  costAt(cell: Cell): number {
    return this.map.terrain.costAt(nodeOf(this.movement, cell, 'cell'));
  }

  setCost(cell: Cell, cost: number): void {
    const node = nodeOf(this.movement, cell, 'cell');
    if (!isCost(cost)) throw badCost(cost, `of (${cell.x}, ${cell.y})`);
    this.map.setCost(node, cost);
  }

  canStand(cell: Cell): boolean {
    return this.movement.follow().stand[nodeOf(this.movement, cell, 'cell')] === 1;
  }

  markers(name: string): Cell[] {
    return this.map.markers.find(checkName(name));
  }

  addMarker(name: string, cell: Cell): void {
    nodeOf(this.movement, cell, 'cell');
    this.map.markers.add(checkName(name), cell);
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
    this.map.setPortal(entrance, exit, cost);
  }

  private setEdge(from: Cell, to: Cell, blocked: boolean): void {
    const node = nodeOf(this.movement, from, 'from');
    const d = this.movement.topology.directionTo(node, nodeOf(this.movement, to, 'to'));
    if (d < 0) {
      throw new GridrouteError(
        'BAD_ARGUMENT',
        `an edge joins neighbours, and (${from.x}, ${from.y}) is not next to (${to.x}, ${to.y})`,
      );
    }
    this.map.setBlocked(node, d, blocked);
  }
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
