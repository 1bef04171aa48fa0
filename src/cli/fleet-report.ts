// A picking plan in words, as a picture and as files.
import { basename } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { type OrderList, type Schedule, type ScheduledTrip, writeClock, writePickCsv } from '../formats/index.js';
import { type FleetQuery, type FleetResult, type Grid, pathLength, planTour, type UnservedReason } from '../index.js';
import { renderPickLists, scheduleScene } from '../render/index.js';
import type { OpenMap } from './open-map.js';
import { ProgressLine } from './progress.js';
import type { Report } from './report.js';
import { aligned } from './tables.js';
import { note } from './terminal.js';
import { counted, duration, figure } from './units.js';
import { some } from './wording.js';

export interface Picked {
  map: OpenMap;
  list: OrderList;
  query: FleetQuery;
  plan: FleetResult;
  schedule: Schedule;
  /** The cost of each order in a trip of its own. */
  singles: number[];
  /** The order file. */
  title: string;
}

const REASONS: Readonly<Record<UnservedReason, string>> = {
  'too-heavy': 'too heavy for one trip',
  'no-way': 'unreachable',
  'no-time': 'no time',
  'no-room': 'no room (--reload allows more trips)',
};

/** The work for the tour of one order. Orders of a usual size are solved exactly with far less. */
const SINGLE_TRIP_WORK = 5e6;

/** The cost of each order's best tour from the depot and back, or 0 if it has none. */
export async function singleTripCosts(grid: Grid, { depot, orders, adjacent, avoid }: FleetQuery): Promise<number[]> {
  const line = new ProgressLine();
  const costs: number[] = [];
  for (const { stops } of orders) {
    const tour = planTour(grid, { start: depot, end: 'start', stops, adjacent, avoid }, { maxWork: SINGLE_TRIP_WORK });
    costs.push(tour.status === 'found' ? tour.cost : 0);
    line.update(costs.length / orders.length, 'one order a trip');
    await setImmediate();
  }
  line.clear();
  return costs;
}

/** A line for each reason, with the orders that it left out. */
export function unservedLines(
  { unserved }: Pick<FleetResult, 'unserved'>,
  nameOf: (order: number) => string,
): string[] {
  return Object.entries(REASONS).flatMap(([reason, words]) => {
    const names = unserved.filter((missed) => missed.reason === reason).map(({ order }) => nameOf(order));
    return names.length > 0 ? [`Left out, ${words}: ${some(names, ', ', 50)}`] : [];
  });
}

export function fleetReport({ map, list, query, plan, schedule, singles, title }: Picked): Report {
  const { grid, units } = map;
  const { trips } = schedule;
  const missed = new Set(plan.unserved.map(({ order }) => order));
  const alone = singles.reduce((sum, cost, order) => (missed.has(order) ? sum : sum + cost), 0);
  const inWall = (order: number): boolean =>
    list.orders[order].lines.some(({ cells }) => grid.costAt(cells[0]) === Infinity);
  const blocked = plan.unserved.some(({ order, reason }) => reason === 'no-way' && inWall(order));
  if (blocked && !query.adjacent && singles.every((cost) => cost === 0))
    note('note: --adjacent or --faces picks a bin in a rack from beside it');

  const length = (cost: number): string =>
    units.isWeighted ? `a cost of ${units.showCost(cost)}` : units.showLength(cost, true);
  const walked = plan.trips.reduce((sum, { path }) => sum + pathLength(grid, path), 0);
  const total = `${length(plan.cost)}${units.isWeighted ? ` (length ${units.showLength(walked)})` : ''}`;
  const served = list.orders.length - missed.size;
  const pickers = new Set(trips.map(({ picker }) => picker)).size;
  const orders = missed.size > 0 ? `${served} of ${counted(list.orders.length, 'order')}` : counted(served, 'order');
  const finish = trips.reduce((latest, { end = 0 }) => Math.max(latest, end), 0);
  const done =
    finish === 0 ? '' : schedule.hasClock ? `, done at ${writeClock(finish)}` : `, done in ${duration(finish)}`;
  const seconds = units.seconds(alone - plan.cost, 0);
  const saved = `${length(alone - plan.cost)} (${Math.round(100 * (1 - plan.cost / alone))}%)${seconds ? ` and ${duration(seconds)} of walking` : ''}`;
  const saving = alone > plan.cost * (1 + 1e-9) ? `this plan saves ${saved}` : 'this plan saves nothing';
  const summary = [
    ...(alone > 0 ? [`One order a trip would take ${length(alone)}; ${saving}.`] : []),
    `${orders} in ${counted(trips.length, 'trip')} by ${counted(pickers, 'picker')}: ${total}${done}${plan.optimal && trips.length > 0 ? ', optimal' : ''}.`,
  ];
  const totals = units.totals(plan.cost, 0, walked);
  return {
    answer: {
      ...plan,
      orders: list.orders.map(({ id }) => id),
      oneOrderATrip: { cost: alone, metres: units.isWeighted ? undefined : units.totals(alone, 0, alone).metres },
      length: totals.length,
      metres: totals.metres,
      minutes: seconds === undefined ? undefined : (units.seconds(plan.finish, 0) ?? 0) / 60,
    },
    lines: [...pickerTable(schedule), ...unservedLines(plan, (order) => list.orders[order].id), ...summary],
    scene: { ...scheduleScene(grid, schedule), from: query.depot },
    csv: () => writePickCsv(schedule),
    html: () => renderPickLists(grid, schedule, { title: title === '-' ? undefined : basename(title), summary }),
  };
}

function pickerTable({ trips, unit, hasClock, headings, columns }: Schedule): string[] {
  const rows = [...new Set(trips.map(({ picker }) => picker))].map((picker) => {
    const own = trips.filter((trip) => trip.picker === picker);
    const sum = (of: (trip: ScheduledTrip) => number): number => own.reduce((total, trip) => total + of(trip), 0);
    const [load, { end }] = [sum((trip) => trip.load), own[own.length - 1]];
    return [
      ...[picker, own.length, sum((trip) => trip.orders.length), sum((trip) => trip.picks.length)],
      ...[load > 0 && columns.load !== undefined ? figure(load) : '', figure(sum((trip) => trip.distance))],
      end === undefined ? '' : (sum((trip) => (trip.end ?? 0) - (trip.start ?? 0)) / 60).toFixed(1),
      end !== undefined && hasClock ? writeClock(end) : '',
    ];
  });
  const header = ['picker', 'trips', 'orders', 'picks', headings[columns.load ?? -1], unit === 'm' ? 'metres' : unit];
  return aligned('rrrrrrrr', [...header, 'minutes', 'back at'], rows);
}
