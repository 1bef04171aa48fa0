import type { IntList } from '../../core/arrays.js';
import type { Movement } from '../../movement/movement.js';
import { directionOf } from '../../topology/directions.js';

/** The most cells that one attempt looks at. */
const MAX_CELLS = 64;

/**
 * Unpacks a short arc from the map itself, which is in the processor's cache while the lowest fronts are not. Most short
 * arcs stand for a path in just two directions, and the cheapest such path takes one sweep of a parallelogram:
 *
 *     S · · ·
 *       · · · ·        3 straight steps and 2 diagonal ones, in any order
 *         · · · F
 */
export class MonotonePath {
  /** The most that the path may cost. It starts at 0.5 to keep V8's double representation (see OpenList). */
  enough = 0.5;
  private readonly movement: Movement;
  private readonly diagonals: boolean;
  /** By cell of the parallelogram: the cost from the start, and whether a step in the second direction gave it. */
  private readonly costs: Float64Array = new Float64Array(MAX_CELLS);
  private readonly bySecond: Uint8Array = new Uint8Array(MAX_CELLS);

  constructor(movement: Movement) {
    this.movement = movement;
    this.diagonals = movement.topology.directions === 8;
  }

  /** Appends the cells after `from`, up to `to`, if such a path is cheap enough. */
  append(from: number, to: number, path: IntList): boolean {
    const { movement, diagonals, costs, bySecond, enough } = this;
    const { stride, entries, offsets } = movement;
    const dy = (((to / stride) | 0) - ((from / stride) | 0)) | 0;
    const dx = (to - from - Math.imul(dy, stride)) | 0;
    const across = Math.abs(dx);
    const down = Math.abs(dy);
    const seconds = Math.min(across, down);
    const firsts = Math.max(across, down) - (diagonals ? seconds : 0);
    const cells = (firsts + 1) * (seconds + 1);
    if (cells > MAX_CELLS) return false;
    const first = across > down ? directionOf(dx, 0) : directionOf(0, dy);
    const second =
      diagonals || seconds === 0 ? directionOf(dx, dy) : across > down ? directionOf(0, dy) : directionOf(dx, 0);
    const firstOffset = offsets[first];
    const secondOffset = offsets[second];
    const firstBit = 1 << (first ^ 2);
    const secondBit = 1 << (second ^ 2);
    for (let line = 0, at = 0; line <= seconds; line++) {
      let node = (from + Math.imul(line, secondOffset)) | 0;
      let cost = Infinity;
      let least = Infinity;
      for (let step = 0; step <= firsts; step++, at++, node = (node + firstOffset) | 0) {
        const steps = entries[node];
        cost = at === 0 ? 0 : steps & firstBit ? cost + movement.stepCost(node - firstOffset, first, node) : Infinity;
        bySecond[at] = 0;
        if (line > 0 && steps & secondBit) {
          const other = costs[at - firsts - 1] + movement.stepCost(node - secondOffset, second, node);
          if (other < cost) {
            cost = other;
            bySecond[at] = 1;
          }
        }
        costs[at] = cost;
        if (cost < least) least = cost;
      }
      if (least > enough) return false;
    }
    if (costs[cells - 1] > enough) return false;
    const start = path.length;
    for (let left = firsts + seconds; left > 0; left--) path.push(0);
    for (let i = path.length - 1, at = cells - 1, node = to; i >= start; i--) {
      path.items[i] = node;
      node -= bySecond[at] ? secondOffset : firstOffset;
      at -= bySecond[at] ? firsts + 1 : 1;
    }
    return true;
  }
}
