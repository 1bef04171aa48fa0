import { ROUNDING } from '../core/tolerance.js';
import type { CheckedOrder, FleetRequest } from './request.js';
import type { Unserved } from './types.js';

/** A limit with room for rounding, so that loads of 0.1 and 0.2 fit in a capacity of 0.3. */
export const loosen = (limit: number): number => limit + Math.min(limit * ROUNDING, Math.max(1e-9, limit * 1e-15));

/** By place: the least cost from the depot, and back to it. A place with no entry is out of reach. */
export type DepotCosts = Map<number, { out: number; back: number }>;

/** An order that may be served, with only the places from which it may. */
export interface Candidate extends CheckedOrder {
  /** Its index in the query. */
  readonly index: number;
}

export interface Screened {
  readonly candidates: Candidate[];
  /** The orders that no plan can serve. */
  readonly refused: Unserved[];
}

/** Sets aside the orders that no plan can serve, and the places that no plan can use. */
export function screenOrders(request: FleetRequest, depotCosts: DepotCosts): Screened {
  const { capacity, shiftStart, shiftEnd } = request;
  const screened: Screened = { candidates: [], refused: [] };
  const costsOf = (place: number): { out: number; back: number } =>
    depotCosts.get(place) ?? { out: Infinity, back: Infinity };
  const isReached = (place: number): boolean => costsOf(place).out + costsOf(place).back < Infinity;
  request.orders.forEach((order, index) => {
    const isInTime = (place: number): boolean => {
      const { out, back } = costsOf(place);
      const at = Math.max(shiftStart + out, order.opens);
      return at <= loosen(order.closes) && at + order.service + back <= loosen(Math.min(order.due, shiftEnd));
    };
    const stops = order.stops.map((places) => places.filter((place) => isReached(place) && isInTime(place)));
    if (order.load > loosen(capacity)) screened.refused.push({ order: index, reason: 'too-heavy' });
    else if (order.stops.some((places) => !places.some(isReached)))
      screened.refused.push({ order: index, reason: 'no-way' });
    else if (stops.some((places) => places.length === 0)) screened.refused.push({ order: index, reason: 'no-time' });
    else screened.candidates.push({ ...order, stops, index });
  });
  return screened;
}
