import type { Task } from '../../core/job.js';
import { isTwoWay } from '../../movement/symmetry.js';
import type { Sites } from '../costs/measure.js';
import { nearestFirst } from '../problem/first-tour.js';
import { type BestTour, Incumbent, TOLERANCE } from '../problem/incumbent.js';
import { type Costs, createProblem, MatrixCosts, type Pair, type Problem } from '../problem/problem.js';
import type { TourFailure, TourUnreachable } from '../types.js';
import { coverStops } from './one-way.js';
import type { TourRequest } from './request.js';

/** A stop as the solvers see it. It stands for all the caller's stops that are served from the same nodes. */
export interface Visit {
  readonly stops: number[];
  readonly nodes: number[];
}

/** One list of stops, before the costs between them are measured. */
export interface Draft extends Sites {
  readonly visits: Visit[];
  /** The caller's stops that lie on no path from the start to the end. */
  readonly skipped: number[];
  /** No tour is cheaper. */
  readonly bound: number;
}

/** One list of stops and its best tour. The solvers can improve `best` if it is an {@link Incumbent}. */
export interface TourInstance extends Pick<Draft, 'visits' | 'nodes' | 'stops' | 'skipped'> {
  readonly best: BestTour;
}

/** What is known of one list of stops. */
export type Entry = TourInstance | TourUnreachable;

export function unreachable(reason: TourFailure, stops: number[]): TourUnreachable {
  return { status: 'unreachable', reason, stops };
}

/** The stops that have a node to be served from. With `merge`, equal ones that no order rule names become one. */
export function visitsOf(serving: number[][], before: readonly Pair[], merge: boolean): Visit[] {
  const named = new Set<number>();
  for (const [first, second] of before) named.add(first).add(second);
  const visits = new Map<string | number, Visit>();
  serving.forEach((nodes, stop) => {
    if (nodes.length === 0) return;
    const key = merge && !named.has(stop) ? nodes.join() : stop;
    if (!visits.has(key)) visits.set(key, { stops: [], nodes });
    visits.get(key)?.stops.push(stop);
  });
  return [...visits.values()];
}

export function sitesOf({ start, end }: TourRequest, visits: Visit[]): Pick<Sites, 'nodes' | 'stops'> {
  const [nodes, stops] = [[start], [-1]];
  visits.forEach((visit, stop) => {
    for (const node of visit.nodes) stops[nodes.push(node) - 1] = stop;
  });
  nodes.push(end);
  return { nodes, stops };
}

/** A first bound: no tour is cheaper than the detour to any one of its stops. */
export function detourBound(stops: readonly number[], detour: (site: number) => number): number {
  const least: number[] = [];
  for (let site = 1; site < stops.length; site++) {
    least[stops[site]] = Math.min(least[stops[site]] ?? Infinity, detour(site));
  }
  return least.reduce((a, b) => Math.max(a, b), 0) * (1 - TOLERANCE / 2);
}

/** The request's order rules, as pairs of indexes into `visits`. */
export function orderRules({ before }: TourRequest, visits: Visit[]): Pair[] {
  const visitOf = new Map(visits.map(({ stops }, visit) => [stops[0], visit]));
  return before
    .map(([first, second]): Pair => [visitOf.get(first) ?? -1, visitOf.get(second) ?? -1])
    .filter((pair) => !pair.includes(-1));
}

function problemOf(request: TourRequest, visits: Visit[], costs: Costs): Problem {
  const sizes = visits.map(({ nodes }) => nodes.length);
  const { start, end, movement } = request;
  return createProblem(costs, sizes, orderRules(request, visits), start === end, movement.minCost);
}

/** The costs between some of the sites. */
function narrowed(costs: Costs, sites: number[]): Costs {
  const size = sites.length;
  const matrix = new Float64Array(size * size).map((_, at) => costs.at(sites[Math.floor(at / size)], sites[at % size]));
  return new MatrixCosts(matrix, size);
}

/** Finds a first tour of the visits, or of as many as one-way moves allow if the request may skip stops. */
export function* startInstance(request: TourRequest, draft: Draft, costs: Costs): Task<Entry> {
  const { visits } = draft;
  const problem = problemOf(request, visits, costs);
  const coverage = costs.matrix && !isTwoWay(request.movement) ? yield* coverStops(problem) : null;
  if (!coverage || coverage.tour.length === problem.count) {
    const best = new Incumbent(problem);
    best.offer(yield* nearestFirst(problem));
    if (coverage) best.offer(coverage.tour);
    best.raise(draft.bound);
    return { ...draft, best };
  }
  const served = new Set(coverage.tour.map((site) => problem.stopOf[site]));
  const missed = visits.filter((_, visit) => !served.has(visit + 1)).map(({ stops }) => stops[0]);
  if (!request.skipUnreachable) return unreachable(coverage.certain ? 'no-order' : 'none-found', missed);
  const kept = visits.filter((_, visit) => served.has(visit + 1));
  const sites = [...problem.stopOf.keys()].filter((site) => served.has(problem.stopOf[site]));
  const { nodes, stops } = sitesOf(request, kept);
  const best = new Incumbent(problemOf(request, kept, narrowed(costs, sites)));
  best.offer(coverage.tour.map((site) => sites.indexOf(site)));
  best.raise(detourBound(stops, (site) => draft.fromStart[sites[site]] + draft.toEnd[sites[site]]));
  return { visits: kept, nodes, stops, skipped: [...draft.skipped, ...missed].sort((a, b) => a - b), best };
}
