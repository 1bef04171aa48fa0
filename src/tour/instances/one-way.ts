/*
 * On a map with one-way moves, two stops may each be reachable and yet not both. The sites then fall into strongly
 * connected components,
 * within which all reach each other, and a path passes through a chain of components. This finds the chain that serves
 * the most stops. It relies on costs being those of cheapest paths: what a reaches through b, it reaches directly.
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

/** The sites of each component. No component reaches an earlier one. */
function* findComponents({ costs }: Problem): Task<number[][]> {
  const components: { sites: number[]; reach: number }[] = [];
  for (let site = 1; site < costs.size - 1; site++) {
    const home = components.find(({ sites }) => costs.at(site, sites[0]) + costs.at(sites[0], site) < Infinity);
    if (home) home.sites.push(site);
    else
      components.push({ sites: [site], reach: costs.row(site).filter((cost, to) => to > 0 && cost < Infinity).length });
    yield components.length;
  }
  return components.sort((a, b) => b.reach - a.reach || a.sites[0] - b.sites[0]).map(({ sites }) => sites);
}

/** Adds to a path each stop of a component whose turn has come. With `giveUp`, also those that wait in vain. */
function serveComponent(
  { count, stopOf, earlier, later }: Problem,
  path: number[],
  component: number[],
  giveUp: boolean,
): number[] {
  const longer = path.slice();
  const served = new Uint8Array(count);
  for (const site of path) served[stopOf[site]] = 1;
  const isOpen = (site: number): boolean => !served[stopOf[site]] && !later[stopOf[site]].some((stop) => served[stop]);
  for (let left = component.filter(isOpen); left.length > 0; left = left.filter(isOpen)) {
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

/** The longest path found by extending, for each component, the longest path that can enter it. */
function* longestChain(problem: Problem, components: number[][], giveUp: boolean): Task<number[]> {
  const paths = [[0]];
  let longest = paths[0];
  for (const component of components) {
    let lead = paths[0];
    for (const path of paths) {
      if (path.length > lead.length && problem.costs.at(path[path.length - 1], component[0]) < Infinity) lead = path;
    }
    const path = serveComponent(problem, lead, component, giveUp);
    paths.push(path);
    if (path.length > longest.length) longest = path;
    yield paths.length + path.length;
  }
  return [...longest, problem.costs.size - 1];
}

/** Every site must lie on some path from the start to the end. Returns null if any order of the sites has a path. */
export function* coverStops(problem: Problem): Task<Coverage | null> {
  const { costs, count } = problem;
  const components = yield* findComponents(problem);
  if (components.length <= 1) return null;
  const tour = yield* longestChain(problem, components, false);
  if (tour.length === count) return { tour, certain: true };
  if (fitsSubsets(count - 2, costs.size - 2)) {
    return { tour: (yield* solveBySubsets(problem, Infinity, true)) as number[], certain: true };
  }
  const other = yield* longestChain(problem, components, true);
  const oneChain = components.every(
    (component, i) => i === 0 || costs.at(components[i - 1][0], component[0]) < Infinity,
  );
  return { tour: other.length > tour.length ? other : tour, certain: oneChain || costs.size === count };
}
