// Where cells lie and which are neighbours, on squares and on hexes, with or without a seam.
import type { Cell, Edge, FullRules, HexLayout } from 'gridroute';
import { clampCell } from './terrain.js';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** The parts of a map that give it its shape. */
export interface Shape {
  readonly terrain: Size;
  readonly rules: Pick<FullRules, 'hex' | 'wrap'>;
}

// Places are in the map's plane: from its top left corner, with the centres of neighbours 1 apart.

/** From a hex's centre to its corners. */
export const HEX_RADIUS: number = 1 / Math.sqrt(3);

/** The distance between two lines of hexes. */
const HEX_PITCH = Math.sqrt(3) / 2;

export const standsOnPoint = (hex: HexLayout): boolean => hex.endsWith('r');

/** Swaps the axes for a layout of columns, so that the formulas for rows serve both. */
const asRows = (hex: HexLayout, { x, y }: Point): Point => (standsOnPoint(hex) ? { x, y } : { x: y, y: x });

const shiftOf = (hex: HexLayout, line: number): number => ((line & 1) ^ Number(hex.startsWith('even'))) / 2;

export function centreOf(hex: HexLayout | undefined, cell: Cell): Point {
  if (!hex) return { x: cell.x + 0.5, y: cell.y + 0.5 };
  const { x, y } = asRows(hex, cell);
  return asRows(hex, { x: x + 0.5 + shiftOf(hex, y), y: HEX_RADIUS + y * HEX_PITCH });
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The cell at a point, which may be outside the map. */
export function cellAt(hex: HexLayout | undefined, point: Point): Cell {
  if (!hex) return { x: Math.floor(point.x), y: Math.floor(point.y) };
  const { x, y } = asRows(hex, point);
  const above = Math.floor((y - HEX_RADIUS) / HEX_PITCH);
  const [a, b] = [above, above + 1].map((line) => asRows(hex, { x: Math.floor(x - shiftOf(hex, line)), y: line }));
  return distance(centreOf(hex, a), point) <= distance(centreOf(hex, b), point) ? a : b;
}

/** The size of the rectangle that holds a map. */
export function extentOf(hex: HexLayout | undefined, { width, height }: Size): Size {
  if (!hex) return { width, height };
  const cells = asRows(hex, { x: width, y: height });
  const { x, y } = asRows(hex, { x: cells.x + 0.5, y: (cells.y - 1) * HEX_PITCH + 2 * HEX_RADIUS });
  return { width: x, height: y };
}

export function seamsOf({ rules: { wrap } }: Shape): { x: boolean; y: boolean } {
  return { x: wrap === 'x' || wrap === 'both', y: wrap === 'y' || wrap === 'both' };
}

/** The cell of the map that stands for any cell: round the seam where there is one, and else the nearest. */
export function foldCell(map: Shape, { x, y }: Cell): Cell {
  const { width, height } = map.terrain;
  const seams = seamsOf(map);
  const round = (at: number, length: number): number => ((at % length) + length) % length;
  return clampCell(map.terrain, { x: seams.x ? round(x, width) : x, y: seams.y ? round(y, height) : y });
}

/** Where `to` lies as seen from `from`: outside the map, if it is nearer across the seam. */
export function unfoldCell(map: Shape, from: Cell, to: Cell): Cell {
  const seams = seamsOf(map);
  const nearest = (axis: 'x' | 'y', length: number): number => {
    const gap = to[axis] - from[axis];
    return seams[axis] && 2 * Math.abs(gap) > length ? to[axis] - Math.sign(gap) * length : to[axis];
  };
  return { x: nearest('x', map.terrain.width), y: nearest('y', map.terrain.height) };
}

/** Whether an edge joins two of eight neighbouring squares, or two neighbouring hexes. */
export function joinsNeighbours(map: Shape, { from, to }: Edge): boolean {
  const { hex } = map.rules;
  const gap = distance(centreOf(hex, from), centreOf(hex, unfoldCell(map, from, to)));
  return gap > 0 && gap < 1.5;
}

function hexLine(hex: HexLayout, from: Cell, to: Cell): Cell[] {
  const [a, b] = [centreOf(hex, from), centreOf(hex, to)];
  const gap = asRows(hex, { x: Math.abs(b.x - a.x), y: Math.abs(b.y - a.y) });
  const lines = gap.y / HEX_PITCH;
  const steps = Math.round(lines + Math.max(0, gap.x - lines / 2));
  // The nudge keeps a line that runs along borders on one side of them.
  const along = (share: number): Point => ({
    x: a.x + (b.x - a.x) * share + 1e-6,
    y: a.y + (b.y - a.y) * share + 1e-6,
  });
  return Array.from({ length: steps + 1 }, (_, i) => cellAt(hex, along(i / (steps || 1))));
}

/** The cells from one to another, both included, each beside the last: a wall drawn so has no diagonal gaps. */
export function lineOf(from: Cell, to: Cell, hex?: HexLayout): Cell[] {
  if (hex) return hexLine(hex, from, to);
  const across = Math.abs(to.x - from.x);
  const down = Math.abs(to.y - from.y);
  const cells = [from];
  for (let i = 0, j = 0; i < across || j < down; ) {
    if ((2 * i + 1) * down < (2 * j + 1) * across) i++;
    else j++;
    cells.push({ x: from.x + i * Math.sign(to.x - from.x), y: from.y + j * Math.sign(to.y - from.y) });
  }
  return cells;
}
