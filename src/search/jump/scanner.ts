import type { Movement } from '../../movement/movement.js';
import { cellOf } from '../../topology/cell.js';
import { dxOf, dyOf, firstDirection, NO_DIRECTION } from '../../topology/directions.js';
import type { Goals } from '../goals.js';
import { type BitRows, bitRowsOf } from './bit-rows.js';

/** How far a run is scanned from a node that is near the goal, and from any other. */
const SHORT_REACH = 96;
const LONG_REACH = 640;
const NEAR = 40;

/** The most steps that a sweep goes on once it no longer nears the goal, and the most in all. */
const NEAR_STRAY = 6;
const STRAY = 20;
const LONGEST_SWEEP = 255;
const MOST_FOUND = 8 * (LONGEST_SWEEP + 2);

/** The cells from `position` to the next stop: positive for a jump point or after about `reach` cells, else 0. */
const scan = (words: Int32Array, position: number, reach: number): number => {
  const first = (position + 1) | 0;
  let word = (first >> 5) << 1;
  let stops = words[word] & (-1 << first);
  while (stops === 0) {
    word = (word + 2) | 0;
    if ((((word << 4) - first) | 0) > reach) return ((word << 4) - first) | 0;
    stops = words[word];
  }
  const stop = stops & -stops;
  return (words[word | 1] & stop) === 0 ? 0 : ((word << 4) + 31 - Math.clz32(stop) - position) | 0;
};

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
 * Sweeps and runs are cut off where they stray far from the goal, and their ends are kept like jump points. The
 * search stays exact, seldom comes back to them, and a short query never scans a large map.
 */
export class JumpScanner {
  readonly rows: BitRows;
  /** For each successor: its node times 8, plus the direction in which it is reached. */
  readonly found: Int32Array = new Int32Array(MOST_FOUND);
  /** For each successor: the length of the jump. */
  readonly lengths: Float64Array = new Float64Array(MOST_FOUND);
  /** Steps of sweep so far. */
  work = 0;
  private goalX = 0;
  private goalY = 0;
  private skipsDeadEnds = false;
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
    this.skipsDeadEnds = nodes.length === 1 && this.rows.debt <= 0;
  }

  /** Fills `found` for a node at (x, y) that was reached in direction `arrival`. Returns the number of successors. */
  expand(node: number, x: number, y: number, arrival: number): number {
    const { rows, found, lengths, runs } = this;
    const { exits, offsets } = this.movement;
    const here = exits[node];
    const sides = rows.cutsCorners ? ~here : ~exits[node - offsets[arrival & 7]];
    const onward = rows.rough.has(node) ? here : here & this.onward[(arrival << 4) | (sides & 15)];
    const distance = Math.abs(x - this.goalX) + Math.abs(y - this.goalY);
    const reach = distance < NEAR ? SHORT_REACH : LONG_REACH;
    let end = 0;
    for (let bits = onward & runs; bits !== 0; bits &= bits - 1) {
      const d = firstDirection(bits);
      const run = scan(rows.words, rows.position(d, x, y), reach);
      found[end] = ((node + Math.imul(run, offsets[d])) << 3) | d;
      lengths[end] = run;
      end -= -run >> 31;
    }
    for (let bits = onward & ~runs; bits !== 0; bits &= bits - 1) {
      end = this.sweep(node, x, y, firstDirection(bits), reach, end);
    }
    return end;
  }

  private sweep(from: number, x: number, y: number, d: number, reach: number, start: number): number {
    const { rows, found, lengths, movement } = this;
    const { exits, offsets } = movement;
    const { deadEnds } = rows;
    const dx = dxOf(d);
    const dy = dyOf(d);
    // The two runs, as bits: one along the row, the other along the column or back along the row.
    const runs = d < 4 ? 5 : (1 << (1 - dx)) | (1 << (2 - dy));
    const shift = reach === SHORT_REACH ? 0 : 4;
    // With corner cutting, a wall behind and beside a diagonal may make a jump point on the sweep itself.
    const plain = (1 << d) | (rows.cutsCorners ? 15 ^ runs : 0);
    const toColumn = Math.imul(this.goalX - x, dx);
    const toRow = Math.imul(this.goalY - y, dy);
    const last = Math.min(Math.max(toColumn, toRow, 0) + (reach === SHORT_REACH ? NEAR_STRAY : STRAY), LONGEST_SWEEP);
    const offset = offsets[d];
    let end = start;
    let steps = 0;
    for (let node = from, here = 255; here & (1 << d); ) {
      // Dead ends know nothing of the goal, so they carry the sweep only as far as its row or column.
      const until = this.skipsDeadEnds
        ? Math.min(toColumn > steps ? toColumn : last, toRow > steps ? toRow : last, last)
        : 0;
      let worth: number;
      do {
        steps = (steps + 1) | 0;
        node = (node + offset) | 0;
        here = exits[node];
        worth = steps < until ? ~(deadEnds[node] >> shift) & runs : runs;
      } while ((worth | (plain & ~here)) === 0);
      const turns = rows.cutsCorners ? here & this.onward[(d << 4) | (~here & 15)] & ~(runs | (1 << d)) : 0;
      if (steps === last || turns !== 0 || rows.rough.has(node) || (steps >= until && this.goals.has(node))) {
        found[end] = (node << 3) | d;
        lengths[end++] = steps * movement.lengths[d];
        break;
      }
      for (; worth !== 0; worth &= worth - 1) {
        const along = firstDirection(worth);
        const run = scan(rows.words, rows.position(along, x + Math.imul(steps, dx), y + Math.imul(steps, dy)), reach);
        if (run === 0) deadEnds[node] |= 1 << (along + shift);
        else {
          found[end] = ((node + Math.imul(run, offsets[along])) << 3) | along;
          lengths[end++] = steps * movement.lengths[d] + run;
        }
      }
    }
    this.work += steps;
    return end;
  }
}
