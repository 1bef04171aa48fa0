import { IntList } from '../../core/arrays.js';
import { Heap } from '../../core/heap.js';
import type { Movement } from '../../movement/movement.js';
import { expandBack } from '../../movement/movement.js';
import { Moves } from '../../movement/moves.js';
import { moveDown } from './descent.js';

/** A node costs a repair several times what it costs a flood, so past this share of the map a flood is quicker. */
const LARGEST_SHARE = 1 / 16;
const LEAST_WORK = 256;

/**
 * Brings the costs to the goals up to date after edits, at a price that grows with the number of costs that change
 * (Ramalingam and Reps, "An incremental algorithm for a generalization of the shortest-path problem", 1996).
 *
 * First each node that has lost its last tight move down forgets its cost, and then so may the nodes that led to it. All costs that
 * remain are those of real paths. Then Dijkstra's search, from those nodes and the edited ones, lowers what it can.
 */
export class Repair {
  /** After a run: each node whose cost or moves may have changed. */
  readonly touched: IntList = new IntList();
  /** The nodes whose cost may no longer be that of a real path. */
  private readonly doubtful: IntList = new IntList();
  private readonly moves: Moves = new Moves();
  private readonly heap: Heap = new Heap();
  private movement: Movement;
  private readonly dist: Float64Array;
  /** The start cost of each goal. */
  private goals: ReadonlyMap<number, number> = new Map();
  private workLimit = 0;

  constructor(movement: Movement, dist: Float64Array) {
    this.movement = movement;
    this.dist = dist;
  }

  /** Returns false, leaving `dist` spoilt, if so much changes that it is better to start afresh. */
  run(movement: Movement, goals: ReadonlyMap<number, number>, edits: readonly number[]): boolean {
    this.movement = movement;
    this.goals = goals;
    this.workLimit = LEAST_WORK + Math.floor(this.movement.openCount * LARGEST_SHARE);
    this.touched.length = this.doubtful.length = this.heap.size = 0;
    return edits.every((node) => this.doubtAround(node)) && this.forget() && this.lower();
  }

  private get affordable(): boolean {
    return this.touched.length <= this.workLimit;
  }

  private doubtAround(edit: number): boolean {
    this.movement.forEachAffected(edit, (node) => {
      this.doubtful.push(node);
      this.touched.push(node);
    });
    return this.affordable;
  }

  private forget(): boolean {
    const { movement, dist, doubtful, moves } = this;
    for (let at = 0; at < doubtful.length && this.affordable; at++) {
      const node = doubtful.items[at];
      const cost = dist[node];
      if (cost === Infinity || moveDown(movement, dist, node) >= 0) continue;
      if (this.startCost(node) <= cost) continue;
      dist[node] = Infinity;
      this.touched.push(node);
      for (let i = 0, count = expandBack(movement, node, moves); i < count; i++) {
        const before = dist[moves.nodes[i]];
        if (before >= cost + moves.costs[i] && before < Infinity) doubtful.push(moves.nodes[i]);
      }
    }
    return this.affordable;
  }

  private lower(): boolean {
    const { movement, dist, heap, touched, moves } = this;
    // Settling a touched node lists it again.
    this.workLimit += touched.length;
    for (let at = 0; at < touched.length; at++) {
      const node = touched.items[at];
      let least = this.startCost(node);
      for (let i = 0, count = movement.expand(node, moves); i < count; i++) {
        least = Math.min(least, dist[moves.nodes[i]] + moves.costs[i]);
      }
      this.offer(node, least);
    }
    while (heap.size > 0 && this.affordable) {
      const cost = heap.leastKey;
      const node = heap.pop();
      if (cost > dist[node]) continue;
      touched.push(node);
      for (let i = 0, count = expandBack(movement, node, moves); i < count; i++) {
        this.offer(moves.nodes[i], cost + moves.costs[i]);
      }
    }
    return heap.size === 0;
  }

  private startCost(node: number): number {
    return this.movement.stand[node] ? (this.goals.get(node) ?? Infinity) : Infinity;
  }

  private offer(node: number, cost: number): void {
    if (cost >= this.dist[node]) return;
    this.dist[node] = cost;
    this.heap.push(cost, node);
  }
}
