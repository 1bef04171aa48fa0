import type { IntList } from '../../core/arrays.js';
import { AStar } from '../../search/a-star.js';
import { CLOSED, type Search, type Workspace } from '../../search/search.js';
import { DX, DY, NO_DIRECTION } from '../../topology/directions.js';
import { CLEARLY_LESS } from '../rounding.js';
import { FARTHEST, type Landmarks } from './build.js';

/**
 * A* to one goal, guided by the triangle inequality: for a landmark L, the way from a node to the goal costs at least
 * cost(L, goal) - cost(L, node), and at least cost(node, L) - cost(goal, L).
 */
export class LandmarkSearch implements Search {
  private readonly space: Workspace;
  private readonly landmarks: Landmarks;
  /** Its records are the same, so it reads the way back. */
  private readonly plain: AStar;
  private goal = 0;
  /** The cost of the way that `offer` is given: a field, since a number passed to a call may be allocated. */
  private cost = 0.5;

  constructor(space: Workspace, landmarks: Landmarks) {
    this.space = space;
    this.landmarks = landmarks;
    this.plain = new AStar(space);
  }

  start(from: number): void {
    this.goal = this.space.goals.nodes.items[0];
    this.plain.start(from);
  }

  run(work: number): boolean {
    const { space } = this;
    const { movement, costs, marks, stamp } = space;
    const { exits, offsets, lengths, stride } = movement;
    for (let done = 0; done < work; done++) {
      const node = space.next();
      if (node < 0) return true;
      const y = ((node / stride) | 0) - 1;
      const x = node - (y + 1) * stride - 1;
      for (let steps = exits[node]; steps !== 0; steps &= steps - 1) {
        const d = 31 - Math.clz32(steps & -steps);
        const next = node + offsets[d];
        this.cost = costs[2 * node] + lengths[d] * movement.enterCost(next);
        // Rounded bounds can close a node too early, so a clearly cheaper way opens it again.
        if (marks[4 * next + 2] >= stamp && this.cost >= costs[2 * next] * CLEARLY_LESS) continue;
        this.offer(next, x + DX[d], y + DY[d], node, d);
      }
      if (movement.map.portals.from.size > 0) this.takePortals(node);
    }
    return false;
  }

  writeBackwards(route: IntList): void {
    this.plain.writeBackwards(route);
  }

  private takePortals(node: number): void {
    const { movement, costs, marks, stamp } = this.space;
    for (const { to, cost } of movement.map.portals.from.get(node) ?? []) {
      this.cost = costs[2 * node] + cost;
      if (!movement.stand[to] || (marks[4 * to + 2] >= stamp && this.cost >= costs[2 * to] * CLEARLY_LESS)) continue;
      this.offer(to, (to % movement.stride) - 1, ((to / movement.stride) | 0) - 1, node, NO_DIRECTION);
    }
  }

  /** Records the way to a node, and queues the node unless a landmark shows that it cannot reach the goal. */
  private offer(node: number, x: number, y: number, parent: number, direction: number): void {
    const { movement, goals, open, costs, marks, stamp } = this.space;
    const { table, columns, mirrored, unit, slack } = this.landmarks;
    let ahead = 0;
    let behind = 0;
    for (let here = node * columns, there = this.goal * columns, stop = here + columns; here < stop; ) {
      const even = table[there++] - table[here++];
      const odd = table[here++] - table[there++];
      ahead = Math.max(ahead, even, mirrored ? -odd | 0 : 0);
      behind = Math.max(behind, odd, mirrored ? -even | 0 : 0);
    }
    const hopeless = ahead > FARTHEST || behind > FARTHEST;
    costs[2 * node] = this.cost;
    marks[4 * node + 2] = stamp | direction | (hopeless ? CLOSED : 0);
    marks[4 * node + 3] = parent;
    if (hopeless) return;
    const lean = mirrored ? movement.enterCost(this.goal) - movement.enterCost(node) : 0;
    const bound = Math.max((ahead - slack) * unit, (behind - slack) * unit + lean);
    open.key = this.cost + Math.max(bound, goals.estimate(x, y));
    open.push(node);
  }
}
