import type { Prices } from '../../problem/prices.js';
import type { Problem } from '../../problem/problem.js';
import { ActiveQueue } from './chain.js';

/**
 * A tour in visiting order, with the edits that a directed search makes. Each edit keeps `cost` up to date and puts
 * the stops beside each changed step in the active queue. Whether the order rules allow an edit is a separate question.
 */
export class Sequence {
  cost = 0;
  work = 0;
  /** Less than the number of stops while some are taken out. */
  length: number;
  /** The sites in order, and then by stop its place, or -1 while it is out. */
  readonly state: Int32Array;
  readonly sites: Int32Array;
  readonly places: Int32Array;
  readonly active: ActiveQueue;
  protected readonly problem: Problem;
  protected readonly prices: Prices;
  /** By stop: the number of the last `limit` search that passed it. */
  private readonly passed: Float64Array;
  private searches = 0;

  constructor(prices: Prices) {
    const { count } = prices.problem;
    this.prices = prices;
    this.problem = prices.problem;
    this.length = count;
    this.state = new Int32Array(2 * count);
    this.sites = this.state.subarray(0, count);
    this.places = this.state.subarray(count);
    this.active = new ActiveQueue(count);
    this.passed = new Float64Array(count);
  }

  load(tour: Int32Array): void {
    this.sites.set(tour);
    this.renumber(0, tour.length - 1);
    for (const site of tour) this.active.add(this.problem.stopOf[site]);
  }

  /** The place of a site, or -1 if the tour does not use it. */
  placeOf(site: number): number {
    const place = this.places[this.problem.stopOf[site]];
    return place >= 0 && this.sites[place] === site ? place : -1;
  }

  /** The cost of the step that leaves a place. */
  stepAfter(place: number): number {
    return this.prices.step(this.sites[place], this.sites[place + 1]);
  }

  /** Whether a stop in the places `low` to `high` must come before one in the places `from` to `to`. */
  binds(low: number, high: number, from: number, to: number): boolean {
    const { ordered, later, stopOf } = this.problem;
    for (let place = low; ordered && place <= high; place++, this.work++) {
      for (const stop of later[stopOf[this.sites[place]]]) {
        if (this.places[stop] >= from && this.places[stop] <= to) return true;
      }
    }
    return false;
  }

  /** The last place that `stop` must follow (side -1), or the first that it must precede (side 1). */
  limit(stop: number, side: number): number {
    let limit = side < 0 ? 0 : this.length - 1;
    const rules = side < 0 ? this.problem.earlier : this.problem.later;
    if (rules[stop].length === 0) return limit;
    this.searches++;
    // A rule through a stop that is out still holds.
    for (const open = [stop]; open.length > 0; ) {
      for (const other of rules[open.pop() as number]) {
        const place = this.places[other];
        this.work++;
        if (place >= 0) limit = side < 0 ? Math.max(limit, place) : Math.min(limit, place);
        else if (this.passed[other] !== this.searches) open.push(other);
        this.passed[other] = this.searches;
      }
    }
    return limit;
  }

  /** Exchanges the stretch after place `p`, up to `q`, with the one that follows it, up to `r`. */
  exchange(p: number, q: number, r: number): void {
    this.cost -= this.cutAfter(p) + this.cutAfter(q) + this.cutAfter(r);
    this.mirror(p + 1, q);
    this.mirror(q + 1, r);
    this.mirror(p + 1, r);
    this.renumber(p + 1, r);
    this.cost += this.stepAfter(p) + this.stepAfter(p + r - q) + this.stepAfter(r);
  }

  /** How much more expensive the steps within the places `low` to `high` are when taken backwards. */
  reversalLoss(low: number, high: number): number {
    const { sites, prices } = this;
    if (prices.symmetric) return 2 * (prices.halfPotential[sites[low]] - prices.halfPotential[sites[high]]);
    let loss = 0;
    for (let place = low; place < high; place++)
      loss += prices.step(sites[place + 1], sites[place]) - this.stepAfter(place);
    this.work += high - low;
    return loss;
  }

  /** Reverses the stretch after place `p`, up to `q`. */
  reverse(p: number, q: number): void {
    this.cost += this.reversalLoss(p + 1, q) - this.cutAfter(p) - this.cutAfter(q);
    this.mirror(p + 1, q);
    this.renumber(p + 1, q);
    this.cost += this.stepAfter(p) + this.stepAfter(q);
  }

  remove(place: number): void {
    this.cost -= this.cutAfter(place - 1) + this.cutAfter(place);
    this.places[this.problem.stopOf[this.sites[place]]] = -1;
    this.sites.copyWithin(place, place + 1, this.length--);
    this.renumber(place, this.length - 1);
    this.cost += this.stepAfter(place - 1);
  }

  insertAfter(place: number, site: number): void {
    this.cost -= this.cutAfter(place);
    this.sites.copyWithin(place + 2, place + 1, this.length++);
    this.sites[place + 1] = site;
    this.renumber(place + 1, this.length - 1);
    this.cost += this.cutAfter(place) + this.stepAfter(place + 1);
  }

  /** Serves the stop in a place from another of its sites. */
  replace(place: number, site: number): void {
    this.cost -= this.cutAfter(place - 1) + this.cutAfter(place);
    this.sites[place] = site;
    this.cost += this.stepAfter(place - 1) + this.stepAfter(place);
  }

  /** Puts both ends of a step in the active queue, and returns its cost. */
  private cutAfter(place: number): number {
    const { stopOf } = this.problem;
    this.active.add(stopOf[this.sites[place]]);
    this.active.add(stopOf[this.sites[place + 1]]);
    this.work += 2;
    return this.stepAfter(place);
  }

  private mirror(low: number, high: number): void {
    const { sites } = this;
    for (let up = low, down = high; up < down; up++, down--) {
      const site = sites[up];
      sites[up] = sites[down];
      sites[down] = site;
    }
  }

  private renumber(low: number, high: number): void {
    const { sites, places } = this;
    const { stopOf } = this.problem;
    for (let place = low; place <= high; place++) places[stopOf[sites[place]]] = place;
    this.work += (high - low) >> 3;
  }
}
