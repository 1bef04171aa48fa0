import { IntList } from '../../core/arrays.js';
import { SLICE, type Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import { Flood } from '../../search/flood/flood.js';
import { sidesMatter, spread, walkLeg } from '../cheapest-path.js';
import type { Leg } from '../problem.js';
import { Suspects } from './candidate-cells.js';

/** The two shortest-path trees of a leg, labelled with the suspects that can break them. See replacement.ts. */
export class Trees {
  readonly fromStarts: Flood;
  readonly toGoals: Flood;
  readonly path: IntList = new IntList();
  /** A suspect's rank is its index here. */
  readonly suspects: Suspects;
  /** By node: no suspect of this rank or higher touches its tree path from the starts. */
  readonly fedFrom: Int32Array;
  /** By node: no suspect below this rank touches its tree path to the goals. */
  readonly drainedUntil: Int32Array;
  /** The tree from the starts lies between these nodes. */
  firstNode = 0;
  lastNode = 0;
  private readonly movement: Movement;

  constructor(movement: Movement) {
    this.movement = movement;
    this.fromStarts = new Flood(movement);
    this.toGoals = new Flood(movement);
    this.suspects = new Suspects(movement);
    this.fedFrom = new Int32Array(movement.size);
    this.drainedUntil = new Int32Array(movement.size);
  }

  /** Finds a cheapest way and its suspects, and returns its cost. */
  *plant(leg: Leg, blockable: Uint8Array): Task<number> {
    this.path.length = 0;
    const cost = yield* walkLeg(this.toGoals, leg, this.path);
    this.suspects.collect(this.path, blockable);
    this.fromStarts.start(leg.from, 'forward');
    return cost;
  }

  /**
   * Grows and labels both trees as far as the cost `horizon`, or whole once they cover a good part of the map anyway.
   * Returns how far that was. Only ways that cost less can be read off them.
   */
  *grow(horizon: number): Task<number> {
    const { fromStarts, toGoals, suspects, movement } = this;
    const limit = (): number => (toGoals.count > movement.terrain.openCount >> 3 ? Infinity : horizon);
    yield* spread(toGoals, () => horizon);
    yield* spread(toGoals, limit);
    yield* spread(fromStarts, limit);
    this.fedFrom.fill(0);
    this.drainedUntil.fill(suspects.length);
    this.firstNode = movement.size;
    this.lastNode = 0;
    for (let rank = 0; rank < suspects.length; rank++) this.touch(rank);
    yield (movement.size >> 6) + suspects.length;
    for (let done = 0; done < Math.max(fromStarts.count, toGoals.count); done += SLICE) yield this.inherit(done);
    return limit();
  }

  /** Labels the positions that a suspect shuts, and the ends of the diagonal steps that pass them. */
  private touch(rank: number): void {
    const { movement, fedFrom, drainedUntil } = this;
    const { shape, stride, stand, offsets } = movement;
    const cell = this.suspects.items[rank];
    const sides = sidesMatter(movement) ? 4 : 0;
    for (const { dy, left, right } of shape) {
      const row = cell - dy * stride;
      for (let position = row - right; position <= row - left; position++) {
        if (!stand[position]) continue;
        for (let d = -1; d < sides; d++) {
          const node = d < 0 ? position : position + offsets[d];
          fedFrom[node] = rank + 1;
          if (rank < drainedUntil[node]) drainedUntil[node] = rank;
        }
      }
    }
  }

  /** Hands the labels down one slice of each tree, and returns the work done. */
  private inherit(first: number): number {
    const { fedFrom, drainedUntil, fromStarts, toGoals } = this;
    const fedEnd = Math.min(fromStarts.count, first + SLICE);
    for (let i = first, { order, parent } = fromStarts; i < fedEnd; i++) {
      const node = order[i];
      if (node < this.firstNode) this.firstNode = node;
      if (node > this.lastNode) this.lastNode = node;
      if (parent[node] >= 0) fedFrom[node] = Math.max(fedFrom[node], fedFrom[parent[node]]);
    }
    const drainedEnd = Math.min(toGoals.count, first + SLICE);
    for (let i = first, { order, parent } = toGoals; i < drainedEnd; i++) {
      const node = order[i];
      if (parent[node] >= 0) drainedUntil[node] = Math.min(drainedUntil[node], drainedUntil[parent[node]]);
    }
    return (Math.max(fedEnd, drainedEnd) - first) >> 1;
  }
}
