import { IntList } from '../core/arrays.js';
import type { Movement } from '../movement/movement.js';
import { type Cell, cellOf } from '../topology/cell.js';
import { directionOf, NO_DIRECTION } from '../topology/directions.js';

/**
 * A path, as every search hands it over: `nodes` holds the start, then nodes that each lie in one of the eight
 * directions from the one before. Unless the topology is flat, each is the neighbour of the one before.
 * A node that is reached by a portal hop is written `~node`.
 *
 * The cost is worked out here, from the path alone, so it does not depend on which search found it.
 */
export class PathBuilder {
  readonly nodes: IntList = new IntList();
  cost = 0.5;
  /** The x, y and number of steps to each turning point; 0 steps at the start and for a hop. */
  private readonly turns: IntList = new IntList();
  private cellCount = 0;
  /** The movement, if it is not flat. Then `turns` holds plain nodes. */
  private stepwise: Movement | null = null;
  get end(): number {
    const last = this.nodes.items[this.nodes.length - 1];
    return last < 0 ? ~last : last;
  }

  /** Finds the turning points and the cost of `nodes`. */
  measure(movement: Movement, turnCost: number, heading: number): void {
    const { nodes, turns } = this;
    this.stepwise = movement.topology.flat ? null : movement;
    if (this.stepwise) {
      this.measureSteps(movement, turnCost, heading);
      return;
    }
    const { uniform } = movement;
    // On uniform ground these count steps; on other ground they add up the costs of the cells entered.
    let straight = 0;
    let diagonal = 0;
    let extra = 0;
    let facing = heading;
    this.cellCount = turns.length = 0;
    for (let i = 0, before = 0, beforeX = 0, beforeY = 0; i < nodes.length; i++) {
      const hop = nodes.items[i] < 0;
      const node = hop ? ~nodes.items[i] : nodes.items[i];
      const { x, y } = cellOf(movement, node);
      let steps = 0;
      if (hop) {
        extra += movement.hopCost(before, node);
        facing = NO_DIRECTION;
      } else if (i > 0) {
        if (node === before) continue;
        const d = directionOf(x - beforeX, y - beforeY);
        steps = Math.max(Math.abs(x - beforeX), Math.abs(y - beforeY));
        let entered = uniform ? steps : 0;
        for (let at = before; !uniform && at !== node; entered += movement.enterCost(at)) {
          extra += movement.edgeCost(at, d);
          at += movement.offsets[d];
        }
        if (d < 4) straight += entered;
        else diagonal += entered;
        if (d !== facing && facing !== NO_DIRECTION) extra += turnCost;
        if (d === facing && turns.length > 3) {
          turns.length -= 3;
          this.cellCount -= turns.items[turns.length + 2];
          steps += turns.items[turns.length + 2];
        }
        facing = d;
      }
      turns.push(x);
      turns.push(y);
      turns.push(steps);
      this.cellCount += steps || 1;
      before = node;
      beforeX = x;
      beforeY = y;
    }
    this.cost = (straight + diagonal * movement.lengths[4]) * (uniform ? movement.minCost : 1) + extra;
  }

  /**
   * `measure` for hexes and wrapped maps. Both cells of a step across the seam count as turning points, and no run goes
   * half way round, so that a reader always knows which way it went.
   */
  private measureSteps(movement: Movement, turnCost: number, heading: number): void {
    const { topology } = movement;
    const { items, length } = this.nodes;
    const { turns } = this;
    const longestRun =
      (Math.min(topology.wrapsX ? topology.width : Infinity, topology.wrapsY ? topology.height : Infinity) - 1) / 2;
    let cost = 0;
    turns.length = 0;
    turns.push(items[0]);
    for (let i = 1, before = items[0], facing = heading, run = 0; i < length; i++) {
      const node = items[i] < 0 ? ~items[i] : items[i];
      const d = items[i] < 0 ? NO_DIRECTION : topology.directionTo(before, node);
      const next = d === NO_DIRECTION ? d : topology.facing(before, d);
      cost += d === NO_DIRECTION ? movement.hopCost(before, node) : movement.stepCost(before, d, node);
      if (next !== facing && next !== NO_DIRECTION && facing !== NO_DIRECTION) cost += turnCost;
      const onFoot = d !== NO_DIRECTION && node === before + topology.offsets[d];
      const goesOn = onFoot && next === facing && run > 0 && run + 1 <= longestRun;
      if (goesOn) turns.length--;
      turns.push(node);
      run = goesOn ? run + 1 : +onFoot;
      facing = next;
      before = node;
    }
    this.cost = cost;
  }

  /** Every cell, or only the ends, the turning points and both cells of each hop. */
  toPath(everyCell: boolean): Cell[] {
    const { stepwise } = this;
    const { items, length } = stepwise && everyCell ? this.nodes : this.turns;
    if (stepwise) return Array.from(items.subarray(0, length), (node) => cellOf(stepwise, node < 0 ? ~node : node));
    const path = new Array<Cell>(everyCell ? this.cellCount : (length / 3) | 0);
    for (let i = 0, count = 0; i < length; i += 3) {
      const x = items[i];
      const y = items[i + 1];
      if (everyCell && items[i + 2] > 1) {
        const dx = Math.sign(x - items[i - 3]);
        const dy = Math.sign(y - items[i - 2]);
        for (let back = items[i + 2] - 1; back > 0; back--) {
          path[count++] = { x: x - Math.imul(back, dx), y: y - Math.imul(back, dy) };
        }
      }
      path[count++] = { x, y };
    }
    return path;
  }
}
