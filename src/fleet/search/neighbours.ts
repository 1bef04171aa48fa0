import type { Problem } from '../problem.js';

/** What a unit of waiting between two stops' windows adds to their distance (Vidal et al., 2013). */
const WAITING_WEIGHT = 0.2;

const MOST_NEIGHBOURS = 64;

/** For each stop, the stops nearest to it, itself first. A list is built when it is first needed. */
export class Neighbours {
  /** The length of each list. */
  readonly count: number;
  readonly stops: Int32Array;
  /** Beside `stops`: the cost to each, or from it if that is less. */
  readonly costs: Float64Array;
  work = 0;
  private readonly isBuilt: Uint8Array;
  private readonly distances: Float64Array;
  private readonly problem: Problem;

  constructor(problem: Problem) {
    this.problem = problem;
    this.count = Math.min(MOST_NEIGHBOURS, problem.stopCount);
    this.stops = new Int32Array(this.count * problem.stopCount);
    this.costs = new Float64Array(this.stops.length);
    this.isBuilt = new Uint8Array(problem.stopCount);
    this.distances = new Float64Array(this.count);
  }

  /** The index in `stops` at which a stop's list starts. */
  listOf(stop: number): number {
    if (!this.isBuilt[stop]) this.build(stop);
    return stop * this.count;
  }

  private build(stop: number): void {
    const { count, stops, costs, distances } = this;
    const { matrix, siteCount, stopCount, symmetric, firstChoice, choices, opens, closes } = this.problem;
    const first = stop * count;
    const site = choices[firstChoice[stop]];
    distances.fill(Infinity);
    // Starting at the stop itself spreads ties evenly.
    for (let i = 0, other = stop; i < stopCount; i++, other = other + 1 < stopCount ? other + 1 : 0) {
      const otherSite = choices[firstChoice[other]];
      let distance = matrix[site * siteCount + otherSite];
      if (!symmetric) distance = Math.min(distance, matrix[otherSite * siteCount + site]);
      const cost = distance;
      distance +=
        WAITING_WEIGHT * Math.max(0, opens[other] - closes[stop] - distance, opens[stop] - closes[other] - distance);
      if (distance >= distances[count - 1]) continue;
      let at = count - 1;
      for (; at > 0 && distances[at - 1] > distance; at--) {
        distances[at] = distances[at - 1];
        stops[first + at] = stops[first + at - 1];
        costs[first + at] = costs[first + at - 1];
      }
      distances[at] = distance;
      stops[first + at] = other;
      costs[first + at] = cost;
    }
    this.isBuilt[stop] = 1;
    this.work += 2 * stopCount + count * count;
  }
}
