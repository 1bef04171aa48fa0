import type { Task } from '../../core/job.js';
import type { Prices } from './prices.js';

/** For each site, the few other sites with the least keys that were offered, least first. */
export class CandidateLists {
  readonly width: number;
  /** By site: the key that an offer must beat. */
  readonly worst: Float64Array;
  private readonly sites: Int32Array;
  private readonly keys: Float64Array;

  /** Only keys below `limit` count. */
  constructor(size: number, width: number, limit = Infinity) {
    this.width = width;
    this.worst = new Float64Array(size).fill(limit);
    this.sites = new Int32Array(size * width).fill(-1);
    this.keys = new Float64Array(size * width).fill(limit);
  }

  offer(site: number, other: number, key: number): void {
    if (key >= this.worst[site]) return;
    const { sites, keys, width } = this;
    const first = site * width;
    let slot = first + width - 1;
    for (; slot > first && keys[slot - 1] > key; slot--) {
      keys[slot] = keys[slot - 1];
      sites[slot] = sites[slot - 1];
    }
    keys[slot] = key;
    sites[slot] = other;
    this.worst[site] = keys[first + width - 1];
  }

  of(site: number, count: number = this.width): number[] {
    const list: number[] = [];
    for (let slot = site * this.width; list.length < count && this.sites[slot] >= 0; slot++)
      list.push(this.sites[slot]);
    return list;
  }
}

/** For each site but the end, the sites of other stops that are cheapest to step to. O(sites²). */
export function* nearestSites({ problem, halfPotential }: Prices, width: number): Task<CandidateLists> {
  const { costs, stopOf } = problem;
  const { size } = costs;
  const nearest = new CandidateLists(size, width);
  const { worst } = nearest;
  for (let from = 0; from < size - 1; from++) {
    const row = costs.row(from);
    // Each scan begins after its own site, so that among many equal costs the lists do not all name the same few.
    for (let i = 1, to = from + 1; i < size; i++, to = to === size - 1 ? 0 : to + 1) {
      if (row[to] - halfPotential[to] >= worst[from] || to === 0 || stopOf[to] === stopOf[from]) continue;
      nearest.offer(from, to, costs.least(from, to) - halfPotential[to]);
    }
    yield (size >> 2) + costs.takeWork();
  }
  return nearest;
}

/** The sites that a search tries to join each site to, cheapest first: slots `first[site]` to `first[site + 1]`. */
export class Neighbours {
  readonly first: Int32Array;
  readonly sites: Int32Array;
  readonly costs: Float64Array;

  constructor(lists: readonly number[][], price: (from: number, to: number) => number) {
    const total = lists.reduce((sum, list) => sum + list.length, 0);
    const first = new Int32Array(lists.length + 1);
    const sites = new Int32Array(total);
    const costs = new Float64Array(total);
    lists.forEach((list, site) => {
      let end = first[site];
      for (const other of new Set(list)) {
        const cost = price(site, other);
        let slot = end++;
        for (; slot > first[site] && costs[slot - 1] > cost; slot--) {
          costs[slot] = costs[slot - 1];
          sites[slot] = sites[slot - 1];
        }
        costs[slot] = cost;
        sites[slot] = other;
      }
      first[site + 1] = end;
    });
    this.first = first;
    this.sites = sites;
    this.costs = costs;
  }
}
