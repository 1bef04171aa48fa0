import type { Plan, PlannedTrip } from '../plan.js';
import type { Routes } from './routes.js';

/** The number of orders in the trips that have a gap, and the cost of the other trips. */
export function soundPart({ next, leg, trips, tripCount, problem }: Routes): { broken: number; cost: number } {
  const { stopCount, gap, firstStop, orderOf } = problem;
  const part = { broken: 0, cost: 0 };
  for (let i = 0; i < tripCount; i++) {
    let [cost, orders, hasGap] = [leg[trips[i]], 0, leg[trips[i]] >= gap];
    for (let stop = next[trips[i]]; stop < stopCount; stop = next[stop]) {
      cost += leg[stop];
      if (leg[stop] >= gap) hasGap = true;
      if (stop === firstStop[orderOf[stop]]) orders++;
    }
    if (hasGap) part.broken += orders;
    else part.cost += cost;
  }
  return part;
}

/** A copy of the best routes so far. */
export class BestRoutes {
  /** The orders that they leave out. */
  missing: number = Infinity;
  /** 0 unless the objective is 'finish'. */
  finish: number = Infinity;
  cost: number = Infinity;
  private readonly routes: Routes;
  private readonly next: Int32Array;
  private readonly site: Int32Array;

  constructor(routes: Routes) {
    this.routes = routes;
    this.next = routes.next.slice();
    this.site = routes.site.slice();
  }

  isBeatenBy(missing: number, finish: number, cost: number): boolean {
    if (missing !== this.missing) return missing < this.missing;
    const margin = 1e-13 * finish;
    return Math.abs(finish - this.finish) > margin ? finish < this.finish : cost < this.cost - 1e-13 * cost;
  }

  /** Copies the routes as they are now. */
  take(missing: number, finish: number, cost: number): void {
    [this.missing, this.finish, this.cost] = [missing, finish, cost];
    this.next.set(this.routes.next);
    this.site.set(this.routes.site);
  }

  /** The copy as a plan, without the trips that have a gap. */
  plan(): Plan {
    const { next, site } = this;
    const { firstVehicle, nodeCount, problem } = this.routes;
    const { stopCount, matrix, siteCount, gap } = problem;
    const plan: Plan = [];
    for (let vehicle = firstVehicle; vehicle < nodeCount; vehicle++) {
      const trips: PlannedTrip[] = [];
      for (let node = next[vehicle]; node !== vehicle; ) {
        const trip: PlannedTrip = { stops: [], sites: [] };
        let hasGap = false;
        do {
          hasGap = hasGap || matrix[site[node] * siteCount + site[next[node]]] >= gap;
          node = next[node];
          if (node >= stopCount) break;
          trip.stops.push(node);
          trip.sites.push(site[node]);
        } while (node < stopCount);
        if (!hasGap) trips.push(trip);
      }
      if (trips.length > 0) plan.push(trips);
    }
    return plan;
  }
}
