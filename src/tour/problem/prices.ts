import type { Task } from '../../core/job.js';
import type { Incumbent } from './incumbent.js';
import type { Costs, Problem } from './problem.js';

/** Whether `there - back` is `rise` but for rounding. A missing step must be missing in both directions. */
function differBy(there: number, back: number, rise: number, unit: number): boolean {
  if (there === Infinity || back === Infinity) return there === back;
  return Math.abs(there - back - rise) <= Math.min(1e-12 * (there + back), 1e-6 * unit);
}

/** Potentials that explain every difference between a step and its reverse (see `Costs.potentials`), or null. */
function* findPotentials({ costs, unit }: Problem): Task<Float64Array | null> {
  const end = costs.size - 1;
  if (costs.potentials || !costs.matrix) return costs.potentials;
  const potentials = new Float64Array(costs.size);
  for (let site = 2; site < end; site++) potentials[site] = costs.at(1, site) - costs.at(site, 1) || 0;
  for (let a = 1; a < end; a++) {
    for (let b = a + 1; b < end; b++)
      if (!differBy(costs.at(a, b), costs.at(b, a), potentials[b] - potentials[a], unit)) return null;
    yield (end - a) >> 1;
  }
  return potentials;
}

/** A cost that no useful step reaches: more than the best tour's, or than that of any tour if there is none yet. */
function* findCeiling({ problem: { costs, count }, cost }: Incumbent): Task<number> {
  if (cost < Infinity) return 2 * cost;
  let highest = 0;
  for (let from = 0; from < costs.size - 1; from++) {
    for (const step of costs.row(from)) if (step > highest && step < Infinity) highest = step;
    yield costs.size >> 2;
  }
  return 2 * count * (highest || 1);
}

/** The costs as the searches read them: finite, found without searching, and without direction where that is exact. */
export class Prices {
  readonly problem: Problem;
  /** Whether `link` gives every tour its true cost. */
  readonly symmetric: boolean;
  /** Whether, besides, the tour is closed and costs the same either way round. */
  readonly mirrored: boolean;
  /** By site: half its potential. Adding `halfPotential[a] - halfPotential[b]` to each step changes the cost of no tour. */
  readonly halfPotential: Float64Array;
  /** No step is taken to cost more than this, not even a missing one. */
  ceiling: number;
  private readonly costs: Costs;
  private readonly end: number;

  constructor(problem: Problem, potentials: Float64Array | null, ceiling: number) {
    const { costs } = problem;
    const end = costs.size - 1;
    const halfPotential = potentials ? potentials.map((potential) => potential / 2) : new Float64Array(costs.size);
    const endRise = (site: number): number => costs.at(0, site) - costs.at(site, end) || 0;
    const own = problem.closed && potentials ? potentials[1] - endRise(1) : 0;
    this.mirrored =
      problem.closed &&
      !!potentials?.every(
        (potential, site) =>
          site % end === 0 || differBy(costs.at(0, site), costs.at(site, end), potential - own, problem.unit),
      );
    halfPotential[0] = halfPotential[end] = this.mirrored ? own / 2 : 0;
    this.problem = problem;
    this.costs = costs;
    this.end = end;
    this.symmetric = potentials !== null;
    this.halfPotential = halfPotential;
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
    if (this.symmetric) return this.step(low, high) + (this.halfPotential[low] - this.halfPotential[high]);
    return low === 0 || high === this.end ? this.step(low, high) : (this.step(low, high) + this.step(high, low)) / 2;
  }

  /** Makes `step` exact for two sites, and with `undirected` also `link`. */
  makeExact(from: number, to: number, undirected: boolean): void {
    this.costs.at(from, to);
    if (undirected && !this.symmetric && from !== 0 && to !== this.end) this.costs.at(to, from);
  }
}

export function* findPrices(best: Incumbent): Task<Prices> {
  return new Prices(best.problem, yield* findPotentials(best.problem), yield* findCeiling(best));
}
