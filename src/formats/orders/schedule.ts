// Between an order list, which is in the user's units, and the fleet solver, whose time is in units of cost.

import { badArgument, checkKeys, checkNumber } from '../../core/check.js';
import { GridrouteError } from '../../core/errors.js';
import type { FleetQuery, FleetResult, GridTrip, Order, UnservedReason } from '../../fleet/types.js';
import type { Grid } from '../../grid/grid.js';
import { pathLength } from '../../search/path-length.js';
import type { Cell } from '../../topology/cell.js';
import { type Faces, pickFaces } from './faces.js';
import type { ListedOrder, OrderLine, OrderList } from './read-orders.js';
import { DAY } from './times.js';

/** How the floor is worked. */
export interface Picking {
  /** The side of a cell, in metres. */
  cellSize?: number;
  /** Metres a second. It needs `cellSize`. */
  speed?: number;
  /** The time that each line takes to pick. It needs `speed`. */
  stopSeconds?: number;
  /** `[start, end]` in seconds after midnight; an earlier end is on the next day. It needs `speed`. Due times need it. */
  shift?: readonly number[];
  /** The sides of a rack from which its bins are picked. */
  faces?: Faces;
}

export interface ScheduledPick {
  /** The number of its stop in the trip, from 1. Picks that follow each other at one bin share it. */
  stop: number;
  order: string;
  /** Its line in the order file. */
  line: number;
  /** The bin's label, or X,Y. */
  place: string;
  /** The cell of the bin, and the cell from which it is picked. */
  bin: Cell;
  cell: Cell;
  /** From the start of the trip. */
  distance: number;
  time?: number;
  values: string[];
}

export interface ScheduledTrip {
  /** Pickers count from 1, and so do the trips of each. */
  picker: number;
  trip: number;
  start?: number;
  end?: number;
  /** The earliest due time of its orders. */
  due?: number;
  distance: number;
  load: number;
  orders: string[];
  picks: ScheduledPick[];
  path: Cell[];
}

/** A plan in the user's terms. Times are in seconds, after midnight if `hasClock`, and absent without a speed. */
export interface Schedule {
  /** The unit of each distance. */
  unit: 'm' | 'cells';
  hasClock: boolean;
  distance: number;
  trips: ScheduledTrip[];
  unserved: { order: string; reason: UnservedReason; lines: OrderLine[] }[];
  headings: string[];
  columns: OrderList['columns'];
}

const NEEDS = { speed: 'cellSize', stopSeconds: 'speed', shift: 'speed' } as const;

/** Checks the settings, and returns the seconds that a unit of cost takes, if they give a speed. */
function secondsPerCost(picking: Picking): number | undefined {
  checkKeys(picking, ['cellSize', 'speed', 'stopSeconds', 'shift', 'faces'], 'the picking settings');
  const { cellSize, speed, stopSeconds, shift } = picking;
  for (const name of ['cellSize', 'speed'] as const)
    if (picking[name] !== undefined) checkNumber(picking[name], name, 1e-6, 1e6);
  if (stopSeconds !== undefined) checkNumber(stopSeconds, 'stopSeconds', 0, DAY);
  const isShift =
    Array.isArray(shift) && shift.length === 2 && Number.isFinite(shift[0]) && shift.every((time) => time >= 0);
  if (shift !== undefined && !isShift) throw badArgument('shift', '[start, end] in seconds after midnight', shift);
  for (const [name, needed] of Object.entries(NEEDS)) {
    if (picking[name as keyof Picking] === undefined || picking[needed] !== undefined) continue;
    throw new GridrouteError('CONFLICTING_OPTIONS', `\`${name}\` needs \`${needed}\``);
  }
  return cellSize === undefined || speed === undefined ? undefined : cellSize / speed;
}

/** In a night shift, a due time in the morning is one of the next day. */
function dueOf({ due }: ListedOrder, { shift }: Picking): number | undefined {
  if (due === undefined || !shift) return undefined;
  const [start, end] = shift;
  return end <= start && due >= 0 && due < (start + end) / 2 ? due + DAY : due;
}

