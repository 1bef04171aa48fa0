import type { Movement } from '../../movement/movement.js';
import { Moves } from '../../movement/moves.js';
import type { Guide } from './guide.js';
import { NOBODY, type Occupancy, UNDECIDED } from './occupancy.js';

/** What `onward` finds in place of the corridor's next node. */
const DEAD_END = -1;
const JUNCTION = -2;

/** Whether a move takes a unit on towards its goal. A free portal does so without lowering the cost that is left. */
function leadsOn(guide: Guide, from: number, to: number): boolean {
  const rise = guide.rise(from, to);
  return rise < 0 || (rise === 0 && guide.ahead(from) === to);
}

/**
 * The swap rule of Okumura, "Improving LaCAM for Scalable Eventually Optimal Multi-Agent Pathfinding" (IJCAI 2023).
 * Where pushing cannot get two units past each other, one backs out to a junction and pulls the other after it.
 *
 *     # . # # # #
 *     . . . A B #      A is bound for B's cell, and B for the left. B cannot be pushed, so A retreats.
 *     # # # # # #
 */
export class SwapRule {
  guides: readonly Guide[] = [];
  /** The corridor cells that were looked at, for the caller to count and reset. */
  work = 0;
  private readonly movement: Movement;
  private readonly occupancy: Occupancy;
  private readonly moves: Moves = new Moves();
  private readonly farMoves: Moves = new Moves();

  constructor(movement: Movement, occupancy: Occupancy) {
    this.movement = movement;
    this.occupancy = occupancy;
  }

  /** The unit that `unit` must pull instead of stepping to `wanted`, or NOBODY. `around` lists its moves. */
  partner(unit: number, wanted: number, around: Moves): number {
    const { now, from, to } = this.occupancy;
    const here = from[unit];
    if (wanted === here) return NOBODY;
    const ahead = now[wanted];
    if (ahead !== NOBODY && to[ahead] === UNDECIDED && this.mustPass(unit, ahead, here, wanted)) {
      return this.canRetreat(wanted, here) ? ahead : NOBODY;
    }
    // The unit also stays out of a corridor in which it would block a neighbour who is about to follow it.
    for (let i = 0; i < around.count; i++) {
      const follower = now[around.nodes[i]];
      if (follower === NOBODY || follower === unit || follower === ahead) continue;
      if (this.mustPass(follower, unit, here, wanted)) return this.canRetreat(wanted, here) ? follower : NOBODY;
    }
    return NOBODY;
  }

  /** Whether pushing ends, before any junction, with the pushed unit still on the wrong side of the pusher. */
  private mustPass(pusher: number, pushed: number, pusherAt: number, pushedAt: number): boolean {
    const guide = this.guides[pusher];
    // Most units are in the open, and that is quicker to see than where they are bound.
    if (pusherAt !== guide.goal && this.onward(pusherAt, pushedAt) === JUNCTION) return false;
    let back = pusherAt;
    let front = pushedAt;
    while (leadsOn(guide, back, front)) {
      const next = this.onward(back, front);
      if (next === JUNCTION || next === pushedAt) return false;
      if (next === DEAD_END) return !leadsOn(this.guides[pushed], back, front);
      back = front;
      front = next;
    }
    return back === guide.goal && !leadsOn(this.guides[pushed], back, front);
  }

  /** Whether the corridor that leads from `from` through `to` comes to a junction. */
  private canRetreat(from: number, to: number): boolean {
    // One-way steps can lead into a ring that does not hold `from`.
    for (let back = from, front = to, left = this.movement.openCount; front !== from && left > 0; left--) {
      const next = this.onward(back, front);
      if (next < 0) return next === JUNCTION;
      back = front;
      front = next;
    }
    return false;
  }

  /** The node after `front` for one who came from `back`. A niche in which a unit is parked is no branch. */
  private onward(back: number, front: number): number {
    const { movement, moves } = this;
    const { now } = this.occupancy;
    let found = DEAD_END;
    this.work++;
    for (let i = movement.expand(front, moves) - 1; i >= 0; i--) {
      const node = moves.nodes[i];
      if (node === back || node === found) continue;
      const unit = now[node];
      if (unit !== NOBODY && this.guides[unit].goal === node && movement.expand(node, this.farMoves) === 1) continue;
      if (found !== DEAD_END) return JUNCTION;
      found = node;
    }
    return found;
  }
}
