import { checkFlag, checkKeys } from '../core/check.js';
import { Budget, checkEffort, type Effort } from '../core/effort.js';
import { type Board, createJob, drain, inSlices, type Job, SLICE, type Task } from '../core/job.js';
import { editGuard, type Grid, movementOf } from '../grid/grid.js';
import type { Movement } from '../movement/movement.js';
import { positionsBeside } from '../movement/steps.js';
import { pathBetween } from '../search/path-between.js';
import { type Cell, cellOf, nodeOf, nodesOf } from '../topology/cell.js';
import { avoiding } from '../tour/instances/request.js';
import { charged } from '../tour/problem/run.js';
import type { Stop } from '../tour/types.js';
import { gatherStops, type StopKeys } from './gather.js';
import { type Measured, measureFleet } from './grid-costs.js';
import type { PlannedTrip, Standing } from './plan.js';
import { createProblem, type Problem } from './problem.js';
import { report, type TripDetail } from './report.js';
import { checkFleet, FLEET_KEYS, type FleetRequest } from './request.js';
import { solve } from './solve.js';
import type { FleetQuery, FleetResult, GridTrip } from './types.js';

type Leg = { cost: number; path: Cell[] };

/** Joins the legs of a trip into its path. */
function detailOf(depot: Cell, legs: readonly Leg[]): TripDetail<GridTrip> {
  const path = [depot];
  const ends = legs.map((leg) => {
    for (const { x, y } of leg.path.slice(1)) path.push({ x, y });
    return path.length - 1;
  });
  return {
    legs: legs.map(({ cost }) => cost),
    complete: (trip) => ({
      ...trip,
      visits: trip.visits.map((visit, i) => ({ ...visit, cell: { ...path[ends[i]] }, pathIndex: ends[i] })),
      path,
    }),
  };
}

/** Finds the path of each leg of a plan, and writes the answer. */
function* write(
  movement: Movement,
  problem: Problem,
  measured: Measured,
  keys: StopKeys,
  standing: Standing,
): Task<FleetResult> {
  const { places } = problem;
  const plan = standing.plan().map((trips) => trips.map((trip) => gatherStops(problem, keys, trip)));
  const details = new Map<PlannedTrip, TripDetail<GridTrip>>();
  for (const trips of plan) {
    for (const trip of trips) {
      const legs: Leg[] = [];
      let from = places[0];
      for (const site of [...trip.sites, 0]) {
        const leg = pathBetween(movement, from, places[site]) as Leg;
        legs.push(leg);
        from = places[site];
        yield 16 * leg.path.length;
      }
      details.set(trip, detailOf(cellOf(movement, places[0]), legs));
    }
  }
  const optimal = standing.optimal && measured.complete;
  return report(problem, plan, optimal, measured.refused, (trip) => details.get(trip) as TripDetail<GridTrip>);
}

function* plan(
  movement: Movement,
  request: FleetRequest,
  keys: StopKeys,
  effort: Effort,
  board: Board<FleetResult>,
): Task<FleetResult> {
  const { progress } = board;
  const { version } = movement;
  const budget = new Budget(effort, Infinity);
  const measured = yield* charged(measureFleet(movement, request, budget, progress), budget);
  const problem = yield* charged(inSlices(createProblem(request, measured.candidates, measured.costs), SLICE), budget);
  const standing = yield* solve(problem, budget, progress, (soFar) => {
    let shown: FleetResult | undefined;
    board.best = () => {
      // The paths are found only when asked for, so after an edit the last answer shown has to do.
      if (movement.map.log.version === version)
        shown = drain(createJob(() => write(movement, problem, measured, keys, soFar)));
      return shown;
    };
  });
  progress.phase = 'routing';
  return yield* write(movement, problem, measured, keys, standing);
}

/** {@link planFleet} as a job. Its `best` is a whole plan from early in the phase 'improving' on. */
export function planFleetJob(grid: Grid, query: FleetQuery, effort?: Effort): Job<FleetResult> {
  const own = movementOf(grid);
  checkKeys(query, [...FLEET_KEYS, 'adjacent', 'avoid'], 'the query of planFleet');
  const limits = checkEffort(effort);
  const movement = avoiding(own, query.avoid);
  const adjacent = checkFlag(query.adjacent, 'adjacent');
  const servingNodes = (stop: Stop, name: string): number[] => {
    const serving: number[] = [];
    for (const node of nodesOf(movement, stop, name)) {
      if (movement.stand[node]) serving.push(node);
      else if (adjacent) serving.push(...positionsBeside(movement, node));
    }
    return serving;
  };
  const request = checkFleet(query, nodeOf(own, query.depot, 'depot'), servingNodes);
  const keys = query.orders.map(({ stops }) => stops.map((stop) => nodesOf(movement, stop, 'stop').join()));
  return createJob((board) => plan(movement, request, keys, limits, board), editGuard(movement));
}

/**
 * Batches orders into trips from a depot, routes each trip, and shares the trips among vehicles. It serves as many
 * orders as it can, and then minds the objective. Up to 8 stops, the plan is proved best.
 */
export function planFleet(grid: Grid, query: FleetQuery, effort?: Effort): FleetResult {
  return drain(planFleetJob(grid, query, effort));
}
