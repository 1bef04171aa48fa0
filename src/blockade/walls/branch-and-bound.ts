import type { Task } from '../../core/job.js';
import { Suspects } from '../replacement/candidate-cells.js';
import type { WallRecord } from './best-walls.js';
import type { Pricer } from './evaluator.js';

/** The most walls on one branch, which keeps the call stack small. No search that deep would end. */
const MAX_DEPTH = 200;

/**
 * The exact search for several walls. Walls that add cost must break the present cheapest way, so one of them is among
 * its suspects: try each, and rule it out for the branches that follow. The last wall needs no branching, since one
 * pricing covers all cells. The bound is a set of cheap ways that share no suspect, more than there are walls left.
 * (Malik, Mittal and Gupta, "The k most vital arcs in the shortest path problem", branch on a path in this manner.)
 */
export class BranchAndBound {
  /** False once a branch has been left out, so that the end of the search proves nothing. */
  complete = true;
  private readonly pricer: Pricer;
  private readonly record: WallRecord;
  private readonly suspects: Suspects;

  constructor(pricer: Pricer, record: WallRecord) {
    this.pricer = pricer;
    this.record = record;
    this.suspects = new Suspects(pricer.movement);
  }

  /** Tries every way to add up to `left` walls, two or more. The present walls must have just been priced. */
  *search(left: number): Task<void> {
    const { pricer, record } = this;
    const { added, blockable, walls } = pricer;
    if (walls.length === MAX_DEPTH) {
      this.complete = false;
      return;
    }
    const suspects = Array.from(pricer.suspects.items.subarray(0, pricer.suspects.length));
    // A cell that may not be built now may never be, since more walls open no way.
    for (const cell of suspects) blockable[cell] = +(added[cell] < Infinity);
    const branches = suspects.filter((cell) => blockable[cell]).sort((a, b) => added[b] - added[a] || a - b);
    let bounded = -1;
    for (const cell of branches) {
      if (bounded !== record.cost && (yield* this.isHopeless(left))) break;
      bounded = record.cost;
      pricer.build(cell);
      yield* record.tryOneMore(pricer);
      if (left > 2) yield* this.search(left - 1);
      pricer.raze(walls.length - 1);
      blockable[cell] = 0;
    }
    for (const cell of suspects) blockable[cell] = 1;
  }

  /** Whether some way that does not beat the record is sure to outlast `left` more walls. */
  private *isHopeless(left: number): Task<boolean> {
    const { movement, blockable, way } = this.pricer;
    const { suspects } = this;
    const shut: number[] = [];
    let hopeless = false;
    for (let ways = 1; !this.record.exceeds(yield* this.pricer.walk()); ways++) {
      suspects.collect(way, blockable);
      hopeless = ways > left || suspects.length === 0;
      if (hopeless) break;
      for (const cell of suspects.items.subarray(0, suspects.length)) if (movement.shut(cell)) shut.push(cell);
      yield 4 * suspects.length * movement.shape.length ** 2;
    }
    for (const cell of shut) movement.reopen(cell);
    return hopeless;
  }
}