/** The `orders` and the `shift` of a query for `planFleet`. The solver's time 0 is the start of the shift. O(lines). */
export function fleetOrders(
  grid: Grid,
  list: OrderList,
  picking: Picking = {},
): Pick<FleetQuery, 'shift'> & { orders: Order[] } {
  const unit = secondsPerCost(picking) ?? 1;
  const { stopSeconds = 0, faces, shift } = picking;
  const [start, end] = shift ?? [0, Infinity];
  const orders = list.orders.map((order): Order => {
    const due = dueOf(order, picking);
    const stops = order.lines.map(({ cells, label, line }) => {
      const served = faces ? pickFaces(grid, cells, faces) : cells;
      if (served.length > 0) return served;
      const place = JSON.stringify(label ?? `${cells[0].x},${cells[0].y}`);
      const message = `the bin ${place} on line ${line} has no aisle on the sides that \`faces\` allows`;
      throw new GridrouteError('BAD_CELL', message, { line });
    });
    return {
      stops,
      load: order.load,
      service: stopSeconds / unit,
      due: due === undefined ? due : Math.max(0, due - start) / unit,
    };
  });
  return { orders, shift: shift && [0, (end + (end <= start ? DAY : 0) - start) / unit] };
}

/** Bins that face each other share a cell, so the solver may go to and fro between them. This finishes one bin first. */
function binByBin({ orders }: OrderList, visits: GridTrip['visits']): GridTrip['visits'] {
  const firsts = new Map<string, number>();
  const ranked = visits.map((visit, i) => {
    const { x, y } = orders[visit.order].lines[visit.stop].cells[0];
    const key = `${visit.pathIndex} ${x},${y}`;
    if (!firsts.has(key)) firsts.set(key, i);
    return { visit, rank: firsts.get(key) ?? i };
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ visit }, i) => ({ ...visit, at: visits[i].at }));
}

/** Puts a plan for `fleetOrders` back into the terms of the list. O(lines + paths). */
export function scheduleOf(grid: Grid, list: OrderList, plan: FleetResult, picking: Picking = {}): Schedule {
  const unit = secondsPerCost(picking);
  const metres = (length: number): number => Number((length * (picking.cellSize ?? 1)).toPrecision(12));
  const times = <Key extends string>(costs: Record<Key, number>): Partial<Record<Key, number>> => {
    const seconds = (cost: number): number => Number(((picking.shift?.[0] ?? 0) + cost * (unit ?? 0)).toFixed(3));
    const entries = unit === undefined ? [] : Object.entries<number>(costs).map(([key, cost]) => [key, seconds(cost)]);
    return Object.fromEntries(entries);
  };
  const counts = new Map<number, number>();
  const trips = plan.trips.map(({ vehicle, start, end, load, visits, path }): ScheduledTrip => {
    counts.set(vehicle, (counts.get(vehicle) ?? 0) + 1);
    const picks: ScheduledPick[] = [];
    let [walked, index] = [0, 0];
    for (const { order, stop, at, cell, pathIndex } of binByBin(list, visits)) {
      const { line, label, cells, values } = list.orders[order].lines[stop];
      const away = ({ x, y }: Cell): number => Math.hypot(x - cell.x, y - cell.y);
      const bin = cells.reduce((a, b) => (away(b) < away(a) ? b : a));
      walked += pathLength(grid, path.slice(index, pathIndex + 1));
      index = pathIndex;
      const last = picks.at(-1);
      const number = (last?.stop ?? 0) + (last?.bin.x === bin.x && last.bin.y === bin.y ? 0 : 1);
      const names = { order: list.orders[order].id, line, place: label ?? `${bin.x},${bin.y}` };
      picks.push({ stop: number, ...names, bin, cell, distance: metres(walked), ...times({ time: at }), values });
    }
    const orders = [...new Set(visits.map(({ order }) => order))]
      .sort((a, b) => a - b)
      .map((order) => list.orders[order]);
    const due = orders.reduce((soonest, order) => Math.min(soonest, dueOf(order, picking) ?? Infinity), Infinity);
    return {
      ...{
        picker: vehicle + 1,
        trip: counts.get(vehicle) ?? 1,
        ...times({ start, end }),
        ...(due < Infinity && { due }),
      },
      ...{
        distance: metres(pathLength(grid, path)),
        load: Number(load.toPrecision(12)),
        orders: orders.map(({ id }) => id),
        picks,
        path,
      },
    };
  });
  return {
    unit: picking.cellSize === undefined ? 'cells' : 'm',
    hasClock: picking.shift !== undefined,
    distance: metres(plan.trips.reduce((sum, { path }) => sum + pathLength(grid, path), 0)),
    trips,
    unserved: plan.unserved.map(({ order, reason }) => {
      const { id, lines } = list.orders[order];
      return { order: id, reason, lines };
    }),
    headings: list.headings,
    columns: list.columns,
  };
}
