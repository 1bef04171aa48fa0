import type { Cell } from '../topology/cell.js';
import type { Crowd } from './backdrop.js';
import type { Color } from './palette.js';
import { box, type Point, type Shape } from './shapes.js';

/** An entry of the legend: a sample drawn around a point, then its label. */
export interface LegendEntry {
  label: string;
  sampleWidth: number;
  sample(center: Point): Shape[];
}

/** The most cells of one kind that are each drawn as a symbol. It keeps an SVG small. */
export const MOST_SYMBOLS = 1500;

/** Collects what the layers of a picture draw, bottom first. */
export class Sheet {
  /** The pixels along a cell's side. */
  readonly cellSize: number;
  readonly shapes: Shape[] = [];
  readonly crowds: Crowd[] = [];
  readonly legend: LegendEntry[] = [];
  private readonly origin: Point;
  private readonly unitSize: number;

  constructor(origin: Point, cellSize: number, unitSize: number) {
    this.origin = origin;
    this.cellSize = cellSize;
    this.unitSize = unitSize;
  }

  /** A place that is given in cells from the map's top-left corner. */
  at(x: number, y: number): Point {
    return { x: this.origin.x + x * this.cellSize, y: this.origin.y + y * this.cellSize };
  }

  centerOf({ x, y }: Cell): Point {
    return this.at(x + 0.5, y + 0.5);
  }

  /** The centre of a unit that stands on a cell. */
  unitAt({ x, y }: Cell): Point {
    return this.at(x + this.unitSize / 2, y + this.unitSize / 2);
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
