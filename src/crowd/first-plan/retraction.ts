import type { Task } from '../../core/job.js';
import type { Random } from '../../core/random.js';
import type { Movement } from '../../movement/movement.js';
import { Moves } from '../../movement/moves.js';
import { CrossedDiagonal } from '../../topology/diagonals.js';
import type { Meter } from '../meter.js';
import type { Path } from '../problem.js';
import { cutNodes } from './cut-nodes.js';
import { expandTwoWay } from './two-way-moves.js';

/** The share of the cells that may be targets in a corridor that is part of a loop. In any other, none may. */
const CORRIDOR_SHARE = 0.25;

/**
 * Draws the goals out of dead ends and corridors. Units that must fill a dead end in one order are hard for PIBT, since
 * each that comes early shuts out the others. But to empty one takes no search, and by moves that go both ways, that
 * can be played backwards. So it is enough to find a plan to `targets`.
 *
 *     . . . # # # #        b . . # # # #
 *     . . . a b c d   →    a . . . . . d      The tip blocks nobody, so d stays.
 *     . . . # # # #        . c . # # # #
 */
export class Retraction {
  /** By unit: the node to plan for in place of its goal. */
  readonly targets: Int32Array;
  private readonly movement: Movement;
  private readonly meter: Meter;
  /** By unit: its node at each tick from its goal to its target. */
  private readonly paths: number[][];
  private readonly unitAt: Map<number, number>;
  /** By node: the tick at which a unit last left it. */
  private readonly leftAt: Map<number, number> = new Map();
  /** The nodes that have no free, roomy cell in their region. */
  private readonly hopeless: Set<number> = new Set();
  private readonly diagonal: CrossedDiagonal;
  private readonly moves: Moves = new Moves();

  constructor(movement: Movement, meter: Meter, goals: Int32Array) {
    this.movement = movement;
    this.meter = meter;
    this.targets = goals.slice();
    this.paths = Array.from(goals, (goal) => [goal]);
    this.unitAt = new Map(Array.from(goals, (goal, unit) => [goal, unit]));
    this.diagonal = new CrossedDiagonal(movement.topology);
  }

  /** Sets `targets`, clearing the goals in this order of units. Returns whether any differs from its goal. */
  *run(order: Int32Array, random: Random): Task<boolean> {
    const { movement, meter, paths } = this;
    const cuts = yield* cutNodes(movement, meter, this.targets);
    const salt = random.below(movement.size);
    const isRoomy = (node: number): boolean =>
      !cuts.has(node) &&
      (expandTwoWay(movement, node, this.moves) !== 2 ||
        Math.imul(node + salt, 0x9e3779b1) >>> 0 < CORRIDOR_SHARE * 2 ** 32);
    for (const unit of order) {
      const [goal] = paths[unit];
      if (!isRoomy(goal) && !this.hopeless.has(goal)) this.shift(yield* this.pathToRoom(goal, isRoomy));
    }
    return this.leftAt.size > 0;
  }

  /** Continues a plan that ends on the targets to the goals. */
  extend(plan: readonly Path[]): Path[] {
    const ticksOf = (paths: readonly Path[]): number => paths.reduce((most, { length }) => Math.max(most, length), 0);
    const [there, back] = [ticksOf(plan), ticksOf(this.paths)];
    return plan.map((first, unit) => {
      const [path, second] = [[...first], this.paths[unit]];
      while (path.length < there + back - second.length) path.push(this.targets[unit]);
      for (let tick = second.length - 2; tick >= 0; tick--) path.push(second[tick]);
      while (path.length > 1 && path[path.length - 2] === second[0] && path[path.length - 1] === second[0]) path.pop();
      return path;
    });
  }

  /** The fewest moves from a node to a free, roomy one, from the last node to the first; or an empty list. */
  private *pathToRoom(from: number, isRoomy: (node: number) => boolean): Task<number[]> {
    const { movement, meter, moves } = this;
    const parents = new Map([[from, from]]);
    for (const node of parents.keys()) {
      if (!this.unitAt.has(node) && isRoomy(node)) {
        const path = [node];
        while (path[path.length - 1] !== from) path.push(parents.get(path[path.length - 1]) as number);
        return path;
      }
      for (let i = expandTwoWay(movement, node, moves) - 1; i >= 0; i--) {
        if (!parents.has(moves.nodes[i])) parents.set(moves.nodes[i], node);
      }
      meter.work += 3;
      if (meter.due) yield meter.take();
    }
    for (const node of parents.keys()) this.hopeless.add(node);
    return [];
  }

  /** Moves each unit on a path to the next one's node, and the foremost to the free node at index 0. */
  private shift(path: readonly number[]): void {
    for (let i = 1, free = 0; i < path.length; i++) {
      const unit = this.unitAt.get(path[i]);
      if (unit === undefined) continue;
      for (let at = i - 1; at >= free; at--) this.move(unit, path[at]);
      free = i;
    }
  }

  /** Moves a unit to a free node, at the first tick that keeps the order of the moves so far. */
  private move(unit: number, to: number): void {
    const { leftAt, diagonal, unitAt } = this;
    const from = this.targets[unit];
    const path = this.paths[unit];
    let tick = Math.max(path.length, leftAt.get(to) ?? 0);
    if (diagonal.find(from, to)) {
      tick = Math.max(tick, 1 + (leftAt.get(diagonal.one) ?? 0), 1 + (leftAt.get(diagonal.other) ?? 0));
    }
    this.meter.work += 4;
    while (path.length < tick) path.push(from);
    path.push(to);
    leftAt.set(from, tick);
    unitAt.delete(from);
    unitAt.set(to, unit);
    this.targets[unit] = to;
  }
}
