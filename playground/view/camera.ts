import type { Cell } from 'gridroute';
import type { Box } from '../scene/terrain.js';
import { Signal } from '../signal.js';

/** A place on the canvas, in CSS pixels. */
export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

const MAX_SCALE = 96;
const MAX_FITTED_SCALE = 72;

/** Panning leaves at least this many pixels of the map in view. */
const KEPT_IN_VIEW = 48;

/** The radius of a drawn piece, which stays large enough to read and to grab. */
export function pieceRadius(scale: number): number {
  return Math.max(9, Math.min(scale * 0.56, 8 + scale * 0.22));
}

/** Which part of the map the canvas shows. */
export class Camera {
  /** Pixels to a cell. */
  scale = 1;
  /** Where the map's top left corner is. */
  x = 0;
  y = 0;
  view: Size = { width: 1, height: 1 };
  /** Counts the camera's moves, so that a watcher knows when to redraw. */
  readonly moves = new Signal(0);
  private map: Size = { width: 1, height: 1 };
  /** Whether the view still shows the whole map, and so should follow a change of size. */
  private fitted = true;

  /** Takes the sizes of the canvas and of the map. A map of another size is shown whole. */
  frame(view: Size, map: Size): void {
    const differs = (a: Size, b: Size): boolean => a.width !== b.width || a.height !== b.height;
    const refit = differs(map, this.map) || (this.fitted && differs(view, this.view));
    this.view = view;
    this.map = map;
    if (refit) this.fit();
  }

  fit(): void {
    this.scale = this.fittedScale();
    this.place(
      (this.view.width - this.map.width * this.scale) / 2,
      (this.view.height - this.map.height * this.scale) / 2,
    );
    this.fitted = true;
  }

  /** Closes in on a box of cells, if it is a small part of the map. */
  focus({ first, last }: Box): void {
    const scale = this.fittedScale({ width: last.x - first.x + 5, height: last.y - first.y + 5 });
    if (scale < 1.5 * this.scale) return;
    const centre = this.centreOf({ x: (first.x + last.x) / 2, y: (first.y + last.y) / 2 });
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
    return { x: Math.floor((x - this.x) / this.scale), y: Math.floor((y - this.y) / this.scale) };
  }

  /** The centre of a cell, or of a square unit of side `size` that is placed by it. */
  centreOf({ x, y }: Cell, size = 1): Point {
    return { x: this.x + (x + size / 2) * this.scale, y: this.y + (y + size / 2) * this.scale };
  }

  sees({ x, y }: Point): boolean {
    const margin = this.scale + 16;
    return x > -margin && y > -margin && x < this.view.width + margin && y < this.view.height + margin;
  }

  private fittedScale(map: Size = this.map): number {
    const { view } = this;
    const share = (length: number): number => Math.max(1, length - (view.width < 600 ? 20 : 40));
    const scale = Math.min(MAX_FITTED_SCALE, share(view.width) / map.width, share(view.height) / map.height);
    // Whole pixels keep the edges of large cells sharp.
    return scale > 14 ? Math.floor(scale) : scale;
  }

  private place(x: number, y: number): void {
    const within = (at: number, view: number, map: number): number =>
      Math.max(KEPT_IN_VIEW - map * this.scale, Math.min(view - KEPT_IN_VIEW, at));
    this.x = within(x, this.view.width, this.map.width);
    this.y = within(y, this.view.height, this.map.height);
    this.fitted = false;
    this.moves.set(this.moves.value + 1);
  }
}
