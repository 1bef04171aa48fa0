import type { Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import type { Leg, Problem } from '../problem.js';
import { StepField, UNSEEN, WALL } from './bfs-field.js';
import { Pricer } from './evaluator.js';

/** Whether {@link StepPricer} serves a graph. */
export function countsSteps(movement: Movement): boolean {
  return (
    movement.rules.moves === 4 && movement.uniform && movement.regular && movement.reach === 0 && movement.size < UNSEEN
  );
}

/**
 * Replacement paths for small maps with 4 moves and one cost, which a search for many walls prices hundreds of
 * thousands of times. This is the method of Nardelli, Proietti and Widmayer as it stands, with queues for heaps.
 *
 * The path's cells have the places 1, 2, …, and every other cell has the place at which its tree path from the starts
 * leaves the path, or 0. Without the cell at place p, lower places keep their distance from the starts and higher ones
 * their distance to the goals; only the branch that has place p itself is searched again.
 */
export class StepPricer extends Pricer {
  private readonly blank: Int16Array;
  private fromStarts: StepField;
  private toGoals: StepField;
  /** The searches of the branches. */
  private readonly around: StepField;
  /** By node. It is 0 for a wall, so that no move leads into one. */
  private readonly places: Int16Array;
  /** By place: the cell, and the fewest steps without it. */
  private readonly path: Int16Array;
  private readonly without: Int32Array;
  /** The moves into a branch from a lower place, nearest first: pairs of a cell and its steps from the starts. */
  private readonly seeds: Int16Array;
  private seedsLength = 0;

  constructor(movement: Movement, problem: Problem) {
    super(movement, problem);
    this.blank = Int16Array.from(movement.stand, (open) => (open ? UNSEEN : WALL));
    this.fromStarts = new StepField(this.blank, movement.stride);
    this.toGoals = new StepField(this.blank, movement.stride);
    this.around = new StepField(this.blank, movement.stride);
    this.places = new Int16Array(movement.size);
    this.path = new Int16Array(movement.size);
    this.without = new Int32Array(movement.size);
    this.seeds = new Int16Array(4 * movement.size);
  }

  override build(cell: number): void {
    super.build(cell);
    this.blank[cell] = WALL;
    this.places[cell] = 0;
  }

  override raze(index: number): void {
    this.blank[this.walls[index]] = UNSEEN;
    super.raze(index);
  }

  protected *priceLegs(legs: readonly Leg[]): Task<void> {
    this.toGoals.spread(legs[0].from);
    for (let i = 0; i < legs.length && this.cost < Infinity; i++) {
      // Distances are the same both ways, so the field of the last leg's goal is that of this leg's start.
      const spare = this.fromStarts;
      this.fromStarts = this.toGoals;
      this.toGoals = spare;
      spare.spread(legs[i].to);
      this.priceLeg(legs[i]);
      yield this.fromStarts.count + 16;
    }
  }

  private priceLeg({ from, to }: Leg): void {
    const { path, without, blockable, places } = this;
    const { baseCost } = this.movement.terrain;
    const left = this.toGoals.steps;
    const gone = this.fromStarts.steps;
    let start = from[0];
    for (const other of from) if (left[other] < left[start]) start = other;
    const steps = left[start];
    this.cost += steps < UNSEEN ? steps * baseCost : Infinity;
    if (steps >= UNSEEN) return;
    this.label(start, steps + 1);
    for (const goal of to) if (gone[goal] < UNSEEN) this.lower(places[goal] + 1, steps + 1, gone[goal]);
    this.sweep();
    this.searchBranches();
    for (let place = 2; place <= steps; place++) {
      const extra = without[place] < UNSEEN ? (without[place] - steps) * baseCost : Infinity;
      if (blockable[path[place]]) this.charge(path[place], extra);
    }
  }

  /** Lays the path from `start`, and gives every cell its place. */
  private label(start: number, length: number): void {
    const { path, without, places, toGoals } = this;
    const { order, count, parent, steps } = this.fromStarts;
    for (let place = 1, cell = start; place <= length; place++, cell = toGoals.parent[cell]) {
      path[place] = cell;
      without[place] = UNSEEN;
    }
    for (let i = 0; i < count; i++) {
      const cell = order[i];
      const place = steps[cell] + 1;
      places[cell] = place <= length && path[place] === cell ? place : places[parent[cell]];
    }
  }

  /** Notes a way of so many steps that avoids the places from `first` up to, but not including, `end`. */
  private lower(first: number, end: number, steps: number): void {
    const { without } = this;
    for (let place = first; place < end; place++) if (steps < without[place]) without[place] = steps;
  }

  private sweep(): void {
    const { places } = this;
    const { order, count } = this.fromStarts;
    const { stride } = this.movement;
    this.seedsLength = 0;
    for (let i = 0; i < count; i++) {
      const cell = order[i];
      const place = places[cell];
      if (places[cell + 1] > place) this.cross(cell, cell + 1);
      if (places[cell - 1] > place) this.cross(cell, cell - 1);
      if (places[cell + stride] > place) this.cross(cell, cell + stride);
      if (places[cell - stride] > place) this.cross(cell, cell - stride);
    }
  }

  /** A move to a higher place is a way round the places between, and may lead into a branch. */
  private cross(cell: number, next: number): void {
    const place = this.places[next];
    const steps = this.fromStarts.steps[cell] + 1;
    this.lower(this.places[cell] + 1, place, steps + this.toGoals.steps[next]);
    if (this.path[place] === next) return;
    this.seeds[this.seedsLength++] = next;
    this.seeds[this.seedsLength++] = steps;
  }

  /** One breadth-first search of all branches, each kept to itself. It takes in each seed at that seed's distance. */
  private searchBranches(): void {
    const { places, path, seeds, seedsLength, without } = this;
    const { steps: gone, order: queue } = this.around;
    const { offsets } = this.movement;
    const left = this.toGoals.steps;
    gone.set(this.blank);
    for (let seed = 0, head = 0, tail = 0; seed < seedsLength || head < tail; ) {
      let cell: number;
      if (seed < seedsLength && (head === tail || seeds[seed + 1] <= gone[queue[head]])) {
        cell = seeds[seed];
        seed += 2;
        if (gone[cell] <= seeds[seed - 1]) continue;
        gone[cell] = seeds[seed - 1];
      } else cell = queue[head++];
      const place = places[cell];
      const steps = gone[cell];
      if (steps + left[cell] >= without[place]) continue;
      if (left[cell] === 0) without[place] = steps;
      for (let d = 0; d < 4; d++) {
        const next = cell + offsets[d];
        if (places[next] > place) without[place] = Math.min(without[place], steps + 1 + left[next]);
        else if (places[next] === place && gone[next] === UNSEEN && path[place] !== next) {
          gone[next] = steps + 1;
          queue[tail++] = next;
        }
      }
    }
  }
}
