/*
 * Chained local search (Martin, Otto and Felten, 1991): kick the tour, improve it again near the kick, and keep the
 * result unless it is worse. Where costs are found on demand, the search reads lower bounds, and only a tour that
 * looks better is priced in full.
 */
import { SLICE, type Task } from '../../../core/job.js';
import type { Random } from '../../../core/random.js';
import type { Incumbent } from '../../problem/incumbent.js';
import type { Prices } from '../../problem/prices.js';

/** A tour, and the moves that improve it. */
export interface LocalSearch {
  /** The tour's cost, as far as the moves have tracked it. */
  cost: number;
  /** The work done since the caller last cleared it. */
  work: number;
  /** Whether it prices by `link`, and so does not care which way round the tour goes. */
  readonly undirected: boolean;
  /** Takes a tour, and makes all of it active. */
  load(tour: Int32Array): void;
  read(): Int32Array;
  /** Improves near one active place. False when none is left. */
  improve(): boolean;
  kick(): void;
  save(): void;
  restore(): void;
}

/** The sites near which a move may still gain (Bentley's don't-look bits): first in first out, each at most once. */
export class ActiveQueue {
  length = 0;
  private head = 0;
  private readonly ring: Int32Array;
  private readonly listed: Uint8Array;

  constructor(size: number) {
    this.ring = new Int32Array(size);
    this.listed = new Uint8Array(size);
  }

  add(item: number): void {
    if (this.listed[item]) return;
    this.listed[item] = 1;
    this.ring[(this.head + this.length++) % this.ring.length] = item;
  }

  take(): number {
    const item = this.ring[this.head];
    this.head = (this.head + 1) % this.ring.length;
    this.length--;
    this.listed[item] = 0;
    return item;
  }
}

/** Once a search has stalled, it may keep a tour that is worse by this many mean steps. Weaker moves need more. */
const UNDIRECTED_TEMPERATURE = 1;
const DIRECTED_TEMPERATURE = 6;

export class Chain {
  kicks = 0;
  private readonly search: LocalSearch;
  private readonly prices: Prices;
  private readonly best: Incumbent;
  private readonly random: Random;
  /** The cost of the saved tour, and the least that it has been. */
  private kept = Infinity;
  private record = Infinity;
  /** The cost of the best tour when this chain last saw it. */
  private seen = Infinity;

  constructor(search: LocalSearch, prices: Prices, best: Incumbent, random: Random) {
    this.search = search;
    this.prices = prices;
    this.best = best;
    this.random = random;
  }

  /** Never ends. It starts again from the best tour whenever another search has improved that. */
  *run(): Task<void> {
    const { search, best, prices, random } = this;
    const { costs, count } = best.problem;
    const maxTemperature = search.undirected ? UNDIRECTED_TEMPERATURE : DIRECTED_TEMPERATURE;
    yield* this.adopt();
    for (let [left, period] = [0, 8 * count]; ; this.kicks++) {
      if (best.cost < this.seen) yield* this.adopt();
      search.kick();
      do if (search.work >= SLICE) yield this.takeWork();
      while (search.improve());
      // Only gains are kept until the search stalls. Then it anneals, over a longer period each time.
      if (--left < -period / 4) left = period = Math.ceil(1.5 * period);
      const temperature = (Math.max(0, left / period) * maxTemperature * this.record) / count;
      const limit = this.kept + temperature * random.fraction() * random.fraction() + prices.noise;
      const same = Math.abs(search.cost - this.kept) <= prices.noise;
      if (!costs.matrix && search.cost <= limit) search.cost = same ? Infinity : yield* this.price(search.read());
      if (left < 0 && search.cost < this.record - prices.noise) left = 0;
      if (search.cost <= limit) this.keep();
      else search.restore();
    }
  }

  /** Improves the best tour as far as moves alone can, or a few times over where prices turn out higher. */
  private *adopt(): Task<void> {
    const { search, best } = this;
    let tour = best.tour;
    this.record = Infinity;
    for (let round = 0, hoped = -1; round < 4; round++) {
      const cost = yield* this.price(tour);
      search.load(tour);
      search.cost = cost;
      if (cost < this.record) this.keep();
      if (cost <= hoped + this.prices.noise) break;
      while (search.improve()) if (search.work >= SLICE) yield this.takeWork();
      hoped = search.cost;
      tour = search.read();
    }
    search.restore();
    this.seen = best.cost;
  }

  private keep(): void {
    const { search, best, prices } = this;
    search.save();
    this.kept = search.cost;
    if (search.cost >= this.record - prices.noise) return;
    const tour = search.read();
    this.record = search.cost;
    best.offer(tour);
    if (search.undirected && !prices.symmetric && best.problem.closed) {
      tour.subarray(1, -1).reverse();
      best.offer(tour);
    }
    this.seen = best.cost;
    search.work += tour.length;
  }

  /** The exact cost of a tour, in the search's own terms. */
  private *price(tour: Int32Array): Task<number> {
    const { prices, search } = this;
    let cost = 0;
    for (let i = 1; i < tour.length; i++) {
      prices.makeExact(tour[i - 1], tour[i], search.undirected);
      cost += search.undirected ? prices.link(tour[i - 1], tour[i]) : prices.step(tour[i - 1], tour[i]);
      search.work += 1 + prices.problem.costs.takeWork();
      if (search.work >= SLICE) yield this.takeWork();
    }
    return cost;
  }

  private takeWork(): number {
    const { work } = this.search;
    this.search.work = 0;
    return work + this.prices.problem.costs.takeWork();
  }
}
