import type { Movement } from '../../movement/movement.js';
import { cellOf } from '../../topology/cell.js';
import { dxOf, dyOf, firstDirection, NO_DIRECTION } from '../../topology/directions.js';
import type { Goals } from '../goals.js';
import { type BitRows, bitRowsOf, SWEEP_RECORD } from './bit-rows.js';

/** How far a run is scanned. */
const REACH = 256;

/** The most steps that a sweep goes on once it no longer nears the goal (fewer near the goal), and the most in all. */
const STRAY = 20;
const LONGEST_SWEEP = 255;
/** A sweep of fewer steps is quicker to repeat than to look up. */
const SHORTEST_KEPT = 6;
const MOST_FOUND = 8 * (LONGEST_SWEEP + 2);

/** The cells from `position` to the next stop: positive for a jump point or after about REACH cells, else 0. */
const scan = (words: Int32Array, position: number): number => {
  const first = (position + 1) | 0;
  let word = (first >> 5) << 1;
  let stops = words[word] & (-1 << first);
  while (stops === 0) {
    word = (word + 2) | 0;
    if ((((word << 4) - first) | 0) > REACH) return ((word << 4) - first) | 0;
    stops = words[word];
  }
  const stop = stops & -stops;
  return (words[word | 1] & stop) === 0 ? 0 : ((word << 4) + 31 - Math.clz32(stop) - position) | 0;
};

/** The first step after `steps` at which a sweep meets the goal's column or row, or else its last. */
const nextStop = (steps: number, toColumn: number, toRow: number, last: number): number =>
  Math.min(toColumn > steps ? toColumn : last, toRow > steps ? toRow : last, last);

/**
 * The directions, as bits, in which a shortest path may go on after arriving in direction `d`. Bit k of `sides` says
 * that the straight direction k has a wall: beside the cell before, or with corner cutting beside this cell.
 */
function onwardDirections(d: number, sides: number, diagonals: boolean, cutsCorners: boolean): number {
  if (d === NO_DIRECTION) return 255;
  if (!diagonals) return (1 << d) | (d & 1 ? 5 : sides & 10);
  const right = (d + 1) & 3;
  const left = (d + 3) & 3;
  const past = (side: number, turns: number): number => (sides & (1 << side) ? turns : 0);
  const natural = (1 << d) | (d < 4 ? 0 : (1 << (d & 3)) | (1 << right));
  if (cutsCorners)
    return natural | past(left, 16 << left) | (d < 4 ? past(right, 16 << d) : past((d + 2) & 3, 16 << right));
  return d < 4 ? natural | past(left, 17 << left) | past(right, (1 << right) | (16 << d)) : natural;
}

/**
 * The successors of a cell in jump point search, by block scans and without intermediate jump points
 * (Harabor and Grastien, "Improving Jump Point Search", 2014).
 *
 * Of the many equally short paths over open ground it follows one: a *sweep* (diagonal; with 4 moves, vertical), then
 * a straight *run*. Each cell of a sweep sends out two runs, and only the jump points where runs stop are kept.
 *
 *     8 moves   S · · · · ·          4 moves   · · · S · · ·
 *               · ╲ · · · #                    · · · │ · · #
 *               · · ╲ ─ ─ ─ J                  · · · └ ─ ─ ─ J
 *
 * A sweep is cut off where it strays far from the goal, and a run at a fixed length. Their ends are kept like jump
 * points, so the search stays exact. It seldom comes back to them, and a short query never scans a large map.
 */
export class JumpScanner {
  readonly rows: BitRows;
  /** For each successor: `run << 14 | sweep << 6 | sweep's direction << 3 | last direction`, with lengths in steps. */
  readonly found: Int32Array = new Int32Array(MOST_FOUND);
  /** Steps of sweep so far. */
  work = 0;
  private goalX = 0;
  private goalY = 0;
  private remembers = false;
  private readonly movement: Movement;
  private readonly goals: Goals;
  /** `onwardDirections`, at 16 * d + sides. */
  private readonly onward: Uint8Array;
  /** The directions that are runs, as bits. The others are sweeps. */
  private readonly runs: number;

  constructor(movement: Movement, goals: Goals) {
    const diagonals = movement.rules.moves === 8;
    this.movement = movement;
    this.goals = goals;
    this.rows = bitRowsOf(movement);
    this.runs = diagonals ? 15 : 5;
    this.onward = new Uint8Array(16 * 9).map((_, i) =>
      onwardDirections(i >> 4, i & 15, diagonals, this.rows.cutsCorners),
    );
  }

