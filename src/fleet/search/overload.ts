import type { Routes } from './routes.js';

/** The share of trips that may be overloaded at the start of a cycle, and the share of a cycle by which none may. */
const FIRST_SHARE = 0.2;
const OPEN_UNTIL = 0.75;

/** How often in a cycle all overload is driven out, so that the best plan so far keeps up with the search. */
const DRAINS = 8;

/** The most that the price changes in a slice. With many orders, loads answer slowly, so it changes by less. */
const FASTEST_STEP = 1.02;
const STEP_TIMES_ORDERS = 1.5;

/** The price stays within this factor of its first value. */
const RANGE = 1000;

/** Trips with fewer stops than this do better without overload, since one more stop is a large part of their load. */
const FEWEST_STOPS_PER_TRIP = 5;

/**
 * The price of load above the capacity. When trips are nearly full, few orders can change places without one of them
 * overflowing for a while, so the search may pass through such plans (Gendreau, Hertz and Laporte, 1994).
 */
export class Overload {
  /** Whether this part of the cycle has any use for overload, and whether the move in hand may add some. */
  isOpen = false;
  isAllowed = false;
  /** What a unit of load above the capacity adds to the score. */
  price: number;
  private readonly applies: boolean;
  private readonly firstPrice: number;
  private readonly step: number;
  /** The price between drains. */
  private steadyPrice: number;
  /** The part of the cycle that began with the last complete drain. */
  private drainedPart = 0;
  private readonly routes: Routes;

  constructor(routes: Routes, roundTrip: Float64Array) {
    const { load, capacity, stopCount, orders, gap } = routes.problem;
    const sum = (values: Float64Array): number => values.reduce((total, value) => total + value, 0);
    const fullTrips = sum(load) / capacity;
    const hasLongTrips = stopCount > orders.length || stopCount >= FEWEST_STOPS_PER_TRIP * fullTrips;
    this.routes = routes;
    this.applies = fullTrips > 1 && hasLongTrips && gap === Infinity;
    this.price = this.steadyPrice = this.firstPrice = this.applies ? (sum(roundTrip) || 1) / sum(load) : 0;
    this.step = Math.min(FASTEST_STEP, 1 + STEP_TIMES_ORDERS / orders.length);
  }

  /** What the routes' overload adds to the score. */
  get penalty(): number {
    return this.isOpen ? this.routes.excess * this.price : 0;
  }

  /** What it adds to the score to put more load on a trip, or Infinity if that is not allowed. */
  surcharge(trip: number, more: number): number {
    const excess = this.routes.load[trip] + more - this.routes.problem.capacity;
    return excess <= 0 ? 0 : this.isAllowed ? this.price * Math.min(excess, more) : Infinity;
  }

  /** Steers the price after a slice, so that ever fewer trips are overloaded as the cycle goes on. */
  adapt(phase: number): void {
    if (!this.applies) return;
    const { trips, tripCount, load, problem } = this.routes;
    let overloaded = 0;
    for (let i = 0; i < tripCount; i++) if (load[trips[i]] > problem.capacity) overloaded++;
    const part = Math.floor(phase * DRAINS);
    const isLate = phase >= OPEN_UNTIL;
    this.isOpen = overloaded > 0 || !isLate;
    if (overloaded === 0) this.drainedPart = part;
    if (isLate || part !== this.drainedPart) {
      this.price = Math.min(this.firstPrice * RANGE, this.price * FASTEST_STEP);
      return;
    }
    const wanted = FIRST_SHARE * tripCount * (1 - phase / OPEN_UNTIL);
    // Where not even one trip should be overloaded, the slower fall keeps it so for two thirds of the time.
    const price = this.steadyPrice * this.step ** (overloaded > wanted ? 1 : wanted < 1 ? -0.5 : -1);
    this.price = this.steadyPrice = Math.min(this.firstPrice * RANGE, Math.max(this.firstPrice / RANGE, price));
  }
}
