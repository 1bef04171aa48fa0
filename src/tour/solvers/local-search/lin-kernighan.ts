/*
 * Lin and Kernighan's search (1973), with double-bridge kicks placed by a random walk (Applegate, Cook and Rohe, 2003).
 * Cutting one link leaves a path from a free end to an anchor. Each step joins the free end to a near site and cuts
 * the link before that site, whose other end becomes free:
 *
 *     free ····· cut  near ····· anchor      →      cut ····· free  near ····· anchor
 *
 * It goes on while the links cut outweigh those joined, and keeps the step after which closing the path gains most.
 * The tour is a cycle here, in which the link from the end back to the start is never cut.
 */
import type { Random } from '../../../core/random.js';
import { Neighbours } from '../../problem/candidate-lists.js';
import type { Prices } from '../../problem/prices.js';
import { ActiveQueue, type LocalSearch } from './chain.js';
import { MAX_TRIALS, Ring } from './ring.js';

/** How many joins are tried at each depth. Deeper steps try only the best. */
const BREADTH: readonly number[] = [5, 3, 2];
const MAX_BREADTH = 5;
const MAX_DEPTH = 25;
const WALK_STEPS = 30;

export class LinKernighan implements LocalSearch {
  cost = 0;
  work = 0;
  readonly undirected: boolean = true;
  private readonly prices: Prices;
  private readonly near: Neighbours;
  private readonly random: Random;
  private readonly ring: Ring;
  private readonly active: ActiveQueue;
  private readonly saved: Int32Array;
  private savedCost = 0;
  private readonly end: number;
  /** In a short tour, a deep move only wanders among ties. */
  private readonly maxDepth: number;
  /** By site, while a move is on trial: the site that it was joined to, and cut from; or -1. */
  private readonly joinedTo: Int32Array;
  private readonly cutFrom: Int32Array;
  /** By depth: the indexes of the joins to try, best first, and the gain after each. */
  private readonly choices: Int32Array = new Int32Array(MAX_TRIALS * MAX_BREADTH);
  private readonly gains: Float64Array = new Float64Array(MAX_TRIALS * MAX_BREADTH);
  private anchor = 0;
  private bestGain = 0;
  private bestTrials = 0;

  constructor(prices: Prices, lists: readonly number[][], random: Random) {
    const { count, costs } = prices.problem;
    this.prices = prices;
    this.near = new Neighbours(lists, (a, b) => prices.link(a, b));
    this.random = random;
    this.ring = new Ring(count, costs.size);
    this.active = new ActiveQueue(costs.size);
    this.saved = this.ring.state.slice();
    this.end = costs.size - 1;
    this.maxDepth = Math.min(MAX_DEPTH, 2 + (count >> 4));
    this.joinedTo = new Int32Array(costs.size).fill(-1);
    this.cutFrom = this.joinedTo.slice();
  }

  load(tour: Int32Array): void {
    this.ring.load(tour);
    for (const site of tour) this.active.add(site);
  }

  read(): Int32Array {
    const { ring } = this;
    const tour = new Int32Array(ring.length);
    ring.open(0, 1);
    if (ring.siteAt(1) === this.end) ring.open(0, -1);
    for (let i = 0; i < tour.length; i++) tour[i] = ring.siteAt(i);
    return tour;
  }

  save(): void {
    this.saved.set(this.ring.state);
    this.savedCost = this.cost;
  }

  restore(): void {
    this.ring.state.set(this.saved);
    this.cost = this.savedCost;
  }

  improve(): boolean {
    if (this.active.length === 0) return false;
    const free = this.active.take();
    if (!this.improveFrom(free, 1)) this.improveFrom(free, -1);
    return true;
  }

  /** Cuts four links near each other, and puts the three stretches between them in the opposite order. */
  kick(): void {
    const { ring, random, prices } = this;
    const cuts: number[] = [];
    const centre = ring.sites[random.below(ring.length)];
    ring.open(centre, 1);
    for (let tries = 0; cuts.length < 4 && tries < 40; tries++) {
      const index = tries < 12 ? ring.indexOf(this.wander(centre)) : random.below(ring.length);
      if (index > 0 && !cuts.includes(index) && !this.isFixed(ring.siteAt(index - 1), ring.siteAt(index)))
        cuts.push(index);
    }
    this.work += 4 * WALK_STEPS + (this.saved.length >> 6);
    if (cuts.length < 4) return;
    cuts.sort((a, b) => a - b);
    for (let i = 0; i < 4; i++) {
      const before = ring.siteAt(cuts[i] - 1);
      this.cost += prices.link(before, ring.siteAt(cuts[i ^ 2])) - prices.link(before, ring.siteAt(cuts[i]));
    }
    for (let i = 0; i < 3; i++) ring.reverse(cuts[i], cuts[i + 1] - 1);
    ring.reverse(cuts[0], cuts[3] - 1);
    this.work += ring.commit(4, this.active) >> 3;
  }

  private wander(from: number): number {
    const { first, sites } = this.near;
    let site = from;
    for (let left = WALK_STEPS; left > 0 && first[site] < first[site + 1]; left--) {
      const next = sites[first[site] + this.random.below(first[site + 1] - first[site])];
      // An end that may be anywhere is near to everything.
      if (next !== this.end) site = next;
    }
    return site;
  }

