import { badArgument, checkKeys } from '../core/check.js';
import { Budget, checkEffort, type Effort } from '../core/effort.js';
import { type Board, createJob, drain, inSlices, type Job, SLICE, type Task } from '../core/job.js';
import { checkEntry, checkShape } from '../tour/costs/matrix.js';
import { checkLimit, MAX_TABLE_CELLS } from '../tour/limits.js';
import { charged } from '../tour/problem/run.js';
import type { CostMatrix } from '../tour/types.js';
import { legCosts, type Standing } from './plan.js';
import { createProblem } from './problem.js';
import { report } from './report.js';
import { checkFleet, FLEET_KEYS, type FleetRequest, placesIn } from './request.js';
import { screenOrders } from './screen.js';
import type { SiteCosts } from './sites.js';
import { solve } from './solve.js';
import type { MatrixFleetQuery, MatrixFleetResult, MatrixStop, MatrixTrip } from './types.js';

/** Checks every entry of a user's matrix, and copies those among `places`. */
function copyAmong(rows: CostMatrix, places: readonly number[]): SiteCosts {
  const size = places.length;
  const matrix = new Float64Array(size * size);
  const siteOf = new Int32Array(rows.length).fill(-1);
  for (let site = 0; site < size; site++) siteOf[places[site]] = site;
  for (let from = 0; from < rows.length; from++) {
    const row = rows[from];
    for (let to = 0; to < row.length; to++) {
      const cost = to === from ? 0 : checkEntry(row[to], from, to);
      if (siteOf[from] >= 0 && siteOf[to] >= 0) matrix[siteOf[from] * size + siteOf[to]] = cost;
    }
  }
  return { places, matrix };
}

/** By site: the cost of the cheapest chain of entries from the depot, or back to it (Dijkstra, 1959). */
function* chainCosts({ places, matrix }: SiteCosts, back: boolean): Task<Float64Array> {
  const size = places.length;
  const [rowStep, columnStep] = back ? [1, size] : [size, 1];
  const costs = new Float64Array(size).fill(Infinity);
  const left = Int32Array.from(places, (_, site) => site);
  costs[0] = 0;
  for (let count = size, nearest = 0; count > 0; yield count) {
    const site = left[nearest];
    left[nearest] = left[--count];
    nearest = 0;
    for (let i = 0, least = Infinity; i < count; i++) {
      const other = left[i];
      const cost = Math.min(costs[other], costs[site] + matrix[site * rowStep + other * columnStep]);
      costs[other] = cost;
      if (cost >= least) continue;
      least = cost;
      nearest = i;
    }
  }
  return costs;
}

function* order(
  request: FleetRequest,
  costs: SiteCosts,
  effort: Effort,
  board: Board<MatrixFleetResult>,
): Task<MatrixFleetResult> {
  const budget = new Budget(effort, Infinity);
  const { places } = costs;
  const out = yield* charged(inSlices(chainCosts(costs, false), SLICE), budget);
  const back = yield* charged(inSlices(chainCosts(costs, true), SLICE), budget);
  const depotCosts = new Map(places.map((place, site) => [place, { out: out[site], back: back[site] }]));
  const { candidates, refused } = screenOrders(request, depotCosts);
  const problem = yield* charged(inSlices(createProblem(request, candidates, costs), SLICE), budget);
  const write = ({ plan, optimal }: Standing): MatrixFleetResult =>
    report<MatrixTrip>(problem, plan(), optimal, refused, (planned) => ({
      legs: legCosts(problem, planned),
      complete: (trip) => ({
        ...trip,
        visits: trip.visits.map((visit, i) => ({ ...visit, place: problem.places[planned.sites[i]] })),
      }),
    }));
  return write(
    yield* solve(problem, budget, board.progress, (standing) => {
      board.best = () => write(standing);
    }),
  );
}

/** {@link orderFleet} as a job. It works on a copy of the matrix. */
export function orderFleetJob(costs: CostMatrix, query: MatrixFleetQuery, effort?: Effort): Job<MatrixFleetResult> {
  const calledAt = Date.now();
  const limits = checkEffort(effort);
  const size = checkShape(costs);
  checkKeys(query, FLEET_KEYS, 'the query of orderFleet');
  const rowOf = (value: unknown, name: string): number => {
    if (Number.isInteger(value) && (value as number) >= 0 && (value as number) < size) return (value as number) + 0;
    throw badArgument(name, `an index from 0 to ${size - 1}`, value);
  };
  const rowsOf = (stop: MatrixStop, name: string): number[] =>
    Array.isArray(stop) ? Array.from(stop, (row, i) => rowOf(row, `${name}[${i}]`)) : [rowOf(stop, name)];
  const request = checkFleet(query, query.depot === undefined ? 0 : rowOf(query.depot, 'depot'), rowsOf);
  const places = placesIn(request.depot, request.orders);
  checkLimit(places.length - 1, MAX_TABLE_CELLS, 'rows that serve stops');
  const copy = copyAmong(costs, places);
  // Checking a large matrix takes a while, and that counts too.
  if (limits.timeLimitMs) limits.timeLimitMs = Math.max(0, limits.timeLimitMs - (Date.now() - calledAt));
  return createJob((board) => order(request, copy, limits, board));
}

/**
 * {@link planFleet} on a matrix of costs, where a place is a row. A trip takes the direct entry from each stop to the
 * next, so the matrix need not obey the triangle inequality.
 */
export function orderFleet(costs: CostMatrix, query: MatrixFleetQuery, effort?: Effort): MatrixFleetResult {
  return drain(orderFleetJob(costs, query, effort));
}
