import type { Cell } from '../topology/cell.js';
import type { Topology } from '../topology/topology.js';
import { between, distance, type Point } from './shapes.js';

/** From one line of hexes to the next, and from a hex's centre to its corners. */
const HEX_PITCH = Math.sqrt(3) / 2;
export const HEX_RADIUS = 1 / Math.sqrt(3);

/**
 * Where a map's cells lie in a picture, from its top-left corner, in units of the distance between neighbours.
 * It also places cells off the map, where a path leaves by the seam.
 */
export class Plane {
  readonly topology: Topology;
  readonly width: number;
  readonly height: number;

  constructor(topology: Topology) {
    const { hexes, width, height } = topology;
    const along = (cells: number): number => cells + 0.5;
    const across = (lines: number): number => (lines - 1) * HEX_PITCH + 2 * HEX_RADIUS;
    this.topology = topology;
    this.width = hexes ? (hexes.inRows ? along : across)(width) : width;
    this.height = hexes ? (hexes.inRows ? across : along)(height) : height;
  }

  centerOf({ x, y }: Cell): Point {
    const { hexes } = this.topology;
    if (!hexes) return { x: x + 0.5, y: y + 0.5 };
    const along = hexes.u(x, y) / 2 + 0.5;
    return hexes.inRows ? { x: along, y: y * HEX_PITCH + HEX_RADIUS } : { x: x * HEX_PITCH + HEX_RADIUS, y: along };
  }

  /** The cell that holds a point. */
  cellAt(point: Point): Cell {
    const { hexes } = this.topology;
    if (!hexes) return { x: Math.floor(point.x), y: Math.floor(point.y) };
    const inLine = (line: number): Cell => {
      const along = Math.floor((hexes.inRows ? point.x : point.y) - hexes.shifted(line, line) / 2);
      return hexes.inRows ? { x: along, y: line } : { x: line, y: along };
    };
    const line = Math.floor(((hexes.inRows ? point.y : point.x) - HEX_RADIUS) / HEX_PITCH);
    const [one, other] = [inLine(line), inLine(line + 1)];
    return distance(point, this.centerOf(one)) <= distance(point, this.centerOf(other)) ? one : other;
  }

  contains({ x, y }: Cell): boolean {
    return x >= 0 && y >= 0 && x < this.topology.width && y < this.topology.height;
  }

  /** The cells after `from` on the straight line to `to`, each a neighbour of the last. */
  cellsBetween(from: Cell, to: Cell): Cell[] {
    const { topology } = this;
    const du = Math.abs(topology.u(to.x, to.y) - topology.u(from.x, from.y));
    const dv = Math.abs(topology.v(to.x, to.y) - topology.v(from.x, from.y));
    const count = topology.hexes ? topology.pathLength(du, dv) : Math.max(du, dv);
    const [start, end] = [this.centerOf(from), this.centerOf(to)];
    return Array.from({ length: count }, (_, i) => {
      const { x, y } = between(start, end, (i + 1) / count);
      // A point on a border always falls to the same side.
      return this.cellAt({ x: x + 1e-7, y: y + 1e-7 });
    });
  }

  /** The columns and rows to add to `to` for the copy of it, beyond a seam, that is nearest to `from`. */
  seamShift(from: Cell, to: Cell): Cell {
    const { wrapsX, wrapsY, width, height } = this.topology;
    const [a, b] = [this.centerOf(from), this.centerOf(to)];
    const period = this.centerOf({ x: 2 * width, y: 2 * height });
    const origin = this.centerOf({ x: 0, y: 0 });
    const shift = (axis: 'x' | 'y', wraps: boolean, size: number): number =>
      wraps && 4 * Math.abs(b[axis] - a[axis]) > period[axis] - origin[axis] + 1e-6
        ? Math.sign(a[axis] - b[axis]) * size
        : 0;
    return { x: shift('x', wrapsX, width), y: shift('y', wrapsY, height) };
  }
}
