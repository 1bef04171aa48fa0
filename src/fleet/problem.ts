import type { Task } from '../core/job.js';
import type { FleetRequest } from './request.js';
import { type Candidate, loosen } from './screen.js';
import { clusterSites, type SiteCosts } from './sites.js';

/** A fleet's problem in flat arrays. Stops are numbered through all orders, and every upper limit is loosened. */
export interface Problem extends SiteCosts {
  readonly request: FleetRequest;
  readonly orders: readonly Candidate[];
  readonly siteCount: number;
  readonly stopCount: number;
  /** The price that stands in the matrix for a gap, a pair with no direct step. Infinity if there is no gap. */
  readonly gap: number;
  readonly symmetric: boolean;
  /** By order, and one more: its stops run from this to the next order's. */
  readonly firstStop: Int32Array;
  /** By stop, and one more: the sites that serve it run from this index of `choices` to the next stop's. */
  readonly firstChoice: Int32Array;
  readonly choices: Int32Array;
  /** These six are by stop. An order's load is on its first stop. */
  readonly orderOf: Int32Array;
  readonly load: Float64Array;
  readonly service: Float64Array;
  readonly opens: Float64Array;
  readonly closes: Float64Array;
  /** The earlier of the order's due time and the end of the shift. */
  readonly due: Float64Array;
  readonly capacity: number;
  /** Whether anything can be too late. */
  readonly hasDeadlines: boolean;
  /** Whether time bears on which plan is best. */
  readonly timed: boolean;
  /** Whether the solver must put trips in sequence on vehicles. If not, each trip is planned from the shift's start. */
  readonly chained: boolean;
  readonly maxTrips: number;
}

/** The side of the squares in which a matrix is compared with its transpose, so that both stay in the cache. */
const TILE = 64;

function* isSymmetric(matrix: Float64Array, size: number): Task<boolean> {
  for (let top = 0; top < size; top += TILE) {
    for (let left = top; left < size; left += TILE) {
      for (let from = top; from < Math.min(size, top + TILE); from++) {
        for (let to = left; to < Math.min(size, left + TILE); to++) {
          if (matrix[from * size + to] !== matrix[to * size + from]) return false;
        }
      }
      yield TILE * TILE;
    }
  }
  return true;
}

/** Gives each gap a price above any detour, so that a search can pass through plans that have gaps, and returns it. */
function* priceGaps(matrix: Float64Array, size: number): Task<number> {
  let [most, hasGap] = [0, false];
  for (let row = 0; row < matrix.length; row += size) {
    for (let at = row; at < row + size; at++) {
      if (matrix[at] === Infinity) hasGap = true;
      else if (matrix[at] > most) most = matrix[at];
    }
    yield size >> 1;
  }
  if (!hasGap) return Infinity;
  const gap = 16 * most || 1;
  for (let row = 0; row < matrix.length; row += size) {
    for (let at = row; at < row + size; at++) if (matrix[at] === Infinity) matrix[at] = gap;
    yield size >> 1;
  }
  return gap;
}

/** Builds the problem of serving `orders`. It takes over the matrix. */
export function* createProblem(request: FleetRequest, orders: readonly Candidate[], costs: SiteCosts): Task<Problem> {
  const { places, matrix } = yield* clusterSites(costs);
  const { vehicles, reload, shiftEnd, objective } = request;
  const siteOf = new Map(places.map((place, site) => [place, site]));
  const [firstStop, firstChoice] = [[0], [0]];
  const choices: number[] = [];
  const orderOf: number[] = [];
  orders.forEach(({ stops }, order) => {
    for (const stop of stops) {
      for (const place of stop) choices.push(siteOf.get(place) as number);
      firstChoice.push(choices.length);
      orderOf.push(order);
    }
    firstStop.push(orderOf.length);
  });
  const byStop = (value: (order: Candidate, isFirst: boolean) => number): Float64Array =>
    Float64Array.from(orderOf, (order, stop) => value(orders[order], stop === firstStop[order]));
  const hasDeadlines = orders.some(({ closes, due }) => Math.min(closes, due, shiftEnd) < Infinity);
  const timed = hasDeadlines || objective === 'finish';
  return {
    request,
    orders,
    places,
    matrix,
    siteCount: places.length,
    stopCount: orderOf.length,
    gap: yield* priceGaps(matrix, places.length),
    symmetric: yield* isSymmetric(matrix, places.length),
    firstStop: Int32Array.from(firstStop),
    firstChoice: Int32Array.from(firstChoice),
    choices: Int32Array.from(choices),
    orderOf: Int32Array.from(orderOf),
    load: byStop(({ load }, isFirst) => (isFirst ? load : 0)),
    service: byStop(({ service }) => service),
    opens: byStop(({ opens }) => opens),
    closes: byStop(({ closes }) => loosen(closes)),
    due: byStop(({ due }) => loosen(Math.min(due, shiftEnd))),
    capacity: loosen(request.capacity),
    hasDeadlines,
    timed,
    chained: reload && timed && vehicles < orders.length,
    maxTrips: reload ? orders.length : Math.min(vehicles, orders.length),
  };
}
