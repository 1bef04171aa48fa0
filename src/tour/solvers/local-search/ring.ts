import type { ActiveQueue } from './chain.js';

/** The most reversals on trial at once. */
export const MAX_TRIALS = 32;

/**
 * A tour as a cycle in an array, read as a path from a chosen site. Stretches of that path can be reversed on trial,
 * in O(1) and without moving anything: a look-up passes its index through the list of reversals. Only `commit` moves
 * sites, and then the shorter side of the cycle.
 */
export class Ring {
  readonly length: number;
  /** The number of reversals on trial. Lower it to take some back. */
  trials = 0;
  /** The sites in order, and then by site its slot, or -1 if it is not in the tour. */
  readonly state: Int32Array;
  readonly sites: Int32Array;
  readonly slots: Int32Array;
  private origin = 0;
  private direction = 1;
  private readonly lows: Int32Array = new Int32Array(MAX_TRIALS);
  private readonly highs: Int32Array = new Int32Array(MAX_TRIALS);

  constructor(length: number, size: number) {
    this.length = length;
    this.state = new Int32Array(length + size);
    this.sites = this.state.subarray(0, length);
    this.slots = this.state.subarray(length);
  }

  load(tour: Int32Array): void {
    this.sites.set(tour);
    this.slots.fill(-1);
    for (let slot = 0; slot < tour.length; slot++) this.slots[tour[slot]] = slot;
  }

  /** Reads the path from `site`, which gets index 0, in direction 1 or -1. */
  open(site: number, direction: number): void {
    this.origin = this.slots[site];
    this.direction = direction;
    this.trials = 0;
  }

  /** The index of a site, or -1 if it is not in the tour. */
  indexOf(site: number): number {
    const { lows, highs, trials } = this;
    const slot = this.slots[site];
    if (slot < 0) return -1;
    let index = Math.imul(slot - this.origin, this.direction);
    if (index < 0) index += this.length;
    for (let i = 0; i < trials; i++) if (index <= highs[i] && index >= lows[i]) index = lows[i] + highs[i] - index;
    return index;
  }

  siteAt(index: number): number {
    const { lows, highs } = this;
    let at = index;
    for (let i = this.trials - 1; i >= 0; i--) if (at <= highs[i] && at >= lows[i]) at = lows[i] + highs[i] - at;
    return this.sites[this.slotOf(at)];
  }

  /** Reverses the indexes from `low` to `high` on trial. */
  reverse(low: number, high: number): void {
    this.lows[this.trials] = low;
    this.highs[this.trials++] = high;
  }

  /** Carries out the first `trials` reversals, adds the sites at their ends to `active`, and returns the swaps made. */
  commit(trials: number, active: ActiveQueue): number {
    const { length, sites } = this;
    let swaps = 0;
    for (let i = 0; i < trials; i++) {
      const low = this.lows[i];
      const high = this.highs[i];
      active.add(sites[this.slotOf(low - 1)]);
      active.add(sites[this.slotOf(low)]);
      active.add(sites[this.slotOf(high)]);
      active.add(sites[this.slotOf(high + 1)]);
      const span = high - low + 1;
      if (2 * span <= length) swaps += this.swap(low, high, span >> 1);
      else {
        // Reversing the rest gives the same cycle in a mirror.
        swaps += this.swap(high + 1, low - 1, (length - span) >> 1);
        this.origin = this.slotOf((low + high) % length);
        this.direction = -this.direction;
      }
    }
    this.trials = 0;
    return swaps;
  }

  private slotOf(index: number): number {
    const slot = this.origin + Math.imul(index, this.direction);
    return slot < 0 ? slot + this.length : slot >= this.length ? slot - this.length : slot;
  }

  private swap(low: number, high: number, pairs: number): number {
    const { sites, slots, length } = this;
    let up = this.slotOf(this.direction > 0 ? low : high);
    let down = this.slotOf(this.direction > 0 ? high : low);
    for (let left = pairs; left > 0; left--) {
      const site = sites[up];
      sites[up] = sites[down];
      slots[sites[up]] = up;
      sites[down] = site;
      slots[site] = down;
      if (++up === length) up = 0;
      if (--down < 0) down = length - 1;
    }
    return pairs;
  }
}
