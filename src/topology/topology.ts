import { GridrouteError } from '../core/errors.js';
import { cellOf, type Layout, nodeAt } from './cell.js';
import { DX, DY, directionOf } from './directions.js';
import { Hexes, type HexLayout } from './hexes.js';

/** Which opposite sides of the map are joined: left and right ('x'), top and bottom ('y'), or both. */
export type Wrap = 'x' | 'y' | 'both';

/** The rules that decide which cells are neighbours, and how far apart. */
export interface Geometry {
  readonly moves: 4 | 8;
  readonly diagonalCost: number;
  readonly hex?: HexLayout;
  readonly wrap?: Wrap;
}

export type BoxVisitor = (left: number, top: number, right: number, bottom: number) => void;

/** The period of an axis that does not wrap: longer than any map, and still a small integer. */
const ENDLESS = 1 << 28;

/**
 * Where cells lie and which are neighbours, on a map with nothing in it: squares or hexes, flat or wrapped.
 *
 * Nodes and the eight directions are the same for all of them. Distances are measured in *plane* coordinates (u, v),
 * whole numbers in which equal differences mean equal displacements: (x, y) for squares, and see {@link Hexes}.
 * On a wrapped map, what lies between two cells is always taken the short way round.
 */
export class Topology implements Layout {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  readonly hexes: Hexes | null;
  readonly wrapsX: boolean;
  readonly wrapsY: boolean;
  readonly wraps: boolean;
  /** Whether the cells are squares on a plane, so that plain arithmetic on x and y or on nodes holds. */
  readonly flat: boolean;
  /** Steps use only the directions below this: 4, or 8 with diagonals or hexes. */
  readonly directions: number;
  /** By direction: what a step adds to a node, unless it crosses the seam. */
  readonly offsets: Int32Array;
  /** By direction: the length of a step. */
  readonly lengths: Float64Array;
  /** On squares, the length of the shortest path between the opposite corners of a 2×2 block. */
  readonly diagonal: number;
  /** After how many units u and v repeat. */
  readonly periodU: number;
  readonly periodV: number;

  constructor({ width, height, stride }: Layout, { moves, diagonalCost, hex, wrap }: Geometry) {
    this.width = width;
    this.height = height;
    this.stride = stride;
    this.hexes = hex ? new Hexes(hex) : null;
    this.wrapsX = wrap === 'x' || wrap === 'both';
    this.wrapsY = wrap === 'y' || wrap === 'both';
    this.wraps = wrap !== undefined;
    this.flat = !hex && !wrap;
    this.directions = hex ? 8 : moves;
    this.offsets = Int32Array.from(DX, (dx, d) => dx + DY[d] * stride);
    this.lengths = new Float64Array(8).fill(1).fill(hex ? 1 : diagonalCost, 4);
    this.diagonal = moves === 8 ? diagonalCost : 2;
    if (this.wrapsX) checkSeam(width, 'columns', this.hexes?.inRows === false);
    if (this.wrapsY) checkSeam(height, 'rows', this.hexes?.inRows === true);
    const periodX = this.wrapsX ? width : ENDLESS;
    const periodY = this.wrapsY ? height : ENDLESS;
    const transposed = this.hexes?.inRows === false;
    this.periodU = (transposed ? periodY : periodX) * (hex ? 2 : 1);
    this.periodV = transposed ? periodX : periodY;
  }

  // Neighbours

  /** The node at any column and row, across the seam if need be; -1 if that is off the map. */
  locate(column: number, row: number): number {
    const { width, height } = this;
    const x = this.wrapsX ? ((column % width) + width) % width : column;
    const y = this.wrapsY ? ((row % height) + height) % height : row;
    return x < 0 || y < 0 || x >= width || y >= height ? -1 : nodeAt(this, x, y);
  }

  /** The node `dx` columns and `dy` rows away, or -1. */
  shift(node: number, dx: number, dy: number): number {
    const { x, y } = cellOf(this, node);
    return this.locate(x + dx, y + dy);
  }

  /** The cell that touches a node's side, or a square's corner, in direction `d`; or -1. */
  neighbour(node: number, d: number): number {
    if (this.hexes !== null) {
      const { x, y } = cellOf(this, node);
      if (!(this.hexes.directionsAt(x, y) & (1 << d))) return -1;
    }
    return this.shift(node, DX[d], DY[d]);
  }

