/*
 * Raises the 1-tree bound by the volume algorithm (Barahona and Anbil, 2000): from the best penalties so far, step along
 * a running mean of the slopes. It climbs over a few likely steps for each site. Between climbs, a scan of all steps
 * gives a true bound and adds those of least excess, which are also the best for a search to try (Helsgaun, 2000).
 */
import type { Task } from '../../../core/job.js';
import { CandidateLists } from '../../problem/candidate-lists.js';
import type { Incumbent } from '../../problem/incumbent.js';
import type { Prices } from '../../problem/prices.js';
import { OneTree } from './one-tree.js';
import { Preconditioner } from './preconditioner.js';

const LIKELY_STEPS = 5;
const FIRST_STEPS = 5;
/** The weight of the newest slope in the mean. */
const MIN_BLEND = 0.1;
const MAX_BLEND = 0.3;
/** After this many steps without a gain, the steps get shorter. */
const PATIENCE = 10;
/** A climb starts with at least this step size, as a share of the gap to the best tour's cost. */
const MIN_STEP_SIZE = 0.02;

export interface Step {
  from: number;
  to: number;
}

export class Ascent {
  /** By site: the sites that it is most likely joined to, as of the last scan. */
  likely: CandidateLists = new CandidateLists(0, 1);
  /** The true bound under the present penalties. */
  bound = -Infinity;
  private readonly prices: Prices;
  private readonly best: Incumbent;
  private readonly oneTree: OneTree;
  private penalties: Float64Array;
  private readonly slope: Float64Array;
  private readonly meanSlope: Float64Array;
  private preconditioner: Preconditioner | null = null;
  private stepSize = 0.1;

  constructor(prices: Prices, best: Incumbent) {
    this.prices = prices;
    this.best = best;
    this.oneTree = new OneTree(prices);
    this.penalties = new Float64Array(this.oneTree.dimensions);
    this.slope = this.penalties.slice();
    this.meanSlope = this.penalties.slice();
  }

  /** Starts from the nearest sites and the best tour, with no penalties. */
  *begin(nearest: CandidateLists): Task<void> {
    const { tour } = this.best;
    for (let i = 1; i < tour.length; i++) this.oneTree.tree.add(tour[i - 1], tour[i]);
    // Two long steps from each site, 4, 8, 16 or more places along the tour, hold distant penalties together.
    const inner = tour.subarray(1, -1);
    const scales = 29 - Math.clz32(inner.length);
    for (let i = 0; scales > 0 && i < 2 * inner.length; i++) {
      this.oneTree.tree.addUnpriced(inner[i >> 1], inner[((i >> 1) + (4 << (i % scales))) % inner.length]);
    }
    yield* this.addSteps(nearest, FIRST_STEPS);
    yield* this.check();
    this.oneTree.evaluate(this.penalties, this.meanSlope);
  }

  /** Climbs for some steps, or until `stop` holds, and raises the bound. Returns the share of the gap that it closed. */
  *round(steps: number, stop: () => boolean): Task<number> {
    const before = this.bound;
    const { tour } = this.best;
    let target = 0;
    for (let i = 1; i < tour.length; i++) target += this.prices.step(tour[i - 1], tour[i]);
    const estimate = yield* this.climb(steps, target, stop);
    yield* this.check();
    this.stepSize = Math.max(this.stepSize, MIN_STEP_SIZE);
    return (Math.max(estimate, this.bound) - before) / (target - before);
  }

  /** If the last scan found steps that belong in the tree, its bound is weak, and one more scan raises it. */
  *rescanIfWeak(): Task<void> {
    const value = this.oneTree.evaluate(this.penalties, this.slope);
    if (value - this.bound > (this.best.cost - value) / 8) yield* this.check();
  }

  /** Every step that a tour cheaper than the best may take, or null if there are more than `most`. */
  *usefulSteps(most: number): Task<Step[] | null> {
    const { oneTree, best, prices } = this;
    const steps: Step[] = [];
    oneTree.evaluate(this.penalties, this.slope);
    const limits = new Float64Array(prices.problem.costs.size).fill(best.cost * (1 + 1e-9) - this.bound);
    // Steps are first priced if they are useful, so the true tree may differ from ours: `bound` allows for that.
    yield* oneTree.scan(limits, (from, to) => {
      if (steps.length <= most && prices.problem.costs.least(from, to) < Infinity) steps.push({ from, to });
    });
    return steps.length > most ? null : steps;
  }

  private *climb(steps: number, target: number, stop: () => boolean): Task<number> {
    const { oneTree, slope, meanSlope } = this;
    let trial: Float64Array = this.penalties.slice();
    let bestValue = oneTree.evaluate(trial, slope);
    this.preconditioner ??= new Preconditioner(oneTree.tree);
    const [direction, newDirection] = [slope.slice(), slope.slice()];
    this.preconditioner.apply(meanSlope, direction);
    for (let left = steps, stalled = 0; left > 0 && bestValue < target && !(left % 8 === 0 && stop()); left--) {
      const { penalties } = this;
      const length = dot(meanSlope, direction);
      if (length < 1e-9) break;
      const stride = (this.stepSize * (target - bestValue)) / length;
      for (let i = 0; i < trial.length; i++) trial[i] = penalties[i] + stride * direction[i];
      const value = oneTree.evaluate(trial, slope);
      const agreement = dot(slope, direction);
      this.preconditioner.apply(slope, newDirection);
      // The blend that makes the mean shortest, within limits.
      const shortest = (length - agreement) / (length - 2 * agreement + dot(slope, newDirection)) || 0;
      const blend = Math.max(MIN_BLEND, Math.min(MAX_BLEND, shortest));
      for (let i = 0; i < trial.length; i++) {
        meanSlope[i] += blend * (slope[i] - meanSlope[i]);
        direction[i] += blend * (newDirection[i] - direction[i]);
      }
      if (value > bestValue) {
        [this.penalties, trial, bestValue, stalled] = [trial, penalties, value, 0];
        if (agreement >= 0) this.stepSize = Math.min(2, this.stepSize * 1.1);
      } else if (++stalled % PATIENCE === 0) this.stepSize *= 0.7;
      yield (oneTree.tree.from.length >> 1) + 4 * trial.length;
    }
    return bestValue;
  }

  private *check(): Task<void> {
    const { oneTree, prices } = this;
    const { costs, count } = prices.problem;
    // Where costs are found on demand, a step is not worth a closer look if its excess is above a mean step.
    const likely = new CandidateLists(costs.size, LIKELY_STEPS, costs.matrix ? Infinity : this.best.cost / count);
    const entering = prices.symmetric ? likely : new CandidateLists(costs.size, 2);
    oneTree.evaluate(this.penalties, this.slope);
    this.bound = yield* oneTree.scan(likely.worst, (from, to, excess) => {
      // Among equal excesses, as on a grid, the cheaper step is the likelier.
      const key = excess + 1e-6 * prices.step(from, to);
      likely.offer(from, to, key);
      entering.offer(to, from, key);
    });
    this.best.raise(this.bound);
    this.likely = likely;
    yield* this.addSteps(likely, LIKELY_STEPS);
    for (let to = 0; to < entering.worst.length && entering !== likely; to++) {
      for (const from of entering.of(to)) oneTree.tree.add(from, to);
      yield 8 + costs.takeWork();
    }
  }

  private *addSteps(lists: CandidateLists, count: number): Task<void> {
    const { costs } = this.prices.problem;
    for (let from = 0; from < costs.size; from++) {
      for (const to of lists.of(from, count)) this.oneTree.tree.add(from, to);
      yield 4 * count + costs.takeWork();
    }
  }
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}
