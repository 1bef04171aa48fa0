import { badArgument } from '../core/check.js';
import { GridrouteError, show } from '../core/errors.js';

/** A column and a row, from 0 at the top left. */
export interface Cell {
  x: number;
  y: number;
}

/** One cell, or several. */
export type Cells = Cell | readonly Cell[];

/**
 * The size of a grid. Cells are numbered row by row inside a border of walls one cell thick, so that a search needs
 * no bounds checks. Such a number is a *node*; ascending nodes are in reading order.
 */
export interface Layout {
  readonly width: number;
  readonly height: number;
  /** Nodes per row: `width + 2`. */
  readonly stride: number;
}

export function nodeAt(layout: Layout, x: number, y: number): number {
  return (y + 1) * layout.stride + x + 1;
}

export function cellOf(layout: Layout, node: number): Cell {
  const row = (node / layout.stride) | 0;
  return { x: node - row * layout.stride - 1, y: row - 1 };
}

/** Whether a user's value is a cell of the map. */
export function isOnMap({ width, height }: Layout, cell: Cell): boolean {
  const x = cell?.x;
  const y = cell?.y;
  return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < width && y < height;
}

/** Checks a user's cell and returns its node. `name`, and `index` for an item of a list, say where it came from. */
export function nodeOf(layout: Layout, cell: Cell, name: string, index = -1): number {
  const x = cell?.x;
  const y = cell?.y;
  if (isOnMap(layout, cell)) return nodeAt(layout, x, y) | 0;

  const { width, height } = layout;
  const place = index < 0 ? name : `${name}[${index}]`;
  if (!(Number.isInteger(x) && Number.isInteger(y))) {
    const given = x === undefined && y === undefined ? show(cell) : `x ${show(x)}, y ${show(y)}`;
    throw new GridrouteError('BAD_CELL', `${place} must be a cell { x, y } of whole numbers, not ${given}`);
  }
  const hint = isOnMap(layout, { x: y, y: x }) ? `; are x and y swapped? (${y}, ${x}) would fit` : '';
  throw new GridrouteError('OUT_OF_BOUNDS', `${place} (${x}, ${y}) is outside the ${width}×${height} map${hint}`);
}

/** Checks a list of cells, which may be empty, and returns their nodes in order. */
export function nodesOfList(layout: Layout, cells: readonly Cell[], name: string): number[] {
  if (!Array.isArray(cells)) throw badArgument(name, 'a list of cells', cells);
  return Array.from(cells, (cell, index) => nodeOf(layout, cell, name, index));
}

/** Checks one cell or a list of at least one, and returns their nodes in order. */
export function nodesOf(layout: Layout, cells: Cells, name: string): number[] {
  if (!Array.isArray(cells)) return [nodeOf(layout, cells as Cell, name)];
  if (cells.length === 0) throw new GridrouteError('BAD_ARGUMENT', `${name} is an empty list; give at least one cell`);
  return nodesOfList(layout, cells, name);
}
