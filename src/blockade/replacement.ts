import { doubled, IntList } from '../core/arrays.js';
import { SLICE, type Task } from '../core/job.js';
import type { Graph } from '../grid/graph.js';
import { ScratchPool } from '../grid/scratch.js';
import { Bypass } from './bypass.js';
import { type Leg, withRounding } from './problem.js';
import { RangeMinima } from './range-minima.js';
import { Trees } from './trees.js';

/*
 * Replacement paths: the cost of a leg with each cell blocked in turn, for all cells together. After Nardelli,
 * Proietti and Widmayer, "Finding the most vital node of a shortest path", widened to every movement rule.
 *
 * Only the suspects of one cheapest way can matter; they are ranked along it. With the suspect of some rank blocked,
 * a position is *fed* if its tree path from the starts is surely whole, and *drained* if its tree path to the goals
 * is. Every way then has this form, so its two ends can be read off the trees:
 *
 *     start ··· fed ─► neither ··· neither ─► drained ··· goal
 *
 * A move from a fed position to a drained one is a whole way, for a range of ranks: one sweep over the moves finds
 * them all. A move into the middle seeds a search, which stops at the best whole way. With symmetric costs, or costs
 * that a potential makes so, a position is in the middle for O(1) ranks, and all of it takes O(cells · log cells).
 * One-way moves can widen the middle: the answer stays exact, and at worst takes one pruned search for each suspect.
 */
export class Replacements {
  readonly trees: Trees;
  /** By rank: the cost of the leg without that suspect. It is exactly the present cost if the loss adds nothing. */
  costs: Float64Array = new Float64Array(0);
  private readonly graph: Graph;
  private readonly bypass: Bypass;
  private readonly wholeWays: RangeMinima = new RangeMinima();
  /** By seed: the position that it enters, the cost of getting there, and the next seed with the same first rank. */
  private readonly seedNodes: IntList = new IntList();
  private seedCosts: Float64Array = new Float64Array(64);
  private readonly nextSeed: IntList = new IntList();
  /** By rank: one of the seeds that count from there on, or -1. */
  private readonly firstSeed: IntList = new IntList();
  private readonly liveSeeds: IntList = new IntList();

  constructor(graph: Graph) {
    this.graph = graph;
    this.trees = new Trees(graph);
    this.bypass = new Bypass(graph, this.trees);
  }

  /** Prices `trees.suspects` into `costs`, and returns the leg's cost. No cell is left shut at a pause. */
  *price(leg: Leg, blockable: Uint8Array): Task<number> {
    const { trees, wholeWays, firstSeed } = this;
    const cost = yield* trees.grow(leg, blockable);
    const ranks = trees.suspects.length;
    if (ranks === 0) return cost;
    wholeWays.reset(ranks);
    this.seedNodes.length = this.nextSeed.length = firstSeed.length = 0;
    while (firstSeed.length < ranks) firstSeed.push(-1);
    const { dist, count } = trees.fromStarts;
    for (const start of leg.from) if (dist[start] === 0) this.offer(0, start, 0);
    for (const goal of leg.to) wholeWays.lower(trees.fedFrom[goal], ranks, dist[goal]);
    for (let done = 0; done < count; done += SLICE) yield this.sweep(done, Math.min(count, done + SLICE));
    this.costs = wholeWays.read();
    yield* this.searchMiddles(cost);
    return cost;
  }

  /** Offers each move out of a stretch of the settled positions. */
  private sweep(first: number, end: number): number {
    const { graph } = this;
    const { exits, offsets, lengths, portalsFrom } = graph;
    const { fedFrom } = this.trees;
    const { dist, order } = this.trees.fromStarts;
    for (let i = first; i < end; i++) {
      const node = order[i];
      const rank = fedFrom[node];
      for (let bits = exits[node]; bits !== 0; bits &= bits - 1) {
        const d = 31 - Math.clz32(bits & -bits);
        const next = node + offsets[d];
        if (fedFrom[next] > rank) this.offer(rank, next, dist[node] + lengths[d] * graph.enterCost(next));
      }
      if (portalsFrom.size === 0) continue;
      for (const { to, cost } of portalsFrom.get(node) ?? []) this.offer(rank, to, dist[node] + cost);
    }
    return end - first;
  }

  /** Notes that `node` can be entered at `cost` from a position that is fed from rank `first` on. */
  private offer(first: number, node: number, cost: number): void {
    const { fedFrom, drainedUntil, toGoals } = this.trees;
    const total = cost + toGoals.dist[node];
    if (total === Infinity) return;
    const end = fedFrom[node];
    const middle = Math.max(first, drainedUntil[node]);
    this.wholeWays.lower(first, Math.min(middle, end), total);
    if (middle >= end) return;
    const seed = this.seedNodes.length;
    if (seed === this.seedCosts.length) this.seedCosts = doubled(this.seedCosts);
    this.seedCosts[seed] = cost;
    this.seedNodes.push(node);
    this.nextSeed.push(this.firstSeed.items[middle]);
    this.firstSeed.items[middle] = seed;
  }

  private *searchMiddles(cost: number): Task<void> {
    const { bypass, costs } = this;
    const tie = withRounding(cost, this.trees.path.length);
    let work = 0;
    this.liveSeeds.length = 0;
    for (let rank = 0; rank < costs.length; rank++) {
      bypass.begin(rank, costs[rank], tie);
      work += 1 + (this.sow(rank) >> 2);
      do {
        work += bypass.run(SLICE);
        if (work < SLICE) continue;
        yield work;
        work = 0;
      } while (!bypass.done);
      costs[rank] = bypass.best > tie ? bypass.best : cost;
    }
    yield work;
  }

  /** Brings the live seeds up to `rank`, hands them to the search, and returns how many there are. */
  private sow(rank: number): number {
    const { liveSeeds, seedCosts, bypass } = this;
    const { fedFrom } = this.trees;
    for (let seed = this.firstSeed.items[rank]; seed >= 0; seed = this.nextSeed.items[seed]) liveSeeds.push(seed);
    const { items, length } = liveSeeds;
    const nodes = this.seedNodes.items;
    const wanted = !bypass.tied;
    let kept = 0;
    for (let i = 0; i < length; i++) {
      const seed = items[i];
      if (wanted) bypass.reach(nodes[seed], seedCosts[seed]);
      if (fedFrom[nodes[seed]] > rank + 1) items[kept++] = seed;
    }
    liveSeeds.length = kept;
    return length;
  }
}

export const replacements: ScratchPool<Replacements> = /* @__PURE__ */ new ScratchPool(
  (graph) => new Replacements(graph),
);
