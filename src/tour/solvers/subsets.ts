/*
 * Dynamic programming over subsets (Bellman, 1962; Held and Karp, 1962). For each set of stops, and each site of one
 * of them, it keeps the cost of the cheapest path that serves the set and ends on that site. Exact under any costs,
 * choice of sites and order rules, in O(2^stops × sites²) time and 2^(stops - 1) × sites numbers.
 */
import { SLICE, type Task } from '../../core/job.js';
import { cheapestEntries } from '../problem/first-tour.js';
import type { Problem } from '../problem/problem.js';

/** The table always takes sixteen stops of four cells, each served from any of its eight neighbours. */
const PROMISED_STOPS = 16;
const PROMISED_SITES = 512;
const MAX_STATES = 2 ** 24;
const MAX_UNPROMISED_WORK = 2 ** 25;

/** About how much work the table takes. The counts leave out the start and the end. */
export function subsetWork(stops: number, sites: number): number {
  return 2 ** stops * (sites + (sites * sites) / 32);
}

export function fitsSubsets(stops: number, sites: number): boolean {
  if (stops <= PROMISED_STOPS && sites <= PROMISED_SITES) return true;
  return 2 ** (stops - 1) * sites <= MAX_STATES && subsetWork(stops, sites) <= MAX_UNPROMISED_WORK;
}

/** Stop `s` is bit `s - 1` of a set. */
const setOf = (stops: readonly number[]): number => stops.reduce((set, stop) => set | (1 << (stop - 1)), 0);

class SubsetTable {
  /** The ends of the paths that `gather` found, and their costs. */
  readonly sites: Int32Array;
  readonly values: Float64Array;
  length = 0;
  private readonly problem: Problem;
  private readonly table: Float64Array;
  /** The costs, by the site that is entered. */
  private readonly into: Float64Array;

  constructor(problem: Problem) {
    const { costs, count } = problem;
    const { size } = costs;
    this.problem = problem;
    this.sites = new Int32Array(size);
    this.values = new Float64Array(size);
    this.table = new Float64Array(2 ** Math.max(0, count - 3) * size).fill(Infinity);
    this.into = new Float64Array(size * size);
    for (let from = 0; from < size - 1; from++) {
      for (let to = 1; to < size; to++) this.into[to * size + from] = costs.at(from, to);
    }
  }

  /** Lists the paths that serve `set` for less than `limit`. */
  gather(set: number, limit: number): void {
    const { table, sites, values } = this;
    const { firstSite } = this.problem;
    let length = set === 0 ? 1 : 0;
    sites[0] = values[0] = 0;
    for (let bits = set; bits !== 0; bits &= bits - 1) {
      const stop = 32 - Math.clz32(bits & -bits);
      const row = this.rowOf(set, stop);
      for (let site = firstSite[stop]; site < firstSite[stop + 1]; site++) {
        if (!(table[row + site] < limit)) continue;
        sites[length] = site;
        values[length++] = table[row + site];
      }
    }
    this.length = length;
  }

  /** Extends the gathered paths, which serve `set`, to each site of one more stop. */
  extend(set: number, stop: number): void {
    const { firstSite } = this.problem;
    const row = this.rowOf(set, stop);
    for (let site = firstSite[stop]; site < firstSite[stop + 1]; site++) this.table[row + site] = this.costTo(site);
  }

  /** The least cost of a gathered path and one more step. */
  costTo(site: number): number {
    const { into, sites, values, length } = this;
    const row = site * sites.length;
    let least = Infinity;
    for (let i = 0; i < length; i++) {
      const cost = values[i] + into[row + sites[i]];
      if (cost < least) least = cost;
    }
    return least;
  }

  /** The cheapest tour of a set, read from its end backwards. */
  trace(set: number): number[] {
    const { costs, stopOf } = this.problem;
    const tour = [costs.size - 1];
    for (let left = set; tour[0] !== 0; left ^= 1 << (stopOf[tour[0]] - 1)) {
      this.gather(left, Infinity);
      const cost = this.costTo(tour[0]);
      let i = this.length - 1;
      while (this.values[i] + costs.at(this.sites[i], tour[0]) !== cost) i--;
      tour.unshift(this.sites[i]);
    }
    return tour;
  }

  /** A path's last stop is always in its set, so that bit is left out of the row number. */
  private rowOf(set: number, stop: number): number {
    const below = (1 << (stop - 1)) - 1;
    return ((set & below) | ((set >> 1) & ~below)) * this.sites.length;
  }
}

/**
 * The cheapest tour that costs less than `limit`, or null. With `partial`, the cheapest of those that serve the most
 * stops; an order rule then holds only if both its stops are served.
 */
export function* solveBySubsets(problem: Problem, limit: number, partial = false): Task<number[] | null> {
  const { costs, count, earlier, later } = problem;
  const all = (1 << (count - 2)) - 1;
  const needs = earlier.map((stops) => (partial ? 0 : setOf(stops)));
  const precedes = later.map(setOf);
  const entries = limit < Infinity ? yield* cheapestEntries(problem) : new Float64Array(count);
  const table = new SubsetTable(problem);
  let best = { set: -1, missed: partial ? count : 0, cost: limit };
  for (let set = 0, work = 0; set <= all; set++) {
    let missed = 0;
    let toCome = entries[count - 1];
    for (let bits = all & ~set; bits !== 0; bits &= bits - 1, missed++)
      toCome += entries[32 - Math.clz32(bits & -bits)];
    table.gather(set, limit - toCome);
    for (let bits = table.length > 0 ? all & ~set : 0; bits !== 0; bits &= bits - 1) {
      const stop = 32 - Math.clz32(bits & -bits);
      if (((needs[stop] & ~set) | (precedes[stop] & set)) === 0) table.extend(set, stop);
    }
    const cost = missed <= best.missed ? table.costTo(costs.size - 1) : Infinity;
    if (cost < (missed < best.missed ? Infinity : best.cost)) best = { set, missed, cost };
    work += costs.size + ((table.length * costs.size) >> 4);
    if (work < SLICE) continue;
    yield work;
    work = 0;
  }
  return best.set < 0 ? null : table.trace(best.set);
}
