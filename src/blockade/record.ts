import { IntList } from '../core/arrays.js';
import type { Task } from '../core/job.js';
import { cellOf } from '../grid/cell.js';
import type { Graph } from '../grid/graph.js';
import { Flood } from '../search/flood.js';
import { inReadingOrder, type Leg, withRounding } from './problem.js';
import type { WorstBlocksFound } from './types.js';
import { walk } from './way.js';

/** The best walls so far. */
export class WallRecord {
  walls: readonly number[] = [];
  cost: number;
  private readonly baseCost: number;
  /** The length of the first way, as a measure of how much rounding to expect. */
  private readonly steps: number;

  constructor(baseCost: number, steps: number) {
    this.cost = this.baseCost = baseCost;
    this.steps = steps;
  }

  /** Whether a cost is higher than the record by more than rounding. */
  isBeatenBy(cost: number): boolean {
    return cost > withRounding(this.cost, this.steps);
  }

  /** Keeps `walls`, with the cell `extra` unless it is 0, if they cost more than the record and leave a way. */
  offer(cost: number, walls: readonly number[], extra = 0): void {
    if (cost === Infinity || !this.isBeatenBy(cost)) return;
    this.cost = cost;
    this.walls = extra ? [...walls, extra] : [...walls];
  }

  /** The record as an answer, without the walls that add nothing. It takes a search of `original` for each wall. */
  *answer(original: Graph, legs: readonly Leg[], optimal: boolean): Task<WorstBlocksFound> {
    const graph = original.clone();
    const flood = new Flood(graph);
    const path = new IntList();
    const walls = [...this.walls].sort((a, b) => b - a);
    for (const wall of walls) graph.shut(wall);
    const needed: number[] = [];
    for (const wall of walls) {
      graph.reopen(wall);
      if (walls.length > 1 && withRounding(yield* walk(flood, legs, path), this.steps) >= this.cost) continue;
      graph.shut(wall);
      needed.push(wall);
    }
    return {
      status: 'found',
      blocks: inReadingOrder(graph, needed),
      cost: yield* walk(flood, legs, path),
      baseCost: this.baseCost,
      path: Array.from(path.items.subarray(0, path.length), (node) => cellOf(graph, node)),
      optimal,
    };
  }
}
