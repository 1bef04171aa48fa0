import { IntList } from '../../core/arrays.js';
import type { Random } from '../../core/random.js';
import type { Neighbours } from './neighbours.js';
import { NONE, type Routes } from './routes.js';

/** The longest string, and the mean number of stops in all strings. A ruin that takes whole orders needs fewer. */
const STOP_STRINGS = { longest: 10, meanRemoved: 10 };
const ORDER_STRINGS = { longest: 3, meanRemoved: 7 };

/** Where orders have several stops, the share of ruins that take whole orders. The others only reroute trips. */
const WHOLE_ORDER_RATE = 0.85;

/** The share of strings whose middle stays, and the mean length of that middle. */
const SPLIT_RATE = 0.5;
const MEAN_KEPT = 10;

/** Adjacent string removal (Christiaens and Vanden Berghe, 2020): takes runs of stops out of trips that pass close by. */
export class Ruin {
  /** The orders that were taken out whole. */
  readonly orders: IntList = new IntList();
  /** The stops that were taken out while others of their order stayed. They must go back into the same trip. */
  readonly strays: IntList = new IntList();
  private readonly removed: IntList = new IntList();
  private readonly ruined: IntList = new IntList();
  private readonly routes: Routes;
  private readonly neighbours: Neighbours;
  private readonly random: Random;

  constructor(routes: Routes, neighbours: Neighbours, random: Random) {
    this.routes = routes;
    this.neighbours = neighbours;
    this.random = random;
  }

  /** Removes strings near a stop, and returns the work. It leaves the trips that it empties open. */
  around(seed: number): number {
    const { routes, neighbours, random, ruined, removed } = this;
    const { tripOf, length, problem } = routes;
    const batched = problem.stopCount > problem.orders.length && random.fraction() < WHOLE_ORDER_RATE;
    const sizes = batched ? ORDER_STRINGS : STOP_STRINGS;
    const longest = Math.min(sizes.longest, problem.stopCount / Math.max(1, routes.tripCount));
    const strings = Math.floor(1 + random.fraction() * ((4 * sizes.meanRemoved) / (1 + longest) - 1));
    ruined.length = removed.length = 0;
    const first = neighbours.listOf(seed);
    let at = first;
    for (; at < first + neighbours.count && ruined.length < strings; at++) {
      const stop = neighbours.stops[at];
      const trip = tripOf[stop];
      if (trip === NONE || this.isRuined(trip)) continue;
      ruined.push(trip);
      this.removeString(
        stop,
        Math.min(length[trip], Math.floor(1 + random.fraction() * Math.min(length[trip], longest))),
      );
    }
    this.sortRemoved(batched);
    return 40 + 2 * (at - first) + 8 * routes.mark;
  }

  /** Removes the lightest trip's stops. */
  lightestTrip(): void {
    const { routes, removed } = this;
    const { next, load, trips, tripCount, problem } = routes;
    const trip = trips.subarray(0, tripCount).reduce((a, b) => (load[b] < load[a] ? b : a));
    removed.length = 0;
    while (next[trip] < problem.stopCount) {
      removed.push(next[trip]);
      routes.remove(next[trip]);
    }
    this.sortRemoved(true);
  }

  private isRuined(trip: number): boolean {
    const { items, length } = this.ruined;
    for (let i = 0; i < length; i++) if (items[i] === trip) return true;
    return false;
  }

  /** Removes `count` stops from a run that holds `stop`. Half the time, the run is longer and its middle stays. */
  private removeString(stop: number, count: number): void {
    const { routes, random } = this;
    const { next, previous, problem } = routes;
    const { stopCount } = problem;
    const spare = routes.length[routes.tripOf[stop]] - count;
    let kept = 0;
    if (count > 1 && spare > 0 && random.fraction() < SPLIT_RATE) {
      kept = Math.min(spare, 1 + Math.floor(-Math.log(1 - random.fraction()) * MEAN_KEPT));
    }
    const span = count + kept;
    let [first, before, after] = [stop, 0, 0];
    for (let node = next[stop]; node < stopCount && after < span - 1; node = next[node]) after++;
    for (let node = previous[stop]; node < stopCount && before < span - 1; node = previous[node]) before++;
    const least = span - 1 - after;
    for (let steps = least + random.below(before - least + 1); steps > 0; steps--) first = previous[first];
    const keptFrom = kept > 0 ? 1 + random.below(count - 1) : span;
    for (let i = 0, node = first; i < span; i++) {
      const following = next[node];
      if (i < keptFrom || i >= keptFrom + kept) {
        routes.remove(node);
        this.removed.push(node);
      }
      node = following;
    }
  }

  /** Sorts the removed stops into whole orders and strays. With `wholeOrders`, an order that lost one stop loses all. */
  private sortRemoved(wholeOrders: boolean): void {
    const { routes, removed, orders, strays } = this;
    const { tripOf } = routes;
    const { orderOf, firstStop } = routes.problem;
    orders.length = strays.length = 0;
    for (let i = 0; i < removed.length; i++) {
      const order = orderOf[removed.items[i]];
      let isWhole = true;
      let isListed = false;
      if (firstStop[order + 1] - firstStop[order] > 1) {
        for (let stop = firstStop[order]; stop < firstStop[order + 1]; stop++) {
          if (tripOf[stop] === NONE) continue;
          if (wholeOrders) routes.remove(stop);
          else isWhole = false;
        }
        for (let k = 0; k < orders.length; k++) if (orders.items[k] === order) isListed = true;
      }
      if (!isWhole) strays.push(removed.items[i]);
      else if (!isListed) orders.push(order);
    }
  }
}
