/*
 * Held and Karp's relaxation (1970). A tour is a spanning tree of the stops between its ends, with a step from the start
 * and one to the end: a 1-tree. A penalty on each stop, paid for each step that touches it beyond two, changes the cost
 * of no tour. On asymmetric costs, neither does one on each site, paid for leaving it and repaid for entering it.
 * So under any penalties the cheapest 1-tree is a lower bound. It ignores the order rules.
 */
import type { Task } from '../../../core/job.js';
import type { Prices } from '../../problem/prices.js';
import { SpanningTree } from './spanning-tree.js';

/** Far more than the rounding of a sum of ten thousand terms, as a share of their size. */
const ROUNDING = 1e-11;

export class OneTree {
  /** Over the steps that were added so far, so that its weight is no bound until `scan` has checked the others. */
  readonly tree: SpanningTree;
  /** A list of penalties holds those of the stops, and then, on asymmetric costs, those of the sites. */
  readonly dimensions: number;
  private readonly prices: Prices;
  private readonly leave: Float64Array;
  private readonly enter: Float64Array;
  /** By site: the cost from the start, and to the end. */
  private readonly starts: Float64Array;
  private readonly ends: Float64Array;
  /** What the steps at the ends weigh in the last 1-tree, and what all of it does. */
  private endsWeight = 0;
  private value = 0;

  constructor(prices: Prices) {
    const { count, costs } = prices.problem;
    const end = costs.size - 1;
    this.prices = prices;
    this.tree = new SpanningTree(prices);
    this.dimensions = count + (prices.symmetric ? 0 : costs.size);
    this.leave = new Float64Array(costs.size);
    this.enter = new Float64Array(costs.size);
    this.starts = this.leave.map((_, site) => (site % end ? prices.step(0, site) : Infinity));
    this.ends = this.leave.map((_, site) => (site % end ? prices.step(site, end) : Infinity));
  }

  /** The weight of the cheapest 1-tree, less the penalties of a tour. `slope` gets its excess for each penalty. */
  evaluate(penalties: Float64Array, slope: Float64Array): number {
    const { leave, enter, tree } = this;
    const { problem, symmetric, halfPotential } = this.prices;
    const { count, stopOf } = problem;
    for (let site = 1; site < leave.length - 1; site++) {
      const tilt = symmetric ? halfPotential[site] : penalties[count + site];
      leave[site] = penalties[stopOf[site]] + tilt;
      enter[site] = penalties[stopOf[site]] - tilt;
    }
    let value = tree.build(leave, enter);
    slope.fill(0);
    for (let stop = 1; stop < count - 1; stop++) {
      value -= 2 * penalties[stop];
      slope[stop] -= 2;
      if (stop > 1) this.tally(slope, tree.from[tree.step[stop]], tree.to[tree.step[stop]]);
    }
    const [first, last] = this.chooseEnds();
    this.tally(slope, last, first);
    this.endsWeight = this.starts[first] + enter[first] + this.ends[last] + leave[last];
    this.value = value + this.endsWeight;
    return this.value;
  }

  /**
   * Compares every step with the last 1-tree, in O(sites²), and returns a true bound. A step's *excess* is what the
   * cheapest 1-tree that holds it weighs beyond that one. `visit` gets each step whose excess is below `limits` at
   * either of its sites; on symmetric costs, only from the lesser site.
   */
  *scan(limits: Float64Array, visit: (from: number, to: number, excess: number) => void): Task<number> {
    const { prices, leave, enter, tree } = this;
    const { costs, count, stopOf, firstSite } = prices.problem;
    const end = costs.size - 1;
    const heaviest = new Float64Array(count);
    // Each stop hangs from one step in the true tree, which so gains at most this much on ours.
    const gains = new Float64Array(count);
    for (let stop = 1; stop < count - 1; stop++) {
      tree.heaviestFrom(stop, heaviest);
      for (let from = firstSite[stop]; from < firstSite[stop + 1]; from++) {
        const row = costs.row(from);
        for (let to = prices.symmetric ? firstSite[stop + 1] : 1; to < end; to++) {
          const rest = leave[from] + enter[to] - heaviest[stopOf[to]];
          const quick = Math.min(row[to], prices.ceiling) + rest;
          if (quick >= limits[from] && quick >= limits[to] && quick >= 0) continue;
          const excess = prices.step(from, to) + rest;
          gains[stop] = Math.max(gains[stop], -excess);
          gains[stopOf[to]] = Math.max(gains[stopOf[to]], -excess);
          if (excess < Math.max(limits[from], limits[to])) visit(from, to, excess);
        }
        yield (end >> (prices.symmetric ? 2 : 1)) + costs.takeWork();
      }
    }
    this.scanEnds(limits, visit);
    const size = leave.reduce((sum, penalty, site) => sum + Math.abs(penalty) + Math.abs(enter[site]), 0);
    return gains.reduce((bound, gain) => bound - gain, this.value) - ROUNDING * (Math.abs(this.value) + size);
  }

  private scanEnds(limits: Float64Array, visit: (from: number, to: number, excess: number) => void): void {
    const end = limits.length - 1;
    const starts = this.starts.map((cost, site) => cost + this.enter[site]);
    const ends = this.ends.map((cost, site) => cost + this.leave[site]);
    const [leastStart, leastEnd] = [starts, ends].map((weights) => weights.reduce((a, b) => Math.min(a, b)));
    for (let site = 1; site < end; site++) {
      const asFirst = Math.max(0, starts[site] + leastEnd - this.endsWeight);
      const asLast = Math.max(0, ends[site] + leastStart - this.endsWeight);
      if (asFirst < Math.max(limits[0], limits[site])) visit(0, site, asFirst);
      if (asLast < Math.max(limits[end], limits[site])) visit(site, end, asLast);
    }
  }

  /** The lightest first and last sites that belong to different stops. */
  private chooseEnds(): [number, number] {
    const { starts, ends, enter, leave } = this;
    const { stopOf } = this.prices.problem;
    const first = this.lightest(starts, enter, 0);
    const last = this.lightest(ends, leave, 0);
    if (stopOf[first] !== stopOf[last]) return [first, last];
    const otherFirst = this.lightest(starts, enter, stopOf[last]);
    const otherLast = this.lightest(ends, leave, stopOf[first]);
    const weigh = (a: number, b: number): number => starts[a] + enter[a] + ends[b] + leave[b];
    return weigh(first, otherLast) <= weigh(otherFirst, last) ? [first, otherLast] : [otherFirst, last];
  }

  private lightest(costs: Float64Array, penalties: Float64Array, exceptStop: number): number {
    const { stopOf } = this.prices.problem;
    let lightest = 0;
    let least = Infinity;
    for (let site = 1; site < costs.length - 1; site++) {
      if (costs[site] + penalties[site] >= least || stopOf[site] === exceptStop) continue;
      least = costs[site] + penalties[site];
      lightest = site;
    }
    return lightest;
  }

  private tally(slope: Float64Array, left: number, entered: number): void {
    const { count, stopOf } = this.prices.problem;
    slope[stopOf[left]]++;
    slope[stopOf[entered]]++;
    if (this.prices.symmetric) return;
    slope[count + left]++;
    slope[count + entered]--;
  }
}
