import type { Random } from '../../core/random.js';
import type { Insertion } from './insertion.js';
import { Overload } from './overload.js';
import { NONE, type Routes } from './routes.js';
import type { Schedule } from './schedule.js';

/** Puts orders into the routes, each into the trip where all its stops together add least. */
export class Recreate {
  /** By order: the cost to its farthest stop and back, which no trip with it can beat if the costs are metric. */
  readonly roundTrip: Float64Array;
  readonly overload: Overload;
  /** Whether an order of one stop is tried first in the trips nearby, and stays there if it fits. */
  isLocal = false;
  /** No trip is opened beyond this many. */
  tripLimit: number;
  work = 0;
  private readonly routes: Routes;
  private readonly schedule: Schedule;
  private readonly insertion: Insertion;
  private readonly random: Random;
  /** The stops of the order in hand, in the sequence in which they go in. */
  private readonly stops: Int32Array;
  /** For each of them, the node to follow and the site: in the trip being tried, and in the best so far. */
  private tried: Int32Array;
  private chosen: Int32Array;

  constructor(routes: Routes, schedule: Schedule, insertion: Insertion, random: Random) {
    const { orders, stopCount, orderOf, firstChoice, choices, matrix, siteCount, gap } = routes.problem;
    this.routes = routes;
    this.tripLimit = routes.problem.maxTrips;
    this.schedule = schedule;
    this.insertion = insertion;
    this.random = random;
    this.stops = new Int32Array(stopCount);
    this.tried = new Int32Array(2 * stopCount);
    this.chosen = new Int32Array(2 * stopCount);
    this.roundTrip = new Float64Array(orders.length);
    for (let stop = 0; stop < stopCount; stop++) {
      let least = Infinity;
      for (const site of choices.subarray(firstChoice[stop], firstChoice[stop + 1])) {
        least = Math.min(least, matrix[site] + matrix[site * siteCount]);
      }
      if (least < gap) this.roundTrip[orderOf[stop]] = Math.max(this.roundTrip[orderOf[stop]], least);
    }
    this.overload = new Overload(routes, this.roundTrip);
  }

  /** Puts a stop back into the trip that holds the rest of its order, if it fits. */
  placeStray(stop: number): boolean {
    const { routes, insertion } = this;
    const { orderOf, firstStop } = routes.problem;
    let sibling = firstStop[orderOf[stop]];
    while (routes.tripOf[sibling] === NONE) sibling++;
    insertion.reset(Infinity);
    insertion.scanTrip(stop, routes.tripOf[sibling], 0);
    if (insertion.after === NONE) return false;
    routes.insert(stop, insertion.after, insertion.site);
    this.retime(routes.tripOf[stop]);
    return true;
  }

  /** Puts an order where it adds least, if that is less than `limit`. With `alone`, it prefers a trip of its own. */
  placeOrder(order: number, limit: number, alone: boolean): boolean {
    const { routes, stops, random } = this;
    const { firstStop } = routes.problem;
    const count = firstStop[order + 1] - firstStop[order];
    for (let i = 0; i < count; i++) {
      const other = i > 0 ? random.below(i + 1) : 0;
      stops[i] = stops[other];
      stops[other] = firstStop[order] + i;
    }
    if (alone && this.placeAlone(order, count, limit)) return true;
    let price = count === 1 ? this.bestForStop(stops[0], limit) : this.bestForStops(order, count, limit, false);
    if (this.overload.isAllowed && count > 1) price = this.bestForStops(order, count, price, true);
    if (this.roundTrip[order] < price && this.placeAlone(order, count, price)) return true;
    if (price >= limit) return false;
    for (let i = 0; i < count; i++) routes.insert(stops[i], this.chosen[2 * i], this.chosen[2 * i + 1]);
    this.retime(routes.tripOf[stops[0]]);
    this.work += 24 * count;
    return true;
  }

  private retime(trip: number): void {
    if (this.routes.problem.timed) this.schedule.updateVehicle(this.routes.vehicleOf[trip]);
  }

  /** Chooses the position for an order of one stop, and returns its price, or `limit` if there is none. */
  private bestForStop(stop: number, limit: number): number {
    const { routes, insertion } = this;
    const { trips, tripCount, problem } = routes;
    insertion.reset(limit);
    if (this.isLocal) insertion.scanNearby(stop, this.overload);
    // Before a new trip is opened for it, or it is left out, the stop is tried everywhere.
    if (!this.isLocal || insertion.price > this.roundTrip[problem.orderOf[stop]]) {
      for (let i = 0; i < tripCount; i++)
        insertion.scanTrip(stop, trips[i], this.overload.surcharge(trips[i], problem.load[stop]));
      this.work += 8 + (tripCount >> 1);
    }
    this.chosen[0] = insertion.after;
    this.chosen[1] = insertion.site;
    return insertion.price;
  }

