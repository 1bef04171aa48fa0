import type { IntList } from '../core/arrays.js';
import { ROUNDING, widestTie } from '../core/tolerance.js';
import type { LowerBounds } from '../movement/path-index.js';
import { dxOf, dyOf, firstDirection } from '../topology/directions.js';
import { AStar } from './a-star.js';
import { CLOSED, costSlot, markSlot, parentSlot, type Search, type Workspace } from './search.js';

/** A* to one goal, with the lower bounds of an index. They are rounded, so a closed node may have to be opened again. */
export class IndexedAStar implements Search {
  private readonly space: Workspace;
  private readonly bounds: LowerBounds;
  /** Plain A* keeps the same records, so it starts the search and reads the path back. */
  private readonly plain: AStar;
  private goal = 0;
  /** The cost for the next `offer`: a field that starts as a fraction, for the reasons given at OpenList. */
  private cost = 0.5;

  constructor(space: Workspace, bounds: LowerBounds) {
    this.space = space;
    this.bounds = bounds;
    this.plain = new AStar(space);
  }

  start(from: number): void {
    this.goal = this.space.goals.nodes.items[0];
    this.plain.start(from);
  }

  run(work: number): boolean {
    const { space } = this;
    const { movement, moves, costs, marks, stamp } = space;
    const { exits, offsets, stride, hasLinks } = movement;
    const tie = widestTie(movement.minCost);
    const improves = (node: number): boolean =>
      marks[markSlot(node)] < stamp || costs[costSlot(node)] - this.cost > Math.min(tie, this.cost * ROUNDING);
    for (let done = 0; done < work; done++) {
      const node = space.next();
      if (node < 0) return true;
      const y = ((node / stride) | 0) - 1;
      const x = node - (y + 1) * stride - 1;
      for (let steps = exits[node]; steps !== 0; steps &= steps - 1) {
        const d = firstDirection(steps);
        const next = node + offsets[d];
        this.cost = costs[costSlot(node)] + movement.stepCost(node, d, next);
        if (improves(next)) this.offer(next, x + dxOf(d), y + dyOf(d), node, d);
      }
      for (let i = hasLinks && movement.isLinked(node) ? movement.links(node, moves) : 0; i-- > 0; ) {
        const next = moves.nodes[i];
        this.cost = costs[costSlot(node)] + moves.costs[i];
        if (improves(next)) this.offer(next, (next % stride) - 1, ((next / stride) | 0) - 1, node, moves.directions[i]);
      }
    }
    return false;
  }

  writeBackwards(path: IntList): void {
    this.plain.writeBackwards(path);
  }

  /** Records the path to a node, and queues the node unless the index shows that it cannot reach the goal. */
  private offer(node: number, x: number, y: number, parent: number, direction: number): void {
    const { goals, open, costs, marks, stamp } = this.space;
    const bound = this.bounds.lowerBound(node, this.goal);
    costs[costSlot(node)] = this.cost;
    marks[markSlot(node)] = stamp | direction | (bound === Infinity ? CLOSED : 0);
    marks[parentSlot(node)] = parent;
    if (bound === Infinity) return;
    open.key = this.cost + Math.max(bound, goals.estimate(x, y));
    open.push(node);
  }
}
