import type { BitSet } from '../../core/bit-set.js';
import type { Movement } from '../../movement/movement.js';

/**
 * A hint vouches only for a run that its scan would have followed to the wall, so that a search does exactly the same
 * with hints as without, and the same query always gives the same path. Hence two sets, for two reaches of a scan.
 */
export const SHORT_RUN = 48;
export const LONG_RUN = 256;

/** The part of the bit rows that hints are read from. */
interface BitRows {
  readonly words: Int32Array;
  readonly rough: BitSet;
  position(d: number, x: number, y: number): number;
}

/**
 * Which runs are not worth scanning. Most runs end at a wall, and one byte a cell says so without touching bit rows.
 *
 * An edit can change the hints along a whole row and column, so it only marks those lines stale, in O(1). Searches
 * pay for the repair out of the work that they do, a line at a time. A new grid starts with every line stale.
 */
export class RunHints {
  /**
   * By node: bit d is clear if a wall ends the run in direction d within SHORT_RUN; bit d + 4, within LONG_RUN.
   * A rough position has every bit set, so that no sweep passes over it.
   */
  readonly cells: Uint8Array;
  /** The lines that are out of date: a row's y, or ~x for a column. The hints hold only while there are none. */
  readonly stale: Set<number> = new Set();
  private readonly movement: Movement;
  private readonly rows: BitRows;
  private credit = 0;

  constructor(movement: Movement, rows: BitRows) {
    this.movement = movement;
    this.rows = rows;
    this.cells = new Uint8Array(movement.size);
  }

  invalidate(left: number, top: number, right: number, bottom: number): void {
    for (let y = top; y <= bottom; y++) this.stale.add(y);
    for (let x = left; x <= right; x++) this.stale.add(~x);
  }

  /** Repairs stale lines, four cells for each unit of `work` that a search has done. No goal may be marked. */
  repair(work: number): void {
    if (this.stale.size === 0) return;
    const { width, height } = this.movement;
    this.credit += 4 * work;
    for (const line of this.stale) {
      if (this.credit < 0) return;
      this.stale.delete(line);
      if (line >= 0) {
        this.trace(0, width - 1, line, width);
        this.trace(2, 0, line, width);
      } else {
        this.trace(1, ~line, height - 1, height);
        this.trace(3, ~line, 0, height);
      }
    }
    this.credit = 0;
  }

  /** Sets the hints for direction `d` on `count` cells, from the far end (x, y) of their line backwards. */
  private trace(d: number, x: number, y: number, count: number): void {
    const { cells, movement } = this;
    const { words, rough } = this.rows;
    const offset = movement.offsets[d];
    const end = this.rows.position(d, x, y);
    let node = (y + 1) * movement.stride + x + 1;
    for (let position = end, toWall = 0; position > end - count; position--, node -= offset) {
      const worth = ++toWall > LONG_RUN || rough.has(node) ? 17 : toWall > SHORT_RUN ? 1 : 0;
      cells[node] = (cells[node] & ~(17 << d)) | (worth << d);
      const word = (position >> 5) << 1;
      if ((words[word] >> position) & 1) toWall = (words[word + 1] >> position) & 1 ? LONG_RUN : 0;
    }
    this.credit -= count;
  }
}
