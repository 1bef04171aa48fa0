import type { IntList } from '../core/arrays.js';
import { ROUNDING, widestTie } from '../core/tolerance.js';
import { AStar } from '../search/a-star.js';
import { CLOSED, costSlot, DIRECTION, markSlot, parentSlot, type Search, type Workspace } from '../search/search.js';
import { cellOf } from '../topology/cell.js';
import { dxOf, dyOf, firstDirection } from '../topology/directions.js';

export interface LowerBounds {
  /** No path costs less; Infinity if the index proves that there is none. Trial walls leave the bound valid. */
  readonly bound: number;
  /** Sets `bound` for a pair of nodes. Returning the number instead would allocate it. */
  measure(from: number, to: number): void;
}

/** A* to one goal, with the lower bounds of an index. They are rounded, so a closed node may have to be reopened. */
export class SteeredAStar implements Search {
  private readonly space: Workspace;
  private readonly bounds: LowerBounds;
  /** Plain A* keeps the same records, so it starts the search and reads the path back. */
  private readonly plain: AStar;
  private goal = 0;
  /** The cost for the next `offer`: a field that starts as a fraction, for the reasons given at OpenList. */
  private cost = 0.5;
  private tie = 0.5;

  constructor(space: Workspace, bounds: LowerBounds) {
    this.space = space;
    this.bounds = bounds;
    this.plain = new AStar(space);
  }

  start(from: number): void {
    this.goal = this.space.goals.nodes.items[0];
    this.tie = widestTie(this.space.movement.minCost);
    this.plain.start(from);
  }

  run(work: number): boolean {
    const { space } = this;
    const { movement, costs, marks, stamp } = space;
    const { exits, offsets, stride, hasLinks } = movement;
    for (let done = 0; done < work; done++) {
      const node = space.next();
      if (node < 0) return true;
      const y = ((node / stride) | 0) - 1;
      const x = node - (y + 1) * stride - 1;
      const here = costs[costSlot(node)];
      const back = 1 << ((marks[markSlot(node)] & DIRECTION) ^ 2);
      for (let steps = exits[node] & ~back; steps !== 0; steps &= steps - 1) {
        const d = firstDirection(steps);
        const next = node + offsets[d];
        const cost = here + movement.stepCost(node, d, next);
        if (marks[markSlot(next)] >= stamp && cost >= costs[costSlot(next)]) continue;
        this.cost = cost;
        this.offer(next, x + dxOf(d), y + dyOf(d), node, d);
      }
      if (hasLinks && movement.isLinked(node)) this.followLinks(node);
    }
    return false;
  }

  writeBackwards(path: IntList): void {
    this.plain.writeBackwards(path);
  }

  private followLinks(node: number): void {
    const { movement, moves, costs } = this.space;
    for (let i = 0, count = movement.links(node, moves); i < count; i++) {
      const { x, y } = cellOf(movement, moves.nodes[i]);
      this.cost = costs[costSlot(node)] + moves.costs[i];
      this.offer(moves.nodes[i], x, y, node, moves.directions[i]);
    }
  }

  /** Records a cheaper path to a node, and queues the node unless the index shows that it cannot reach the goal. */
  private offer(node: number, x: number, y: number, parent: number, direction: number): void {
    const { goals, open, costs, marks, stamp } = this.space;
    // A gain that is only rounding would reopen nodes for nothing.
    const gain = costs[costSlot(node)] - this.cost;
    if (marks[markSlot(node)] >= stamp && gain <= this.tie && gain <= this.cost * ROUNDING) return;
    this.bounds.measure(node, this.goal);
    const { bound } = this.bounds;
    costs[costSlot(node)] = this.cost;
    marks[markSlot(node)] = stamp | direction | (bound === Infinity ? CLOSED : 0);
    marks[parentSlot(node)] = parent;
    if (bound === Infinity) return;
    open.key = this.cost + Math.max(bound, goals.estimate(x, y));
    open.push(node);
  }
}
