import { NONE, type Routes } from './routes.js';

/**
 * The start temperature in mean legs: it grows with the root of the iterations for each stop, between two bounds.
 * Windows leave a stop few positions, so it takes more heat to move one.
 */
const START = { perRoot: 0.025, perRootWithWindows: 0.06, least: 0.1, most: 1.5 };

/** The temperature before the quench, in mean legs between two stops. */
const END = 0.06;

/** A cycle that is longer than this gains less than a second cycle does. */
const CYCLE_ITERATIONS_PER_ORDER = 5000;

/** The most times that one run cools down. */
const MOST_CYCLES = 8;

/** The share of a run by which its number of cycles is settled, and the share of a cycle that is a quench. */
const WARM_UP = 0.05;
const QUENCH = 0.04;

/**
 * The temperatures of a run, scaled to its costs and to its length. A run with more iterations for each stop starts
 * hotter, since it has the time to rebuild what melts, and one with very many cools several times over.
 */
export class Cooling {
  /** The share of the present cycle that has passed. */
  phase = 0;
  private readonly routes: Routes;
  private readonly perRoot: number;
  private cycles = 1;
  /** The mean cost of a leg, which scales the start, and of a leg between two stops, which scales the end. */
  private coarse = 0;
  private fine = 0;
  private measuredAt = -Infinity;

  constructor(routes: Routes) {
    this.routes = routes;
    this.perRoot = routes.problem.closes.some((time) => time < Infinity) ? START.perRootWithWindows : START.perRoot;
  }

  /** The temperature after this share of the run, which took `iterations`. */
  at(share: number, iterations: number): number {
    const { stopCount, orders } = this.routes.problem;
    if (iterations >= this.measuredAt + stopCount) {
      this.measureLegs();
      this.measuredAt = iterations;
    }
    const perStop = share > 0 ? iterations / share / stopCount : 0;
    const stopsPerOrder = stopCount / orders.length;
    if (share < WARM_UP) {
      const cycles = Math.floor((perStop * stopsPerOrder) / CYCLE_ITERATIONS_PER_ORDER);
      this.cycles = Math.max(1, Math.min(MOST_CYCLES, cycles));
    }
    const phase = (share * this.cycles) % 1;
    this.phase = phase;
    const hottest =
      this.coarse * Math.max(START.least, Math.min(START.most, this.perRoot * Math.sqrt(perStop / this.cycles)));
    const coldest = Math.min(hottest, END * this.fine);
    // An order moves all its stops at once, so its moves change the cost by more.
    return stopsPerOrder * hottest ** (1 - phase) * coldest ** phase * Math.min(1, (1 - phase) / QUENCH);
  }

  private measureLegs(): void {
    const { next, leg, tripOf, trips, tripCount, problem } = this.routes;
    const { stopCount, gap } = problem;
    let [all, allCount, inner, innerCount] = [0, 0, 0, 0];
    for (let i = 0; i < stopCount + tripCount; i++) {
      const node = i < stopCount ? i : trips[i - stopCount];
      if (tripOf[node] === NONE || leg[node] >= gap) continue;
      all += leg[node];
      allCount++;
      if (node >= stopCount || next[node] >= stopCount) continue;
      inner += leg[node];
      innerCount++;
    }
    this.coarse = all / Math.max(1, allCount);
    this.fine = inner > 0 ? inner / innerCount : this.coarse;
  }
}
