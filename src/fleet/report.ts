import { dispatch } from './dispatch.js';
import { type Plan, type PlannedTrip, timetable } from './plan.js';
import type { Problem } from './problem.js';
import type { FleetResult, Trip, Unserved, UnservedReason } from './types.js';

/** Beyond this many stops in an order, {@link hasOwnTrip} does not try every sequence. */
const MAX_TRIED_STOPS = 10;

/** Whether direct steps lead from the depot through all the stops of an order, and back. */
function hasOwnTrip({ matrix, siteCount, gap, firstStop, firstChoice, choices }: Problem, order: number): boolean {
  const [first, count] = [firstStop[order], firstStop[order + 1] - firstStop[order]];
  if (count > MAX_TRIED_STOPS) {
    const sites = [0, ...choices.subarray(firstChoice[first], firstChoice[first + count])];
    return sites.every((from) => sites.every((to) => matrix[from * siteCount + to] < gap));
  }
  const tried = new Set<number>();
  const completes = (visited: number, from: number): boolean => {
    if (visited === (1 << count) - 1) return matrix[from * siteCount] < gap;
    if (tried.has(visited * siteCount + from)) return false;
    tried.add(visited * siteCount + from);
    for (let i = 0; i < count; i++) {
      if (visited & (1 << i)) continue;
      for (const to of choices.subarray(firstChoice[first + i], firstChoice[first + i + 1])) {
        if (matrix[from * siteCount + to] < gap && completes(visited | (1 << i), to)) return true;
      }
    }
    return false;
  };
  return completes(0, 0);
}

/** Why a plan with these trips leaves out an order that passed the screening. */
function reasonFor(problem: Problem, order: number, trips: readonly Trip[]): UnservedReason {
  const { request, gap, hasDeadlines, capacity } = problem;
  if (gap < Infinity && !hasOwnTrip(problem, order)) return 'no-way';
  const hasVehicle = request.reload || trips.length < request.vehicles;
  if (!hasDeadlines) return hasVehicle ? 'no-way' : 'no-room';
  return hasVehicle || trips.some(({ load }) => load + problem.orders[order].load <= capacity) ? 'no-time' : 'no-room';
}

/** What a grid or a matrix knows of a trip: the true cost of each leg, and how to add its places to the answer. */
export interface TripDetail<FleetTrip> {
  readonly legs: readonly number[];
  complete(trip: Trip): FleetTrip;
}

/** Writes a plan as an answer. */
export function report<FleetTrip extends Trip>(
  problem: Problem,
  plan: Plan,
  optimal: boolean,
  refused: readonly Unserved[],
  detailOf: (trip: PlannedTrip) => TripDetail<FleetTrip>,
): FleetResult<FleetTrip> {
  const { orders, orderOf, firstStop, request } = problem;
  const trips: FleetTrip[] = [];
  const served = new Uint8Array(orders.length);
  let [total, finish] = [0, request.shiftStart];
  dispatch(problem, plan).forEach((planned, vehicle) => {
    let start = request.shiftStart;
    for (const trip of planned) {
      const { legs, complete } = detailOf(trip);
      const { times, end } = timetable(problem, trip, legs, start);
      const visits = trip.stops.map((stop, i) => {
        served[orderOf[stop]] = 1;
        return { order: orders[orderOf[stop]].index, stop: stop - firstStop[orderOf[stop]], at: times[i] };
      });
      const load = trip.stops.reduce((sum, stop) => sum + problem.load[stop], 0);
      const cost = legs.reduce((sum, leg) => sum + leg, 0);
      // Rounding may leave a full load a hair above the capacity.
      trips.push(complete({ vehicle, start, end, load: Math.min(load, request.capacity), cost, visits }));
      total += cost;
      start = end;
    }
    finish = Math.max(finish, start);
  });
  const unserved = refused.map((entry) => ({ ...entry }));
  orders.forEach(({ index }, order) => {
    if (!served[order]) unserved.push({ order: index, reason: reasonFor(problem, order, trips) });
  });
  unserved.sort((a, b) => a.order - b.order);
  return { status: 'found', cost: total, finish, trips, unserved, optimal };
}
