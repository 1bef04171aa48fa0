import type { Movement } from '../../movement/movement.js';
import { Moves } from '../../movement/moves.js';
import { isTwoWay } from '../../movement/symmetry.js';
import type { Meter } from '../meter.js';
import { ticksCostAlike } from '../problem.js';
import { CostTable } from './cost-table.js';
import type { DistanceTable } from './distance-table.js';
import { StepTable } from './step-table.js';

/** Makes distance tables of the most compact kind that a movement allows, and holds the scratch that they share. */
export class Tables {
  readonly movement: Movement;
  readonly meter: Meter;
  readonly moves: Moves = new Moves();
  private queue: Int32Array | undefined;

  constructor(movement: Movement, meter: Meter) {
    this.movement = movement;
    this.meter = meter;
  }

  make(start: number, goal: number): DistanceTable {
    const { movement } = this;
    if (!ticksCostAlike(movement) || !isTwoWay(movement)) return new CostTable(this, start, goal);
    this.queue ??= new Int32Array(movement.size);
    return new StepTable(this, this.queue, start, goal);
  }
}
