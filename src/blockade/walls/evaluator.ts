import { IntList } from '../../core/arrays.js';
import type { Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import { Flood } from '../../search/flood/flood.js';
import { walk } from '../cheapest-path.js';
import { findSeals } from '../connectivity/cut-cells.js';
import type { Leg, Problem } from '../problem.js';
import { Suspects } from '../replacement/candidate-cells.js';
import { Replacements } from '../replacement/replacement-paths.js';

/** Trial walls on a private graph, and the price of one wall more. */
export abstract class Pricer {
  readonly movement: Movement;
  readonly problem: Problem;
  /** The trial walls. */
  readonly walls: number[] = [];
  /** By node: 1 where the next wall may go. A search may rule cells out here. */
  readonly blockable: Uint8Array;
  /** After `price`: the cost of the way, or Infinity if the walls break the query's rules. */
  cost = 0;
  /** After `price`: the blockable cells that one cheapest way depends on. No other wall adds cost. */
  readonly suspects: Suspects;
  /** After `price`, by suspect: the cost that a wall there adds, or Infinity if it may not be built. */
  readonly added: Float64Array;
  /** After `walk`: the cheapest way. */
  readonly way: IntList = new IntList();
  private flood: Flood | undefined;

  constructor(movement: Movement, problem: Problem) {
    this.movement = movement;
    this.problem = problem;
    this.blockable = problem.blockable.slice();
    this.suspects = new Suspects(movement);
    this.added = new Float64Array(movement.size);
  }

  build(cell: number): void {
    this.movement.shut(cell);
    this.blockable[cell] = 0;
    this.walls.push(cell);
  }

  /** Takes away one wall, whose place in `walls` goes to the last. */
  raze(index: number): void {
    const { walls } = this;
    const cell = walls[index];
    this.movement.reopen(cell);
    this.blockable[cell] = 1;
    walls[index] = walls[walls.length - 1];
    walls.pop();
  }

  /** The cost of the way as the graph stands. It takes a fraction of `price`, and changes none of its results. */
  walk(): Task<number> {
    this.flood ??= new Flood(this.movement);
    return walk(this.flood, this.problem.legs, this.way);
  }

  /** With `keepAllStarts`, the problem must hold only starts that had a way. */
  *price(): Task<void> {
    const { legs, keepAllStarts } = this.problem;
    this.suspects.clear();
    this.cost = 0;
    yield* this.priceLegs(legs);
    if (!keepAllStarts || legs[0].from.length === 1 || this.cost === Infinity) return;
    const { served, cells } = yield* findSeals(this.movement, legs[0], this.blockable);
    if (served.length < legs[0].from.length) this.cost = Infinity;
    for (const cell of cells) this.added[cell] = Infinity;
  }

  /** The suspect that adds most and may be built, the first in reading order among equals; 0 if none adds anything. */
  dearest(): number {
    const { added, suspects } = this;
    const margin = this.cost * 1e-13;
    let best = 0;
    for (let i = 0; i < suspects.length; i++) {
      const cell = suspects.items[i];
      if (added[cell] === Infinity || added[cell] === 0) continue;
      const lead = added[cell] - added[best];
      if (best === 0 || lead > margin || (lead >= -margin && cell < best)) best = cell;
    }
    return best;
  }

  /** Adds up `cost`, and calls `charge` for the suspects of each leg. */
  protected abstract priceLegs(legs: readonly Leg[]): Task<void>;

  protected charge(cell: number, extra: number): void {
    this.added[cell] = this.suspects.add(cell) ? extra : this.added[cell] + extra;
  }
}

/** Prices walls under every rule. */
export class GeneralPricer extends Pricer {
  private readonly replacements: Replacements = new Replacements(this.movement);

  protected *priceLegs(legs: readonly Leg[]): Task<void> {
    const { replacements } = this;
    for (const leg of legs) {
      const cost = yield* replacements.price(leg, this.blockable);
      this.cost += cost;
      if (cost === Infinity) return;
      const { items, length } = replacements.trees.suspects;
      for (let rank = 0; rank < length; rank++) this.charge(items[rank], replacements.costs[rank] - cost);
    }
  }
}
