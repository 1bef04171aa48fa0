import { badArgument, checkChoice, checkFlag, checkKeys, checkNumber, checkWhole } from '../core/check.js';
import { GridrouteError } from '../core/errors.js';
import { MAX_COST } from '../core/limits.js';
import { checkLimit, MAX_STOP_CELLS, MAX_TABLE_CELLS } from '../tour/limits.js';
import type { FleetObjective, FleetRules, Order } from './types.js';

/** The most stops in all orders together: with the depot, one cell for each still fits in a table of costs. */
const MAX_FLEET_STOPS = MAX_TABLE_CELLS;

/** The keys of a fleet's query, on a grid or a matrix. */
export const FLEET_KEYS: readonly string[] = [
  'depot',
  'orders',
  'vehicles',
  'capacity',
  'shift',
  'reload',
  'objective',
];

export interface CheckedOrder {
  /** By stop: the places that serve it. A place is a node of a grid or a row of a matrix. */
  readonly stops: readonly (readonly number[])[];
  readonly load: number;
  readonly service: number;
  readonly opens: number;
  readonly closes: number;
  readonly due: number;
}

/** A checked copy of a query, with its defaults filled in. */
export interface FleetRequest {
  readonly depot: number;
  readonly orders: readonly CheckedOrder[];
  readonly vehicles: number;
  readonly capacity: number;
  readonly shiftStart: number;
  readonly shiftEnd: number;
  readonly reload: boolean;
  readonly objective: FleetObjective;
}

function checkAmount(value: unknown, name: string): number {
  if (value === undefined) return 0;
  // Adding 0 turns -0 into 0.
  if (typeof value === 'number' && value >= 0 && value <= MAX_COST) return value + 0;
  throw badArgument(name, 'a finite number of 0 or more', value);
}

const checkCeiling = (value: unknown, name: string): number =>
  value === undefined ? Infinity : checkNumber(value, name);

function checkSpan(span: unknown, name: string): [start: number, end: number] {
  if (span === undefined) return [0, Infinity];
  if (!Array.isArray(span) || span.length !== 2) throw badArgument(name, 'a pair of times, [start, end]', span);
  const [start, end] = [checkAmount(span[0] ?? null, `${name}[0]`), checkNumber(span[1], `${name}[1]`)];
  if (end < start) throw new GridrouteError('BAD_ARGUMENT', `${name} ends at ${end}, before it starts at ${start}`);
  return [start, end];
}

/** Checks what a fleet's query holds. `placesOf` checks one stop, and returns the places that serve it. */
export function checkFleet<Place>(
  query: FleetRules & { orders: readonly Order<Place>[] },
  depot: number,
  placesOf: (stop: Place, name: string) => number[],
): FleetRequest {
  const { orders, vehicles = Infinity, objective = 'cost' } = query;
  if (!Array.isArray(orders)) throw badArgument('orders', 'a list of orders', orders);
  const stopCount = orders.reduce((sum, order) => sum + (Array.isArray(order?.stops) ? order.stops.length : 0), 0);
  checkLimit(stopCount, MAX_FLEET_STOPS, 'stops');
  let placeCount = 0;
  const checkStop = (stop: Place, name: string): number[] => {
    const places = [...new Set(placesOf(stop, name))];
    placeCount += places.length;
    checkLimit(placeCount, MAX_STOP_CELLS, 'places that serve stops');
    return places;
  };
  const checkOrder = (order: Order<Place>, index: number): CheckedOrder => {
    const name = `orders[${index}]`;
    checkKeys(order, ['stops', 'load', 'service', 'window', 'due'], name);
    if (!Array.isArray(order.stops)) throw badArgument(`${name}.stops`, 'a list of stops', order.stops);
    if (order.stops.length === 0) throw new GridrouteError('BAD_ARGUMENT', `${name} has no stops`);
    const [opens, closes] = checkSpan(order.window, `${name}.window`);
    return {
      stops: Array.from(order.stops as Place[], (stop, i) => checkStop(stop, `${name}.stops[${i}]`)),
      load: checkAmount(order.load, `${name}.load`),
      service: checkAmount(order.service, `${name}.service`),
      opens,
      closes,
      due: checkCeiling(order.due, `${name}.due`),
    };
  };
  const [shiftStart, shiftEnd] = checkSpan(query.shift, 'shift');
  return {
    depot,
    orders: Array.from(orders, checkOrder),
    vehicles: vehicles === Infinity ? vehicles : checkWhole(vehicles, 'vehicles', 1),
    capacity: checkCeiling(query.capacity, 'capacity'),
    shiftStart,
    shiftEnd,
    reload: checkFlag(query.reload, 'reload'),
    objective: checkChoice<FleetObjective>(objective, ['cost', 'finish'], 'objective'),
  };
}

/** The depot, and then every other place of these orders once, in ascending order. */
export function placesIn(depot: number, orders: readonly CheckedOrder[]): number[] {
  const places = new Set<number>();
  for (const { stops } of orders) for (const stop of stops) for (const place of stop) places.add(place);
  places.delete(depot);
  return [depot, ...[...places].sort((a, b) => a - b)];
}
