import { IntList } from '../../core/arrays.js';
import { SLICE, type Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import { moveCost } from '../../movement/movement.js';
import { forNodesAffected } from '../../movement/wall-effects.js';
import { Flood } from '../../search/flood/flood.js';
import { findLegPath, runFlood } from '../cheapest-path.js';
import type { Leg } from '../problem.js';
import { reducedCost, sumOrderMatters, tieMargin } from '../rounding.js';
import { CandidateCells } from './candidate-cells.js';

/** The two shortest-path trees of a leg, labelled with the candidates that can break them. See replacement-paths.ts. */
export class PathTrees {
  readonly fromStarts: Flood;
  readonly toGoals: Flood;
  readonly path: IntList = new IntList();
  /** A candidate's rank is its index here. */
  readonly candidates: CandidateCells;
  /** By node: no candidate of this rank or higher touches its tree path from the starts. */
  readonly prefixIntactFrom: Int32Array;
  /** By node: no candidate below this rank touches its tree path to the goals. */
  readonly suffixIntactUntil: Int32Array;
  /** The tree from the starts lies between these nodes. */
  firstNode = 0;
  lastNode = 0;
  /** The cost of `path`. */
  private cost = Infinity;

  constructor(movement: Movement) {
    this.fromStarts = new Flood(movement);
    this.toGoals = new Flood(movement);
    this.candidates = new CandidateCells(movement.size);
    this.prefixIntactFrom = new Int32Array(movement.size);
    this.suffixIntactUntil = new Int32Array(movement.size);
  }

  /** Finds a cheapest path and its candidates, and returns its cost. */
  *findPath(movement: Movement, leg: Leg, blockable: Uint8Array): Task<number> {
    this.fromStarts.movement = this.toGoals.movement = movement;
    this.path.length = 0;
    this.cost = yield* findLegPath(this.toGoals, leg, this.path);
    this.candidates.collect(movement, this.path, blockable);
    this.fromStarts.start(leg.from, 'forward');
    return this.cost;
  }

  /**
   * Grows and labels both trees as far as the cost `horizon`, or whole once they cover a good part of the map anyway.
   * Returns how far that was. Only paths that cost less can be read off them.
   */
  *grow(horizon: number): Task<number> {
    const { fromStarts, toGoals, candidates } = this;
    const { movement } = toGoals;
    const realign = sumOrderMatters(movement, this.cost, this.path.length);
    const limit = (): number => (realign || toGoals.count > movement.openCount >> 3 ? Infinity : horizon);
    yield* runFlood(toGoals, () => horizon);
    yield* runFlood(toGoals, limit);
    yield* runFlood(fromStarts, limit);
    if (realign) yield* this.realignForwardCosts(movement);
    this.prefixIntactFrom.fill(0);
    this.suffixIntactUntil.fill(candidates.length);
    this.firstNode = movement.size;
    this.lastNode = 0;
    let rank = 0;
    const label = (node: number): void => {
      this.prefixIntactFrom[node] = rank + 1;
      if (rank < this.suffixIntactUntil[node]) this.suffixIntactUntil[node] = rank;
    };
    for (; rank < candidates.length; rank++) forNodesAffected(movement, candidates.items[rank], label);
    yield (movement.size >> 6) + candidates.length;
    for (let done = 0; done < Math.max(fromStarts.count, toGoals.count); done += SLICE) yield this.inherit(done);
    return limit();
  }

  /**
   * Each addition to a huge cost is rounded, so the two trees, which add from opposite ends, drift apart. This replaces
   * each cost from the starts by one that agrees with the tree to the goals: it adds up only reduced costs, which are
   * small.
   */
  private *realignForwardCosts(movement: Movement): Task<void> {
    const { dist, parent, order, count } = this.fromStarts;
    const toGoals = this.toGoals.dist;
    const margin = tieMargin(movement, this.cost, this.path.length);
    /** By node: how much more than `cost` its two tree paths cost together. */
    const excess = new Float64Array(movement.size);
    for (let i = 0; i < count; i++) {
      const node = order[i];
      const last = parent[node];
      if (i % SLICE === 0) yield SLICE;
      if (toGoals[node] === Infinity) continue;
      if (last < 0) excess[node] = toGoals[node] - this.cost;
      else {
        const extra = reducedCost(moveCost(movement, last, node), toGoals[last], toGoals[node]);
        excess[node] = excess[last] + (extra > margin ? extra : 0);
        dist[node] = this.cost - toGoals[node] + excess[node];
      }
    }
  }

  /** Passes the labels from parents to children for one slice of each tree, and returns the work done. */
  private inherit(first: number): number {
    const { prefixIntactFrom, suffixIntactUntil, fromStarts, toGoals } = this;
    const forwardEnd = Math.min(fromStarts.count, first + SLICE);
    for (let i = first, { order, parent } = fromStarts; i < forwardEnd; i++) {
      const node = order[i];
      if (node < this.firstNode) this.firstNode = node;
      if (node > this.lastNode) this.lastNode = node;
      if (parent[node] >= 0) prefixIntactFrom[node] = Math.max(prefixIntactFrom[node], prefixIntactFrom[parent[node]]);
    }
    const backwardEnd = Math.min(toGoals.count, first + SLICE);
    for (let i = first, { order, parent } = toGoals; i < backwardEnd; i++) {
      const node = order[i];
      if (parent[node] >= 0)
        suffixIntactUntil[node] = Math.min(suffixIntactUntil[node], suffixIntactUntil[parent[node]]);
    }
    return (Math.max(forwardEnd, backwardEnd) - first) >> 1;
  }
}
