import { Heap } from '../../core/heap.js';
import type { Movement } from '../../movement/movement.js';
import { Moves } from '../../movement/moves.js';

const moves: Moves = /* @__PURE__ */ new Moves();

/** The cells round a goal, nearest first, by a Dijkstra search that goes on only when asked. */
export class Surroundings {
  readonly nodes: number[] = [];
  /** The cost from the goal to each of `nodes`. */
  readonly distances: number[] = [];
  private readonly movement: Movement;
  private readonly goal: number;
  private readonly settled: Set<number> = new Set();
  private readonly open: Heap = new Heap();

  constructor(movement: Movement, goal: number) {
    this.movement = movement;
    this.goal = goal;
    if (movement.stand[goal]) this.open.push(0, goal);
  }

  /** Searches until `nodes` has an entry at this index. False if the goal leads to fewer cells. */
  reaches(index: number): boolean {
    const { open, settled, nodes } = this;
    while (nodes.length <= index && open.size > 0) {
      const distance = open.leastKey;
      const node = open.pop();
      if (settled.has(node)) continue;
      settled.add(node);
      nodes.push(node);
      this.distances.push(distance);
      for (let i = this.movement.expand(node, moves) - 1; i >= 0; i--) {
        if (!settled.has(moves.nodes[i])) open.push(distance + moves.costs[i], moves.nodes[i]);
      }
    }
    return index < nodes.length;
  }

  /** Whether a node is in the list so far. */
  has(node: number): boolean {
    return this.settled.has(node);
  }

  /** Whether the list is still true after edits that affect these nodes, or any if there is no list. */
  survives(affected: readonly number[] | null): boolean {
    return affected?.every((node) => node !== this.goal && !this.settled.has(node)) ?? false;
  }
}
