import type { Task } from '../../core/job.js';
import type { Random } from '../../core/random.js';
import { type Path, type Problem, pathCost } from '../problem.js';
import { shuffle } from '../shuffle.js';
import { type Kind, Neighbourhoods, type Plan } from './neighbourhoods.js';
import { Reservations } from './reservations.js';
import { Sipp } from './sipp.js';

const SIZES: readonly number[] = [2, 3, 5, 8, 16];

/** How much of an arm's record outlives its next use, and the share of the rounds that take any arm. */
const MEMORY = 0.99;
const EXPLORATION = 0.1;

const MOST_KEPT = 0.7;

/** One manner of choosing a neighbourhood, and what it has lately gained for what work. */
interface Arm {
  readonly kind: Kind;
  readonly size: number;
  gain: number;
  work: number;
}

/**
 * Improves a plan by large neighbourhood search: Li et al., "Anytime Multi-Agent Path Finding via Large Neighborhood
 * Search" (IJCAI 2021). Each round takes out the paths of a few units and plans them again, one after another.
 */
export class Lns {
  /** The total delay of the best plan so far. */
  bestDelay = 0;
  private delay = 0;
  /** The best plan, while the current one is worse. */
  private saved: Path[] | null = null;
  private readonly problem: Problem;
  private readonly random: Random;
  private readonly plan: Plan;
  private readonly sipp: Sipp;
  private readonly neighbourhoods: Neighbourhoods;
  private readonly arms: Arm[] = [];
  private readonly rounding: number;

  constructor(problem: Problem, paths: readonly Path[], random: Random) {
    const { movement, distances } = problem;
    this.problem = problem;
    this.random = random;
    this.rounding = 1e-6 * movement.minCost;
    const delays = Float64Array.from(paths, (path, unit) => this.rounded(pathCost(movement, path) - distances[unit]));
    this.plan = { paths: [...paths], delays, reservations: new Reservations(movement.size, paths) };
    this.delay = this.bestDelay = delays.reduce((sum, delay) => sum + delay, 0);
    this.sipp = new Sipp(problem, this.plan.reservations, random);
    this.neighbourhoods = new Neighbourhoods(problem, this.plan, random);
    for (const kind of ['blockers', 'bystanders'] as const) {
      for (const size of SIZES) this.arms.push({ kind, size, gain: movement.minCost, work: 1 });
    }
  }

  get best(): readonly Path[] {
    return this.saved ?? this.plan.paths;
  }

  /** Runs until no unit is delayed. `used` tells what share of the effort is gone. */
  *run(used: () => number): Task<void> {
    const { meter, movement } = this.problem;
    const { paths, reservations } = this.plan;
    for (let unit = 0; unit < paths.length; unit++) {
      meter.work += 2 * reservations.add(unit, paths[unit]);
      if (meter.due) yield meter.take();
    }
    while (this.bestDelay > this.rounding) {
      const arm = this.chooseArm();
      const before = meter.total;
      const units = this.neighbourhoods.choose(arm.kind, arm.size);
      // Simulated annealing: a slightly worse plan is taken now and then, and less often as the effort runs out.
      const temperature = movement.minCost * (1 - used());
      const gain = yield* this.replan(units, -temperature * Math.log(1 - this.random.fraction()));
      arm.gain = MEMORY * arm.gain + Math.max(0, gain);
      arm.work = MEMORY * arm.work + meter.total - before;
    }
  }

  /** Mostly an arm that has lately gained much for its work. */
  private chooseArm(): Arm {
    const { arms, random } = this;
    const weight = (arm: Arm): number => (arm.gain / this.problem.movement.minCost / arm.work) ** 2;
    let left = random.fraction() * arms.reduce((sum, arm) => sum + weight(arm), 0);
    for (const arm of random.fraction() < EXPLORATION ? [] : arms) {
      left -= weight(arm);
      if (left < 0) return arm;
    }
    return arms[random.below(arms.length)];
  }

  /** Plans some units again, and keeps their new paths if those cost at most `allowance` more. Returns the gain. */
  private *replan(chosen: number[], allowance: number): Task<number> {
    const { paths, delays, reservations } = this.plan;
    const { sipp, random } = this;
    const { meter } = this.problem;
    // Half of the time, the unit that the others were chosen for goes first.
    const units = random.below(2) === 0 ? [chosen[0], ...shuffle(chosen.slice(1), random)] : shuffle(chosen, random);
    // The later units are expected to keep this share of their delays, which ends hopeless rounds early.
    const kept = MOST_KEPT * random.fraction();
    let before = 0;
    for (const unit of units) {
      before += delays[unit];
      meter.work += reservations.remove(paths[unit]);
    }
    const found: Path[] = [];
    const newDelays: number[] = [];
    let after = 0;
    for (const unit of units) {
      if (meter.due) yield meter.take();
      let others = 0;
      for (let i = found.length + 1; i < units.length; i++) {
        others += Math.max(sipp.leastDelay(units[i]), kept * delays[units[i]]);
      }
      const path = sipp.find(unit, before + allowance + this.rounding - after - others);
      if (!path) break;
      meter.work += reservations.add(unit, path);
      found.push(path);
      newDelays.push(this.rounded(sipp.delay));
      after += this.rounded(sipp.delay);
    }
    if (found.length < units.length) {
      for (const path of found) meter.work += reservations.remove(path);
      for (const unit of units) meter.work += reservations.add(unit, paths[unit]);
      return 0;
    }
    this.delay += after - before;
    if (this.delay > this.bestDelay + this.rounding) this.saved ??= [...paths];
    else {
      this.saved = null;
      this.bestDelay = this.delay;
    }
    units.forEach((unit, i) => {
      paths[unit] = found[i];
      delays[unit] = newDelays[i];
    });
    return before - after;
  }

  private rounded(delay: number): number {
    return delay < this.rounding ? 0 : delay;
  }
}
