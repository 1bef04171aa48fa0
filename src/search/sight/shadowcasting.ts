import type { Movement } from '../../movement/movement.js';
import { type Cell, cellOf } from '../../topology/cell.js';
import { locateInPlane, type Metric, squaredBy, squaredLimit } from '../../topology/metric.js';
import type { Topology } from '../../topology/topology.js';

/** A wedge of the view, in plane coordinates: its cell (depth, column) lies at depth · out + column · side. */
interface Sector {
  readonly outU: number;
  readonly outV: number;
  readonly sideU: number;
  readonly sideV: number;
  /** The rays that bound it, at column 0 and at column = depth. It shares each with another sector. */
  readonly firstRay: number;
  readonly lastRay: number;
}

/** The sectors between rays, which are listed round the circle. With `mirrored`, each runs from an even ray to an odd. */
function sectorsBetween(us: readonly number[], vs: readonly number[], mirrored: boolean): Sector[] {
  return us.map((_, ray) => {
    const next = (ray + 1) % us.length;
    const [firstRay, lastRay] = mirrored && ray & 1 ? [next, ray] : [ray, next];
    const [outU, outV] = [us[firstRay], vs[firstRay]];
    return { outU, outV, sideU: us[lastRay] - outU, sideV: vs[lastRay] - outV, firstRay, lastRay };
  });
}

const OCTANTS: readonly Sector[] = /* @__PURE__ */ sectorsBetween(
  [1, 1, 0, -1, -1, -1, 0, 1],
  [0, 1, 1, 1, 0, -1, -1, -1],
  true,
);
const SEXTANTS: readonly Sector[] = /* @__PURE__ */ sectorsBetween([2, 1, -1, -2, -1, 1], [0, 1, 1, 0, -1, -1], false);

/**
 * Shadowcasting (Bergström, "FOV using recursive shadowcasting", 2001), by rows and with each wall's true outline, for
 * squares and hexes. A clear cell is listed exactly when `eyeSees` holds for it, which is what makes sight mutual.
 *
 *     depth 3   0 1 2 3      A sector is lit in beams: ranges of the slope column / depth, within 0 to 1. Each row's
 *     depth 2   0 # 2        opaque cells cut their outlines out of the beams, and a beam of no width is dropped.
 *     depth 1   0 1          Slopes are quotients of small whole numbers, so equal slopes are equal doubles.
 *               @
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
  private readonly deepest: number;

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
    this.deepest = topology.width + topology.height;
  }

  castAll(): Cell[] {
    for (const sector of this.topology.hexes ? SEXTANTS : OCTANTS) this.cast(sector);
    return this.seen;
  }

  private cast(sector: Sector): void {
    // The least and the greatest slope of each beam, in order.
    let beams = [0, 1];
    let next = [0.5, 0.5];
    for (let depth = 1, count = 2; count > 0 && depth <= this.deepest; depth++) {
      count = this.castRow(sector, depth, beams, count, next);
      const spare = beams;
      beams = next;
      next = spare;
    }
  }

  /** Lists the cells of one row that the beams light, writes what is left of the beams to `next`, and counts those. */
  private castRow(sector: Sector, depth: number, beams: readonly number[], count: number, next: number[]): number {
    const { topology, open, opaque, limit, metric } = this;
    const { flat, width, height, stride } = topology;
    const hex = topology.hexes !== null;
    let written = 0;
    let inRange = false;
    for (let beam = 0, lastListed = -1; beam < count; beam += 2) {
      const low = beams[beam];
      const high = beams[beam + 1];
      let lit = low;
      let besideWall = false;
      const last = Math.min(depth, Math.floor(high * (depth + 0.7) + 0.7));
      for (let column = Math.max(0, Math.ceil(low * (depth - 0.7) - 0.7)); column <= last; column++) {
        const du = depth * sector.outU + column * sector.sideU;
        const dv = depth * sector.outV + column * sector.sideV;
        // A line never crosses a cell that is farther than its end, so those out of range hide nothing.
        if (squaredBy(topology, metric, Math.abs(du), Math.abs(dv)) > limit) continue;
        inRange = true;
        let x = this.u + du;
        let y = this.v + dv;
        if (!flat) ({ x, y } = this.cellAt(du, dv));
        const onMap = x >= 0 && y >= 0 && x < width && y < height;
        const isWall = !onMap || (opaque ? opaque(x, y) : open[(y + 1) * stride + x + 1] === 0);
        let isSeen: boolean;
        if (isWall) {
          const from = hex ? hexLow(depth, column) : (2 * column - 1) / (2 * depth + 1);
          const to = hex ? hexHigh(depth, column) : (2 * column + 1) / (2 * depth - 1);
          isSeen = from < high && to > low;
          if (isSeen && from > lit) {
            next[written++] = lit;
            next[written++] = from;
          }
          if (isSeen) lit = to;
        } else {
          const slope = column / depth;
          // A square's diagonal touches the corner of the cell before it in its own row.
          isSeen = slope >= low && slope <= high && (hex || column < depth || !besideWall);
        }
        besideWall = isWall;
        if (!isSeen || !onMap || column <= lastListed || (!flat && !this.isShortWay(du, dv))) continue;
        lastListed = column;
        if ((column > 0 && column < depth) || this.claimRay(depth, column === 0 ? sector.firstRay : sector.lastRay)) {
          this.seen.push({ x, y });
        }
      }
      if (lit < high) {
        next[written++] = lit;
        next[written++] = high;
      }
    }
    return inRange ? written : 0;
  }

  /** The cell at a displacement from the eye; off the map if there is none, or it is more than half way round. */
  private cellAt(du: number, dv: number): Cell {
    const { topology } = this;
    const isNear = 2 * Math.abs(du) <= topology.periodU && 2 * Math.abs(dv) <= topology.periodV;
    return cellOf(topology, isNear ? Math.max(0, locateInPlane(topology, this.u + du, this.v + dv)) : 0);
  }

  /** A cell that is exactly half way round is seen without crossing the seam, or not at all. */
  private isShortWay(du: number, dv: number): boolean {
    const { periodU, periodV } = this.topology;
    const isShort = (start: number, way: number, period: number): boolean =>
      2 * Math.abs(way) < period || (start + way >= 0 && start + way < period);
    return isShort(this.u, du, periodU) && isShort(this.v, dv, periodV);
  }

  /** True the first time that it is asked about a cell of a ray. */
  private claimRay(depth: number, ray: number): boolean {
    const bit = 1 << ray;
    while (this.onRays.length <= depth) this.onRays.push(0);
    const before = this.onRays[depth];
    this.onRays[depth] = before | bit;
    return (before & bit) === 0;
  }
}

// A hex's corners lie at ±(2, 1), ±(1, 2) and ±(-1, 1) thirds of (depth, column) from its centre.

function hexLow(depth: number, column: number): number {
  return Math.min((3 * column - 2) / (3 * depth - 1), (3 * column - 1) / (3 * depth + 1));
}

function hexHigh(depth: number, column: number): number {
  return Math.max((3 * column + 2) / (3 * depth + 1), (3 * column + 1) / (3 * depth - 1));
}