  /** The direction in which `to` is the neighbour of `from`, or -1. */
  directionTo(from: number, to: number): number {
    const facing = this.bearing(from, to);
    const d = facing < 0 ? -1 : this.directionFacing(from, facing);
    return d >= 0 && this.neighbour(from, d) === to ? d : -1;
  }

  // Facings: the same as directions on squares. A straight line of hexes keeps its facing, but not its direction.

  /** Where a unit faces after a step from a node in direction `d`. */
  facing(node: number, d: number): number {
    return this.hexes === null ? d : this.hexes.facing(cellOf(this, node), d);
  }

  /** The direction of the step from a node that keeps a facing. */
  directionFacing(node: number, facing: number): number {
    return this.hexes === null ? facing : this.hexes.direction(cellOf(this, node), facing);
  }

  /** The facing of the straight run of steps from one node to another; -1 if there is none, or they are one. */
  bearing(from: number, to: number): number {
    const [du, dv] = this.displacement(from, to);
    if (du !== 0 && dv !== 0 && Math.abs(du) !== Math.abs(dv)) return -1;
    if (this.hexes === null) return directionOf(du, dv);
    if (du === 0) return -1;
    return this.hexes.inRows ? directionOf(du, dv) : directionOf(dv, du);
  }

  // Distances

  u(x: number, y: number): number {
    return this.hexes === null ? x : this.hexes.u(x, y);
  }

  v(x: number, y: number): number {
    return this.hexes === null || this.hexes.inRows ? y : x;
  }

  /** From one node to another, in plane coordinates. Where both ways round are as long, it avoids the seam. */
  displacement(from: number, to: number): [du: number, dv: number] {
    const a = cellOf(this, from);
    const b = cellOf(this, to);
    return [
      shortWay(this.u(b.x, b.y) - this.u(a.x, a.y), this.periodU),
      shortWay(this.v(b.x, b.y) - this.v(a.x, a.y), this.periodV),
    ];
  }

  /** The length of the shortest path over a displacement, given without its signs. */
  pathLength(du: number, dv: number): number {
    if (this.hexes !== null) return du > dv ? (du + dv) / 2 : dv;
    return Math.max(du, dv) + Math.min(du, dv) * (this.diagonal - 1);
  }

  /** The square of a displacement's length in a straight line, where neighbours' centres are 1 apart. It is exact. */
  squaredLength(du: number, dv: number): number {
    return this.hexes === null ? du * du + dv * dv : (du * du + 3 * dv * dv) / 4;
  }

  /**
   * Covers the cells at most `radius` columns and rows from a node with boxes of the map (ends included): one, or up to
   * four at a seam. No cell is in two.
   */
  forEachBox(node: number, radius: number, visit: BoxVisitor): void {
    const { width, height } = this;
    const { x, y } = cellOf(this, node);
    if (this.wraps) {
      for (const [top, bottom] of ranges(y, radius, height, this.wrapsY)) {
        for (const [left, right] of ranges(x, radius, width, this.wrapsX)) visit(left, top, right, bottom);
      }
      return;
    }
    visit(
      Math.max(0, x - radius),
      Math.max(0, y - radius),
      Math.min(width - 1, x + radius),
      Math.min(height - 1, y + radius),
    );
  }
}

function shortWay(difference: number, period: number): number {
  return 2 * Math.abs(difference) > period ? difference - Math.sign(difference) * period : difference;
}

/** The one or two ranges of an axis that lie within `radius` of `centre`. */
function ranges(centre: number, radius: number, size: number, wraps: boolean): [number, number][] {
  const low = centre - radius;
  const high = centre + radius;
  if (wraps && 2 * radius + 1 >= size) return [[0, size - 1]];
  const found: [number, number][] = [[Math.max(0, low), Math.min(size - 1, high)]];
  if (wraps && low < 0) found.push([low + size, size - 1]);
  if (wraps && high >= size) found.push([0, high - size]);
  return found;
}

function checkSeam(size: number, lines: string, staggered: boolean): void {
  const refuse = (why: string): GridrouteError =>
    new GridrouteError('CONFLICTING_OPTIONS', `a map of ${size} ${lines} cannot wrap: ${why}`);
  // With fewer, a cell would have the same neighbour on both sides.
  if (size < 3) throw refuse(`it needs at least 3 ${lines}`);
  if (staggered && size % 2 === 1) throw refuse(`it needs an even number of ${lines} for its hexes to fit together`);
}
