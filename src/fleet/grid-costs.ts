import type { Budget } from '../core/effort.js';
import type { Progress, Task } from '../core/job.js';
import type { Movement } from '../movement/movement.js';
import { squaredDistance } from '../topology/metric.js';
import { fastestMeasure } from '../tour/costs/fastest-measure.js';
import { canReverse, fillTables, reverseCost } from '../tour/costs/measure.js';
import { MAX_TABLE_CELLS } from '../tour/limits.js';
import { runUntil } from '../tour/problem/run.js';
import { EXACT_STOPS } from './exact.js';
import { type FleetRequest, placesIn } from './request.js';
import { type Candidate, type DepotCosts, type Screened, screenOrders } from './screen.js';
import type { SiteCosts } from './sites.js';
import { GRACE_WORK } from './solve.js';

/** Measuring ends at this share of a limit, which leaves the rest to the search. */
const MEASURING_SHARE = 0.7;

export interface Measured extends Screened {
  readonly costs: SiteCosts;
  /** Whether the table holds the true cost between all the cells that could serve. Only then can a plan be proved. */
  readonly complete: boolean;
}

function* measureDepot(movement: Movement, request: FleetRequest): Task<DepotCosts> {
  const { depot } = request;
  if (!movement.stand[depot]) return new Map();
  const nodes = placesIn(depot, request.orders);
  const measure = fastestMeasure(movement, nodes);
  const out = yield* measure(depot, nodes, 'forward');
  const back = canReverse(movement, nodes)
    ? out.map((cost, i) => reverseCost(movement, depot, nodes[i], cost))
    : yield* measure(depot, nodes, 'backward');
  return new Map(nodes.map((node, i) => [node, { out: out[i], back: back[i] }]));
}

/** The orders, or if their cells are too many for a table, a copy in which stops keep those nearest to the depot. */
function fitTable(depot: number, orders: Candidate[], depotCosts: DepotCosts): Candidate[] {
  const roundTrip = (node: number): number => (depotCosts.get(node)?.out ?? 0) + (depotCosts.get(node)?.back ?? 0);
  let most = orders.reduce((count, { stops }) => Math.max(count, ...stops.map((nodes) => nodes.length)), 1);
  const nearest = (nodes: readonly number[]): number[] =>
    [...nodes].sort((a, b) => roundTrip(a) - roundTrip(b)).slice(0, most);
  let kept = orders;
  while (placesIn(depot, kept).length - 1 > MAX_TABLE_CELLS) {
    most = Math.floor(most * 0.75);
    kept = kept.map((order) => ({ ...order, stops: order.stops.map(nearest) }));
  }
  return kept;
}

/**
 * Fills the entries that there was no time to measure. The path through the depot is an upper bound, so a plan that is
 * in time by it is truly in time. Where nothing can be late, the distance as the crow flies is a better guide.
 */
function* estimateRest(movement: Movement, { places, matrix }: SiteCosts, hasDeadlines: boolean): Task<void> {
  const size = places.length;
  for (let from = 1; from < size; from++) {
    const row = from * size;
    for (let to = 1; to < size; to++) {
      if (matrix[row + to] < Infinity) continue;
      const viaDepot = matrix[row] + matrix[to];
      const least = Math.max(matrix[to] - matrix[from], crowFlies(movement, places[from], places[to]));
      // Among the bounds, a hair more for the farther pair keeps neighbours together, and the legs short to search.
      matrix[row + to] = hasDeadlines ? viaDepot + least / 1024 : Math.min(viaDepot, 1.25 * least);
    }
    yield 4 * size;
  }
}

const crowFlies = (movement: Movement, from: number, to: number): number =>
  Math.sqrt(squaredDistance(movement.topology, from, to)) * movement.minCost;

/** Screens the orders, and measures the costs among the cells of those that are left, for as long as the budget lets it. */
export function* measureFleet(
  movement: Movement,
  request: FleetRequest,
  budget: Budget,
  progress: Progress,
): Task<Measured> {
  progress.phase = 'measuring';
  const depotCosts = yield* measureDepot(movement, request);
  const screened = screenOrders(request, depotCosts);
  const candidates = fitTable(request.depot, screened.candidates, depotCosts);
  const places = placesIn(request.depot, candidates);
  const size = places.length;
  const matrix = new Float64Array(size * size).fill(Infinity);
  places.forEach((node, site) => {
    matrix[site] = depotCosts.get(node)?.out ?? 0;
    matrix[site * size] = depotCosts.get(node)?.back ?? 0;
    matrix[site * size + site] = 0;
  });
  // Node 0 is a wall, so the depot's row and column stay as they are.
  const table = { nodes: [0, ...places.slice(1)], matrix };
  const filling = fillTables(movement, [table], fastestMeasure(movement, places), (share) => {
    progress.fraction = share;
  });
  const isFew = candidates.reduce((sum, { stops }) => sum + stops.length, 0) <= EXACT_STOPS;
  const isQuick = isFew && (size - 1 <= EXACT_STOPS || size * movement.size <= GRACE_WORK);
  const filled = yield* runUntil(filling, () => !isQuick && budget.used >= MEASURING_SHARE);
  const costs = { places, matrix };
  if (!filled) {
    const hasDeadlines = candidates.some(({ closes, due }) => Math.min(closes, due, request.shiftEnd) < Infinity);
    yield* estimateRest(movement, costs, hasDeadlines);
  }
  return { candidates, refused: screened.refused, costs, complete: filled && candidates === screened.candidates };
}
