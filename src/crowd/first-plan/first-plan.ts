import type { Task } from '../../core/job.js';
import type { Random } from '../../core/random.js';
import { Tables } from '../distances/tables.js';
import { nodesAround } from '../nodes-around.js';
import type { Path, Problem } from '../problem.js';
import { shuffle } from '../shuffle.js';
import { Pibt } from '../tick/pibt.js';
import { Lacam } from './lacam.js';
import { searchRetracted } from './retracted-search.js';

/** The tries without progress after which the first round of the search starts again. */
const FIRST_PATIENCE = 1000;

/** The most units that are searched apart from the rest, for a proof that they alone have no plan. */
const MAX_SUSPECTS = 6;

/** Looks for any plan, in rounds of LaCAM that grow more and more patient, and take turns to retract the goals. */
export class FirstPlan {
  /** The units that have no plan or, until that is proved, those that were not home when the search came nearest. */
  atFault: number[];
  private readonly problem: Problem;
  private readonly random: Random;
  private readonly pibt: Pibt;
  private readonly lacam: Lacam;

  constructor(problem: Problem, random: Random) {
    const { movement, meter, tables, starts } = problem;
    this.problem = problem;
    this.random = random;
    this.pibt = new Pibt(movement, random);
    this.lacam = new Lacam(movement, this.pibt, meter, tables, starts);
    this.atFault = [];
  }

  /** The units that were not home when the search came nearest to a plan. */
  get late(): number[] {
    const { tables } = this.problem;
    return [...tables.keys()].filter((unit) => this.lacam.nearest[unit] !== tables[unit].goal);
  }

  /** Returns a plan, or null once it is proved that there is none. */
  *search(): Task<Path[] | null> {
    const { movement, meter, distances, starts, tables: guides } = this.problem;
    const tables = new Tables(movement, meter);
    const order = Int32Array.from(distances.keys()).sort((a, b) => distances[b] - distances[a] || a - b);
    for (let patience = FIRST_PATIENCE; ; patience *= 1.5) {
      const outcome = yield* this.lacam.search(order, patience);
      if (typeof outcome !== 'string') return outcome;
      if (outcome === 'exhausted') this.atFault = this.involved(this.late, Infinity);
      else {
        const paths = yield* searchRetracted(tables, this.pibt, { starts, guides }, order, patience);
        if (paths) return paths;
        this.atFault = yield* this.findCulprits(patience);
      }
      if (this.atFault.length > 0) return null;
      shuffle(order, this.random);
    }
  }

  /**
   * A few units that have no plan even with the map to themselves, or none. Without this, two units that must pass in
   * a closed corridor would send the search through every configuration of all the others.
   */
  private *findCulprits(patience: number): Task<number[]> {
    const { movement, meter, tables, starts } = this.problem;
    for (const late of shuffle(this.late, this.random).slice(0, MAX_SUSPECTS)) {
      const suspects = this.involved([late], MAX_SUSPECTS);
      if (suspects.length === tables.length) break;
      const guides = suspects.map((unit) => tables[unit]);
      const from = Int32Array.from(suspects, (unit) => starts[unit]);
      const lacam = new Lacam(movement, this.pibt, meter, guides, from);
      if ((yield* lacam.search(Int32Array.from(suspects.keys()), 4 * patience)) === 'exhausted') return suspects;
    }
    return [];
  }

  /** Some units, and those that stood nearest to them when the search came nearest, up to `most` in all; ascending. */
  private involved(units: number[], most: number): number[] {
    const { movement, meter } = this.problem;
    const { nearest } = this.lacam;
    const unitAt = new Map(Array.from(nearest, (node, unit) => [node, unit]));
    const found: number[] = [];
    const from = units.map((unit) => nearest[unit]);
    for (const node of nodesAround(movement, from)) {
      const unit = unitAt.get(node);
      meter.work += 2;
      if (unit !== undefined && found.push(unit) >= Math.min(most, nearest.length)) break;
    }
    return found.sort((a, b) => a - b);
  }
}
