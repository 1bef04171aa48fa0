import type { Task } from '../../core/job.js';
import { nearestFirst } from '../problem/first-tour.js';
import { Incumbent, TOLERANCE } from '../problem/incumbent.js';
import { type Costs, createProblem, MatrixCosts, type Pair, type Problem } from '../problem/problem.js';
import type { TourFailure, TourUnreachable } from '../types.js';
import { coverStops } from './one-way.js';
import type { Request } from './request.js';

/** A stop as the solvers see it. It stands for all the caller's stops that are served from the same nodes. */
export interface Visit {
  readonly stops: number[];
  readonly nodes: number[];
}

/** One list of stops, ready to be solved. */
export interface Errand {
  /** By stop of the problem, less one for its start. */
  readonly visits: Visit[];
  /** By site. The last is the request's `end`. */
  readonly nodes: number[];
  readonly skipped: number[];
  readonly best: Incumbent;
}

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

/** The node of each site. */
export function sitesOf({ start, end }: Request, visits: Visit[]): number[] {
  const nodes = [start];
  for (const visit of visits) for (const node of visit.nodes) nodes.push(node);
  nodes.push(end);
  return nodes;
}

function problemOf(request: Request, visits: Visit[], costs: Costs): Problem {
  const visitOf = new Map(visits.map(({ stops }, visit) => [stops[0], visit]));
  const before = request.before
    .map(([first, second]): Pair => [visitOf.get(first) ?? -1, visitOf.get(second) ?? -1])
    .filter((pair) => !pair.includes(-1));
  const sizes = visits.map(({ nodes }) => nodes.length);
  return createProblem(costs, sizes, before, request.start === request.end);
}

/** The costs between some of the sites. */
function narrowed(costs: Costs, sites: number[]): Costs {
  const size = sites.length;
  const matrix = new Float64Array(size * size).map((_, at) => costs.at(sites[Math.floor(at / size)], sites[at % size]));
  return new MatrixCosts(matrix, size);
}

/** A first tour, and the first bound: no walk is cheaper than the detour to any one of its stops. */
function begin(problem: Problem, tour: ArrayLike<number>): Incumbent {
  const { costs, count, stopOf } = problem;
  const end = costs.size - 1;
  const detours = new Float64Array(count).fill(Infinity, 1, count - 1);
  for (let site = 1; site < end; site++) {
    detours[stopOf[site]] = Math.min(detours[stopOf[site]], costs.at(0, site) + costs.at(site, end));
  }
  const best = new Incumbent(problem);
  best.offer(tour);
  best.raise(detours.reduce((a, b) => Math.max(a, b)) * (1 - TOLERANCE / 2));
  return best;
}

/** Finds a first tour of the visits, or of as many as one-way moves allow if the request may skip stops. */
export function* startErrand(
  request: Request,
  visits: Visit[],
  costs: Costs,
  skipped: number[],
): Task<Errand | TourUnreachable> {
  const problem = problemOf(request, visits, costs);
  const coverage = costs.matrix && !request.movement.twoWay ? yield* coverStops(problem) : null;
  if (!coverage || coverage.tour.length === problem.count) {
    const best = begin(problem, yield* nearestFirst(problem));
    if (coverage) best.offer(coverage.tour);
    return { visits, nodes: sitesOf(request, visits), skipped, best };
  }
  const served = new Set(coverage.tour.map((site) => problem.stopOf[site]));
  const missed = visits.filter((_, visit) => !served.has(visit + 1)).map(({ stops }) => stops[0]);
  if (!request.skipUnreachable) return unreachable(coverage.certain ? 'no-order' : 'none-found', missed);
  const kept = visits.filter((_, visit) => served.has(visit + 1));
  const sites = [...problem.stopOf.keys()].filter((site) => served.has(problem.stopOf[site]));
  const tour = coverage.tour.map((site) => sites.indexOf(site));
  const best = begin(problemOf(request, kept, narrowed(costs, sites)), tour);
  return { visits: kept, nodes: sitesOf(request, kept), skipped: [...skipped, ...missed].sort((a, b) => a - b), best };
}
