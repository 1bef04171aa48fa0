import type { Random } from '../../core/random.js';
import type { Movement } from '../../movement/movement.js';
import { moveCost } from '../../movement/movement.js';
import { Moves } from '../../movement/moves.js';
import { NO_DIRECTION } from '../../topology/directions.js';
import { ANYWHERE, type Guide, isHome } from './guide.js';
import { NOBODY, Occupancy, UNDECIDED } from './occupancy.js';
import { SwapRule } from './swap-rule.js';

/** The longest chain of units that push each other. It keeps the recursion within any engine's stack. */
const MAX_CHAIN = 600;

/** The weight of a tie-break, as a share of the cheapest cell's cost. */
const TIE = 1e-6;

/**
 * Moves every unit by one tick without a collision: Okumura et al., "Priority Inheritance with Backtracking for
 * Iterative Multi-agent Path Finding" (AIJ 2022). In order of priority each unit takes its best free cell. A unit that
 * stands there moves next, and if it cannot, the first tries another cell. O(units) a tick.
 *
 * A tick is `begin`, any number of `force`, `complete` if they all held, and `end`.
 */
export class Pibt {
  readonly random: Random;
  private readonly movement: Movement;
  private readonly occupancy: Occupancy;
  private readonly swapRule: SwapRule;
  private guides: readonly Guide[] = [];
  private readonly forced: number[] = [];
  /** By depth of recursion: a unit's moves. Once they are ranked, `costs` holds their scores. */
  private readonly choices: Moves[] = [];
  private tie = 0.5;
  private work = 0;

  constructor(movement: Movement, random: Random) {
    this.movement = movement;
    this.random = random;
    this.occupancy = new Occupancy(movement);
    this.swapRule = new SwapRule(movement, this.occupancy);
  }

  /** There is one unit for each guide. Their next nodes will be written to `to`. */
  begin(guides: readonly Guide[], from: Int32Array, to: Int32Array): void {
    this.guides = this.swapRule.guides = guides;
    this.occupancy.begin(from, to, guides.length);
    this.forced.length = 0;
    this.tie = TIE * this.movement.minCost;
    this.work = this.swapRule.work = 0;
  }

  /** Fixes a unit's next node, which it must be able to step to. False if that collides with another fixed move. */
  force(unit: number, node: number): boolean {
    if (!this.occupancy.allows(unit, node)) return false;
    this.occupancy.decide(unit, node);
    this.forced.push(unit);
    return true;
  }

  /**
   * Moves the other units, in the order given or else by their numbers. Returns NOBODY, or a forced unit whose next
   * cell could not be cleared; the moves are then unusable.
   */
  complete(order?: Int32Array): number {
    const { now, from, to } = this.occupancy;
    const { guides } = this;
    for (const unit of this.forced) {
      const other = now[to[unit]];
      if (other !== NOBODY && to[other] === UNDECIDED && !this.move(other, unit, 0)) return unit;
    }
    for (let rank = 0; rank < guides.length; rank++) {
      const unit = order ? order[rank] : rank;
      if (to[unit] !== UNDECIDED) continue;
      if (isHome(guides[unit], from[unit])) this.occupancy.decide(unit, from[unit]);
      else this.move(unit, NOBODY, 0);
    }
    return NOBODY;
  }

  /** Returns the work of the tick. */
  end(): number {
    this.occupancy.end();
    return 1 + (this.guides.length >> 1) + 3 * this.work + this.swapRule.work;
  }

  /** Decides a unit's move. False if it is pushed, and has to stay all the same. */
  private move(unit: number, pusher: number, depth: number): boolean {
    const { occupancy, swapRule } = this;
    const here = occupancy.from[unit];
    this.choices[depth] ??= new Moves();
    const moves = this.choices[depth];
    this.work++;
    this.movement.expand(here, moves);
    const ahead = this.guides[unit].ahead(here);
    if (ahead !== ANYWHERE && this.tryAhead(unit, ahead, moves, depth)) return true;

    const count = this.rank(unit, pusher, ahead, moves);
    const partner = swapRule.partner(unit, moves.nodes[0], moves);
    for (let tried = 0; tried < count; tried++) {
      const i = partner === NOBODY ? tried : count - 1 - tried;
      if (!this.take(unit, moves.nodes[i], moves.directions[i], depth)) continue;
      if (partner !== NOBODY && tried === 0) this.pull(partner, here);
      return true;
    }
    occupancy.decide(unit, here);
    return false;
  }

  /** The common case, which needs no ranking: the unit steps to the cell that it prefers. */
  private tryAhead(unit: number, ahead: number, moves: Moves, depth: number): boolean {
    let i = moves.count - 1;
    while (i >= 0 && moves.nodes[i] !== ahead) i--;
    if (i < 0 || this.swapRule.partner(unit, ahead, moves) !== NOBODY) return false;
    return this.take(unit, ahead, moves.directions[i], depth);
  }

  /** Gives a unit a cell, and moves on the unit that stands there. After false, the caller must decide the unit anew. */
  private take(unit: number, node: number, direction: number, depth: number): boolean {
    const { occupancy } = this;
    if (!occupancy.allows(unit, node, direction)) return false;
    const other = occupancy.now[node];
    const pushes = other !== NOBODY && other !== unit && occupancy.to[other] === UNDECIDED;
    if (pushes && depth === MAX_CHAIN) return false;
    occupancy.decide(unit, node);
    return !pushes || this.move(other, unit, depth + 1);
  }

  /**
   * Adds the wait to a unit's moves, drops those that would strand it, and sorts the rest by what they waste.
   * Of equals it prefers one that leaves the pusher's path (Okumura and Nagai's "hindrance"), then an empty cell.
   */
  private rank(unit: number, pusher: number, ahead: number, moves: Moves): number {
    const { now, from } = this.occupancy;
    const guide = this.guides[unit];
    const here = from[unit];
    moves.add(here, isHome(guide, here) ? 0 : this.movement.enterCost(here), NO_DIRECTION);
    const { nodes, costs, directions } = moves;
    let count = 0;
    for (let i = 0; i < moves.count; i++) {
      const node = nodes[i];
      const direction = directions[i];
      let score = node === ahead ? -Infinity : node === here ? costs[i] : costs[i] + guide.rise(here, node);
      if (!(score < Infinity)) continue;
      const hinders = pusher !== NOBODY && node !== here && this.guides[pusher].rise(here, node) < 0;
      score += this.tie * (this.random.fraction() + (hinders ? 2 : 0) + (now[node] === NOBODY ? 0 : 1));
      let at = count++;
      for (; at > 0 && costs[at - 1] > score; at--) {
        nodes[at] = nodes[at - 1];
        costs[at] = costs[at - 1];
        directions[at] = directions[at - 1];
      }
      nodes[at] = node;
      costs[at] = score;
      directions[at] = direction;
    }
    moves.count = count;
    return count;
  }

  private pull(partner: number, node: number): void {
    const { occupancy } = this;
    if (occupancy.to[partner] !== UNDECIDED || !occupancy.allows(partner, node)) return;
    const from = occupancy.from[partner];
    if (moveCost(this.movement, from, node) < Infinity && this.guides[partner].rise(from, node) < Infinity) {
      occupancy.decide(partner, node);
    }
  }
}
