import type { Task } from '../../core/job.js';
import type { Random } from '../../core/random.js';
import { cellBeside } from '../../movement/wall-effects.js';
import { DX } from '../../topology/directions.js';
import { findBarriers } from './barriers.js';
import type { BestWalls } from './best-walls.js';
import type { WallEvaluator } from './evaluator.js';

/** A set of walls, and what the path costs with them. */
export interface WallSet {
  readonly walls: readonly number[];
  readonly cost: number;
}

/** A run ends after this many moves for each wall without a new peak. */
const PATIENCE = 8;
/** The share of moves that build a barrier. */
const BARRIER_SHARE = 0.08;
/** The extra odds of a cell next to a wall or an end of the path, for each candidate that it competes with. */
const NEIGHBOUR_BONUS = 0.1;
/** A cell that trails the best by this many temperatures is never drawn. */
const MAX_LAG = 10;

/**
 * A random walk over sets of walls, at a fixed temperature. Its main move removes one wall, evaluates every place for
 * it at once, and draws one with odds that grow with the cost it adds (a heat bath). The move is then kept or undone by
 * the rule of Metropolis. The temperature is a share of what the average wall adds, so it suits costs of any scale.
 */
export class Annealer {
  private readonly evaluator: WallEvaluator;
  private readonly count: number;
  private readonly record: BestWalls;
  private readonly random: Random;
  /** By node: the cost that its wall added when last evaluated. */
  private readonly gains: Float64Array;
  /** By node: how many trial walls and ends of the path are next to it. Walls add most when they join up. */
  private readonly neighbours: Int32Array;
  /** By candidate: the running sum of the odds of being drawn. */
  private readonly odds: number[] = [];
  private cost = 0;
  private heat = 0;
  private peak: WallSet = { walls: [], cost: 0 };
  /** Whether the last move found no place for one more wall. */
  private full = false;

  constructor(evaluator: WallEvaluator, count: number, record: BestWalls, random: Random) {
    this.evaluator = evaluator;
    this.count = count;
    this.record = record;
    this.random = random;
    this.gains = new Float64Array(evaluator.movement.size);
    this.neighbours = new Int32Array(evaluator.movement.size);
    for (const { from, to } of evaluator.problem.legs) for (const end of from.concat(to)) this.countNeighbour(end, 1);
  }

  /** Starts from `walls`, less any that seal the path, and first tries some `barriers`. Returns the best set it met. */
  *run(walls: readonly number[], heat: number, barriers: number): Task<WallSet> {
    const { evaluator, random } = this;
    while (evaluator.walls.length > 0) this.removeWall(0);
    for (const wall of walls) this.addWall(wall, 0);
    for (yield* evaluator.evaluate(); evaluator.cost === Infinity; yield* evaluator.evaluate()) {
      this.removeWall(random.below(evaluator.walls.length));
    }
    this.cost = evaluator.cost;
    this.heat = heat;
    this.full = false;
    this.peak = { walls: [...evaluator.walls], cost: this.cost };
    this.record.offer(this.cost, evaluator.walls);
    yield* this.tryBarriers(barriers);
    for (let idle = 0; idle <= PATIENCE * Math.max(1, evaluator.walls.length); idle++) {
      const { peak } = this;
      yield* random.fraction() < BARRIER_SHARE ? this.tryBarriers(1) : this.moveWall();
      if (this.peak !== peak) idle = 0;
    }
    return this.peak;
  }

  private get temperature(): number {
    const gain = Math.max(this.peak.cost - this.record.baseCost, this.evaluator.movement.minCost);
    return (this.heat * gain) / Math.max(1, this.peak.walls.length);
  }

  private accepts(cost: number): boolean {
    return cost >= this.cost + this.temperature * Math.log(this.random.fraction());
  }

  /** Places a spare wall if there is one, and otherwise moves one. */
  private *moveWall(): Task<void> {
    const { evaluator } = this;
    const { length } = evaluator.walls;
    const removed = length === this.count || this.full ? this.removeWall(this.random.below(length)) : 0;
    yield* evaluator.evaluate();
    const cell = this.drawCandidate(removed);
    const cost = evaluator.cost + evaluator.added[cell];
    this.full = length > 0;
    if (cell !== 0 && (removed === 0 || this.accepts(cost))) {
      this.addWall(cell, evaluator.added[cell]);
      this.cost = cost;
      this.full = false;
    } else if (removed !== 0) this.addWall(removed, this.cost - evaluator.cost);
  }

