import type { Cell, HexLayout } from 'gridroute';
import { cellAt, centreOf, extentOf, type Point, type Size } from '../scene/geometry.js';
import type { Box } from '../scene/terrain.js';
import { Signal } from '../signal.js';

const MAX_SCALE = 96;
const MAX_FITTED_SCALE = 72;

/** Panning leaves at least this many pixels of the map in view. */
const KEPT_IN_VIEW = 48;

/** The radius of a drawn piece, which stays large enough to read and to grab. */
export function pieceRadius(scale: number): number {
  return Math.max(9, Math.min(scale * 0.56, 8 + scale * 0.22));
}

/** Which part of the map the canvas shows. Its points are on the canvas, in CSS pixels. */
export class Camera {
  /** Pixels to a cell. */
  scale = 1;
  /** Where the map's top left corner is. */
  x = 0;
  y = 0;
  view: Size = { width: 1, height: 1 };
  /** Counts the camera's moves, so that a watcher knows when to redraw. */
  readonly moves = new Signal(0);
  hex?: HexLayout;
  /** The size of the map in its plane. */
  extent: Size = { width: 1, height: 1 };
  /** Whether the view still shows the whole map, and so should follow a change of size. */
  private fitted = true;

  /** Takes the sizes of the canvas and of the map. A map of another size is shown whole. */
  frame(view: Size, cells: Size, hex?: HexLayout): void {
    const extent = extentOf(hex, cells);
    const differs = (a: Size, b: Size): boolean => a.width !== b.width || a.height !== b.height;
    const refit = differs(extent, this.extent) || (this.fitted && differs(view, this.view));
    this.view = view;
    this.extent = extent;
    this.hex = hex;
    if (refit) this.fit();
  }

  fit(): void {
    this.scale = this.fittedScale();
    this.place(
      (this.view.width - this.extent.width * this.scale) / 2,
      (this.view.height - this.extent.height * this.scale) / 2,
    );
    this.fitted = true;
  }

  /** Closes in on a box of cells, if it is a small part of the map. */
  focus({ first, last }: Box): void {
    const scale = this.fittedScale(extentOf(this.hex, { width: last.x - first.x + 5, height: last.y - first.y + 5 }));
    if (scale < 1.5 * this.scale) return;
    const centre = this.between(first, last);
    this.pan(this.view.width / 2 - centre.x, this.view.height / 2 - centre.y);
    this.zoom(scale / this.scale);
  }

  pan(dx: number, dy: number): void {
    this.place(this.x + dx, this.y + dy);
  }

  /** Zooms so that the point `about` stays where it is. */
  zoom(factor: number, about: Point = { x: this.view.width / 2, y: this.view.height / 2 }): void {
    const scale = Math.max(this.fittedScale() / 2, Math.min(MAX_SCALE, this.scale * factor));
    const growth = scale / this.scale;
    this.scale = scale;
    this.place(about.x - (about.x - this.x) * growth, about.y - (about.y - this.y) * growth);
  }

  /** Follows one finger from `from` to `to` while the other rests on `anchor`. */
  pinch(anchor: Point, from: Point, to: Point): void {
    const span = (point: Point): number => Math.max(1, Math.hypot(point.x - anchor.x, point.y - anchor.y));
    this.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
    this.zoom(span(to) / span(from), { x: (anchor.x + to.x) / 2, y: (anchor.y + to.y) / 2 });
  }

  /** Pans just far enough to show a cell. */
  reveal(cell: Cell): void {
    const { x, y } = this.centreOf(cell);
    const half = this.scale / 2;
    const shift = (at: number, length: number): number => Math.max(half, Math.min(length - half, at)) - at;
    const [dx, dy] = [shift(x, this.view.width), shift(y, this.view.height)];
    if (dx !== 0 || dy !== 0) this.pan(dx, dy);
  }

  /** The cell under a point, which may be outside the map. */
  cellAt({ x, y }: Point): Cell {
    return cellAt(this.hex, { x: (x - this.x) / this.scale, y: (y - this.y) / this.scale });
  }

  /** The top left and the bottom right cell in view, or `margin` cells further out. They may be outside the map. */
  corners(margin = 0): [Cell, Cell] {
    const [first, last] = [this.cellAt({ x: 0, y: 0 }), this.cellAt({ x: this.view.width, y: this.view.height })];
    return [
      { x: first.x - margin, y: first.y - margin },
      { x: last.x + margin, y: last.y + margin },
    ];
  }

  /** The centre of a cell, or of a square unit of side `size` that is placed by it. */
  centreOf(cell: Cell, size = 1): Point {
    const { x, y } = centreOf(this.hex, cell);
    return { x: this.x + (x + (size - 1) / 2) * this.scale, y: this.y + (y + (size - 1) / 2) * this.scale };
  }

  /** The point a `share` of the distance from one cell's centre to another's. */
  between(from: Cell, to: Cell, share = 0.5): Point {
    const [a, b] = [this.centreOf(from), this.centreOf(to)];
    return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
  }

  sees({ x, y }: Point): boolean {
    const margin = this.scale + 16;
    return x > -margin && y > -margin && x < this.view.width + margin && y < this.view.height + margin;
  }

  private fittedScale(map: Size = this.extent): number {
    const { view } = this;
    const share = (length: number): number => Math.max(1, length - (view.width < 600 ? 20 : 40));
    const scale = Math.min(MAX_FITTED_SCALE, share(view.width) / map.width, share(view.height) / map.height);
    // Whole pixels keep the edges of large cells sharp.
    return scale > 14 ? Math.floor(scale) : scale;
  }

  private place(x: number, y: number): void {
    const within = (at: number, view: number, map: number): number =>
      Math.max(KEPT_IN_VIEW - map * this.scale, Math.min(view - KEPT_IN_VIEW, at));
    this.x = within(x, this.view.width, this.extent.width);
    this.y = within(y, this.view.height, this.extent.height);
    this.fitted = false;
    this.moves.set(this.moves.value + 1);
  }
}
