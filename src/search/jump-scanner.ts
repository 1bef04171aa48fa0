import { type BitRows, bitRowsOf } from '../grid/bit-rows.js';
import { dxOf, dyOf } from '../grid/directions.js';
import type { Graph } from '../grid/graph.js';
import { LONG_RUN, SHORT_RUN } from '../grid/run-hints.js';
import { NO_DIRECTION } from './search.js';

/** The most steps that a sweep goes on once it no longer nears the goal, and the most in all. */
const STRAY = 48;
const LONGEST_SWEEP = 255;

/** The cells from `position` to the next stop: positive for a jump point or after about `reach` cells, else 0. */
function scan(words: Int32Array, position: number, reach: number): number {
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
}

/**
 * The directions, as bits, in which a shortest way may go on after arriving in direction `d`. Bit k of `sides` says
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
 * Of the many equally short ways over open ground it follows one: a *sweep* (diagonal; with 4 moves, vertical), then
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
  /** Two entries for each successor: its steps of sweep times 8 plus the sweep's direction, and the same for its run. */
  readonly found: Int32Array = new Int32Array(16 * (LONGEST_SWEEP + 2));
  /** Steps of sweep so far. */
  work = 0;
  goalX = 0;
  goalY = 0;
  private readonly graph: Graph;
  private readonly goalBits: Int32Array;
  /** `onwardDirections`, at 16 * d + sides. */
  private readonly onward: Uint8Array;
  /** The directions that are runs, as bits. The others are sweeps. */
  private readonly runs: number;

  constructor(graph: Graph, goalBits: Int32Array) {
    const diagonals = graph.rules.moves === 8;
    this.graph = graph;
    this.goalBits = goalBits;
    this.rows = bitRowsOf(graph);
    this.runs = diagonals ? 15 : 5;
    this.onward = new Uint8Array(16 * 9).map((_, i) =>
      onwardDirections(i >> 4, i & 15, diagonals, this.rows.cutsCorners),
    );
  }

  /** Fills `found` for a node at (x, y) that was reached in direction `arrival`. Returns the entries used. */
  expand(node: number, x: number, y: number, arrival: number): number {
    const { rows, found, runs } = this;
    const { exits, offsets } = this.graph;
    const here = exits[node];
    const sides = rows.cutsCorners ? ~here : ~exits[node - offsets[arrival & 7]];
    const onward = here & this.onward[(arrival << 4) | (sides & 15)];
    const reach = SHORT_RUN + 4 * (Math.abs(x - this.goalX) + Math.abs(y - this.goalY));
    let end = 0;
    for (let bits = onward & runs; bits !== 0; bits &= bits - 1) {
      const d = 31 - Math.clz32(bits & -bits);
      const run = scan(rows.words, rows.position(d, x, y), reach);
      found[end] = 0;
      found[end + 1] = (run << 3) | d;
      end += (-run >> 31) & 2;
    }
    for (let bits = onward & ~runs; bits !== 0; bits &= bits - 1) {
      end = this.sweep(node, x, y, 31 - Math.clz32(bits & -bits), reach, end);
    }
    return end;
  }

  private sweep(from: number, x: number, y: number, d: number, reach: number, start: number): number {
    const { rows, found, graph } = this;
    const { cells: hints, lines } = rows.hints;
    const { exits } = graph;
    const dx = dxOf(d);
    const dy = dyOf(d);
    // The directions of the two runs: one along the row, the other along the column or back along the row.
    const one = d < 4 ? 0 : 1 - dx;
    const other = d < 4 ? 2 : 2 - dy;
    const either = (1 << one) | (1 << other);
    // With corner cutting, a wall behind and beside a diagonal makes a jump point on the sweep itself.
    const behind = rows.cutsCorners ? 15 & ~either : 0;
    const nearing = Math.max(Math.imul(this.goalX - x, dx), Math.imul(this.goalY - y, dy), 0);
    const last = Math.min(nearing + Math.min(reach >> 4, STRAY), LONGEST_SWEEP);
    const offset = graph.offsets[d];
    const columns = d < 4 ? -1 : graph.height;
    const hintSet = reach < LONG_RUN ? 0 : 4;
    let end = start;
    let steps = 0;
    for (let node = from, atX = x, atY = y, here = 255; here & (1 << d); ) {
      steps = (steps + 1) | 0;
      node = (node + offset) | 0;
      atX = (atX + dx) | 0;
      atY = (atY + dy) | 0;
      here = exits[node];
      const unsure = columns < 0 ? lines[atY] : lines[atY] | lines[(columns + atX) | 0];
      const worth = unsure !== 0 ? either : (hints[node] >> hintSet) & either;
      if (worth === 0 && steps !== last && (behind & ~here) === 0) continue;
      const turns = behind === 0 ? 0 : here & this.onward[(d << 4) | (~here & 15)] & ~(either | (1 << d));
      if (steps === last || turns !== 0 || (unsure !== 0 && this.goalBits[node >> 5] & (1 << node))) {
        found[end++] = (steps << 3) | d;
        found[end++] = d;
        break;
      }
      for (let bits = worth; bits !== 0; bits &= bits - 1) {
        const way = 31 - Math.clz32(bits & -bits);
        const run = scan(rows.words, rows.position(way, atX, atY), reach);
        found[end] = (steps << 3) | d;
        found[end + 1] = (run << 3) | way;
        end += (-run >> 31) & 2;
      }
    }
    this.work += steps;
    return end;
  }
}
