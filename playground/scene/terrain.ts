import { type Cell, GridrouteError } from 'gridroute';

export const WALL = Infinity;

/** 4096²: the largest canvas that every browser can hold. */
export const MAX_CELLS = 16_777_216;
export const MAX_SIDE = 16_384;

/**
 * The cost of each cell. Rows are never written once made, so an edit copies only those it touches: undo steps share
 * the rest, and comparing rows by identity tells the canvas and the worker what changed.
 */
export interface Terrain {
  readonly width: number;
  readonly height: number;
  readonly rows: readonly Float64Array[];
}

/** Calls `costOf` for each cell in reading order. */
export function createTerrain(width: number, height: number, costOf: (x: number, y: number) => number): Terrain {
  if (width * height > MAX_CELLS || Math.max(width, height) > MAX_SIDE) {
    throw new GridrouteError(
      'LIMIT_EXCEEDED',
      `a map of ${width}×${height} is past the playground's limit of ${MAX_CELLS} cells (4096²) and ${MAX_SIDE} a side`,
    );
  }
  const rows = Array.from({ length: height }, (_, y) => {
    const row = new Float64Array(width);
    for (let x = 0; x < width; x++) row[x] = costOf(x, y);
    return row;
  });
  return { width, height, rows };
}

export function contains({ width, height }: Terrain, { x, y }: Cell): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** The cell of the map that is nearest to `cell`. */
export function clampCell({ width, height }: Pick<Terrain, 'width' | 'height'>, { x, y }: Cell): Cell {
  return { x: Math.max(0, Math.min(width - 1, x)), y: Math.max(0, Math.min(height - 1, y)) };
}

export function costAt(terrain: Terrain, { x, y }: Cell): number {
  return terrain.rows[y][x];
}

/** Gives `cells` a cost, passing over those outside the map. Returns the same terrain if nothing changes. */
export function paint(terrain: Terrain, cells: readonly Cell[], cost: number): Terrain {
  const changed = cells.filter((cell) => contains(terrain, cell) && costAt(terrain, cell) !== cost);
  if (changed.length === 0) return terrain;
  const rows = terrain.rows.slice();
  for (const { x, y } of changed) {
    if (rows[y] === terrain.rows[y]) rows[y] = rows[y].slice();
    rows[y][x] = cost;
  }
  return { ...terrain, rows };
}

/** A rectangle of cells, by its top left and bottom right. */
export interface Box {
  first: Cell;
  last: Cell;
}

/** The box around the open cells, if there are any. A robot's map is often a small room in a large unmapped area. */
export function openBox({ rows }: Terrain): Box | undefined {
  const isOpen = (cost: number): boolean => cost !== WALL;
  let box: Box | undefined;
  for (const [y, row] of rows.entries()) {
    const [left, right] = [row.findIndex(isOpen), row.findLastIndex(isOpen)];
    if (left < 0) continue;
    box ??= { first: { x: left, y }, last: { x: right, y } };
    box.first.x = Math.min(box.first.x, left);
    box.last = { x: Math.max(box.last.x, right), y };
  }
  return box;
}

export function sameSize(a: Terrain | undefined, b: Terrain): a is Terrain {
  return a?.width === b.width && a.height === b.height;
}

/** The numbers of the rows that `after` does not share with `before`. */
export function changedRows(before: Terrain | undefined, after: Terrain): number[] {
  return [...after.rows.keys()].filter((y) => after.rows[y] !== before?.rows[y]);
}
