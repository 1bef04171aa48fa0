import { IntList } from '../../core/arrays.js';
import { Heap } from '../../core/heap.js';
import type { Movement } from '../../movement/movement.js';
import { Moves } from '../../movement/moves.js';
import { wallWork } from '../../movement/wall-effects.js';
import { reducedCost } from '../rounding.js';
import type { PathTrees } from './path-trees.js';

/**
 * The search around one blocked candidate, over the middle nodes (see replacement-paths.ts). It is A*, whose estimate
 * is the cost to the goals before the candidate was blocked.
 */
export class DetourSearch {
  /** The cost of the cheapest whole path so far. */
  best = Infinity;
  private readonly moves: Moves = new Moves();
  private readonly trees: PathTrees;
  private readonly heap: Heap = new Heap();
  /** By node: the cost of getting there plus the estimate; Infinity until it is reached. */
  private readonly totals: Float64Array;
  private readonly reached: IntList = new IntList();
  private rank = 0;
  private tie = 0;

  constructor(size: number, trees: PathTrees) {
    this.trees = trees;
    this.totals = new Float64Array(size).fill(Infinity);
  }

  /** Whether a path as cheap as the present one is known. */
  get tied(): boolean {
    return this.best <= this.tie;
  }

  get done(): boolean {
    return this.heap.size === 0 || this.heap.leastKey >= this.best || this.tied;
  }

  /**
   * Starts on a candidate that has a detour of cost `known`. Any cost up to `tie` counts as that of the present path.
   */
  begin(rank: number, known: number, tie: number): void {
    const { reached } = this;
    while (reached.length > 0) this.totals[reached.items[--reached.length]] = Infinity;
    this.heap.size = 0;
    this.rank = rank;
    this.best = known;
    this.tie = tie;
  }

  /** Enters a node, unless its prefix is intact: the moves out of such nodes are seeds already. */
  reach(node: number, total: number): void {
    const { prefixIntactFrom, suffixIntactUntil } = this.trees;
    if (total >= this.best || total >= this.totals[node] || prefixIntactFrom[node] <= this.rank) return;
    if (suffixIntactUntil[node] > this.rank) {
      this.best = total;
      return;
    }
    this.totals[node] = total;
    this.reached.push(node);
    this.heap.push(total, node);
  }

  /** Expands up to `limit` positions with the candidate shut, and returns the work done. */
  run(movement: Movement, limit: number): number {
    const { heap, moves } = this;
    const { dist, parent } = this.trees.toGoals;
    const candidate = this.trees.candidates.items[this.rank];
    let work = wallWork(movement);
    movement.shut(candidate);
    for (let left = limit; left > 0 && !this.done; left--, work += 2) {
      const total = heap.leastKey;
      const node = heap.pop();
      if (total > this.totals[node] || !movement.stand[node]) continue;
      if (parent[node] < 0) this.best = total;
      for (let i = 0, n = movement.expand(node, moves); i < n; i++) {
        const next = moves.nodes[i];
        this.reach(next, total + reducedCost(moves.costs[i], dist[node], dist[next]));
      }
    }
    movement.reopen(candidate);
    return work;
  }
}
