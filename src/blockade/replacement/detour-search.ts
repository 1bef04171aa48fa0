import { IntList } from '../../core/arrays.js';
import { Heap } from '../../core/heap.js';
import type { Movement } from '../../movement/movement.js';
import type { Trees } from './path-trees.js';

/**
 * The search round one suspect, over the positions that are neither fed nor drained (see replacement.ts).
 * It is A*, whose estimate is the cost to the goals before the suspect was blocked.
 */
export class Bypass {
  /** The cost of the cheapest whole way so far. */
  best = Infinity;
  private readonly movement: Movement;
  private readonly trees: Trees;
  private readonly heap: Heap = new Heap();
  /** By node: the cost of getting there; Infinity until it is reached. */
  private readonly costs: Float64Array;
  private readonly reached: IntList = new IntList();
  private rank = 0;
  private tie = 0;

  constructor(movement: Movement, trees: Trees) {
    this.movement = movement;
    this.trees = trees;
    this.costs = new Float64Array(movement.size).fill(Infinity);
  }

  /** Whether a way as cheap as the present one is known. */
  get tied(): boolean {
    return this.best <= this.tie;
  }

  get done(): boolean {
    return this.heap.size === 0 || this.heap.leastKey >= this.best || this.tied;
  }

  /** Starts on a suspect, for which a way that costs `known` is known. A cost up to `tie` cannot be bettered. */
  begin(rank: number, known: number, tie: number): void {
    const { reached } = this;
    while (reached.length > 0) this.costs[reached.items[--reached.length]] = Infinity;
    this.heap.size = 0;
    this.rank = rank;
    this.best = known;
    this.tie = tie;
  }

  /** Enters a position at `cost`, unless it is fed: the moves out of those are seeds already. */
  reach(node: number, cost: number): void {
    const { fedFrom, drainedUntil, toGoals } = this.trees;
    const total = cost + toGoals.dist[node];
    if (total >= this.best || cost >= this.costs[node] || fedFrom[node] <= this.rank) return;
    if (drainedUntil[node] > this.rank) {
      this.best = total;
      return;
    }
    this.costs[node] = cost;
    this.reached.push(node);
    this.heap.push(total, node);
  }

  /** Expands up to `limit` positions with the suspect shut, and returns the work done. */
  run(limit: number): number {
    const { movement, heap } = this;
    const { dist, parent } = this.trees.toGoals;
    const suspect = this.trees.suspects.items[this.rank];
    let work = 4 * movement.shape.length ** 2;
    movement.shut(suspect);
    for (let left = limit; left > 0 && !this.done; left--, work += 2) {
      const total = heap.leastKey;
      const node = heap.pop();
      const cost = this.costs[node];
      if (total > cost + dist[node] || !movement.stand[node]) continue;
      if (parent[node] < 0) this.best = cost;
      else this.expand(node, cost);
    }
    movement.reopen(suspect);
    return work;
  }

  private expand(node: number, cost: number): void {
    const { movement } = this;
    for (let bits = movement.exits[node]; bits !== 0; bits &= bits - 1) {
      const d = 31 - Math.clz32(bits & -bits);
      const next = node + movement.offsets[d];
      this.reach(next, cost + movement.lengths[d] * movement.enterCost(next));
    }
    if (movement.map.portals.from.size === 0) return;
    for (const portal of movement.map.portals.from.get(node) ?? []) this.reach(portal.to, cost + portal.cost);
  }
}
