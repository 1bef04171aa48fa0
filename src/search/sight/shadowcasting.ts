import type { Movement } from '../../movement/movement.js';
import type { Cell } from '../../topology/cell.js';
import { type Metric, squaredBy, squaredLimit } from '../../topology/metric.js';
import type { Topology } from '../../topology/topology.js';

/** A wedge of the view, in plane coordinates: its cell (depth, column) lies at depth · out + column · side. */
type Sector = readonly [outU: number, outV: number, sideU: number, sideV: number];

// Sectors are listed round the circle, so the ray that ends one starts the next.

/** Their columns run from -depth to depth. */
const QUADRANTS: readonly Sector[] = [
  [1, 0, 0, 1],
  [0, 1, -1, 0],
  [-1, 0, 0, -1],
  [0, -1, 1, 0],
];

/** Their columns run from 0 to depth. */
const SEXTANTS: readonly Sector[] = [
  [2, 0, -1, 1],
  [1, 1, -2, 0],
  [-1, 1, -1, -1],
  [-2, 0, 1, -1],
  [-1, -1, 2, 0],
  [1, -1, 1, 1],
];

/** More than the rounding of a slope times a depth, and less than such a product can miss a whole number by. */
export const MARGIN = 1e-8;

/**
 * Shadowcasting (Bergström, "FOV using recursive shadowcasting", 2001), by rows and with each wall's true outline, for
 * hexes and wrapped squares. A clear cell is listed exactly when `eyeSees` holds for it, which makes sight mutual.
 *
 *     depth 2   -2 -1  0  #  2     A sector is lit in beams: ranges of the slope column / depth. Each row's opaque
 *     depth 1      -1  0  1        cells cut their outlines out of the beams, and a beam of no width is dropped.
 *                      @           Slopes are quotients of small whole numbers, so equal slopes are equal doubles.
 */
export class Shadowcaster {
  private readonly topology: Topology;
  private readonly open: Uint8Array;
  private readonly opaque: ((x: number, y: number) => boolean) | undefined;
  private readonly metric: Metric;
  private readonly limit: number;
  private readonly u: number;
  private readonly v: number;
  private readonly seen: Cell[];
  /** By depth: a bit for each ray whose cell there has been listed. */
  private readonly onRays: number[] = [0];
  /** By depth: the last column in range, in any sector. A row loses as many columns at its start as at its end. */
  private readonly lastInRange: number[] = [0];
  /** The least and the greatest slope of each beam, in order: for this row, and for the next. */
  private readonly beams: number[] = [0.5, 0.5];
  private readonly nextBeams: number[] = [0.5, 0.5];

  constructor(
    movement: Movement,
    eye: Cell,
    radius: number,
    metric: Metric,
    opaque?: (x: number, y: number) => boolean,
  ) {
    const { topology } = movement;
    this.topology = topology;
    this.open = movement.open;
    this.opaque = opaque;
    this.metric = metric;
    this.limit = squaredLimit(radius);
    this.u = topology.u(eye.x, eye.y);
    this.v = topology.v(eye.x, eye.y);
    this.seen = [eye];
  }

  castAll(): Cell[] {
    const sectors = this.topology.hexes ? SEXTANTS : QUADRANTS;
    for (let i = 0; i < sectors.length; i++) this.cast(sectors[i], 1 << i, 1 << ((i + 1) % sectors.length));
    return this.seen;
  }

