import { IntList } from '../../core/arrays.js';
import type { Movement } from '../../movement/movement.js';
import { directionOf } from '../../topology/directions.js';

/**
 * Tries for a way as short as on an empty map: it takes leading steps while it can, then straight ones while it can,
 * and so on in turn. If the leg between the two ends is open, that is what it finds. O(steps).
 */
export class Beeline {
  /** Where each run of steps ends. */
  readonly corners: IntList = new IntList();
  /** Infinity if it got stuck. */
  cost = 0.5;
  length = 0.5;
  private readonly movement: Movement;
  private node = 0;

  constructor(movement: Movement) {
    this.movement = movement;
  }

  lay(from: number, dx: number, dy: number): void {
    const fourMoves = this.movement.rules.moves === 4;
    const across = Math.abs(dx);
    const down = Math.abs(dy);
    const lead = directionOf(dx, fourMoves ? 0 : dy);
    const onward = fourMoves || down > across ? directionOf(0, dy) : directionOf(dx, 0);
    let leading = fourMoves ? across : Math.min(across, down);
    let straight = fourMoves ? down : Math.abs(across - down);
    this.node = from;
    this.cost = this.corners.length = 0;
    this.length = leading * this.movement.lengths[fourMoves ? 0 : 4] + straight;
    for (let left = leading + straight; left > 0; left = leading + straight) {
      leading -= this.run(lead, leading);
      straight -= this.run(onward, straight);
      if (leading + straight < left) continue;
      this.cost = Infinity;
      return;
    }
  }

  /** Takes up to `most` steps, and returns how many. */
  private run(d: number, most: number): number {
    if (most === 0) return 0;
    const { exits, offsets, lengths, cost, terrain } = this.movement;
    const offset = offsets[d];
    let { node } = this;
    let taken = 0;
    for (; taken < most && exits[node] & (1 << d); taken++) node += offset;
    if (taken === 0) return 0;
    let entered = cost ? 0 : taken * terrain.baseCost;
    for (let at = node; cost && at !== this.node; at -= offset) entered += cost[at];
    this.cost += entered * lengths[d];
    this.corners.push(node);
    this.node = node;
    return taken;
  }
}