  /** With 1, makes the goals stop runs. They must be unmarked, with 0, before anything else reads the bit rows. */
  markGoals(marked: number): void {
    const { nodes } = this.goals;
    for (let i = 0; i < nodes.length; i++) {
      const { x, y } = cellOf(this.movement, nodes.items[i]);
      this.rows.write(x, y, x, y, marked);
      this.goalX = x;
      this.goalY = y;
    }
    this.remembers = nodes.length === 1 && this.rows.debt <= 0;
  }

  /** Fills `found` for a node at (x, y) that was reached in direction `arrival`. Returns the number of successors. */
  expand(node: number, x: number, y: number, arrival: number): number {
    const { rows, found, runs } = this;
    const { exits, offsets } = this.movement;
    const here = exits[node];
    const sides = rows.cutsCorners ? ~here : ~exits[node - offsets[arrival & 7]];
    const onward = rows.rough.has(node) ? here : here & this.onward[(arrival << 4) | (sides & 15)];
    let end = 0;
    for (let bits = onward & runs; bits !== 0; bits &= bits - 1) {
      const d = firstDirection(bits);
      const run = scan(rows.words, rows.position(d, x, y));
      found[end] = (run << 14) | d;
      end -= -run >> 31;
    }
    for (let bits = onward & ~runs; bits !== 0; bits &= bits - 1) {
      end = this.sweep(node, x, y, firstDirection(bits), end);
    }
    return end;
  }

  private sweep(from: number, x: number, y: number, d: number, start: number): number {
    const { rows, found } = this;
    const { exits, offsets } = this.movement;
    const { deadEnds, sweeps } = rows;
    const dx = dxOf(d);
    const dy = dyOf(d);
    const toColumn = Math.imul(this.goalX - x, dx);
    const toRow = Math.imul(this.goalY - y, dy);
    const stray = Math.min(4 + ((Math.abs(x - this.goalX) + Math.abs(y - this.goalY)) >> 2), STRAY);
    const last = Math.min(Math.max(toColumn, toRow, 0) + stray, LONGEST_SWEEP);
    // What is remembered knows nothing of the goal, so it carries a sweep only as far as the goal's row or column.
    const firstStop = this.remembers ? nextStop(0, toColumn, toRow, last) : 0;
    const key = (from << 3) | d;
    const slot = (Math.imul(key, 0x9e3779b1) >>> 8) & (sweeps.length - SWEEP_RECORD);
    let end = start;
    if (deadEnds[from] & (16 << (d & 3)) && sweeps[slot] === key && sweeps[slot + 1] < firstStop) {
      for (let i = 0; i < sweeps[slot + 2]; i++) found[end++] = sweeps[slot + 3 + i];
      this.work += sweeps[slot + 1];
      return end;
    }
    // The two runs, as bits: one along the row, the other along the column or back along the row.
    const runs = d < 4 ? 5 : (1 << (1 - dx)) | (1 << (2 - dy));
    // With corner cutting, a wall behind and beside a diagonal may make a jump point on the sweep itself.
    const plain = (1 << d) | (rows.cutsCorners ? 15 ^ runs : 0);
    const offset = offsets[d];
    let steps = 0;
    for (let node = from, here = 255; here & (1 << d); ) {
      const until = this.remembers ? nextStop(steps, toColumn, toRow, last) : 0;
      let worth: number;
      do {
        steps = (steps + 1) | 0;
        node = (node + offset) | 0;
        here = exits[node];
        worth = steps < until ? ~deadEnds[node] & runs : runs;
      } while ((worth | (plain & ~here)) === 0);
      const turns = rows.cutsCorners ? here & this.onward[(d << 4) | (~here & 15)] & ~(runs | (1 << d)) : 0;
      const swept = (steps << 6) | (d << 3);
      if (steps === last || turns !== 0 || rows.rough.has(node) || (steps >= until && this.goals.has(node))) {
        found[end++] = swept | d;
        break;
      }
      for (; worth !== 0; worth &= worth - 1) {
        const along = firstDirection(worth);
        const run = scan(rows.words, rows.position(along, x + Math.imul(steps, dx), y + Math.imul(steps, dy)));
        if (run === 0) deadEnds[node] |= 1 << along;
        else found[end++] = (run << 14) | swept | along;
      }
    }
    if (steps >= SHORTEST_KEPT && steps < firstStop && end - start <= SWEEP_RECORD - 3) {
      deadEnds[from] |= 16 << (d & 3);
      sweeps[slot] = key;
      sweeps[slot + 1] = steps;
      sweeps[slot + 2] = end - start;
      for (let i = 0; i < sweeps[slot + 2]; i++) sweeps[slot + 3 + i] = found[start + i];
    }
    this.work += steps;
    return end;
  }
}
