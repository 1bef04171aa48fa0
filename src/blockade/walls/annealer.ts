import type { Task } from '../../core/job.js';
import type { Random } from '../../core/random.js';
import { findBarriers } from './barriers.js';
import type { WallRecord } from './best-walls.js';
import type { Pricer } from './evaluator.js';

/** A set of walls, and what the way costs with them. */
export interface Maze {
  readonly walls: readonly number[];
  readonly cost: number;
}

/** A run ends after this many moves for each wall without a new peak. */
const PATIENCE = 8;
/** The share of moves that build a barrier. */
const BARRIERS = 0.08;
/** How much a cell next to a wall or an end of the way is favoured, for each suspect that it competes with. */
const PULL = 0.1;
/** A cell that trails the best by this many temperatures is never drawn. */
const HOPELESS = 10;

/**
 * A random walk over sets of walls, at a fixed temperature. Its main move lifts one wall, prices every place for it at
 * once, and draws one with odds that grow with the cost it adds (a heat bath). The move is then kept or undone by the
 * rule of Metropolis. The temperature is a share of what the average wall adds, so it suits costs of any scale.
 */
export class Annealer {
  private readonly pricer: Pricer;
  private readonly count: number;
  private readonly record: WallRecord;
  private readonly random: Random;
  /** By wall: what it added when that was last known. */
  private readonly worth: Float64Array;
  /** By node: how many trial walls and ends of the way are next to it. Walls do most together. */
  private readonly neighbours: Int32Array;
  /** By suspect: its odds and those of all before it. */
  private readonly odds: number[] = [];
  private cost = 0;
  private heat = 0;
  private peak: Maze = { walls: [], cost: 0 };
  /** Whether the last move found no place for one more wall. */
  private full = false;

  constructor(pricer: Pricer, count: number, record: WallRecord, random: Random) {
    this.pricer = pricer;
    this.count = count;
    this.record = record;
    this.random = random;
    this.worth = new Float64Array(pricer.movement.size);
    this.neighbours = new Int32Array(pricer.movement.size);
    for (const { from, to } of pricer.problem.legs) for (const end of from.concat(to)) this.touch(end, 1);
  }

  /** Walks from `walls`, or as many as leave a way, first trying some `barriers`. Returns the best maze it passed. */
  *run(walls: readonly number[], heat: number, barriers: number): Task<Maze> {
    const { pricer, random } = this;
    while (pricer.walls.length > 0) this.raze(0);
    for (const wall of walls) this.build(wall, 0);
    for (yield* pricer.price(); pricer.cost === Infinity; yield* pricer.price()) {
      this.raze(random.below(pricer.walls.length));
    }
    this.cost = pricer.cost;
    this.heat = heat;
    this.full = false;
    this.peak = { walls: [...pricer.walls], cost: this.cost };
    this.record.offer(this.cost, pricer.walls);
    yield* this.tryBarriers(barriers);
    for (let idle = 0; idle <= PATIENCE * Math.max(1, pricer.walls.length); idle++) {
      const { peak } = this;
      yield* random.fraction() < BARRIERS ? this.tryBarriers(1) : this.moveWall();
      if (this.peak !== peak) idle = 0;
    }
    return this.peak;
  }

  private get temperature(): number {
    const gain = Math.max(this.peak.cost - this.record.baseCost, this.pricer.movement.terrain.minCost);
    return (this.heat * gain) / Math.max(1, this.peak.walls.length);
  }

  private accepts(cost: number): boolean {
    return cost >= this.cost + this.temperature * Math.log(this.random.fraction());
  }

  /** Places a spare wall if there is one, and otherwise moves one. */
  private *moveWall(): Task<void> {
    const { pricer } = this;
    const { length } = pricer.walls;
    const lifted = length === this.count || this.full ? this.raze(this.random.below(length)) : 0;
    yield* pricer.price();
    const cell = this.drawSuspect(lifted);
    const cost = pricer.cost + pricer.added[cell];
    this.full = length > 0;
    if (cell !== 0 && (lifted === 0 || this.accepts(cost))) {
      this.build(cell, pricer.added[cell]);
      this.cost = cost;
      this.full = false;
    } else if (lifted !== 0) this.build(lifted, this.cost - pricer.cost);
  }

  private *tryBarriers(most: number): Task<void> {
    const { pricer, random } = this;
    if (most === 0) return;
    const lines = findBarriers(pricer, this.count);
    yield pricer.suspects.length;
    for (let left = most; left > 0 && lines.length > 0; left--) {
      const [line] = lines.splice(random.below(lines.length), 1);
      if (line.every((cell) => pricer.blockable[cell])) yield* this.tryBarrier(line);
    }
  }

  /** Builds a line out of spare walls and those that seem to add least, and keeps it if the way gets dearer. */
  private *tryBarrier(line: readonly number[]): Task<void> {
    const { pricer, worth } = this;
    const { walls } = pricer;
    const lifted: number[] = [];
    while (walls.length + line.length > this.count) lifted.push(this.raze(this.drawIdleWall()));
    for (const cell of line) this.build(cell, 0);
    const cost = yield* pricer.walk();
    const gains = cost < Infinity && this.record.exceeds(cost, this.cost);
    if (gains) yield* pricer.price();
    if (gains && pricer.cost < Infinity) {
      for (const cell of line) worth[cell] = pricer.cost - this.cost;
      this.cost = pricer.cost;
      this.note(this.cost, 0);
    } else {
      for (let left = line.length; left > 0; left--) this.raze(walls.length - 1);
      for (const cell of lifted) this.build(cell, worth[cell]);
    }
  }

  /** The index of the least worthy of four random walls. */
  private drawIdleWall(): number {
    const { random, worth } = this;
    const { walls } = this.pricer;
    let index = random.below(walls.length);
    for (let others = 3; others > 0; others--) {
      const other = random.below(walls.length);
      if (worth[walls[other]] < worth[walls[index]]) index = other;
    }
    return index;
  }

  /** Draws a place for the next wall, or 0 if there is none but `except`. The dearest place is noted, drawn or not. */
  private drawSuspect(except: number): number {
    const { pricer, odds, neighbours } = this;
    const { added } = pricer;
    const { items, length } = pricer.suspects;
    let most = -1;
    let dearest = 0;
    for (let i = 0; i < length; i++) {
      const cell = items[i];
      if (added[cell] <= most || added[cell] === Infinity || cell === except) continue;
      most = added[cell];
      dearest = cell;
    }
    if (dearest === 0) return 0;
    this.note(pricer.cost + most, dearest);
    const { temperature } = this;
    let sum = 0;
    for (let i = 0; i < length; i++) {
      const cell = items[i];
      const lag = added[cell] === most ? 0 : (most - added[cell]) / temperature;
      if (lag >= 0 && lag < HOPELESS && cell !== except) {
        sum += Math.exp(-lag) * (neighbours[cell] > 0 ? 1 + PULL * length : 1);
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
    const { walls } = this.pricer;
    this.peak = { walls: extra ? [...walls, extra] : [...walls], cost };
    this.record.offer(cost, this.peak.walls);
  }

  private build(cell: number, worth: number): void {
    this.pricer.build(cell);
    this.worth[cell] = worth;
    this.touch(cell, 1);
  }

  private raze(index: number): number {
    const cell = this.pricer.walls[index];
    this.pricer.raze(index);
    this.touch(cell, -1);
    return cell;
  }

  private touch(cell: number, change: number): void {
    const { offsets } = this.pricer.movement;
    for (let d = 0; d < 8; d++) this.neighbours[cell + offsets[d]] += change;
  }
}
