/*
 * The costs between thousands of sites, without a search from each over the whole map. A short flood from each site
 * finds its near neighbours. Any other cost is at least that flood's radius, and at least what the triangle inequality
 * gives over a few landmarks (Goldberg and Harrelson, 2005); it is searched for only when it is asked for exactly.
 */
import { SLICE, type Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import { floods } from '../../search/flood/flood.js';
import { costBetween } from '../../search/path-between.js';
import type { Costs } from '../problem/problem.js';
import { fitsSubsets } from '../solvers/subsets.js';
import { fastestMeasure, pairWork, tableWork } from './fastest-measure.js';
import { potentialsOf, type Sites } from './measure.js';

/** Up to the first number of sites every cost is measured, and beyond the second never. Between, the work decides. */
const FEW_SITES = 100;
const MANY_SITES = 1000;
const MAX_TABLE_WORK = 1e7;

const NEIGHBOURS = 64;
/** Mazes need many: a landmark tells two sites apart only if one lies on the path to the other. */
const SITES_PER_LANDMARK = 32;
const LEAST_LANDMARKS = 10;
/** Beyond the least, they are placed only on uniform costs, where a flood is quick. */
const MOST_LANDMARKS = 64;
const STRIDE = 64;

class LazyCosts implements Costs {
  readonly size: number;
  readonly matrix: null = null;
  readonly potentials: Float64Array | null;
  private readonly movement: Movement;
  private readonly sites: Sites;
  /** By site: the costs from it that are known, and a radius: every unknown cost to another stop is at least that. */
  private readonly known: Map<number, number>[];
  private readonly radius: Float64Array;
  private readonly landmarks: number;
  /** By site and landmark: the cost from the landmark, and the cost to it. */
  private readonly there: Float64Array;
  private readonly back: Float64Array;
  private rounding = 0;
  /** The sites on each node, as a linked list: by node the first, and by site the next. 0 ends it. */
  private readonly firstOn: Uint16Array;
  private readonly nextOn: Uint16Array;
  private readonly scratch: Float64Array;
  private work = 0;

  constructor(movement: Movement, sites: Sites) {
    const size = sites.nodes.length;
    this.size = size;
    this.potentials = potentialsOf(movement, sites.nodes);
    this.movement = movement;
    this.sites = sites;
    this.known = sites.nodes.map(() => new Map());
    this.radius = new Float64Array(size);
    this.landmarks = Math.max(
      LEAST_LANDMARKS,
      Math.min(movement.uniform ? MOST_LANDMARKS : 0, Math.ceil(size / SITES_PER_LANDMARK)),
    );
    this.there = new Float64Array(this.landmarks * size);
    this.back = this.there.slice();
    this.firstOn = new Uint16Array(movement.size);
    this.nextOn = new Uint16Array(size);
    this.scratch = new Float64Array(size);
    for (let site = 1; site < size - 1; site++) {
      this.nextOn[site] = this.firstOn[sites.nodes[site]];
      this.firstOn[sites.nodes[site]] = site;
    }
  }

  at(from: number, to: number): number {
    if (from === 0 || to === this.size - 1 || this.known[from].has(to)) return this.least(from, to);
    const { movement, sites } = this;
    if (pairWork(movement) < Infinity) {
      const cost = costBetween(movement, sites.nodes[from], sites.nodes[to]);
      this.note(from, to, cost);
      this.work += Math.ceil(Math.min(pairWork(movement), 50 + (4 * cost) / movement.minCost));
    } else {
      // No search between two cells is much better than a flood here, and a flood finds other costs as well.
      for (const work of this.floodFrom(from, Infinity, to)) this.work += work;
    }
    return this.least(from, to);
  }

  least(from: number, to: number): number {
    if (from === 0) return this.sites.fromStart[to];
    if (to === this.size - 1) return this.sites.toEnd[from];
    this.work++;
    const cost = this.known[from].get(to);
    if (cost !== undefined) return cost;
    const { landmarks, there, back } = this;
    let rise = 0;
    for (let k = 0, a = landmarks * from, b = landmarks * to; k < landmarks; k++) {
      if (there[b + k] - there[a + k] > rise) rise = there[b + k] - there[a + k];
      if (back[a + k] - back[b + k] > rise) rise = back[a + k] - back[b + k];
    }
    this.work += landmarks >> 4;
    const { radius, potentials } = this;
    const reversed = potentials ? radius[to] + (potentials[to] - potentials[from]) : 0;
    return Math.max(rise - this.rounding, radius[from], reversed);
  }

  row(from: number): Float64Array {
    if (from === 0) return this.sites.fromStart;
    const { scratch } = this;
    scratch.fill(this.radius[from]);
    this.known[from].forEach((cost, to) => {
      scratch[to] = cost;
    });
    scratch[this.size - 1] = this.sites.toEnd[from];
    return scratch;
  }

  takeWork(): number {
    const { work } = this;
    this.work = 0;
    return work;
  }

  /** Places each landmark on the site furthest from those before. False if two sites do not reach each other. */
  *placeLandmarks(): Task<boolean> {
    const { movement, sites, potentials, landmarks } = this;
    const nodes = sites.nodes.slice(1, -1);
    const measure = fastestMeasure(movement, []);
    const gaps = sites.fromStart.slice(1, -1);
    for (let k = 0; k < landmarks; k++) {
      const landmark = gaps.indexOf(gaps.reduce((a, b) => Math.max(a, b)));
      const there = yield* measure(nodes[landmark], nodes, 'forward');
      const back = potentials
        ? there.map((cost, i) => cost + (potentials[landmark + 1] - potentials[i + 1]))
        : yield* measure(nodes[landmark], nodes, 'backward');
      for (let i = 0; i < nodes.length; i++) {
        if (there[i] + back[i] === Infinity) return false;
        this.there[landmarks * (i + 1) + k] = there[i];
        this.back[landmarks * (i + 1) + k] = back[i];
        gaps[i] = k === 0 ? there[i] : Math.min(gaps[i], there[i]);
        this.rounding = Math.max(this.rounding, 1e-11 * (there[i] + back[i]));
      }
    }
    return true;
  }

  /** Floods from a site until it has met `count` sites of other stops, or the site `goal`. */
  *floodFrom(from: number, count: number, goal = -1): Task<void> {
    const { movement, firstOn, nextOn } = this;
    const { nodes, stops } = this.sites;
    const flood = floods.take(movement);
    flood.start([nodes[from]], 'forward');
    let [seen, reported, met] = [0, 0, 0];
    for (let ended = false; !ended && met < count && !this.known[from].has(goal); ) {
      ended = flood.run(STRIDE);
      for (const { order, dist } = flood; seen < flood.count && met < count; seen++) {
        for (let to = firstOn[order[seen]]; to !== 0; to = nextOn[to]) {
          if (stops[to] === stops[from]) continue;
          this.note(from, to, dist[order[seen]]);
          met++;
        }
      }
      if (seen - reported < SLICE) continue;
      yield seen - reported;
      reported = seen;
    }
    this.radius[from] = Math.max(this.radius[from], flood.dist[flood.order[seen - 1]]);
    floods.give(movement, flood);
    yield seen - reported + 4 * met;
  }

  /** The first value found stands, so that no cost changes in its last digit while a search relies on it. */
  private note(from: number, to: number, cost: number): void {
    const { known, potentials } = this;
    if (known[from].has(to)) return;
    known[from].set(to, cost);
    if (potentials) known[to].set(from, cost + (potentials[from] - potentials[to]));
  }
}

/** Costs that are found on demand; or null if one-way moves keep some sites apart, which only a full table can show. */
export function* lazyCosts(movement: Movement, sites: Sites, onProgress: (share: number) => void): Task<Costs | null> {
  const costs = new LazyCosts(movement, sites);
  if (!(yield* costs.placeLandmarks())) return null;
  const several = sites.stops[sites.stops.length - 1] > 0;
  for (let site = 1; several && site < costs.size - 1; site++) {
    yield* costs.floodFrom(site, Math.min(movement.uniform ? NEIGHBOURS : NEIGHBOURS / 2, 8 + (costs.size >> 4)));
    onProgress(site / costs.size);
  }
  return costs;
}

/** {@link lazyCosts}, or null where a full table is quick, or is needed for the table of subsets. */
export function* lazyCostsIfQuicker(
  movement: Movement,
  sites: Sites,
  onProgress: (share: number) => void,
): Task<Costs | null> {
  const count = sites.nodes.length - 2;
  const tableSuits =
    count <= FEW_SITES || fitsSubsets(sites.stops[count] + 1, count) || tableWork(movement, count) <= MAX_TABLE_WORK;
  return tableSuits && count <= MANY_SITES ? null : yield* lazyCosts(movement, sites, onProgress);
}