  private cast(sector: Sector, firstRay: number, lastRay: number): void {
    const { topology, seen, onRays, lastInRange } = this;
    const { wraps, width, height } = topology;
    const { 0: outU, 1: outV, 2: sideU, 3: sideV } = sector;
    const hex = topology.hexes !== null;
    let { beams, nextBeams } = this;
    beams[0] = hex ? 0 : -1;
    beams[1] = 1;
    for (let depth = 1, count = 2; count > 0; depth++) {
      if (depth === onRays.length) this.addRow(sector, depth);
      // A line never crosses a cell that is farther than its end, so those out of range hide nothing.
      const edge = hex ? 0 : -depth;
      const rowEnd = lastInRange[depth];
      const rowStart = edge + depth - rowEnd;
      if (rowStart > rowEnd) return;
      let written = 0;
      for (let beam = 0, lastListed = edge - 1; beam < count; beam += 2) {
        const low = beams[beam];
        const high = beams[beam + 1];
        // The columns whose centres lie in the beam. One more on either side may reach into it.
        const firstLit = Math.ceil(low * depth - MARGIN) | 0;
        const lastLit = Math.floor(high * depth + MARGIN) | 0;
        const last = Math.min(rowEnd, lastLit + 1);
        let lit = low;
        let lastWall = edge - 2;
        for (let column = Math.max(rowStart, firstLit - 1); column <= last; column++) {
          const du = (depth * outU + column * sideU) | 0;
          const dv = (depth * outV + column * sideV) | 0;
          const x = this.columnAt(du, dv);
          const y = this.rowAt(du, dv);
          const onMap = x >= 0 && y >= 0 && x < width && y < height;
          const isWall = !onMap || this.hides(x, y);
          if (isWall) {
            lastWall = column;
            const from = hex ? hexLow(depth, column) : squareLow(depth, column);
            const to = hex ? hexHigh(depth, column) : -squareLow(depth, -column);
            if (from >= high || to <= low) continue;
            if (from > lit) {
              nextBeams[written++] = lit;
              nextBeams[written++] = from;
            }
            lit = to;
            if (!onMap) continue;
          } else if (column < firstLit || column > lastLit) continue;
          if (column <= lastListed || (wraps && !this.isShortWay(du, dv))) continue;
          if (column === edge || column === depth) {
            const ray = column === edge ? firstRay : lastRay;
            if (onRays[depth] & ray) continue;
            // A square's diagonal touches the corner of the cell beside it in its own row.
            if (!isWall && !hex && (column === edge ? this.hidesAt(du + sideU, dv + sideV) : lastWall === depth - 1))
              continue;
            onRays[depth] |= ray;
          }
          seen.push({ x, y });
          lastListed = column;
        }
        if (lit < high) {
          nextBeams[written++] = lit;
          nextBeams[written++] = high;
        }
      }
      count = written;
      const spare = beams;
      beams = nextBeams;
      nextBeams = spare;
    }
  }

  private hides(x: number, y: number): boolean {
    const { opaque } = this;
    return opaque ? opaque(x, y) : this.open[(y + 1) * this.topology.stride + x + 1] === 0;
  }

  /** Whether the cell at a displacement from the eye, which is on the map, is opaque. */
  private hidesAt(du: number, dv: number): boolean {
    return this.hides(this.alongU(du), this.alongV(dv));
  }

  /** Measures the row that the view has just reached for the first time. */
  private addRow(sector: Sector, depth: number): void {
    const { topology, metric, limit, lastInRange } = this;
    const { 0: outU, 1: outV, 2: sideU, 3: sideV } = sector;
    let column = lastInRange[depth - 1] + 1;
    for (; column >= 0; column--) {
      const du = Math.abs((depth * outU + column * sideU) | 0);
      if (squaredBy(topology, metric, du, Math.abs(depth * outV + column * sideV)) <= limit) break;
    }
    lastInRange.push(column);
    this.onRays.push(0);
  }

  /** The map's column at a displacement from the eye. */
  private columnAt(du: number, dv: number): number {
    const { hexes } = this.topology;
    return hexes?.inRows === false ? this.alongV(dv) : this.alongU(du) >> (hexes ? 1 : 0);
  }

  private rowAt(du: number, dv: number): number {
    return this.topology.hexes?.inRows === false ? this.alongU(du) >> 1 : this.alongV(dv);
  }

  private alongU(du: number): number {
    return around(this.u, du, this.topology.periodU);
  }

  private alongV(dv: number): number {
    return around(this.v, dv, this.topology.periodV);
  }

  /** A cell that is exactly half way round is seen without crossing the seam, or not at all. */
  private isShortWay(du: number, dv: number): boolean {
    const { periodU, periodV } = this.topology;
    return (
      (2 * Math.abs(du) < periodU || this.alongU(du) === this.u + du) &&
      (2 * Math.abs(dv) < periodV || this.alongV(dv) === this.v + dv)
    );
  }
}

/** A plane coordinate after a displacement, across the seam if need be; -1 if that is more than half way round. */
function around(start: number, displacement: number, period: number): number {
  if (2 * Math.abs(displacement) > period) return -1;
  const end = start + displacement;
  return end < 0 ? end + period : end < period ? end : end - period;
}

/** The least slope of a square's corners. */
export function squareLow(depth: number, column: number): number {
  return (2 * column - 1) / (column > 0 ? 2 * depth + 1 : 2 * depth - 1);
}

// A hex's corners lie at ±(2, 1), ±(1, 2) and ±(-1, 1) thirds of (depth, column) from its centre.

function hexLow(depth: number, column: number): number {
  return Math.min((3 * column - 2) / (3 * depth - 1), (3 * column - 1) / (3 * depth + 1));
}

function hexHigh(depth: number, column: number): number {
  return Math.max((3 * column + 2) / (3 * depth + 1), (3 * column + 1) / (3 * depth - 1));
}
