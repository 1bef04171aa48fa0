import type { Task } from '../../core/job.js';
import type { Random } from '../../core/random.js';
import { ROUNDING } from '../../core/tolerance.js';
import { JointSearch } from '../joint-search.js';
import { type Path, type Problem, pathCost } from '../problem.js';
import { Lns } from './lns.js';
import { planInTurn } from './prioritized.js';
import { Traffic } from './traffic.js';

/** The most units for which a proof is tried. */
const MAX_JOINT_UNITS = 10;

/** Planning along lanes ends at this share of the effort, or after this many rounds in a row that gain nothing. */
const LANES_SHARE = 0.3;
const LANES_PATIENCE = 4;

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
    else if (this.paths.length > MAX_JOINT_UNITS) yield* this.tryLanes(used);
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

  /** For crowds that are too dense for prioritized planning, whose first plans are too poor to mend piece by piece. */
  private *tryLanes(used: () => number): Task<void> {
    const traffic = new Traffic(this.problem, this.random);
    for (let left = LANES_PATIENCE; left > 0 && !this.optimal; left--) {
      const before = used();
      if (before >= LANES_SHARE) return;
      // A round may take as long again as is left, and is dropped early if it is not on course for that.
      const paths = yield* traffic.round((done) => used() > before + 2 * (LANES_SHARE - before) * (0.1 + 0.9 * done));
      const { cost } = this;
      if (paths) this.offer(paths);
      if (this.cost < cost) left = LANES_PATIENCE + 1;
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
