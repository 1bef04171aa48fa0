import type { Task } from '../../core/job.js';
import type { Incumbent } from './incumbent.js';
import type { Costs, Problem } from './problem.js';

/** Whether `there - back` is `rise` but for rounding. A way that is missing must be missing both ways. */
function differBy(there: number, back: number, rise: number): boolean {
  if (there === Infinity || back === Infinity) return there === back;
  return Math.abs(there - back - rise) <= 1e-12 * (there + back);
}

/** Heights that explain every difference between a way and its reverse (see `Costs.heights`), or null. */
function* findHeights(costs: Costs): Task<Float64Array | null> {
  const end = costs.size - 1;
  if (costs.heights || !costs.matrix) return costs.heights;
  const heights = new Float64Array(costs.size);
  for (let site = 2; site < end; site++) heights[site] = costs.at(1, site) - costs.at(site, 1) || 0;
  for (let a = 1; a < end; a++) {
    for (let b = a + 1; b < end; b++)
      if (!differBy(costs.at(a, b), costs.at(b, a), heights[b] - heights[a])) return null;
    yield (end - a) >> 1;
  }
  return heights;
}

/** A cost that no useful step reaches: more than the best tour's, or than that of any tour if there is none yet. */
function* findCeiling({ problem: { costs, count }, cost }: Incumbent): Task<number> {
  if (cost < Infinity) return 2 * cost;
  let dearest = 0;
  for (let from = 0; from < costs.size - 1; from++) {
    for (const step of costs.row(from)) if (step > dearest && step < Infinity) dearest = step;
    yield costs.size >> 2;
  }
  return 2 * count * (dearest || 1);
}

/** The costs as the searches read them: finite, found without searching, and without direction where that is exact. */
export class Prices {
  readonly problem: Problem;
  /** Whether `link` gives every tour its true cost. */
  readonly symmetric: boolean;
  /** Whether, besides, the tour is closed and costs the same either way round. */
  readonly mirrored: boolean;
  /** By site: half its height. Adding `lift[a] - lift[b]` to each step changes the cost of no tour. */
  readonly lift: Float64Array;
  /** What a step with no way, or a dearer one, is taken to cost. */
  ceiling: number;
  private readonly costs: Costs;
  private readonly end: number;

  constructor(problem: Problem, heights: Float64Array | null, ceiling: number) {
    const { costs } = problem;
    const end = costs.size - 1;
    const lift = heights ? heights.map((height) => height / 2) : new Float64Array(costs.size);
    const endRise = (site: number): number => costs.at(0, site) - costs.at(site, end) || 0;
    const own = problem.closed && heights ? heights[1] - endRise(1) : 0;
    this.mirrored =
      problem.closed &&
      !!heights?.every(
        (height, site) => site % end === 0 || differBy(costs.at(0, site), costs.at(site, end), height - own),
      );
    lift[0] = lift[end] = this.mirrored ? own / 2 : 0;
    this.problem = problem;
    this.costs = costs;
    this.end = end;
    this.symmetric = heights !== null;
    this.lift = lift;
    this.ceiling = ceiling;
  }

  /** A gain below this may be rounding. */
  get noise(): number {
    return this.ceiling * 1e-13;
  }

  step(from: number, to: number): number {
    const cost = this.costs.least(from, to);
    return Math.min(cost, this.ceiling);
  }

  /** The cost of joining two sites, in whichever direction. On asymmetric costs it is the mean of the two. */
  link(a: number, b: number): number {
    const low = Math.min(a, b);
    const high = Math.max(a, b);
    if (this.symmetric) return this.step(low, high) + (this.lift[low] - this.lift[high]);
    return low === 0 || high === this.end ? this.step(low, high) : (this.step(low, high) + this.step(high, low)) / 2;
  }

  /** Makes `step` exact for two sites, and with `bothWays` also `link`. */
  learn(from: number, to: number, bothWays: boolean): void {
    this.costs.at(from, to);
    if (bothWays && !this.symmetric && from !== 0 && to !== this.end) this.costs.at(to, from);
  }
}

export function* findPrices(best: Incumbent): Task<Prices> {
  return new Prices(best.problem, yield* findHeights(best.problem.costs), yield* findCeiling(best));
}
