import { doubled } from '../../core/arrays.js';
import type { Movement } from '../../movement/movement.js';
import { type Fan, fansOf, type JumpTables, readRay, secondsOf } from './jump-tables.js';

/** No ray is this long. */
const UNCOVERED = 0x3fffffff;

/**
 * Finds the segments between a node and the subgoals that it reaches directly, in about O(segments).
 *
 *     @ · · · S · · ·      A segment from @ to T costs the same as a path through S, so it is left out. Each ray
 *     · \ · · · \ · T      is *covered* from the cell that S reaches by steps in the first direction.
 */
export class SegmentScanner {
  count = 0;
  /** For each segment found: its subgoal, the node where it turns, and its cost. */
  ids: Int32Array = new Int32Array(64);
  corners: Int32Array = new Int32Array(64);
  costs: Float64Array = new Float64Array(64);
  /** The work of the last scan: its steps in first directions. */
  work = 0;
  private readonly movement: Movement;
  private readonly idOf: Int32Array;
  private readonly jumps: JumpTables;
  private readonly steps: Uint8Array;
  private readonly fans: Fan[];
  private readonly seconds: number[];
  private readonly cost: Float64Array | null;
  /** A segment pays for one of its end cells: this share of the origin's cost, and the rest of the other end's. */
  private readonly originShare: number;
  /** By second direction: where the ray from the origin is covered. */
  private readonly firstCovered: Int32Array = new Int32Array(8);
  private origin = 0;

  /** A scan `backward` finds the segments that end at its origin. For `halved`, see the hierarchy's tables. */
  constructor(movement: Movement, idOf: Int32Array, jumps: JumpTables, backward: boolean, halved: boolean) {
    this.movement = movement;
    this.idOf = idOf;
    this.jumps = jumps;
    this.steps = backward ? movement.entries : movement.exits;
    this.fans = fansOf(movement.rules.moves, backward);
    this.seconds = secondsOf(this.fans);
    this.cost = movement.uniform ? null : movement.cost;
    this.originShare = halved ? 0.5 : +backward;
  }

  scan(origin: number): void {
    const { seconds, fans } = this;
    this.count = this.work = 0;
    this.origin = origin;
    for (let i = 0; i < seconds.length; i++) {
      const length = this.rayFrom(origin, seconds[i]);
      this.firstCovered[seconds[i]] = length || UNCOVERED;
      if (length > 0) this.add(seconds[i], 0, seconds[i], length);
    }
    for (let i = 0; i < fans.length; i++) this.sweep(fans[i]);
  }

  /** Lists just one segment, of no steps, for a node that is a subgoal. */
  stayAt(node: number): void {
    this.count = 1;
    this.ids[0] = this.idOf[node];
    this.corners[0] = node;
    this.costs[0] = 0;
  }

  private rayFrom(node: number, d: number): number {
    const { moves } = this.movement.rules;
    return readRay(this.jumps.rays, node * moves + d, this.movement.offsets[d] * moves);
  }

  /** Jumps along a first direction, and scans the two second directions from each jump point. */
  private sweep({ first, one, other }: Fan): void {
    const { origin, idOf } = this;
    const offset = this.movement.offsets[first];
    let coveredOne = this.firstCovered[one];
    let coveredOther = this.firstCovered[other];
    let taken = 0;
    for (let jump = this.rayFrom(origin, first); jump > 0; jump = this.rayFrom(origin + taken * offset, first)) {
      taken += jump;
      const id = idOf[origin + taken * offset];
      if (id >= 0 && this.jumps.stops[id] & (1 << first)) {
        this.add(first, taken, first, 0);
        break;
      }
      coveredOne = this.scanRay(first, taken, jump, one, coveredOne);
      coveredOther = this.scanRay(first, taken, jump, other, coveredOther);
    }
    this.work += taken;
  }

  /** Scans one ray. `covered` is the distance from which the previous ray was covered; it returns that of this ray. */
  private scanRay(first: number, taken: number, jump: number, second: number, covered: number): number {
    const { offsets } = this.movement;
    const corner = this.origin + taken * offsets[first];
    const length = this.rayFrom(corner, second) || UNCOVERED;
    const stillCovered = covered < UNCOVERED && covered <= length;
    if (stillCovered && this.leadsTo(corner + covered * offsets[second], first, jump)) return covered;
    if (length < UNCOVERED) this.add(first, taken, second, length);
    return length;
  }

  /** Whether `count` steps in direction `d` lead to `end`, through no cell that costs more than the segments'. */
  private leadsTo(end: number, d: number, count: number): boolean {
    const { steps, cost } = this;
    const offset = this.movement.offsets[d];
    for (let node = end - count * offset; node !== end; node += offset) {
      if (!(steps[node] & (1 << d)) || (cost && cost[node + offset] > cost[this.origin + offset])) return false;
    }
    return true;
  }

  private add(first: number, taken: number, second: number, onward: number): void {
    if (this.count === this.ids.length) {
      this.ids = doubled(this.ids);
      this.corners = doubled(this.corners);
      this.costs = doubled(this.costs);
    }
    const { cost, origin, originShare } = this;
    const { offsets, lengths, minCost } = this.movement;
    const corner = origin + taken * offsets[first];
    const end = corner + onward * offsets[second];
    const length = taken * lengths[first] + onward * lengths[second];
    this.ids[this.count] = this.idOf[end];
    this.corners[this.count] = corner;
    this.costs[this.count++] = cost
      ? (length - 1) * cost[origin + offsets[first]] + originShare * cost[origin] + (1 - originShare) * cost[end]
      : length * minCost;
  }
}
