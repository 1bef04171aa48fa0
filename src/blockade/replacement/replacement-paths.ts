import { doubled, IntList } from '../../core/arrays.js';
import { SLICE, type Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import { ScratchPool } from '../../movement/scratch.js';
import { type Leg, withRounding } from '../problem.js';
import { Bypass } from './detour-search.js';
import { Trees } from './path-trees.js';
import { RangeMinima } from './range-minima.js';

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
  movement: Movement;
  private readonly bypass: Bypass;
  private readonly wholeWays: RangeMinima = new RangeMinima();
  /** By seed: the position that it enters, the cost of getting there, and the next seed with the same first rank. */
  private readonly seedNodes: IntList = new IntList();
  private seedCosts: Float64Array = new Float64Array(64);
  private readonly nextSeed: IntList = new IntList();
  /** By rank: one of the seeds that count from there on, or -1. */
  private readonly firstSeed: IntList = new IntList();
  private readonly liveSeeds: IntList = new IntList();

  constructor(movement: Movement) {
    this.movement = movement;
    this.trees = new Trees(movement);
    this.bypass = new Bypass(movement, this.trees);
  }

  /** Prices `trees.suspects` into `costs`, and returns the leg's cost. No cell is left shut at a pause. */
  *price(leg: Leg, blockable: Uint8Array): Task<number> {
    const { trees } = this;
    const cost = yield* trees.plant(leg, blockable);
    if (trees.suspects.length === 0) return cost;
    // Most detours are short, so a short way on a large map is first priced from the cells near it.
    const near = 1.25 * cost + 16 * this.movement.terrain.maxCost;
    for (const wanted of [near, 4 * near, Infinity]) {
      const horizon = yield* trees.grow(wanted);
      yield* this.offerMoves(leg);
      if (yield* this.searchMiddles(cost, horizon)) break;
    }
    return cost;
  }

  /** Fills `costs` with the ways that have no middle, and lists the seeds of the others. */
  private *offerMoves({ from, to }: Leg): Task<void> {
    const { wholeWays, firstSeed, movement } = this;
    const { suspects, fedFrom, firstNode, lastNode } = this.trees;
    const { dist } = this.trees.fromStarts;
    wholeWays.reset(suspects.length);
    this.seedNodes.length = this.nextSeed.length = firstSeed.length = 0;
    while (firstSeed.length < suspects.length) firstSeed.push(-1);
    for (const start of from) if (dist[start] === 0) this.offer(0, start, 0);
    for (const goal of to) wholeWays.lower(fedFrom[goal], suspects.length, dist[goal]);
    for (const hop of movement.map.portals.all()) this.offer(fedFrom[hop.from], hop.to, dist[hop.from] + hop.cost);
    for (let node = firstNode; node <= lastNode; node += SLICE) {
      yield this.sweep(node, Math.min(lastNode + 1, node + SLICE));
    }
    this.costs = wholeWays.read();
  }

  /** Offers the steps between unlike labels in a stretch of the map. Each pair of neighbours is compared once. */
  private sweep(first: number, end: number): number {
    const { exits, entries, stride } = this.movement;
    const { fedFrom } = this.trees;
    for (let node = first; node < end; node++) {
      const steps = exits[node] | entries[node];
      if (steps === 0) continue;
      const rank = fedFrom[node];
      if (steps & 1 && fedFrom[node + 1] !== rank) this.offerStep(node, 0);
      if (steps & 2 && fedFrom[node + stride] !== rank) this.offerStep(node, 1);
      if (steps & 16 && fedFrom[node + stride + 1] !== rank) this.offerStep(node, 4);
      if (steps & 32 && fedFrom[node + stride - 1] !== rank) this.offerStep(node, 5);
    }
    return (end - first) >> 1;
  }

  /** Offers the step between a node and its neighbour in direction `d` that leads to the higher label. */
  private offerStep(node: number, d: number): void {
    const { movement } = this;
    const { fedFrom, fromStarts } = this.trees;
    const neighbour = node + movement.offsets[d];
    const onwards = fedFrom[node] < fedFrom[neighbour];
    if (!((onwards ? movement.exits[node] : movement.entries[node]) & (1 << d))) return;
    const from = onwards ? node : neighbour;
    const to = onwards ? neighbour : node;
    this.offer(fedFrom[from], to, fromStarts.dist[from] + movement.lengths[d] * movement.enterCost(to));
  }

  /** Notes that `node` can be entered at `cost` from a position that is fed from rank `first` on. */
  private offer(first: number, node: number, cost: number): void {
    const { fedFrom, drainedUntil, toGoals, suspects } = this.trees;
    const total = cost + toGoals.dist[node];
    if (total === Infinity) return;
    const end = fedFrom[node];
    const middle = Math.max(first, drainedUntil[node]);
    if (middle > first) this.wholeWays.lower(first, Math.min(middle, end), total);
    if (middle >= end || (middle + 1 === end && suspects.items[middle] === node)) return;
    const seed = this.seedNodes.length;
    if (seed === this.seedCosts.length) this.seedCosts = doubled(this.seedCosts);
    this.seedCosts[seed] = cost;
    this.seedNodes.push(node);
    this.nextSeed.push(this.firstSeed.items[middle]);
    this.firstSeed.items[middle] = seed;
  }

  /** Finishes `costs`, or returns false on finding that one lies beyond the horizon. */
  private *searchMiddles(cost: number, horizon: number): Task<boolean> {
    const { bypass, costs } = this;
    const tie = withRounding(cost, this.trees.path.length);
    let work = 0;
    this.liveSeeds.length = 0;
    for (let rank = 0; rank < costs.length; rank++) {
      bypass.begin(rank, Math.min(costs[rank], horizon), tie);
      work += 1 + (this.sow(rank) >> 2);
      while (!bypass.done || work >= SLICE) {
        if (work >= SLICE) {
          yield work;
          work = 0;
        } else work += bypass.run(SLICE);
      }
      if (bypass.best === horizon && horizon < Infinity) return false;
      costs[rank] = bypass.best > tie ? bypass.best : cost;
    }
    yield work;
    return true;
  }

  /** Brings the live seeds up to `rank`, hands them to the search, and returns how many there are. */
  private sow(rank: number): number {
    const { liveSeeds, seedCosts, bypass } = this;
    const { fedFrom } = this.trees;
    for (let seed = this.firstSeed.items[rank]; seed >= 0; seed = this.nextSeed.items[seed]) liveSeeds.push(seed);
    const { items, length } = liveSeeds;
    const nodes = this.seedNodes.items;
    const wanted = !bypass.tied;
    const suspect = this.trees.suspects.items[rank];
    let kept = 0;
    for (let i = 0; i < length; i++) {
      const seed = items[i];
      if (wanted && nodes[seed] !== suspect) bypass.reach(nodes[seed], seedCosts[seed]);
      if (fedFrom[nodes[seed]] > rank + 1) items[kept++] = seed;
    }
    liveSeeds.length = kept;
    return length;
  }
}

export const replacements: ScratchPool<Replacements> = /* @__PURE__ */ new ScratchPool(
  (movement) => new Replacements(movement),
);
