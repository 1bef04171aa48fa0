/*
 * On a map with one-way moves, two stops may each be reachable and yet not both. The sites then fall into regions,
 * within which all reach each other, and a walk passes through a chain of regions. This finds the chain that serves
 * the most stops. It relies on costs being cheapest ways: what a reaches through b, it reaches directly.
 */
import type { Task } from '../../core/job.js';
import type { Problem } from '../problem/problem.js';
import { fitsSubsets, solveBySubsets } from '../solvers/subsets.js';

export interface Coverage {
  /** A tour of as many stops as were found to fit together. */
  tour: number[];
  /** If it misses a stop: whether it is proved that every tour does. */
  certain: boolean;
}

/** The sites of each region. No region reaches an earlier one. */
function* findRegions({ costs }: Problem): Task<number[][]> {
  const regions: { sites: number[]; reach: number }[] = [];
  for (let site = 1; site < costs.size - 1; site++) {
    const home = regions.find(({ sites }) => costs.at(site, sites[0]) + costs.at(sites[0], site) < Infinity);
    if (home) home.sites.push(site);
    else regions.push({ sites: [site], reach: costs.row(site).filter((cost, to) => to > 0 && cost < Infinity).length });
    yield regions.length;
  }
  return regions.sort((a, b) => b.reach - a.reach || a.sites[0] - b.sites[0]).map(({ sites }) => sites);
}

/** Adds to a walk each stop of a region whose turn has come. With `giveUp`, also those that wait in vain. */
function serveRegion(
  { count, stopOf, earlier, later }: Problem,
  walk: number[],
  region: number[],
  giveUp: boolean,
): number[] {
  const longer = walk.slice();
  const served = new Uint8Array(count);
  for (const site of walk) served[stopOf[site]] = 1;
  const isOpen = (site: number): boolean => !served[stopOf[site]] && !later[stopOf[site]].some((stop) => served[stop]);
  for (let left = region.filter(isOpen); left.length > 0; left = left.filter(isOpen)) {
    const here = new Set(left.map((site) => stopOf[site]));
    const before = longer.length;
    for (const site of left) {
      if (!isOpen(site) || earlier[stopOf[site]].some((stop) => !served[stop] && (!giveUp || here.has(stop)))) continue;
      served[stopOf[site]] = 1;
      longer.push(site);
    }
    if (longer.length === before) break;
  }
  return longer;
}

/** The longest walk found by extending, for each region, the longest walk that can enter it. */
function* longestChain(problem: Problem, regions: number[][], giveUp: boolean): Task<number[]> {
  const walks = [[0]];
  let longest = walks[0];
  for (const region of regions) {
    let lead = walks[0];
    for (const walk of walks) {
      if (walk.length > lead.length && problem.costs.at(walk[walk.length - 1], region[0]) < Infinity) lead = walk;
    }
    const walk = serveRegion(problem, lead, region, giveUp);
    walks.push(walk);
    if (walk.length > longest.length) longest = walk;
    yield walks.length + walk.length;
  }
  return [...longest, problem.costs.size - 1];
}

/** Every site must lie on some way from the start to the end. Returns null if any order of the sites has a way. */
export function* coverStops(problem: Problem): Task<Coverage | null> {
  const { costs, count } = problem;
  const regions = yield* findRegions(problem);
  if (regions.length <= 1) return null;
  const tour = yield* longestChain(problem, regions, false);
  if (tour.length === count) return { tour, certain: true };
  if (fitsSubsets(count - 2, costs.size - 2)) {
    return { tour: (yield* solveBySubsets(problem, Infinity, true)) as number[], certain: true };
  }
  const other = yield* longestChain(problem, regions, true);
  const oneChain = regions.every((region, i) => i === 0 || costs.at(regions[i - 1][0], region[0]) < Infinity);
  return { tour: other.length > tour.length ? other : tour, certain: oneChain || costs.size === count };
}
