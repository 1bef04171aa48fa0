/*
 * The search that is valid for every problem: asymmetric costs, order rules and a choice of sites. Its moves exchange
 * two stretches without turning either (Or, 1976, of any length; Kanellakis and Papadimitriou, 1980), reverse one at
 * its true cost, and move a stop to its best place and site. Its kicks exchange stretches at random, or take out some
 * stops that lie together and put each back where it is cheapest (Schrimpf and others, 2000).
 */
import type { Random } from '../../../core/random.js';
import { Neighbours } from '../../problem/candidate-lists.js';
import type { Prices } from '../../problem/prices.js';
import type { LocalSearch } from './chain.js';
import { Sequence } from './sequence.js';

const MAX_TAKEN = 12;
const MAX_KICKED_STRETCH = 30;
/** A stop that is put back tries every place if it has at most this many, and otherwise those near its neighbours. */
const FEW_PLACES = 64;
/** How many stops on each side of a kick choose their sites afresh. */
const SITE_WINDOW = 8;

export class OrOpt extends Sequence implements LocalSearch {
  readonly undirected: boolean = false;
  private readonly near: Neighbours;
  private readonly random: Random;
  private readonly saved: Int32Array;
  private savedCost = 0;
  /** The best insertion seen so far. `loss` starts as a fraction so that V8 stores it as a double from the start. */
  private readonly insertion: { loss: number; place: number; site: number } = { loss: 0.5, place: 0, site: 0 };
  /** By site: the cheapest path to it through a window, and the site before it. */
  private readonly reach: Float64Array;
  private readonly via: Int32Array;

  constructor(prices: Prices, lists: readonly number[][], random: Random) {
    super(prices);
    const onward = lists.map((list, site) => (site < lists.length - 1 ? list.filter((other) => other !== 0) : []));
    this.near = new Neighbours(onward, (from, to) => prices.step(from, to));
    this.random = random;
    this.saved = this.state.slice();
    this.reach = new Float64Array(lists.length);
    this.via = new Int32Array(lists.length);
  }

  read(): Int32Array {
    return this.sites.slice();
  }

  save(): void {
    this.saved.set(this.state);
    this.savedCost = this.cost;
  }

  restore(): void {
    this.state.set(this.saved);
    this.cost = this.savedCost;
  }

  improve(): boolean {
    if (this.active.length === 0) return false;
    const stop = this.active.take();
    const place = this.places[stop];
    if (place === this.length - 1 || this.tryExchange(place) || this.tryReversal(place)) return true;
    if (place > 0 && !this.tryMove(stop) && this.problem.firstSite[stop + 1] - this.problem.firstSite[stop] > 1) {
      this.chooseSites(Math.max(0, place - SITE_WINDOW), Math.min(this.length - 1, place + SITE_WINDOW));
    }
    return true;
  }

  kick(): void {
    const { random, length } = this;
    this.work += 20 + (length >> 5);
    const longest = Math.min(MAX_KICKED_STRETCH, length >> 1);
    for (let tries = 3 * random.below(2); tries > 0; tries--) {
      const p = random.below(length - 1);
      const q = p + 1 + random.below(longest);
      const r = q + 1 + random.below(longest);
      const s = r + 1 + random.below(longest);
      if (s > length - 2 || this.binds(p + 1, q, q + 1, s) || this.binds(q + 1, r, r + 1, s)) continue;
      // Three stretches change places, since a single move would undo an exchange of two.
      this.exchange(p, q, r);
      this.exchange(p, r, s);
      return;
    }
    this.rebuild();
  }

  private tryExchange(i: number): boolean {
    const { sites, prices } = this;
    const { first, sites: near, costs } = this.near;
    const cut = this.stepAfter(i);
    for (let slot = first[sites[i]]; slot < first[sites[i] + 1] && costs[slot] < cut; slot++) {
      const j = this.placeOf(near[slot]) - 1;
      if (j < 0 || j === i) continue;
      const gain = cut - costs[slot] + this.stepAfter(j);
      for (let next = first[sites[j]]; next < first[sites[j] + 1] && costs[next] < gain; next++, this.work++) {
        const k = this.placeOf(near[next]) - 1;
        // The three cuts must come in this order round the cycle.
        if (k < 0 || !(i < j ? k > j || k < i : k > j && k < i)) continue;
        if (gain - costs[next] + this.stepAfter(k) - prices.step(sites[k], sites[i + 1]) <= prices.noise) continue;
        const p = Math.min(i, j, k);
        const r = Math.max(i, j, k);
        const q = i + j + k - p - r;
        if (this.binds(p + 1, q, q + 1, r)) continue;
        this.exchange(p, q, r);
        return true;
      }
    }
    return false;
  }

