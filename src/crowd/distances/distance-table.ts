import type { Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import type { Moves } from '../../movement/moves.js';
import type { Meter } from '../meter.js';
import type { Guide } from '../tick/guide.js';

/** The exact distances to one unit's goal. They are found by a backward search, which goes on only when asked. */
export interface DistanceTable extends Guide {
  /** Searches as far as the unit's start, and returns its distance. Call it once, before anything else. */
  measure(): Task<number>;
}

/** What the tables of one crowd share. */
export interface TableContext {
  readonly movement: Movement;
  readonly meter: Meter;
  readonly moves: Moves;
}
