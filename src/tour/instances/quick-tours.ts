// Tours for the lists of stops whose costs could not be measured within the caller's limit.
import type { Task } from '../../core/job.js';
import { floods } from '../../search/flood/flood.js';
import { fastestMeasure } from '../costs/fastest-measure.js';
import type { TourRequest } from './request.js';
import { type Draft, type Entry, orderRules, type TourInstance, unreachable } from './tour-instance.js';

/** A flood looks for stops after settling this many nodes. */
const STRIDE = 32;

function instanceOf(draft: Draft, sites: number[], cost: number, proved: boolean): TourInstance {
  const tour = Int32Array.from([0, ...sites, draft.nodes.length - 1]);
  return { ...draft, best: { tour, cost, proved, bound: proved ? cost : draft.bound } };
}

/**
 * Always goes to the nearest stop whose turn has come, by a flood that ends there. For n scattered stops the floods
 * add up to about ln n searches of the map. Null if one-way moves lead to a dead end.
 */
export function* nearestNeighbourTour(request: TourRequest, draft: Draft): Task<TourInstance | null> {
  const { movement } = request;
  const { visits, nodes, stops, toEnd } = draft;
  // By visit: how many others it waits for, or -1 once it is served; and those that wait for it.
  const waiting = new Int32Array(visits.length);
  const later = visits.map((): number[] => []);
  for (const [first, second] of orderRules(request, visits)) {
    waiting[second]++;
    later[first].push(second);
  }
  const sitesOn = new Map<number, number[]>();
  for (let site = 1; site < stops.length; site++) {
    if (!sitesOn.get(nodes[site])?.push(site)) sitesOn.set(nodes[site], [site]);
  }
  const isDue = (site: number): boolean => waiting[stops[site]] === 0;
  const flood = floods.take(movement);
  const tour: number[] = [];
  let [at, cost] = [0, 0];
  while (tour.length < visits.length) {
    flood.start([nodes[at]], 'forward');
    let next: number | undefined;
    for (let seen = 0, ended = false; !next; yield STRIDE) {
      if (ended) return null;
      ended = flood.run(STRIDE);
      while (!next && seen < flood.count) next = sitesOn.get(flood.order[seen++])?.find(isDue);
    }
    at = next;
    cost += flood.dist[nodes[at]];
    tour.push(at);
    waiting[stops[at]] = -1;
    for (const visit of later[stops[at]]) waiting[visit]--;
  }
  floods.give(movement, flood);
  return instanceOf(draft, tour, cost + toEnd[at], false);
}

/**
 * For each list, a tour that is priced as if it went back to the start between its stops, so that one search serves
 * all the lists. Its true cost is no higher. There must be no order rules.
 */
export function* toursViaStart({ movement, start }: TourRequest, drafts: Draft[]): Task<Entry[]> {
  const targets: number[] = [];
  for (const { nodes } of drafts) for (const node of nodes.slice(1, -1)) targets.push(node);
  const toStart = yield* fastestMeasure(movement, targets)(start, targets, 'backward');
  const entries: Entry[] = [];
  let target = 0;
  for (const draft of drafts) {
    const { visits, stops, fromStart, toEnd } = draft;
    // By visit: its best site and cost as a round trip, and as the last stop.
    const trips = visits.map(() => ({ site: 0, cost: Infinity, lastSite: 0, lastCost: Infinity }));
    for (let site = 1; site < stops.length; site++) {
      const trip = trips[stops[site]];
      const [cost, lastCost] = [fromStart[site] + toStart[target++], fromStart[site] + toEnd[site]];
      if (cost < trip.cost) Object.assign(trip, { site, cost });
      if (lastCost < trip.lastCost) Object.assign(trip, { lastSite: site, lastCost });
    }
    const last = trips.reduce((a, b) => (b.cost - b.lastCost > a.cost - a.lastCost ? b : a));
    const others = trips.filter((trip) => trip !== last);
    const cost = others.reduce((sum, trip) => sum + trip.cost, last.lastCost);
    const sites = [...others.map(({ site }) => site), last.lastSite];
    entries.push(cost < Infinity ? instanceOf(draft, sites, cost, others.length === 0) : unreachable('none-found', []));
    yield 32 * stops.length;
  }
  return entries;
}
