import { doubled, type IntList } from '../../core/arrays.js';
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
    const { movement, diagonals, bySecond } = this;
    const { stride, offsets } = movement;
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
    if (!this.sweep(from, first, firsts, second, seconds)) return false;
    const start = path.length;
    path.length += firsts + seconds;
    while (path.items.length < path.length) path.items = doubled(path.items);
    const { items } = path;
    const firstOffset = offsets[first];
    const extraOffset = (offsets[second] - firstOffset) | 0;
    for (let i = path.length - 1, at = cells - 1, node = to; i >= start; i--) {
      items[i] = node;
      const mask = -bySecond[at] | 0;
      node = (node - firstOffset - (extraOffset & mask)) | 0;
      at = (at - 1 - (firsts & mask)) | 0;
    }
    return true;
  }

  /** Fills the parallelogram, line by line. False as soon as no path can be cheap enough. */
  private sweep(from: number, first: number, firsts: number, second: number, seconds: number): boolean {
    const { movement, costs, bySecond, enough } = this;
    const { entries, offsets, lengths, edgeCosts, cost: enter } = movement;
    const { baseCost } = movement.terrain;
    const firstOffset = offsets[first];
    const secondOffset = offsets[second];
    const firstLength = lengths[first];
    const secondLength = lengths[second];
    const firstBit = 1 << (first ^ 2);
    let cost = 0;
    for (let line = 0, at = 0, start = from; line <= seconds; line++, start = (start + secondOffset) | 0) {
      const secondBit = line > 0 ? 1 << (second ^ 2) : 0;
      let least = line > 0 ? Infinity : 0;
      let node = start;
      const end = (at + firsts + 1) | 0;
      if (line > 0) cost = Infinity;
      else {
        costs[at++] = 0;
        node = (node + firstOffset) | 0;
      }
      for (; at < end; at++, node = (node + firstOffset) | 0) {
        const steps = entries[node];
        const price = enter === null ? baseCost : enter[node];
        cost = steps & firstBit ? cost + firstLength * price : Infinity;
        if (edgeCosts !== null && steps & firstBit) cost += edgeCosts.get(node - firstOffset, first);
        let isSecond = 0;
        if (steps & secondBit) {
          let other = costs[(at - firsts - 1) | 0] + secondLength * price;
          if (edgeCosts !== null) other += edgeCosts.get(node - secondOffset, second);
          if (other < cost) {
            cost = other;
            isSecond = 1;
          }
        }
        bySecond[at] = isSecond;
        costs[at] = cost;
        if (cost < least) least = cost;
      }
      if (least > enough) return false;
    }
    return cost <= enough;
  }
}
