import type { Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import type { Leg } from '../problem.js';
import { BfsField, UNSEEN, WALL } from './bfs-field.js';
import { WallEvaluator } from './evaluator.js';

/** Whether {@link BfsEvaluator} is right for a movement. */
export function suitsBfs(movement: Movement): boolean {
  return (
    movement.rules.moves === 4 && movement.uniform && movement.regular && movement.reach === 0 && movement.size < UNSEEN
  );
}

/**
 * Replacement paths for small maps with 4 moves and one cost, which a search for many walls evaluates hundreds of
 * thousands of times. A kernel: the method of Nardelli, Proietti and Widmayer, with queues in place of heaps.
 *
 * The path's cells have the places 1, 2, …, and every other cell has the place at which its tree path from the starts
 * leaves the path, or 0. Without the cell at place p, lower places keep their distance from the starts and higher ones
 * their distance to the goals; only the branch that has place p itself is searched again.
 */
export class BfsEvaluator extends WallEvaluator {
  private readonly blank: Int16Array = Int16Array.from(this.movement.stand, (open) => (open ? UNSEEN : WALL));
  private fromStarts: BfsField = new BfsField(this.blank, this.movement.stride);
  private toGoals: BfsField = new BfsField(this.blank, this.movement.stride);
  /** The searches of the branches. */
  private readonly around: BfsField = new BfsField(this.blank, this.movement.stride);
  /** By node. It is 0 for a wall, so that no move leads into one. */
  private readonly places: Int16Array = new Int16Array(this.movement.size);
  /** By place: the cell, and the fewest steps without it. */
  private readonly pathCells: Int16Array = new Int16Array(this.movement.size);
  private readonly without: Int32Array = new Int32Array(this.movement.size);
  /** The moves into a branch from a lower place, nearest first: pairs of a cell and its steps from the starts. */
  private readonly seeds: Int16Array = new Int16Array(4 * this.movement.size);
  private seedsLength = 0;

  override addWall(cell: number): void {
    super.addWall(cell);
    this.blank[cell] = WALL;
    this.places[cell] = 0;
  }

  override removeWall(index: number): void {
    this.blank[this.walls[index]] = UNSEEN;
    super.removeWall(index);
  }

  protected *evaluateLegs(legs: readonly Leg[]): Task<void> {
    this.toGoals.run(legs[0].from);
    for (let i = 0; i < legs.length && this.cost < Infinity; i++) {
      // Distances are the same in both directions, so the field of the last leg's goal is that of this leg's start.
      const spare = this.fromStarts;
      this.fromStarts = this.toGoals;
      this.toGoals = spare;
      spare.run(legs[i].to);
      this.evaluateLeg(legs[i]);
      yield this.fromStarts.count + 16;
    }
  }

  private evaluateLeg({ from, to }: Leg): void {
    const { pathCells, without, blockable, places } = this;
    const { minCost } = this.movement;
    const toGoal = this.toGoals.steps;
    const fromStart = this.fromStarts.steps;
    let start = from[0];
    for (const other of from) if (toGoal[other] < toGoal[start]) start = other;
    const steps = toGoal[start];
    this.cost += steps < UNSEEN ? steps * minCost : Infinity;
    if (steps >= UNSEEN) return;
    this.label(start, steps + 1);
    for (const goal of to) if (fromStart[goal] < UNSEEN) this.lower(places[goal] + 1, steps + 1, fromStart[goal]);
    this.sweep();
    this.searchBranches();
    for (let place = 2; place <= steps; place++) {
      const extra = without[place] < UNSEEN ? (without[place] - steps) * minCost : Infinity;
      if (blockable[pathCells[place]]) this.addExtraCost(pathCells[place], extra);
    }
  }

  /** Follows the path from `start`, and gives every cell its place. */
  private label(start: number, length: number): void {
    const { pathCells, without, places, toGoals } = this;
    const { order, count, parent, steps } = this.fromStarts;
    for (let place = 1, cell = start; place <= length; place++, cell = toGoals.parent[cell]) {
      pathCells[place] = cell;
      without[place] = UNSEEN;
    }
    for (let i = 0; i < count; i++) {
      const cell = order[i];
      const place = steps[cell] + 1;
      places[cell] = place <= length && pathCells[place] === cell ? place : places[parent[cell]];
    }
  }

  /** Notes a path of so many steps that avoids the places from `first` up to, but not including, `end`. */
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

  /** A move to a higher place is a path around the places between, and may lead into a branch. */
  private cross(cell: number, next: number): void {
    const place = this.places[next];
    const steps = this.fromStarts.steps[cell] + 1;
    this.lower(this.places[cell] + 1, place, steps + this.toGoals.steps[next]);
    if (this.pathCells[place] === next) return;
    this.seeds[this.seedsLength++] = next;
    this.seeds[this.seedsLength++] = steps;
  }

  /** One breadth-first search of all branches, each kept to itself. It takes in each seed at that seed's distance. */
  private searchBranches(): void {
    const { places, pathCells, seeds, seedsLength, without } = this;
    const { steps: fromStart, order: queue } = this.around;
    const { offsets } = this.movement;
    const toGoal = this.toGoals.steps;
    fromStart.set(this.blank);
    for (let seed = 0, head = 0, tail = 0; seed < seedsLength || head < tail; ) {
      let cell: number;
      if (seed < seedsLength && (head === tail || seeds[seed + 1] <= fromStart[queue[head]])) {
        cell = seeds[seed];
        seed += 2;
        if (fromStart[cell] <= seeds[seed - 1]) continue;
        fromStart[cell] = seeds[seed - 1];
      } else cell = queue[head++];
      const place = places[cell];
      const steps = fromStart[cell];
      if (steps + toGoal[cell] >= without[place]) continue;
      if (toGoal[cell] === 0) without[place] = steps;
      for (let d = 0; d < 4; d++) {
        const next = cell + offsets[d];
        if (places[next] > place) without[place] = Math.min(without[place], steps + 1 + toGoal[next]);
        else if (places[next] === place && fromStart[next] === UNSEEN && pathCells[place] !== next) {
          fromStart[next] = steps + 1;
          queue[tail++] = next;
        }
      }
    }
  }
}