  private tryReversal(i: number): boolean {
    const { sites, prices } = this;
    const { first, sites: near, costs } = this.near;
    for (let shift = 0; shift <= Math.min(1, i); shift++) {
      const cut = this.stepAfter(i - shift);
      for (let slot = first[sites[i]]; slot < first[sites[i] + 1] && costs[slot] < cut; slot++, this.work++) {
        const j = this.placeOf(near[slot]);
        const p = Math.min(i, j) - shift;
        const q = Math.max(i, j) - shift;
        if (p < 0 || q - p < 2 || q === this.length - 1) continue;
        const joined = prices.step(sites[p], sites[q]) + prices.step(sites[p + 1], sites[q + 1]);
        const gain = this.stepAfter(p) + this.stepAfter(q) - joined;
        if (gain <= 0 && !prices.symmetric) continue;
        if (gain - this.reversalLoss(p + 1, q) <= prices.noise || this.binds(p + 1, q, p + 1, q)) continue;
        this.reverse(p, q);
        return true;
      }
    }
    return false;
  }

  private tryMove(stop: number): boolean {
    const { sites, prices, insertion } = this;
    const from = this.places[stop];
    const saving = this.stepAfter(from - 1) + this.stepAfter(from) - prices.step(sites[from - 1], sites[from + 1]);
    this.findInsertion(stop, 0);
    if (saving - insertion.loss <= prices.noise) return false;
    this.remove(from);
    this.insertAfter(insertion.place - +(insertion.place > from), insertion.site);
    return true;
  }

  /** Finds the best place and site for a stop, apart from where it is. Up to `few` places are all tried. */
  private findInsertion(stop: number, few: number): void {
    const { firstSite } = this.problem;
    const { first, sites: near } = this.near;
    const low = this.limit(stop, -1);
    const high = this.limit(stop, 1) - 1;
    this.insertion.loss = Infinity;
    for (let site = firstSite[stop]; site < firstSite[stop + 1]; site++) {
      if (high - low < few) {
        for (let place = low; place <= high; place++) this.weigh(site, place);
        continue;
      }
      this.weigh(site, low);
      this.weigh(site, high);
      for (let slot = first[site]; slot < first[site + 1]; slot++) {
        const place = this.places[this.problem.stopOf[near[slot]]];
        if (place >= low && place <= high) this.weigh(site, place);
        if (place > low && place <= high + 1) this.weigh(site, place - 1);
      }
    }
  }

  private weigh(site: number, place: number): void {
    const { sites, prices, insertion } = this;
    const own = this.places[this.problem.stopOf[site]];
    if (own === place || own === place + 1) return;
    const loss = prices.step(sites[place], site) + prices.step(site, sites[place + 1]) - this.stepAfter(place);
    this.work++;
    if (loss >= insertion.loss) return;
    insertion.loss = loss;
    insertion.place = place;
    insertion.site = site;
  }

  /** Gives the stops between two places the sites that are cheapest for their order: a shortest path through layers. */
  private chooseSites(low: number, high: number): void {
    const { sites, reach, via, prices } = this;
    const { firstSite, stopOf } = this.problem;
    let [begin, finish] = [sites[low], sites[low] + 1];
    let present = 0;
    reach[begin] = 0;
    for (let place = low + 1; place <= high; place++) {
      const from = place < high ? firstSite[stopOf[sites[place]]] : sites[high];
      const to = place < high ? firstSite[stopOf[sites[place]] + 1] : from + 1;
      for (let site = from; site < to; site++) {
        reach[site] = Infinity;
        for (let last = begin; last < finish; last++) {
          const cost = reach[last] + prices.step(last, site);
          if (cost >= reach[site]) continue;
          reach[site] = cost;
          via[site] = last;
        }
      }
      this.work += 1 + (((to - from) * (finish - begin)) >> 1);
      present += this.stepAfter(place - 1);
      begin = from;
      finish = to;
    }
    if (present - reach[sites[high]] <= prices.noise) return;
    for (let place = high - 1; place > low; place--) {
      if (via[sites[place + 1]] !== sites[place]) this.replace(place, via[sites[place + 1]]);
    }
  }

  /** Takes out a few runs of stops that lie near each other, and puts them back in a random order. */
  private rebuild(): void {
    const { random, sites, places } = this;
    const { stopOf, earlier, later } = this.problem;
    const { first, sites: near } = this.near;
    const taken: number[] = [];
    let place = 1 + random.below(this.length - 2);
    for (let left = 2 + random.below(MAX_TAKEN); left > 0; left--) {
      const site = sites[place];
      const stop = stopOf[site];
      if (!taken.includes(stop)) taken.splice(random.below(taken.length + 1), 0, stop);
      const choice = random.below(4);
      const bound = random.below(2) && later[stop].length > 0 ? later[stop] : earlier[stop];
      if (choice === 0 && bound.length > 0) place = places[bound[random.below(bound.length)]];
      else if (choice > 1 || first[site] === first[site + 1]) place++;
      else place = places[stopOf[near[first[site] + random.below(first[site + 1] - first[site])]]];
      if (place === this.length - 1) place = 1;
    }
    for (const stop of taken) this.remove(places[stop]);
    for (const stop of taken) {
      this.findInsertion(stop, FEW_PLACES);
      this.insertAfter(this.insertion.place, this.insertion.site);
    }
  }
}
