import type { IntList } from '../core/arrays.js';
import { dxOf, dyOf } from '../topology/directions.js';
import { CLOSED, NO_DIRECTION, type Search, type Workspace } from './search.js';

/** A* over single steps (Hart, Nilsson and Raphael, 1968). It is right for every grid: any costs, edges and portals. */
export class AStar implements Search {
  private readonly space: Workspace;

  constructor(space: Workspace) {
    this.space = space;
  }

  start(from: number): void {
    const { terrain } = this.space.movement;
    // A step raises the key by at most twice its cost. A few very dear cells should not widen every bucket.
    this.space.begin(from, 4 * Math.min(terrain.maxCost, 32 * terrain.minCost));
  }

  run(work: number): boolean {
    const { space } = this;
    const { movement, goals, open, costs, marks, stamp } = space;
    const { exits, offsets, lengths, stride, cost: enter } = movement;
    const { baseCost } = movement.terrain;
    const hasPortals = movement.portalsFrom.size > 0;
    for (let done = 0; done < work; done++) {
      const node = space.next();
      if (node < 0) return true;
      const row = (node / stride) | 0;
      const x = node - row * stride - 1;
      const here = costs[node << 1];
      const back = 1 << ((marks[(node << 2) | 2] & 15) ^ 2);
      for (let steps = exits[node] & ~back; steps !== 0; steps &= steps - 1) {
        const d = 31 - Math.clz32(steps & -steps);
        const next = node + offsets[d];
        const mark = marks[(next << 2) | 2];
        if (mark >= (stamp | CLOSED)) continue;
        const cost = here + lengths[d] * (enter === null ? baseCost : enter[next]);
        if (mark >= stamp && cost >= costs[next << 1]) continue;
        costs[next << 1] = cost;
        marks[(next << 2) | 2] = stamp | d;
        marks[(next << 2) | 3] = node;
        open.key = cost + goals.estimate(x + dxOf(d), row - 1 + dyOf(d));
        open.push(next);
      }
      if (hasPortals) this.hop(node);
    }
    return false;
  }

  writeBackwards(route: IntList): void {
    const { marks } = this.space;
    for (let node = this.space.reached; node >= 0; node = marks[(node << 2) | 3]) {
      route.push(marks[(node << 2) | 2] & NO_DIRECTION && marks[(node << 2) | 3] >= 0 ? ~node : node);
    }
  }

  private hop(node: number): void {
    const { movement, goals, open, costs, marks, stamp } = this.space;
    const portals = movement.portalsFrom.get(node);
    if (!portals) return;
    for (const { to, cost: toll } of portals) {
      const mark = marks[(to << 2) | 2];
      const cost = costs[node << 1] + toll;
      if (!movement.stand[to] || mark >= (stamp | CLOSED) || (mark >= stamp && cost >= costs[to << 1])) continue;
      costs[to << 1] = cost;
      marks[(to << 2) | 2] = stamp | NO_DIRECTION;
      marks[(to << 2) | 3] = node;
      open.key = cost + goals.estimate((to % movement.stride) - 1, ((to / movement.stride) | 0) - 1);
      open.push(to);
    }
  }
}
