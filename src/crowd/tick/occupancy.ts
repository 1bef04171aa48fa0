import type { Movement } from '../../movement/movement.js';
import { CrossedDiagonal } from '../../topology/diagonals.js';

/** In place of a unit. */
export const NOBODY = -1;

/** In place of a unit's next node. */
export const UNDECIDED = -1;

/** Who stands where during one tick and after it, and so which moves would collide. */
export class Occupancy {
  /** By unit: its node now, and its next node or UNDECIDED. */
  from: Int32Array = new Int32Array(0);
  to: Int32Array = new Int32Array(0);
  /** By node: the unit on it now, and the unit that will be, or NOBODY. */
  readonly now: Int32Array;
  readonly next: Int32Array;
  private count = 0;
  private readonly diagonal: CrossedDiagonal;

  constructor(movement: Movement) {
    this.now = new Int32Array(movement.size).fill(NOBODY);
    this.next = new Int32Array(movement.size).fill(NOBODY);
    this.diagonal = new CrossedDiagonal(movement.topology);
  }

  /** Starts a tick of `count` units, all undecided. Their moves will be written to `to`. */
  begin(from: Int32Array, to: Int32Array, count: number): void {
    this.from = from;
    this.to = to;
    this.count = count;
    for (let unit = 0; unit < count; unit++) {
      this.now[from[unit]] = unit;
      to[unit] = UNDECIDED;
    }
  }

  /** Ends the tick, and leaves `to` as it is. */
  end(): void {
    const { from, to, now, next } = this;
    for (let unit = 0; unit < this.count; unit++) {
      now[from[unit]] = NOBODY;
      if (to[unit] !== UNDECIDED) next[to[unit]] = NOBODY;
    }
  }

  /** Whether a move or a wait shares no cell, swaps no places and crosses no diagonal with those decided so far. */
  allows(unit: number, node: number, direction?: number): boolean {
    if (this.next[node] !== NOBODY) return false;
    const { diagonal } = this;
    const here = this.from[unit];
    if (node === here) return true;
    if (this.steps(node, here)) return false;
    if (!diagonal.find(here, node, direction)) return true;
    return !this.steps(diagonal.one, diagonal.other) && !this.steps(diagonal.other, diagonal.one);
  }

  decide(unit: number, node: number): void {
    this.to[unit] = node;
    this.next[node] = unit;
  }

  /** Takes back a unit's move. */
  undo(unit: number): void {
    this.next[this.to[unit]] = NOBODY;
    this.to[unit] = UNDECIDED;
  }

  private steps(from: number, to: number): boolean {
    const unit = this.now[from];
    return unit !== NOBODY && this.to[unit] === to;
  }
}
