// A day's orders in the 200×100 warehouse, and the rule of thumb by which many warehouses pick them.
import { type Cell, findPath, type Grid } from 'gridroute';
import type { Draw } from './generated-maps.ts';

export interface PickOrder {
  stops: Cell[];
  load: number;
}

/** The rows from one cross aisle to the next, and the columns from one aisle to the next. */
const BLOCK = 25;
const PITCH = 4;

/** Orders of at least one line each, from bins drawn evenly from all racks. A line weighs 1 to 8. */
export function drawOrders(rows: number[][], count: number, lines: number, random: Draw): PickOrder[] {
  const bins = rows.flatMap((row, y) => row.flatMap((isRack, x) => (isRack ? [{ x, y }] : [])));
  const orders: PickOrder[] = Array.from({ length: count }, () => ({ stops: [], load: 0 }));
  for (let line = 0; line < lines; line++) {
    const order = orders[line < count ? line : random(count)];
    order.stops.push(bins[random(bins.length)]);
    order.load += 1 + random(8);
  }
  return orders;
}

/** The bins of each batch, when orders fill one cart after another as they come. */
export function firstComeBatches(orders: readonly PickOrder[], capacity: number): Cell[][] {
  const batches: Cell[][] = [];
  let room = 0;
  for (const { stops, load } of orders) {
    if (load > room) {
      batches.push([]);
      room = capacity;
    }
    batches[batches.length - 1].push(...stops);
    room -= load;
  }
  return batches;
}

function groupBy(cells: readonly Cell[], key: (cell: Cell) => number): Cell[][] {
  const keys = [...new Set(cells.map(key))].sort((a, b) => a - b);
  return keys.map((value) => cells.filter((cell) => key(cell) === value));
}

/**
 * The length of the S-shaped route (Roodbergen and de Koster, 2001), from a depot in the bottom row: block by block
 * from the farthest, through the whole of each aisle that has a pick. The last aisle of a block may be left either way.
 */
export function sShapedLength(grid: Grid, depot: Cell, bins: readonly Cell[]): number {
  let [at, length] = [depot, 0];
  const walkTo = (to: Cell): void => {
    const path = findPath(grid, { from: at, to });
    if (path.status !== 'found') throw new Error('a bin is out of reach');
    [at, length] = [to, length + path.cost];
  };
  const faces = bins.map(({ x, y }) => ({ x: x % PITCH === 2 ? x - 1 : x + 1, y }));
  for (const block of groupBy(faces, ({ y }) => Math.floor(y / BLOCK))) {
    const top = BLOCK * Math.floor(block[0].y / BLOCK) + 1;
    const bottom = Math.min(top + BLOCK - 1, grid.height - 2);
    const aisles = groupBy(block, ({ x }) => Math.floor(x / PITCH));
    if (Math.abs(aisles[aisles.length - 1][0].x - at.x) < Math.abs(aisles[0][0].x - at.x)) aisles.reverse();
    let isDownward = at.y < (top + bottom) / 2;
    for (const aisle of aisles) {
      for (const face of aisle.sort((a, b) => (isDownward ? a.y - b.y : b.y - a.y))) walkTo(face);
      if (aisle !== aisles[aisles.length - 1]) walkTo({ x: at.x, y: isDownward ? bottom : top });
      isDownward = !isDownward;
    }
  }
  walkTo(depot);
  return length;
}