  private *tryBarriers(most: number): Task<void> {
    const { evaluator, random } = this;
    if (most === 0) return;
    const lines = findBarriers(evaluator, this.count);
    yield evaluator.candidates.length;
    for (let left = most; left > 0 && lines.length > 0; left--) {
      const [line] = lines.splice(random.below(lines.length), 1);
      if (line.every((cell) => evaluator.blockable[cell])) yield* this.tryBarrier(line);
    }
  }

  /**
   * Builds a line out of spare walls and those that seem to add least, and keeps it if the path gets more expensive.
   */
  private *tryBarrier(line: readonly number[]): Task<void> {
    const { evaluator, gains } = this;
    const { walls } = evaluator;
    const removed: number[] = [];
    while (walls.length + line.length > this.count) removed.push(this.removeWall(this.drawWeakWall()));
    for (const cell of line) this.addWall(cell, 0);
    const cost = yield* evaluator.findPath();
    const improves = cost < Infinity && this.record.exceeds(cost, this.cost);
    if (improves) yield* evaluator.evaluate();
    if (improves && evaluator.cost < Infinity) {
      for (const cell of line) gains[cell] = evaluator.cost - this.cost;
      this.cost = evaluator.cost;
      this.note(this.cost, 0);
    } else {
      for (let left = line.length; left > 0; left--) this.removeWall(walls.length - 1);
      for (const cell of removed) this.addWall(cell, gains[cell]);
    }
  }

  /** The index of the wall that adds least among four random ones. */
  private drawWeakWall(): number {
    const { random, gains } = this;
    const { walls } = this.evaluator;
    let index = random.below(walls.length);
    for (let others = 3; others > 0; others--) {
      const other = random.below(walls.length);
      if (gains[walls[other]] < gains[walls[index]]) index = other;
    }
    return index;
  }

  /** Draws a place for the next wall, or 0 if there is none but `except`. The best place is noted, drawn or not. */
  private drawCandidate(except: number): number {
    const { evaluator, odds, neighbours } = this;
    const { added } = evaluator;
    const { items, length } = evaluator.candidates;
    let most = -1;
    let best = 0;
    for (let i = 0; i < length; i++) {
      const cell = items[i];
      if (added[cell] <= most || added[cell] === Infinity || cell === except) continue;
      most = added[cell];
      best = cell;
    }
    if (best === 0) return 0;
    this.note(evaluator.cost + most, best);
    const { temperature } = this;
    let sum = 0;
    for (let i = 0; i < length; i++) {
      const cell = items[i];
      const lag = added[cell] === most ? 0 : (most - added[cell]) / temperature;
      if (lag >= 0 && lag < MAX_LAG && cell !== except) {
        sum += Math.exp(-lag) * (neighbours[cell] > 0 ? 1 + NEIGHBOUR_BONUS * length : 1);
      }
      odds[i] = sum;
    }
    const draw = this.random.fraction() * sum;
    let drawn = 0;
    while (odds[drawn] <= draw) drawn++;
    return items[drawn];
  }

  /** Keeps the present walls, with the cell `extra` unless it is 0, if they are a new peak. */
  private note(cost: number, extra: number): void {
    if (!this.record.exceeds(cost, this.peak.cost)) return;
    const { walls } = this.evaluator;
    this.peak = { walls: extra ? [...walls, extra] : [...walls], cost };
    this.record.offer(cost, this.peak.walls);
  }

  private addWall(cell: number, gain: number): void {
    this.evaluator.addWall(cell);
    this.gains[cell] = gain;
    this.countNeighbour(cell, 1);
  }

  private removeWall(index: number): number {
    const cell = this.evaluator.walls[index];
    this.evaluator.removeWall(index);
    this.countNeighbour(cell, -1);
    return cell;
  }

  private countNeighbour(cell: number, change: number): void {
    for (let d = 0; d < DX.length; d++) this.neighbours[cellBeside(this.evaluator.movement, cell, d)] += change;
  }
}
