import type { Cell } from '../topology/cell.js';
import type { Crowd } from './backdrop.js';
import type { Color } from './palette.js';
import type { Plane } from './plane.js';
import { between, box, type Point, type Shape } from './shapes.js';

/** An entry of the legend: a sample drawn around a point, then its label. */
export interface LegendEntry {
  label: string;
  sampleWidth: number;
  sample(center: Point): Shape[];
}

/** The most cells of one kind that are each drawn as a symbol. It keeps an SVG small. */
export const MOST_SYMBOLS = 1500;

/** How many pixels a path that leaves by the seam is drawn past the map's frame. */
const SEAM_OVERHANG = 6;

/** Collects what the layers of a picture draw, bottom first. */
export class Sheet {
  /** The pixels from a cell's centre to its neighbour's. */
  readonly cellSize: number;
  readonly plane: Plane;
  readonly shapes: Shape[] = [];
  readonly crowds: Crowd[] = [];
  readonly legend: LegendEntry[] = [];
  private readonly origin: Point;
  private readonly unitSize: number;

  constructor(plane: Plane, origin: Point, cellSize: number, unitSize: number) {
    this.plane = plane;
    this.origin = origin;
    this.cellSize = cellSize;
    this.unitSize = unitSize;
  }

  /** A place that is given in cells from the map's top-left corner. */
  at(x: number, y: number): Point {
    return { x: this.origin.x + x * this.cellSize, y: this.origin.y + y * this.cellSize };
  }

  centerOf(cell: Cell): Point {
    const { x, y } = this.plane.centerOf(cell);
    return this.at(x, y);
  }

  /** The centre of a unit that stands on a cell. */
  unitAt(cell: Cell): Point {
    const { x, y } = this.plane.centerOf(cell);
    return this.at(x + (this.unitSize - 1) / 2, y + (this.unitSize - 1) / 2);
  }

  /** The line of a unit along a section of a path. Where it leaves by the seam, it stops just past the map's frame. */
  lineAlong(section: readonly Cell[]): Point[] {
    const line = section.map((cell) => this.unitAt(cell));
    if (section.every((cell) => this.plane.contains(cell))) return line;
    const [low, high] = [this.at(0, 0), this.at(this.plane.width, this.plane.height)];
    const overhang = SEAM_OVERHANG + ((this.unitSize - 1) * this.cellSize) / 2;
    return line.slice(1).flatMap((to, i) => {
      // The shares of this stretch between which it is inside the frame.
      let [first, last] = [0, 1];
      for (const axis of ['x', 'y'] as const) {
        const shares = [low[axis] - SEAM_OVERHANG, high[axis] + overhang].map(
          (side) => (side - line[i][axis]) / (to[axis] - line[i][axis]),
        );
        [first, last] = [Math.max(first, Math.min(...shares)), Math.min(last, Math.max(...shares))];
      }
      if (first >= last) return [];
      return (i === 0 ? [first, last] : [last]).map((share) => between(line[i], to, share));
    });
  }

  /** A share of a cell's side, kept within bounds so that symbols stay legible at any scale. */
  scaled(share: number, least: number, most = Infinity): number {
    return Math.min(most, Math.max(least, share * this.cellSize));
  }

  add(shapes: readonly Shape[]): void {
    for (const shape of shapes) this.shapes.push(shape);
  }

  explain(label: string, sample: (center: Point) => Shape[], sampleWidth = 16): void {
    this.legend.push({ label, sample, sampleWidth });
  }

  explainColor(label: string, color: Color): void {
    this.explain(label, (center) => [
      { kind: 'polygons', polygons: [box(center, 7)], color: 0xc4c4c4 },
      { kind: 'polygons', polygons: [box(center, 6)], color },
    ]);
  }

  /** Paints cells into the backdrop. */
  addCrowd(label: string, cells: readonly Cell[], color: Color): void {
    this.crowds.push({ cells, color });
    this.explainColor(label, color);
  }
}
