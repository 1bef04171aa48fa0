import type { Task } from '../../core/job.js';
import type { Random } from '../../core/random.js';
import { ROUNDING } from '../../core/tolerance.js';
import { JointSearch } from '../joint-search.js';
import { type Path, type Problem, pathCost } from '../problem.js';
import { Lns } from './lns.js';
import { planInTurn } from './prioritized.js';

/** The most units for which a proof is tried. */
const MAX_JOINT_UNITS = 10;

/** Holds the best plan, and shares the effort among the methods that may improve it or prove it optimal. */
export class Improver {
  /** The best plan. */
  paths: readonly Path[];
  cost: number;
  private proved = false;
  private readonly problem: Problem;
  private readonly random: Random;
  private readonly lowerBound: number;
  /** By unit: the cost of its path in the best plan. */
  private readonly costs: Float64Array;

  constructor(problem: Problem, paths: readonly Path[], random: Random) {
    this.problem = problem;
    this.random = random;
    this.paths = paths;
    this.costs = Float64Array.from(paths, (path) => pathCost(problem.movement, path));
    this.cost = sum(this.costs);
    this.lowerBound = sum(problem.distances);
  }

  get optimal(): boolean {
    return this.proved || this.cost <= this.lowerBound * (1 + ROUNDING);
  }

  /** Runs until the plan is optimal. `used` tells what share of the effort is gone. */
  *run(used: () => number): Task<void> {
    if (this.optimal) return;
    const { problem } = this;
    const inTurn = yield* planInTurn(problem, this.cost - this.lowerBound, this.random, used);
    if (inTurn) this.offer(inTurn);
    const lns = new Lns(problem, this.paths, this.random);
    const toBeat = (): number => this.cost * (1 - ROUNDING) - this.lowerBound;
    let proof = this.paths.length <= MAX_JOINT_UNITS ? new JointSearch(problem, toBeat).run() : null;
    const improving = lns.run(used);
    for (let delay = lns.bestDelay; ; ) {
      const slice = improving.next();
      if (lns.bestDelay < delay) this.offer(lns.best);
      delay = lns.bestDelay;
      if (this.optimal || (slice.done && !proof)) return;
      if (!slice.done) yield slice.value;
      const attempt = proof?.next();
      if (!attempt) continue;
      if (!attempt.done) yield attempt.value;
      else if (attempt.value === 'too-large') proof = null;
      else {
        if (attempt.value !== 'none-better') this.offer(attempt.value);
        this.proved = true;
        return;
      }
    }
  }

  /** Keeps a plan if it is the best so far. */
  private offer(paths: readonly Path[]): void {
    const { movement } = this.problem;
    const costs = this.costs.map((cost, unit) =>
      paths[unit] === this.paths[unit] ? cost : pathCost(movement, paths[unit]),
    );
    if (sum(costs) >= this.cost) return;
    this.paths = [...paths];
    this.costs.set(costs);
    this.cost = sum(costs);
  }
}

const sum = (values: Float64Array): number => values.reduce((total, value) => total + value, 0);
