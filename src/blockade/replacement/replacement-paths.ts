import { doubled, IntList } from '../../core/arrays.js';
import { SLICE, type Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import { listRisingMoves, type MoveSink } from '../../movement/rising-moves.js';
import { ScratchPool } from '../../movement/scratch.js';
import type { Leg } from '../problem.js';
import { tieMargin } from '../rounding.js';
import { DetourSearch } from './detour-search.js';
import { PathTrees } from './path-trees.js';
import { RangeMinima } from './range-minima.js';

/*
 * Replacement paths: the cost of a leg with each cell blocked in turn, for all cells together. After Nardelli,
 * Proietti and Widmayer, "Finding the most vital node of a shortest path", widened to every movement rule.
 *
 * Only the candidate cells of one cheapest path can matter; they are ranked along it. A node's *prefix* is its tree
 * path from the starts, and its *suffix* its tree path to the goals. With the candidate of some rank blocked, each is
 * intact or may be broken. Every path then has this form, so the costs of its two ends can be read off the trees:
 *
 *     start ··· prefix intact ─► middle ··· middle ─► suffix intact ··· goal
 *
 * A move from an intact prefix to an intact suffix is a direct detour, for a range of ranks: one sweep over the moves
 * finds them all. A move into the middle seeds a search, which stops at the best detour. Where costs are reversible,
 * a node is in the middle for O(1) ranks, and all of it takes O(cells · log cells). One-way moves and costs can widen
 * the middle: the answer stays exact, and at worst takes one pruned search for each candidate.
 */
export class ReplacementPaths implements MoveSink {
  movement: Movement;
  readonly trees: PathTrees;
  /** By rank: the cost of the leg without that candidate. It is exactly the present cost if the loss adds nothing. */
  costs: Float64Array = new Float64Array(0);
  private readonly search: DetourSearch;
  private readonly directCosts: RangeMinima = new RangeMinima();
  /**
   * By seed: the position that it enters, the least cost of a path by it, and the next seed with the same first rank.
   */
  private readonly seedNodes: IntList = new IntList();
  private seedCosts: Float64Array = new Float64Array(64);
  private readonly nextSeed: IntList = new IntList();
  /** By rank: the head of the list of seeds that first apply there, or -1. */
  private readonly firstSeed: IntList = new IntList();
  private readonly liveSeeds: IntList = new IntList();

  constructor(movement: Movement) {
    this.movement = movement;
    this.trees = new PathTrees(movement);
    this.search = new DetourSearch(movement.size, this.trees);
  }

  /** Fills `costs` for `trees.candidates`, and returns the leg's cost. No cell is left shut at a pause. */
  *evaluate(leg: Leg, blockable: Uint8Array): Task<number> {
    const { trees } = this;
    const cost = yield* trees.findPath(this.movement, leg, blockable);
    if (trees.candidates.length === 0) return cost;
    // Most detours are short, so a short path on a large map is first evaluated from the cells near it.
    const near = 1.25 * cost + 16 * this.movement.maxCost;
    for (const wanted of [near, 4 * near, Infinity]) {
      const horizon = yield* trees.grow(wanted);
      yield* this.offerMoves(leg);
      if (yield* this.searchMiddles(cost, horizon)) break;
    }
    return cost;
  }

  /** Fills `costs` with the paths that have no middle, and lists the seeds of the others. */
  private *offerMoves({ from, to }: Leg): Task<void> {
    const { directCosts, firstSeed } = this;
    const { candidates, prefixIntactFrom, firstNode, lastNode } = this.trees;
    const { dist } = this.trees.fromStarts;
    directCosts.reset(candidates.length);
    this.seedNodes.length = this.nextSeed.length = firstSeed.length = 0;
    while (firstSeed.length < candidates.length) firstSeed.push(-1);
    for (const start of from) if (dist[start] === 0) this.offer(0, start, 0);
    for (const goal of to) directCosts.lower(prefixIntactFrom[goal], candidates.length, dist[goal]);
    for (let node = firstNode; node <= lastNode; node += SLICE) {
      const end = Math.min(lastNode + 1, node + SLICE);
      listRisingMoves(this.movement, prefixIntactFrom, node, end, this);
      yield (end - node) >> 1;
    }
    this.costs = directCosts.read();
  }

  takeMove(from: number, to: number, cost: number): void {
    this.offer(this.trees.prefixIntactFrom[from], to, this.trees.fromStarts.dist[from] + cost);
  }

  /** Notes that `node` can be entered at `cost` from a node whose prefix is intact from rank `first` on. */
  private offer(first: number, node: number, cost: number): void {
    const { prefixIntactFrom, suffixIntactUntil, toGoals, candidates } = this.trees;
    const total = cost + toGoals.dist[node];
    if (total === Infinity) return;
    const end = prefixIntactFrom[node];
    const middle = Math.max(first, suffixIntactUntil[node]);
    if (middle > first) this.directCosts.lower(first, Math.min(middle, end), total);
    if (middle >= end || (middle + 1 === end && candidates.items[middle] === node)) return;
    const seed = this.seedNodes.length;
    if (seed === this.seedCosts.length) this.seedCosts = doubled(this.seedCosts);
    this.seedCosts[seed] = total;
    this.seedNodes.push(node);
    this.nextSeed.push(this.firstSeed.items[middle]);
    this.firstSeed.items[middle] = seed;
  }

  /** Finishes `costs`, or returns false on finding that one lies beyond the horizon. */
  private *searchMiddles(cost: number, horizon: number): Task<boolean> {
    const { search, costs } = this;
    const tie = cost + tieMargin(this.movement, cost, this.trees.path.length);
    let work = 0;
    this.liveSeeds.length = 0;
    for (let rank = 0; rank < costs.length; rank++) {
      search.begin(rank, Math.min(costs[rank], horizon), tie);
      work += 1 + (this.seedSearch(rank) >> 2);
      while (!search.done || work >= SLICE) {
        if (work >= SLICE) {
          yield work;
          work = 0;
        } else work += search.run(this.movement, SLICE);
      }
      if (search.best === horizon && horizon < Infinity) return false;
      costs[rank] = search.best > tie ? search.best : cost;
    }
    yield work;
    return true;
  }

  /** Hands the seeds that apply at `rank` to the search, drops those that expire, and returns how many there were. */
  private seedSearch(rank: number): number {
    const { liveSeeds, seedCosts, search } = this;
    const { prefixIntactFrom } = this.trees;
    for (let seed = this.firstSeed.items[rank]; seed >= 0; seed = this.nextSeed.items[seed]) liveSeeds.push(seed);
    const { items, length } = liveSeeds;
    const nodes = this.seedNodes.items;
    const wanted = !search.tied;
    const candidate = this.trees.candidates.items[rank];
    let kept = 0;
    for (let i = 0; i < length; i++) {
      const seed = items[i];
      if (wanted && nodes[seed] !== candidate) search.reach(nodes[seed], seedCosts[seed]);
      if (prefixIntactFrom[nodes[seed]] > rank + 1) items[kept++] = seed;
    }
    liveSeeds.length = kept;
    return length;
  }
}

export const replacementPaths: ScratchPool<ReplacementPaths> = /* @__PURE__ */ new ScratchPool(
  (movement) => new ReplacementPaths(movement),
);
