// Between cells and the pixels of a level editor's picture.
import { GridrouteError, show } from '../core/errors.js';
import type { Cell } from '../topology/cell.js';
import type { Point } from './frame.js';
import type { PixelLayout } from './types.js';

/** Keeps a point on the line between two cells in the second, in spite of rounding. */
const EPSILON = 1e-9;

/** `point` + `times` × `step`. */
export function moved(point: Point, step: Point, times = 1): Point {
  return { x: point.x + times * step.x, y: point.y + times * step.y };
}

/** How many steps of `a` (x) and of `b` (y) lead from `origin` to `point`. */
export function stepsTo(point: Point, origin: Point, a: Point, b: Point): Point {
  const { x, y } = moved(point, origin, -1);
  const area = a.x * b.y - a.y * b.x;
  return { x: (x * b.y - y * b.x) / area, y: (y * a.x - x * a.y) / area };
}

export const inRows = ({ hex }: PixelLayout): boolean => hex?.endsWith('r') === true;

/** By how much of a cell a row or column of hexes is shifted. */
function shiftOf({ hex }: PixelLayout, line: number): number {
  return hex ? ((line & 1) ^ Number(hex.startsWith('even'))) / 2 : 0;
}

export function centreOf(layout: PixelLayout, { x, y }: Cell): Point {
  const [right, down] = inRows(layout) ? [x + shiftOf(layout, y), y] : [x, y + shiftOf(layout, x)];
  return moved(moved(layout.origin, layout.column, right), layout.row, down);
}

/** The cell whose outline holds a point. */
export function cellAt(layout: PixelLayout, point: Point): Cell {
  const { origin, column, row, hex, hexSide = 0 } = layout;
  const { x, y } = stepsTo(point, origin, column, row);
  const nearest = (steps: number): number => Math.floor(steps + 0.5 + EPSILON);
  if (!hex) return { x: nearest(x), y: nearest(y) };
  // The point lies between the centres of two lines of hexes. A hex of the first line reaches towards the second by
  // half of its side at its flanks, and by all but that at its tip.
  const rows = inRows(layout);
  const [along, across, side] = rows ? [x, y, hexSide / row.y] : [y, x, hexSide / column.x];
  let line = Math.floor(across);
  const inLine = along - shiftOf(layout, line);
  const reach = side / 2 + (1 - side) * (1 - 2 * Math.abs(inLine - nearest(inLine)));
  if (across - line + EPSILON >= reach) line++;
  const place = nearest(along - shiftOf(layout, line));
  return rows ? { x: place, y: line + 0 } : { x: line + 0, y: place };
}

function layoutOf(map: { pixels?: PixelLayout }): PixelLayout {
  if (map?.pixels?.origin) return map.pixels;
  throw new GridrouteError('BAD_ARGUMENT', 'the map has no `pixels`; pass all that a Tiled or LDtk reader gave');
}

function checkPair(pair: Point, test: (value: number) => boolean, need: string): Point {
  if (test(pair?.x) && test(pair?.y)) return pair;
  throw new GridrouteError('BAD_CELL', `${need}, not x ${show(pair?.x)}, y ${show(pair?.y)}`);
}

/** The centre of a cell, in pixels from the top left of the map as its editor draws it. O(1). */
export function cellToPixel(map: { pixels?: PixelLayout }, cell: Cell): Point {
  return centreOf(layoutOf(map), checkPair(cell, Number.isInteger, 'a cell needs two whole numbers'));
}

/** The cell that holds a pixel. A pixel beside the map gives a cell beside the grid: ask `grid.contains`. O(1). */
export function pixelToCell(map: { pixels?: PixelLayout }, point: Point): Cell {
  return cellAt(layoutOf(map), checkPair(point, Number.isFinite, 'a point needs two numbers'));
}
