import { IntList } from '../../core/arrays.js';
import { Heap } from '../../core/heap.js';
import type { Movement } from '../../movement/movement.js';
import { cellOf, nodeAt } from '../../topology/cell.js';
import { moveDown } from './descent.js';

/** A node costs a repair several times what it costs a flood, so past this share of the map a flood is quicker. */
const LARGEST_SHARE = 1 / 16;
const LEAST_ALLOWANCE = 256;

/**
 * Brings the costs to the goals up to date after edits, at a price that grows with the number of costs that change
 * (Ramalingam and Reps, "An incremental algorithm for a generalization of the shortest-path problem", 1996).
 *
 * First each node that has lost its last tight move down forgets its cost, which may unseat others. All costs that
 * remain are those of real ways. Then Dijkstra's search, from the forgetful and the edited nodes, lowers what it can.
 */
export class Repair {
  /** After a run: each node whose cost or moves may have changed. */
  readonly touched: IntList = new IntList();
  private readonly suspects: IntList = new IntList();
  private readonly heap: Heap = new Heap();
  private readonly movement: Movement;
  private readonly dist: Float64Array;
  private readonly goals: ReadonlySet<number>;
  private allowance = 0;

  constructor(movement: Movement, dist: Float64Array, goals: ReadonlySet<number>) {
    this.movement = movement;
    this.dist = dist;
    this.goals = goals;
  }

  /** Returns false, leaving `dist` spoilt, if so much changes that it is better to start afresh. */
  run(edits: readonly number[]): boolean {
    this.allowance = LEAST_ALLOWANCE + Math.floor(this.movement.terrain.openCount * LARGEST_SHARE);
    this.touched.length = this.suspects.length = this.heap.size = 0;
    return edits.every((node) => this.suspectAround(node)) && this.forget() && this.lower();
  }

  private get affordable(): boolean {
    return this.touched.length <= this.allowance;
  }

  private suspectAround(edit: number): boolean {
    const { movement } = this;
    const { x, y } = cellOf(movement, edit);
    const radius = movement.reach + 1;
    for (let row = Math.max(0, y - radius); row <= Math.min(movement.height - 1, y + radius); row++) {
      for (let column = Math.max(0, x - radius); column <= Math.min(movement.width - 1, x + radius); column++) {
        const node = nodeAt(movement, column, row);
        this.suspect(node);
        if (movement.stand[node] && this.goals.has(node)) this.offer(node, 0);
        for (const { from } of movement.portalsTo.get(node) ?? []) this.suspect(from);
      }
    }
    return this.affordable;
  }

  private suspect(node: number): void {
    this.suspects.push(node);
    this.touched.push(node);
  }

  private forget(): boolean {
    const { movement, dist, suspects } = this;
    const { offsets, lengths, entries } = movement;
    for (let i = 0; i < suspects.length && this.affordable; i++) {
      const node = suspects.items[i];
      const cost = dist[node];
      if (cost === Infinity || moveDown(movement, dist, node) >= 0) continue;
      if (cost === 0 && movement.stand[node] && this.goals.has(node)) continue;
      dist[node] = Infinity;
      this.touched.push(node);
      const enterCost = movement.enterCost(node);
      for (let bits = entries[node]; bits !== 0; bits &= bits - 1) {
        const d = 31 - Math.clz32(bits & -bits);
        const before = node + offsets[d];
        if (dist[before] >= cost + lengths[d] * enterCost && dist[before] < Infinity) suspects.push(before);
      }
      if (movement.portalsTo.size > 0) for (const { from } of movement.portalsTo.get(node) ?? []) suspects.push(from);
    }
    return this.affordable;
  }

  private lower(): boolean {
    const { movement, dist, heap, touched } = this;
    const { offsets, lengths, entries } = movement;
    // Settling a touched node lists it again.
    this.allowance += touched.length;
    for (let i = 0; i < touched.length; i++) this.offer(touched.items[i], this.cheapestMove(touched.items[i]));
    while (heap.size > 0 && this.affordable) {
      const cost = heap.leastKey;
      const node = heap.pop();
      if (cost > dist[node]) continue;
      touched.push(node);
      const enterCost = movement.enterCost(node);
      for (let bits = entries[node]; bits !== 0; bits &= bits - 1) {
        const d = 31 - Math.clz32(bits & -bits);
        this.offer(node + offsets[d], cost + lengths[d] * enterCost);
      }
      if (movement.portalsTo.size === 0) continue;
      for (const portal of movement.portalsTo.get(node) ?? []) {
        if (movement.stand[portal.from]) this.offer(portal.from, cost + portal.cost);
      }
    }
    return heap.size === 0;
  }

  /** The least cost that one move from a node, and then the cost of its far end, add up to. */
  private cheapestMove(node: number): number {
    const { movement, dist } = this;
    if (!movement.stand[node]) return Infinity;
    let least = Infinity;
    for (let bits = movement.exits[node]; bits !== 0; bits &= bits - 1) {
      const d = 31 - Math.clz32(bits & -bits);
      const next = node + movement.offsets[d];
      const cost = dist[next] + movement.lengths[d] * movement.enterCost(next);
      if (cost < least) least = cost;
    }
    if (movement.portalsFrom.size === 0) return least;
    for (const { to, cost } of movement.portalsFrom.get(node) ?? []) least = Math.min(least, dist[to] + cost);
    return least;
  }

  private offer(node: number, cost: number): void {
    if (cost >= this.dist[node]) return;
    this.dist[node] = cost;
    this.heap.push(cost, node);
  }
}
