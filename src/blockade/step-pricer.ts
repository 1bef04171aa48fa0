import type { Task } from '../core/job.js';
import type { Graph } from '../grid/graph.js';
import { Pricer } from './pricer.js';
import type { Leg, Problem } from './problem.js';

/** Marks in a map of distances. Both are above every distance. */
const UNSEEN = 0x7ffe;
const WALL = 0x7fff;

/** Whether {@link StepPricer} serves a graph: distances must fit its arrays, and one leg must fit a slice or so. */
export function countsSteps(graph: Graph): boolean {
  return graph.rules.moves === 4 && graph.even && graph.plain && graph.reach === 0 && graph.size < UNSEEN;
}

/**
 * Replacement paths for small maps with 4 moves and one cost, where a search for many walls prices the map hundreds of
 * thousands of times. This is the method of Nardelli, Proietti and Widmayer as it stands, with queues for heaps.
 *
 * The path's cells have the places 1, 2, …, and every other cell has the place at which its tree path from the starts
 * leaves the path, or 0. Without the cell at place p, lower places keep their distance from the starts and higher ones
 * their distance to the goals; only the branch that has place p itself is searched again.
 */
export class StepPricer extends Pricer {
  private readonly blank: Int16Array;
  private readonly toGoals: Int16Array;
  private readonly fromStarts: Int16Array;
  private readonly around: Int16Array;
  private readonly places: Int16Array;
  private readonly queue: Int16Array;
  /** By place - 1. */
  private readonly path: Int16Array;
  /** By place: the fewest steps without that cell. */
  private readonly without: Int32Array;
  /** Pairs of a cell and a distance, nearest first: the moves into a branch from a lower place. */
  private readonly seeds: Int16Array;

  constructor(graph: Graph, problem: Problem) {
    super(graph, problem);
    this.blank = Int16Array.from(graph.stand, (open) => (open ? UNSEEN : WALL));
    this.toGoals = this.blank.slice();
    this.fromStarts = this.blank.slice();
    this.around = this.blank.slice();
    this.places = new Int16Array(graph.size);
    this.queue = new Int16Array(graph.size);
    this.path = new Int16Array(graph.size);
    this.without = new Int32Array(graph.size);
    this.seeds = new Int16Array(8 * graph.size);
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
    let work = 0;
    for (let i = 0; i < legs.length && this.cost < Infinity; i++) work += this.priceLeg(legs[i]);
    yield work;
  }

  /** Returns the work done. */
  private priceLeg({ from, to }: Leg): number {
    const { toGoals, fromStarts, path, without, blockable } = this;
    const { baseCost } = this.graph.terrain;
    const work = this.spread(toGoals, to);
    let start = from[0];
    for (const other of from) if (toGoals[other] < toGoals[start]) start = other;
    const steps = toGoals[start];
    this.cost += steps < UNSEEN ? steps * baseCost : Infinity;
    if (steps >= UNSEEN) return work;
    this.trace(start);
    const reached = this.label(from);
    for (const goal of to)
      if (fromStarts[goal] < UNSEEN) this.lower(this.places[goal] + 1, steps + 1, fromStarts[goal]);
    this.searchBranches(this.sweep(reached));
    for (let place = 2; place <= steps; place++) {
      const cell = path[place - 1];
      if (blockable[cell]) this.charge(cell, without[place] < UNSEEN ? (without[place] - steps) * baseCost : Infinity);
    }
    return work;
  }

  /** Fills in the distances from some cells, and returns how many it reached. */
  private spread(dist: Int16Array, sources: readonly number[]): number {
    const { queue } = this;
    const { stride } = this.graph;
    let tail = this.plant(dist, sources);
    for (let head = 0; head < tail; head++) {
      const cell = queue[head];
      const next = dist[cell] + 1;
      if (dist[cell + 1] === UNSEEN) {
        dist[cell + 1] = next;
        queue[tail++] = cell + 1;
      }
      if (dist[cell - 1] === UNSEEN) {
        dist[cell - 1] = next;
        queue[tail++] = cell - 1;
      }
      if (dist[cell + stride] === UNSEEN) {
        dist[cell + stride] = next;
        queue[tail++] = cell + stride;
      }
      if (dist[cell - stride] === UNSEEN) {
        dist[cell - stride] = next;
        queue[tail++] = cell - stride;
      }
    }
    return tail;
  }