  private isFixed(a: number, b: number): boolean {
    return a + b === this.end && (a === 0 || b === 0);
  }

  private improveFrom(free: number, direction: number): boolean {
    const { ring } = this;
    ring.open(free, direction);
    this.anchor = ring.siteAt(ring.length - 1);
    if (this.isFixed(free, this.anchor)) return false;
    const gain = this.prices.link(free, this.anchor);
    this.bestGain = this.prices.noise;
    this.bestTrials = 0;
    this.deepen(0, free, gain);
    if (this.bestTrials === 0) this.moveStretch(free, gain);
    if (this.bestTrials === 0) return false;
    this.cost -= this.bestGain;
    this.work += ring.commit(this.bestTrials, this.active) >> 3;
    return true;
  }

  /** Lists the most promising joins for the free end, and returns the slot after the last. */
  private choose(depth: number, free: number, gain: number): number {
    const { ring, choices, gains, joinedTo, cutFrom } = this;
    const { first, sites, costs } = this.near;
    const base = depth * MAX_BREADTH;
    const full = base + (depth < BREADTH.length ? BREADTH[depth] : 1);
    let top = base;
    for (let slot = first[free]; slot < first[free + 1] && gain - costs[slot] > this.bestGain; slot++) {
      const near = sites[slot];
      const index = ring.indexOf(near);
      this.work++;
      if (index < 2 || near === this.anchor || cutFrom[free] === near || cutFrom[near] === free) continue;
      const cut = ring.siteAt(index - 1);
      if (joinedTo[near] === cut || joinedTo[cut] === near || this.isFixed(near, cut)) continue;
      const after = gain - costs[slot] + this.prices.link(near, cut);
      if (top === full && after <= gains[top - 1]) continue;
      let at = top < full ? top++ : top - 1;
      for (; at > base && gains[at - 1] < after; at--) {
        gains[at] = gains[at - 1];
        choices[at] = choices[at - 1];
      }
      gains[at] = after;
      choices[at] = index;
    }
    return top;
  }

  private deepen(depth: number, free: number, gain: number): void {
    const { ring, joinedTo, cutFrom } = this;
    const top = this.choose(depth, free, gain);
    for (let at = depth * MAX_BREADTH; at < top; at++) {
      const index = this.choices[at];
      const near = ring.siteAt(index);
      const cut = ring.siteAt(index - 1);
      ring.reverse(0, index - 1);
      joinedTo[free] = near;
      cutFrom[cut] = near;
      this.goOn(depth + 1, cut, this.gains[at]);
      joinedTo[free] = cutFrom[cut] = -1;
      ring.trials--;
      if (this.bestTrials > 0) return;
    }
  }

  /** Notes what closing the path here would gain, and looks deeper. */
  private goOn(depth: number, free: number, gain: number): void {
    const closed = gain - this.prices.link(free, this.anchor);
    this.work += 2;
    if (closed > this.bestGain) {
      this.bestGain = closed;
      this.bestTrials = this.ring.trials;
    }
    if (depth < this.maxDepth) this.deepen(depth, free, gain);
  }

  /** The other first step, which holds the Or-opt moves: cut the link after the near site, making a loop. */
  private moveStretch(free: number, gain: number): void {
    const { ring } = this;
    const { first, sites, costs } = this.near;
    for (let slot = first[free]; slot < first[free + 1] && gain > costs[slot] && this.bestTrials === 0; slot++) {
      const near = sites[slot];
      const last = ring.indexOf(near);
      if (last < 2 || near === this.anchor) continue;
      const loose = ring.siteAt(last + 1);
      if (this.isFixed(near, loose)) continue;
      this.joinedTo[free] = near;
      this.openLoop(last, loose, gain - costs[slot] + this.prices.link(near, loose));
      this.joinedTo[free] = -1;
    }
  }

  /** Joins the loose end to the loop of indexes 0 to `last`, and cuts the loop on either side of the join. */
  private openLoop(last: number, loose: number, gain: number): void {
    const { ring } = this;
    const { first, sites, costs } = this.near;
    for (let slot = first[loose]; slot < first[loose + 1] && gain > costs[slot]; slot++) {
      const near = sites[slot];
      const index = ring.indexOf(near);
      this.work++;
      for (let side = index > 0 ? -1 : 1; side <= 1 && index >= 0 && index < last; side += 2) {
        const cut = ring.siteAt(index + side);
        if (this.isFixed(near, cut)) continue;
        const split = side > 0 ? index : index - 1;
        ring.reverse(0, split);
        ring.reverse(split + 1, last);
        if (side > 0) ring.reverse(0, last);
        this.joinedTo[loose] = this.cutFrom[cut] = near;
        this.goOn(BREADTH.length, cut, gain - costs[slot] + this.prices.link(near, cut));
        this.joinedTo[loose] = this.cutFrom[cut] = -1;
        ring.trials = 0;
        if (this.bestTrials > 0) return;
      }
    }
  }
}
