import { badArgument, checkNumber } from '../core/check.js';
import { GridrouteError } from '../core/errors.js';
import { MAX_COST } from '../core/limits.js';
import { type Cell, nodeOf } from './cell.js';
import { directionOf } from './directions.js';
import type { Graph } from './graph.js';
import type { Markers } from './markers.js';
import type { FullRules } from './rules.js';
import { badCost, isCost } from './terrain.js';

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
export class GraphGrid implements Grid {
  readonly width: number;
  readonly height: number;
  readonly rules: FullRules;
  readonly graph: Graph;
  readonly places: Markers;

  constructor(graph: Graph, places: Markers) {
    this.width = graph.width;
    this.height = graph.height;
    this.rules = graph.rules;
    this.graph = graph;
    this.places = places;
  }

  get prepared(): boolean {
    return this.graph.index !== null;
  }

  costAt(cell: Cell): number {
    return this.graph.terrain.costAt(nodeOf(this.graph, cell, 'cell'));
  }

  setCost(cell: Cell, cost: number): void {
    const node = nodeOf(this.graph, cell, 'cell');
    if (!isCost(cost)) throw badCost(cost, `of (${cell.x}, ${cell.y})`);
    this.graph.setCost(node, cost);
  }

  canStand(cell: Cell): boolean {
    return this.graph.stand[nodeOf(this.graph, cell, 'cell')] === 1;
  }

  markers(name: string): Cell[] {
    return this.places.find(checkName(name));
  }

  addMarker(name: string, cell: Cell): void {
    nodeOf(this.graph, cell, 'cell');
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
    const entrance = nodeOf(this.graph, from, 'from');
    const exit = nodeOf(this.graph, to, 'to');
    // A hop onto its own cell is refused, since it could serve only to dodge a turn cost.
    if (entrance === exit)
      throw new GridrouteError('BAD_ARGUMENT', `a portal joins two cells, but both are (${to.x}, ${to.y})`);
    this.graph.setPortal(entrance, exit, cost);
  }

  private setEdge(from: Cell, to: Cell, blocked: boolean): void {
    const node = nodeOf(this.graph, from, 'from');
    nodeOf(this.graph, to, 'to');
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    if (Math.max(Math.abs(dx), Math.abs(dy)) !== 1) {
      throw new GridrouteError(
        'BAD_ARGUMENT',
        `an edge joins neighbours, and (${from.x}, ${from.y}) is not next to (${to.x}, ${to.y})`,
      );
    }
    this.graph.setEdge(node, directionOf(dx, dy), blocked);
  }
}

function checkName(name: string): string {
  if (typeof name !== 'string' || name === '') throw badArgument("a marker's name", 'some text', name);
  return name;
}

/** Checks a user's grid and opens it up. */
export function checkGrid(grid: Grid): GraphGrid {
  if (grid instanceof GraphGrid) return grid;
  throw badArgument('grid', 'a grid, as from gridFromRows', grid);
}

export function graphOf(grid: Grid): Graph {
  return checkGrid(grid).graph;
}

/** Returns a check that throws GRID_CHANGED once the graph has been edited: the guard of a job. */
export function editGuard(graph: Graph): () => void {
  const { version } = graph;
  return () => {
    if (graph.version !== version)
      throw new GridrouteError('GRID_CHANGED', 'the grid was edited while this job was open');
  };
}
