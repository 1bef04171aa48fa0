import { IntList } from '../../core/arrays.js';
import type { Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import { Flood } from '../../search/flood/flood.js';
import { findFullPath } from '../cheapest-path.js';
import type { Leg, Problem } from '../problem.js';
import { CandidateCells } from '../replacement/candidate-cells.js';
import { ReplacementPaths } from '../replacement/replacement-paths.js';

/** Holds trial walls in a private view of the map, and works out what one more wall would add at each cell. */
export abstract class WallEvaluator {
  readonly movement: Movement;
  readonly problem: Problem;
  /** The trial walls. */
  readonly walls: number[] = [];
  /** By node: 1 where the next wall may go. A search may rule cells out here. */
  readonly blockable: Uint8Array;
  /** After `evaluate`: the cost of the path, or Infinity if the walls break the query's rules. */
  cost = 0;
  /** After `evaluate`: the blockable cells that one cheapest path depends on. No other wall adds cost. */
  readonly candidates: CandidateCells;
  /** After `evaluate`, by candidate: the cost that a wall there adds, or Infinity if it may not be built. */
  readonly added: Float64Array;
  /** After `findPath`: the cheapest path. */
  readonly path: IntList = new IntList();
  private flood: Flood | undefined;

  constructor(movement: Movement, problem: Problem) {
    this.movement = movement;
    this.problem = problem;
    this.blockable = problem.blockable.slice();
    this.candidates = new CandidateCells(movement.size);
    this.added = new Float64Array(movement.size);
  }

  addWall(cell: number): void {
    this.movement.shut(cell);
    this.blockable[cell] = 0;
    this.walls.push(cell);
  }

  /** Takes away one wall, whose place in `walls` goes to the last. */
  removeWall(index: number): void {
    const { walls } = this;
    const cell = walls[index];
    this.movement.reopen(cell);
    this.blockable[cell] = 1;
    walls[index] = walls[walls.length - 1];
    walls.pop();
  }

  /**
   * The cost of the path with the present walls. It takes a fraction of `evaluate`, and changes none of its results.
   */
  findPath(): Task<number> {
    this.flood ??= new Flood(this.movement);
    return findFullPath(this.flood, this.problem.legs, this.path);
  }

  *evaluate(): Task<void> {
    const { legs, forbiddenCells } = this.problem;
    this.candidates.clear();
    this.cost = 0;
    yield* this.evaluateLegs(legs);
    if (!forbiddenCells || this.cost === Infinity) return;
    const cells = yield* forbiddenCells(this.movement, this.blockable);
    if (!cells) this.cost = Infinity;
    else for (const cell of cells) this.added[cell] = Infinity;
  }

  /** The allowed candidate that adds most, or 0. Of those within `margin` of each other, the first in reading order. */
  bestCandidate(margin: number): number {
    const { added, candidates } = this;
    let best = 0;
    for (let i = 0; i < candidates.length; i++) {
      const cell = candidates.items[i];
      if (added[cell] === Infinity || added[cell] === 0) continue;
      const lead = added[cell] - added[best];
      if (best === 0 || lead > margin || (lead >= -margin && cell < best)) best = cell;
    }
    return best;
  }

  /** Adds up `cost`, and calls `addExtraCost` for the candidates of each leg. */
  protected abstract evaluateLegs(legs: readonly Leg[]): Task<void>;

  protected addExtraCost(cell: number, extra: number): void {
    this.added[cell] = this.candidates.add(cell) ? extra : this.added[cell] + extra;
  }
}

/** The evaluator that is right under every rule. */
export class GeneralEvaluator extends WallEvaluator {
  private readonly replacementPaths: ReplacementPaths = new ReplacementPaths(this.movement);

  protected *evaluateLegs(legs: readonly Leg[]): Task<void> {
    const { replacementPaths } = this;
    for (const leg of legs) {
      const cost = yield* replacementPaths.evaluate(leg, this.blockable);
      this.cost += cost;
      if (cost === Infinity) return;
      const { items, length } = replacementPaths.trees.candidates;
      for (let rank = 0; rank < length; rank++) this.addExtraCost(items[rank], replacementPaths.costs[rank] - cost);
    }
  }
}
