import { IntList } from '../../core/arrays.js';
import type { Movement } from '../../movement/movement.js';
import { directionOf } from '../../topology/directions.js';

/**
 * Greedily looks for a path as short as on an empty map, by alternating runs of leading and of straight steps (see
 * subgoals.ts). If the segment between the two ends is open, it finds that segment. O(steps).
 */
export class DirectPath {
  /** Where each run of steps ends. */
  readonly corners: IntList = new IntList();
  /** Infinity if a wall stopped the attempt. Both start at 0.5 to keep V8's double representation (see OpenList). */
  cost = 0.5;
  length = 0.5;
  private readonly movement: Movement;
  private node = 0;

  constructor(movement: Movement) {
    this.movement = movement;
  }

  attempt(from: number, dx: number, dy: number): void {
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
    const { exits, offsets, lengths, minCost, uniform } = this.movement;
    const cost = uniform ? null : this.movement.cost;
    const offset = offsets[d];
    let { node } = this;
    let taken = 0;
    for (; taken < most && exits[node] & (1 << d); taken++) node += offset;
    if (taken === 0) return 0;
    let entered = cost ? 0 : taken * minCost;
    for (let at = node; cost && at !== this.node; at -= offset) entered += cost[at];
    this.cost += entered * lengths[d];
    this.corners.push(node);
    this.node = node;
    return taken;
  }
}
