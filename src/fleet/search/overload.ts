import type { Routes } from './routes.js';

/** The factors by which the price rises after a slice that ends with an overload, and falls after one that does not. */
const RISE = 1.01;
const FALL = 0.995;

/** The price stays within this factor of its first value. */
const RANGE = 1000;

/**
 * The price of load above the capacity. When trips are nearly full, few orders can change places without one of them
 * overflowing for a while, so the search may pass through such plans (Gendreau, Hertz and Laporte, 1994).
 */
export class Overload {
  /** Whether an insertion may overload a trip. */
  isAllowed = false;
  /** What a unit of load above the capacity adds to the score. */
  price: number;
  /** Only orders of several stops gain by it: single stops are small enough to be exchanged as they are. */
  readonly applies: boolean;
  private readonly firstPrice: number;
  private readonly routes: Routes;

  constructor(routes: Routes, roundTrip: Float64Array) {
    const { load, capacity, stopCount, orders, gap } = routes.problem;
    const sum = (values: Float64Array): number => values.reduce((total, value) => total + value, 0);
    this.routes = routes;
    this.applies = stopCount > orders.length && sum(load) > capacity && gap === Infinity;
    this.price = this.firstPrice = this.applies ? (sum(roundTrip) || 1) / sum(load) : 0;
  }

  /** What the routes' overload adds to the score. */
  get penalty(): number {
    if (!this.applies) return 0;
    const { trips, tripCount, load, problem } = this.routes;
    let excess = 0;
    for (let i = 0; i < tripCount; i++)
      if (load[trips[i]] > problem.capacity) excess += load[trips[i]] - problem.capacity;
    return excess * this.price;
  }

  /** Steers the price so that the routes are within the capacity for about two thirds of the time. */
  adapt(): void {
    const price = this.price * (this.penalty > 0 ? RISE : FALL);
    this.price = Math.min(this.firstPrice * RANGE, Math.max(this.firstPrice / RANGE, price));
  }
}
