import type { Task } from '../../core/job.js';
import { wallWork } from '../../movement/wall-effects.js';
import { CandidateCells } from '../replacement/candidate-cells.js';
import type { BestWalls } from './best-walls.js';
import type { WallEvaluator } from './evaluator.js';

/** The most walls on one branch, which keeps the call stack small. No search that deep would end. */
const MAX_DEPTH = 200;

/**
 * The exact search for several walls. Walls that add cost must break the present cheapest path, so one of them is among
 * its candidates: try each, and rule it out for the branches that follow. The last wall needs no branching, since one
 * evaluation covers all cells. The bound is a set of cheap paths that share no candidate, more than there are walls
 * left. (Malik, Mittal and Gupta, "The k most vital arcs in the shortest path problem", branch on a path in this
 * manner.)
 */
export class BranchAndBound {
  /** False once a branch has been left out, so that the end of the search proves nothing. */
  complete = true;
  private readonly evaluator: WallEvaluator;
  private readonly record: BestWalls;
  private readonly candidates: CandidateCells;

  constructor(evaluator: WallEvaluator, record: BestWalls) {
    this.evaluator = evaluator;
    this.record = record;
    this.candidates = new CandidateCells(evaluator.movement.size);
  }

  /** Tries every choice of up to `left` walls, two or more. The present walls must have just been evaluated. */
  *search(left: number): Task<void> {
    const { evaluator, record } = this;
    const { added, blockable, walls } = evaluator;
    if (walls.length === MAX_DEPTH) {
      this.complete = false;
      return;
    }
    const candidates = Array.from(evaluator.candidates.items.subarray(0, evaluator.candidates.length));
    // A cell that may not be built now may never be, since more walls open no path.
    for (const cell of candidates) blockable[cell] = +(added[cell] < Infinity);
    const branches = candidates.filter((cell) => blockable[cell]).sort((a, b) => added[b] - added[a] || a - b);
    // The record at the last try to prune: only a better record makes another try worthwhile.
    let bounded = -1;
    for (const cell of branches) {
      if (bounded !== record.cost && (yield* this.canPrune(left))) break;
      bounded = record.cost;
      evaluator.addWall(cell);
      yield* record.tryOneMore(evaluator);
      if (left > 2) yield* this.search(left - 1);
      evaluator.removeWall(walls.length - 1);
      blockable[cell] = 0;
    }
    for (const cell of candidates) blockable[cell] = 1;
  }

  /** Whether `left` more walls must leave some path that costs no more than the record. */
  private *canPrune(left: number): Task<boolean> {
    const { movement, blockable, path } = this.evaluator;
    const { candidates } = this;
    const shut: number[] = [];
    let prunable = false;
    for (let paths = 1; !this.record.exceeds(yield* this.evaluator.findPath()); paths++) {
      candidates.collect(movement, path, blockable);
      prunable = paths > left || candidates.length === 0;
      if (prunable) break;
      for (const cell of candidates.items.subarray(0, candidates.length)) if (movement.shut(cell)) shut.push(cell);
      yield candidates.length * wallWork(movement);
    }
    for (const cell of shut) movement.reopen(cell);
    return prunable;
  }
}
