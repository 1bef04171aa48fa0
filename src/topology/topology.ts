import { cellOf, type Layout, nodeAt } from './cell.js';
import { DX, DY, directionOf } from './directions.js';

/** The rules that decide which cells are neighbours, and how far apart. */
export interface Geometry {
  readonly moves: 4 | 8;
  readonly diagonalCost: number;
}

/** Where cells lie and which are neighbours, on a map with nothing in it. */
export class Topology implements Layout {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  /** Whether the cells are squares on a plane, so that plain arithmetic on x and y or on nodes holds. */
  readonly flat: boolean = true;
  /** By direction: what a step adds to a node. */
  readonly offsets: Int32Array;
  /** By direction: the length of a step. */
  readonly lengths: Float64Array;
  /** The length of the shortest path between the opposite corners of a 2×2 block. */
  readonly diagonal: number;

  constructor({ width, height, stride }: Layout, { moves, diagonalCost }: Geometry) {
    this.width = width;
    this.height = height;
    this.stride = stride;
    this.offsets = Int32Array.from(DX, (dx, d) => dx + DY[d] * stride);
    this.lengths = new Float64Array(8).fill(1).fill(diagonalCost, 4);
    this.diagonal = moves === 8 ? diagonalCost : 2;
  }

  /** The node `dx` columns and `dy` rows away, or -1 if that is off the map. */
  shift(node: number, dx: number, dy: number): number {
    const row = (node / this.stride) | 0;
    const x = node - row * this.stride - 1 + dx;
    const y = row - 1 + dy;
    return x < 0 || y < 0 || x >= this.width || y >= this.height ? -1 : nodeAt(this, x, y);
  }

  /** The cell that touches a node's side or corner in direction `d`, or -1. */
  neighbour(node: number, d: number): number {
    return this.shift(node, DX[d], DY[d]);
  }

  /** The direction in which `to` is the neighbour of `from`, or -1. */
  directionTo(from: number, to: number): number {
    const d = this.bearing(from, to);
    return d >= 0 && this.neighbour(from, d) === to ? d : -1;
  }

  /** The direction of the straight run of steps from one node to another, if there is such a run; -1 for one node. */
  bearing(from: number, to: number): number {
    const a = cellOf(this, from);
    const b = cellOf(this, to);
    return directionOf(b.x - a.x, b.y - a.y);
  }

  /** The length of the shortest path between two nodes on an empty map. */
  lowerBound(from: number, to: number): number {
    const a = cellOf(this, from);
    const b = cellOf(this, to);
    const dx = Math.abs(a.x - b.x);
    const dy = Math.abs(a.y - b.y);
    return Math.max(dx, dy) + Math.min(dx, dy) * (this.diagonal - 1);
  }

  /** Calls `visit` for the box of the map's cells at most `radius` columns and rows from a node (ends included). */
  forEachBox(node: number, radius: number, visit: BoxVisitor): void {
    const { x, y } = cellOf(this, node);
    const right = Math.min(this.width - 1, x + radius);
    visit(Math.max(0, x - radius), Math.max(0, y - radius), right, Math.min(this.height - 1, y + radius));
  }
}

export type BoxVisitor = (left: number, top: number, right: number, bottom: number) => void;
