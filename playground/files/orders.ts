// Reads an order list, and finds its bins on the scene's map.
import { type Cell, createGrid, GridrouteError, nearestOpen } from 'gridroute';
import { type ReadOrdersOptions, readMap, readOrders, SheetChoiceError } from 'gridroute/formats';
import { gridOf } from '../scene/grid.js';
import { MAX_NAME, type Orders, type Scene, sameCell } from '../scene/scene.js';
import { bytesOf } from './bytes.js';
import type { Choice } from './open.js';

export interface OpenedOrders {
  list: Orders;
  /** Where the depot must go, if it lies in a wall. */
  start?: Cell;
  notes: string[];
}

const missesPlace = (error: unknown): boolean =>
  error instanceof GridrouteError && (error.code === 'BAD_MARKER' || error.code === 'OUT_OF_BOUNDS');

/** Whether a table has a column of places under a heading. On a map of one cell, the reader then misses those places. */
async function isOrderList(file: File): Promise<boolean> {
  if (!/\.(csv|tsv|xlsx)$/i.test(file.name)) return false;
  return readOrders(await bytesOf(file), createGrid(1, 1)).then(() => false, missesPlace);
}

/** Whether a workbook of orders, which fit no bins of the scene's map, has other sheets that could be its floor plan. */
async function mayHoldMap(file: File, { map }: Scene): Promise<boolean> {
  const bytes = await bytesOf(file);
  const hasSheets = await readMap(bytes, { name: file.name }).then(
    () => false,
    (error) => error instanceof SheetChoiceError,
  );
  return hasSheets && readOrders(bytes, gridOf(map)).then(() => false, missesPlace);
}

/** Of files that were opened together, the index of the order list or -1, and the indexes of the map's files. */
export async function sortFiles(scene: Scene, files: readonly File[]): Promise<{ orders: number; map: number[] }> {
  const isList = await Promise.all(files.map(isOrderList));
  const lists = [...files.keys()].filter((index) => isList[index]);
  // Of two, a workbook is the likelier to hold the floor plan too.
  const orders = lists.find((index) => !/\.xlsx$/i.test(files[index].name)) ?? lists[0] ?? -1;
  const isBoth = files.length === 1 && orders === 0 && (await mayHoldMap(files[0], scene));
  return { orders, map: [...files.keys()].filter((index) => isBoth || index !== orders) };
}

export async function readOrderList(
  scene: Scene,
  file: File,
  options: ReadOrdersOptions,
): Promise<OpenedOrders | Choice> {
  const grid = gridOf(scene.map);
  try {
    const { notes, ...list } = await readOrders(await bytesOf(file), grid, { ...options, name: file.name });
    // A dock that is drawn filled is a wall.
    const open = nearestOpen(grid, scene.start);
    const start = open && !sameCell(open, scene.start) ? open : undefined;
    if (start) notes.push(`The depot lay in a wall, so S was moved to ${start.x}, ${start.y}.`);
    if (list.orders.every(({ load }) => load === undefined)) notes.push('No load was read, so each order has load 1.');
    if (!scene.fleet.timed && list.orders.some(({ due }) => due !== undefined)) {
      notes.push('The due times are kept only with “Use metres and clock times”.');
    }
    return { list: { name: file.name.slice(0, MAX_NAME), ...list }, start, notes };
  } catch (error) {
    if (error instanceof SheetChoiceError && options.sheet === undefined)
      return { option: 'sheet', choices: error.choices };
    if (!missesPlace(error) || scene.map.markers.length > 0) throw error;
    const { code, message } = error as GridrouteError;
    throw new GridrouteError(code, `${message}; open the floor plan first, or together with the orders`);
  }
}