  /** The same for an order of any size: among the trips that have room for it, or with `overloading` among the others. */
  private bestForStops(order: number, count: number, limit: number, overloading: boolean): number {
    const { routes } = this;
    const { trips, tripCount, load, problem } = routes;
    const own = problem.load[problem.firstStop[order]];
    const room = problem.capacity - own;
    let best = limit;
    for (let i = 0; i < tripCount; i++) {
      if (load[trips[i]] > room !== overloading) continue;
      const penalty = overloading ? this.overload.surcharge(trips[i], own) : 0;
      if (overloading && penalty >= best) continue;
      // Most trips lose on travel alone, which is quicker to tell.
      if (problem.timed && this.tryTrip(trips[i], count, best - penalty, false) + penalty >= best) continue;
      const price = this.tryTrip(trips[i], count, best - penalty, problem.timed) + penalty;
      if (price >= best) continue;
      best = price;
      [this.chosen, this.tried] = [this.tried, this.chosen];
    }
    this.work += 8 + (tripCount >> 1);
    return best;
  }

  /** Fills `tried` with the positions of the stops in a trip, one after the other, and returns their price. */
  private tryTrip(trip: number, count: number, limit: number, mindsTime: boolean): number {
    const { routes, insertion, stops, tried } = this;
    const { mark, cost, problem } = routes;
    let price = 0;
    insertion.mindsTime = mindsTime;
    for (let i = 0; i < count; i++) {
      // With gaps, a later stop may close one, and so take more off the price than this one adds.
      insertion.reset(i < count - 1 && problem.gap < Infinity ? Infinity : limit - price);
      insertion.scanTrip(stops[i], trip, 0);
      price = insertion.after === NONE ? Infinity : price + insertion.price;
      if (price === Infinity) break;
      tried[2 * i] = insertion.after;
      tried[2 * i + 1] = insertion.site;
      if (i === count - 1) break;
      routes.insert(stops[i], insertion.after, insertion.site);
      if (mindsTime) this.schedule.updateTrip(trip);
      this.work += 16;
    }
    insertion.mindsTime = problem.timed;
    if (routes.mark === mark) return price;
    routes.undoTo(mark);
    routes.cost = cost;
    if (mindsTime) this.schedule.updateTrip(trip);
    return price;
  }

  /** Gives an order a new trip, if that adds less than `limit`. */
  private placeAlone(order: number, count: number, limit: number): boolean {
    const { routes, stops, tried } = this;
    const { problem, mark } = routes;
    if (routes.tripCount >= this.tripLimit) return false;
    const before = problem.chained ? this.slotFor(order, count) : routes.freeVehicle;
    if (before === NONE) return false;
    const trip = routes.openTrip(before);
    if (problem.timed) this.schedule.open(trip);
    this.work += 24;
    if (this.tryTrip(trip, count, limit, problem.timed) >= limit) {
      routes.undoTo(mark);
      return false;
    }
    for (let i = 0; i < count; i++) routes.insert(stops[i], tried[2 * i], tried[2 * i + 1]);
    this.retime(trip);
    return true;
  }

  /** The trip or vehicle before which a new trip for an order seems to fit, with a leaning to idle vehicles. */
  private slotFor(order: number, count: number): number {
    const { routes, schedule, random } = this;
    const { trips, tripCount, firstVehicle, nodeCount, vehicleOf, problem } = routes;
    const { opens, closes, due, service, request } = problem;
    const stop = problem.firstStop[order];
    const [travel, serving] = [this.roundTrip[order], count * service[stop]];
    let [best, least] = [NONE, Infinity];
    const slots = tripCount + nodeCount - firstVehicle;
    for (let i = 0; i < slots; i++) {
      const node = i < tripCount ? trips[i] : firstVehicle + i - tripCount;
      const start = schedule.startBefore(node);
      const end = Math.max(start + travel, opens[stop]) + serving;
      if (start > closes[stop] || end > due[stop] || end > schedule.endBefore(node)) continue;
      const busy = schedule.end[vehicleOf[node]] - request.shiftStart + (end - start);
      const rank = busy * (1 + random.fraction() / 2);
      if (rank < least) [best, least] = [node, rank];
    }
    this.work += 3 * slots;
    return best;
  }
}
