import { IntList } from '../../core/arrays.js';
import type { Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import { fork } from '../../movement/movement.js';
import { Flood } from '../../search/flood/flood.js';
import { cellOf } from '../../topology/cell.js';
import { findFullPath } from '../cheapest-path.js';
import { inReadingOrder, type Leg } from '../problem.js';
import { tieMargin } from '../rounding.js';
import type { WorstBlocksFound } from '../types.js';
import type { WallEvaluator } from './evaluator.js';

/** The record: the walls that have made the path most expensive so far. */
export class BestWalls {
  walls: readonly number[] = [];
  cost: number;
  readonly baseCost: number;
  /** The length of the first path, as a measure of how much rounding to expect. */
  private readonly steps: number;
  private readonly movement: Movement;

  constructor(movement: Movement, baseCost: number, steps: number) {
    this.cost = this.baseCost = baseCost;
    this.steps = steps;
    this.movement = movement;
  }

  /** Whether `cost` is higher than `other` by more than rounding. */
  exceeds(cost: number, other: number = this.cost): boolean {
    return cost > other + tieMargin(this.movement, other, this.steps);
  }

  /** Keeps `walls`, with the cell `extra` unless it is 0, if they cost more than the record and leave a path. */
  offer(cost: number, walls: readonly number[], extra = 0): void {
    if (cost === Infinity || !this.exceeds(cost)) return;
    this.cost = cost;
    this.walls = extra ? [...walls, extra] : [...walls];
  }

  /** Evaluates the evaluator's walls, and offers them together with the best wall to add. */
  *tryOneMore(evaluator: WallEvaluator): Task<void> {
    yield* evaluator.evaluate();
    const cell = evaluator.bestCandidate(tieMargin(this.movement, evaluator.cost, this.steps));
    this.offer(evaluator.cost + evaluator.added[cell], evaluator.walls, cell);
  }

  /** The record as an answer, without the walls that add nothing. It takes a search for each wall. */
  *answer(legs: readonly Leg[], optimal: boolean): Task<WorstBlocksFound> {
    const movement = fork(this.movement);
    const flood = new Flood(movement);
    const path = new IntList();
    const { cost, baseCost } = this;
    const walls = [...this.walls].sort((a, b) => b - a);
    for (const wall of walls) movement.shut(wall);
    const needed: number[] = [];
    for (const wall of walls) {
      movement.reopen(wall);
      if (walls.length > 1 && cost - (yield* findFullPath(flood, legs, path)) <= tieMargin(movement, cost, path.length))
        continue;
      movement.shut(wall);
      needed.push(wall);
    }
    yield* findFullPath(flood, legs, path);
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
