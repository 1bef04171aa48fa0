import { IntList } from '../../core/arrays.js';
import type { Task } from '../../core/job.js';
import { snapshot } from '../../grid/copy.js';
import type { Movement } from '../../movement/movement.js';
import { Flood } from '../../search/flood/flood.js';
import { cellOf } from '../../topology/cell.js';
import { walk } from '../cheapest-path.js';
import { inReadingOrder, type Leg, withRounding } from '../problem.js';
import type { WorstBlocksFound } from '../types.js';
import type { Pricer } from './evaluator.js';

/** The best walls so far. */
export class WallRecord {
  walls: readonly number[] = [];
  cost: number;
  readonly baseCost: number;
  /** The length of the first way, as a measure of how much rounding to expect. */
  private readonly steps: number;

  constructor(baseCost: number, steps: number) {
    this.cost = this.baseCost = baseCost;
    this.steps = steps;
  }

  /** Whether `cost` is higher than `other` by more than rounding. */
  exceeds(cost: number, other: number = this.cost): boolean {
    return cost > withRounding(other, this.steps);
  }

  /** Keeps `walls`, with the cell `extra` unless it is 0, if they cost more than the record and leave a way. */
  offer(cost: number, walls: readonly number[], extra = 0): void {
    if (cost === Infinity || !this.exceeds(cost)) return;
    this.cost = cost;
    this.walls = extra ? [...walls, extra] : [...walls];
  }

  /** Prices the pricer's walls, and offers them with the best wall more. */
  *tryOneMore(pricer: Pricer): Task<void> {
    yield* pricer.price();
    const cell = pricer.dearest();
    this.offer(pricer.cost + pricer.added[cell], pricer.walls, cell);
  }

  /** The record as an answer, without the walls that add nothing. It takes a search of `original` for each wall. */
  *answer(original: Movement, legs: readonly Leg[], optimal: boolean): Task<WorstBlocksFound> {
    const movement = snapshot(original);
    const flood = new Flood(movement);
    const path = new IntList();
    const { cost, baseCost } = this;
    const walls = [...this.walls].sort((a, b) => b - a);
    for (const wall of walls) movement.shut(wall);
    const needed: number[] = [];
    for (const wall of walls) {
      movement.reopen(wall);
      if (walls.length > 1 && withRounding(yield* walk(flood, legs, path), path.length) >= cost) continue;
      movement.shut(wall);
      needed.push(wall);
    }
    yield* walk(flood, legs, path);
    return {
      status: 'found',
      blocks: inReadingOrder(movement, needed),
      cost,
      baseCost,
      path: Array.from(path.items.subarray(0, path.length), (node) => cellOf(movement, node)),
      optimal,
    };
  }
}
