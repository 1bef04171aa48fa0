import type { Random } from '../../core/random.js';
import { Moves } from '../../movement/moves.js';
import type { Path, Problem } from '../problem.js';
import { NOBODY } from '../tick/occupancy.js';
import { FIRST, FOREVER, LAST, RECORD, type Reservations, UNIT } from './reservations.js';

/** A plan as it is being improved. */
export interface Plan {
  readonly paths: Path[];
  /** By unit: what its path costs above its own cheapest. */
  readonly delays: Float64Array;
  readonly reservations: Reservations;
}

/** 'blockers': those that keep a delayed unit from a cheaper path. 'bystanders': those near it where it is delayed. */
export type Kind = 'blockers' | 'bystanders';

const WALKS = 8;

/** Chooses a few units whose paths are worth planning again together. */
export class Neighbourhoods {
  private readonly problem: Problem;
  private readonly plan: Plan;
  private readonly random: Random;
  private readonly moves: Moves = new Moves();
  private units: number[] = [];
  private size = 0;

  constructor(problem: Problem, plan: Plan, random: Random) {
    this.problem = problem;
    this.plan = plan;
    this.random = random;
  }

  /** At most `size` units. The first is the delayed unit that the others are chosen for. */
  choose(kind: Kind, size: number): number[] {
    const units = [this.delayedUnit()];
    this.units = units;
    this.size = size;
    for (let walk = 0; walk < WALKS && units.length < size; walk++) {
      const unit = walk === 0 ? units[0] : units[this.random.below(units.length)];
      if (kind === 'blockers') this.addBlockers(unit);
      else this.addBystanders(unit);
    }
    return units;
  }

  /** A random unit, likelier the more it is delayed. */
  private delayedUnit(): number {
    const { delays } = this.plan;
    let best = this.random.below(delays.length);
    for (let draws = 1; draws < 2 || (delays[best] === 0 && draws < 4 * delays.length); draws++) {
      const unit = this.random.below(delays.length);
      if (delays[unit] > delays[best]) best = unit;
    }
    return best;
  }

  private add(unit: number): void {
    if (unit !== NOBODY && this.units.length < this.size && !this.units.includes(unit)) this.units.push(unit);
  }

  /** Walks from a point of a unit's path by a random cheapest path to its goal, and adds those whom it would meet. */
  private addBlockers(unit: number): void {
    const { movement, tables, meter } = this.problem;
    const { reservations, paths } = this.plan;
    const { moves, random } = this;
    const table = tables[unit];
    const path = paths[unit];
    const rounding = 1e-6 * movement.minCost;
    let tick = random.below(2) === 0 ? 0 : random.below(path.length);
    for (let node = path[tick]; node !== table.goal && tick < path.length && this.units.length < this.size; tick++) {
      const count = movement.expand(node, moves);
      let i = random.below(count);
      for (let left = count; left > 1 && moves.costs[i] + table.rise(node, moves.nodes[i]) > rounding; left--) {
        i = i + 1 === count ? 0 : i + 1;
      }
      const next = moves.nodes[i];
      this.add(reservations.unitAt(next, tick + 1));
      if (reservations.steps(next, node, tick + 1)) this.add(reservations.unitAt(next, tick));
      node = next;
      meter.work++;
    }
    // Those who cross the goal later keep the unit from staying there.
    let stay = reservations.after(table.goal, FOREVER) - RECORD;
    const { records } = reservations;
    for (; records[stay + LAST] >= tick; stay -= RECORD) this.add(records[stay + UNIT]);
  }

  /** Wanders from a point of a unit's path, and adds those who pass there at about that time. */
  private addBystanders(unit: number): void {
    const { movement, meter } = this.problem;
    const { reservations, paths } = this.plan;
    const { moves, random } = this;
    const tick = random.below(paths[unit].length);
    let node = paths[unit][tick];
    for (let left = 2 * this.size; left > 0 && this.units.length < this.size; left--) {
      const later = reservations.after(node, tick);
      const { records } = reservations;
      const earlier = later - RECORD;
      if (records[earlier + LAST] >= Math.max(0, tick - this.size)) this.add(records[earlier + UNIT]);
      if (records[later + FIRST] <= tick + this.size) this.add(records[later + UNIT]);
      if (movement.expand(node, moves) > 0) node = moves.nodes[random.below(moves.count)];
      meter.work++;
    }
  }
}
