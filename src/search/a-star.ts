import type { IntList } from '../core/arrays.js';
import { cellOf } from '../topology/cell.js';
import { dxOf, dyOf, firstDirection, NO_DIRECTION } from '../topology/directions.js';
import { CLOSED, costSlot, DIRECTION, markSlot, parentSlot, type Search, type Workspace } from './search.js';

/** A* over single steps (Hart, Nilsson and Raphael, 1968). It is right for every grid: any costs, edges and portals. */
export class AStar implements Search {
  protected readonly space: Workspace;

  constructor(space: Workspace) {
    this.space = space;
  }

  start(from: number): void {
    const { minCost, maxCost, edgeCosts } = this.space.movement;
    // A step raises the key by at most twice its cost. A few very expensive cells should not widen every bucket.
    this.space.begin(from, 4 * Math.min(maxCost + (edgeCosts?.highest ?? 0), 32 * minCost));
  }

  run(work: number): boolean {
    const { space } = this;
    const { movement, goals, open, costs, marks, stamp } = space;
    const { exits, offsets, lengths, cost: enter } = movement;
    const { baseCost } = movement.terrain;
    const { hasLinks, edgeCosts } = movement;
    for (let done = 0; done < work; done++) {
      const node = space.next();
      if (node < 0) return true;
      const { x, y } = cellOf(movement, node);
      const here = costs[costSlot(node)];
      const back = 1 << ((marks[markSlot(node)] & DIRECTION) ^ 2);
      for (let steps = exits[node] & ~back; steps !== 0; steps &= steps - 1) {
        const d = firstDirection(steps);
        const next = node + offsets[d];
        const mark = marks[markSlot(next)];
        if (mark >= (stamp | CLOSED)) continue;
        let step = lengths[d] * (enter === null ? baseCost : enter[next]);
        if (edgeCosts !== null) step += edgeCosts.get(node, d);
        const cost = here + step;
        if (mark >= stamp && cost >= costs[costSlot(next)]) continue;
        costs[costSlot(next)] = cost;
        marks[markSlot(next)] = stamp | d;
        marks[parentSlot(next)] = node;
        open.key = cost + goals.estimate(x + dxOf(d), y + dyOf(d));
        open.push(next);
      }
      if (hasLinks && movement.isLinked(node)) space.followLinks(node);
    }
    return false;
  }

  writeBackwards(path: IntList): void {
    const { marks } = this.space;
    for (let node = this.space.reached; node >= 0; node = marks[parentSlot(node)]) {
      path.push(marks[markSlot(node)] & NO_DIRECTION && marks[parentSlot(node)] >= 0 ? ~node : node);
    }
  }
}