  private plant(dist: Int16Array, sources: readonly number[]): number {
    let tail = 0;
    dist.set(this.blank);
    for (const source of sources) {
      if (dist[source] !== UNSEEN) continue;
      dist[source] = 0;
      this.queue[tail++] = source;
    }
    return tail;
  }

  private trace(start: number): void {
    const { toGoals, path, without } = this;
    const { stride } = this.graph;
    const steps = toGoals[start];
    for (let i = 0, cell = start; i <= steps; i++) {
      path[i] = cell;
      without[i + 1] = UNSEEN;
      const next = steps - i - 1;
      cell +=
        toGoals[cell + 1] === next
          ? 1
          : toGoals[cell - 1] === next
            ? -1
            : toGoals[cell + stride] === next
              ? stride
              : -stride;
    }
    this.steps = steps;
  }
  private steps = 0;

  private label(sources: readonly number[]): number {
    const { queue, places, path, steps, fromStarts: dist } = this;
    const { stride } = this.graph;
    let tail = this.plant(dist, sources);
    for (let i = 0; i < tail; i++) places[queue[i]] = 0;
    for (let head = 0; head < tail; head++) {
      const cell = queue[head];
      const next = dist[cell] + 1;
      const place = path[next - 1] === cell && next <= steps + 1 ? next : places[cell];
      places[cell] = place;
      if (dist[cell + 1] === UNSEEN) {
        dist[cell + 1] = next;
        places[cell + 1] = place;
        queue[tail++] = cell + 1;
      }
      if (dist[cell - 1] === UNSEEN) {
        dist[cell - 1] = next;
        places[cell - 1] = place;
        queue[tail++] = cell - 1;
      }
      if (dist[cell + stride] === UNSEEN) {
        dist[cell + stride] = next;
        places[cell + stride] = place;
        queue[tail++] = cell + stride;
      }
      if (dist[cell - stride] === UNSEEN) {
        dist[cell - stride] = next;
        places[cell - stride] = place;
        queue[tail++] = cell - stride;
      }
    }
    return tail;
  }

  private lower(first: number, end: number, steps: number): void {
    const { without } = this;
    for (let place = first; place < end; place++) if (steps < without[place]) without[place] = steps;
  }

  /** Takes each move to a higher place as a way round the places between, and returns the length of `seeds`. */
  private sweep(reached: number): number {
    const { queue, places, fromStarts, toGoals, path, seeds } = this;
    const { offsets } = this.graph;
    let length = 0;
    for (let i = 0; i < reached; i++) {
      const cell = queue[i];
      const place = places[cell];
      for (let d = 0; d < 4; d++) {
        const next = cell + offsets[d];
        const higher = places[next];
        if (higher <= place) continue;
        const steps = fromStarts[cell] + 1;
        this.lower(place + 1, higher, steps + toGoals[next]);
        if (path[higher - 1] === next) continue;
        seeds[length++] = next;
        seeds[length++] = steps;
      }
    }
    return length;
  }

  /** One breadth-first search of all branches, each kept to itself, which takes in the seeds as it reaches their distance. */
  private searchBranches(seedsLength: number): void {
    const { queue, places, toGoals, path, seeds, around, without } = this;
    const { offsets } = this.graph;
    around.set(this.blank);
    for (let seed = 0, head = 0, tail = 0; seed < seedsLength || head < tail; ) {
      let cell: number;
      if (seed < seedsLength && (head === tail || seeds[seed + 1] <= around[queue[head]])) {
        cell = seeds[seed];
        seed += 2;
        if (around[cell] <= seeds[seed - 1]) continue;
        around[cell] = seeds[seed - 1];
      } else cell = queue[head++];
      const place = places[cell];
      const steps = around[cell];
      if (steps + toGoals[cell] >= without[place]) continue;
      if (toGoals[cell] === 0) without[place] = steps;
      for (let d = 0; d < 4; d++) {
        const next = cell + offsets[d];
        if (places[next] > place) without[place] = Math.min(without[place], steps + 1 + toGoals[next]);
        else if (places[next] === place && around[next] === UNSEEN && path[place - 1] !== next) {
          around[next] = steps + 1;
          queue[tail++] = next;
        }
      }
    }
  }
}
