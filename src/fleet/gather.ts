import type { PlannedTrip } from './plan.js';
import type { Problem } from './problem.js';

/** By order of the query, and by stop: a text that is the same for stops that were given as the same cells. */
export type StopKeys = readonly (readonly string[])[];

/**
 * Serves the stops of one place together, at the trip's first visit to it. To the search it is all the same whether a
 * picker goes back to a bin that is on the path anyway. The costs must obey the triangle inequality, so that the trip
 * takes no longer. A trip with a window stays as it is.
 */
export function gatherStops(problem: Problem, keys: StopKeys, trip: PlannedTrip): PlannedTrip {
  const { orders, orderOf, firstStop, opens, closes, request } = problem;
  if (trip.stops.some((stop) => opens[stop] > request.shiftStart || closes[stop] < Infinity)) return trip;
  const places = new Map<string, { site: number; stops: number[] }>();
  for (const [i, stop] of trip.stops.entries()) {
    const key = keys[orders[orderOf[stop]].index][stop - firstStop[orderOf[stop]]];
    if (places.get(key)?.stops.push(stop) === undefined) places.set(key, { site: trip.sites[i], stops: [stop] });
  }
  const gathered: PlannedTrip = { stops: [], sites: [] };
  for (const { site, stops } of places.values()) {
    for (const stop of stops) {
      gathered.stops.push(stop);
      gathered.sites.push(site);
    }
  }
  return gathered;
}
