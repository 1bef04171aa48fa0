import { BitSet } from '../../core/bit-set.js';
import type { Movement } from '../../movement/movement.js';
import { nodeAt } from '../../topology/cell.js';
import { isRough } from './rough-cells.js';

/** The size of a record in `BitRows.sweeps`: one cache line. */
export const SWEEP_RECORD = 16;

/**
 * The map as bits, for jump point search: where must a straight run stop, and is that a wall or a place to turn?
 *
 * There is one copy for each straight direction (the map, its transpose, and each of them reversed), laid out so that
 * moving on is always the next bit up. One routine then scans 32 cells at a time in any direction, and the border of
 * walls ends every scan. For the cell at bit position p:
 *
 *     words[2 * (p >> 5)]       has bit p & 31 set if a run stops there;
 *     words[2 * (p >> 5) + 1]   has it set if that stop is a jump point, and clear if it is a wall.
 *
 * A jump point is where a wall beside the run ends, so that the shortest path round it turns (▶ is the run):
 *
 *     no corner cutting    # .        with corner cutting    # .
 *                          ▶ J                             ▶ J
 *
 * A rough position is a jump point from every side.
 */
export class BitRows {
  readonly words: Int32Array;
  /** The bit position of (x, y) in direction d is `origins[d] + x * perX[d] + y * perY[d]`. */
  readonly origins: Int32Array;
  readonly perX: Int32Array;
  readonly perY: Int32Array;
  readonly cutsCorners: boolean;
  /** The positions that pass {@link isRough}. */
  readonly rough: BitSet;
  /**
   * By node: bit d is set once a scan from there in direction d has ended at a wall, as most do. A sweep passes such
   * cells without touching `words`, and finds just what it would have found. Bit 4 + (d & 3) is set once the sweep from
   * there in direction d has been put in `sweeps`, whose records count only while that bit is set.
   */
  readonly deadEnds: Uint8Array;
  /**
   * Recent sweeps that ended without regard to the goal, in a hash table where the newest wins. A record holds
   * `node << 3 | direction`, the steps, the number of successors, and those. It takes 1 to 2 bytes a cell.
   */
  readonly sweeps: Int32Array;
  /** After an edit those two are out of date. Searches do without them for this much work, which pays for clearing. */
  debt = 0;
  private readonly movement: Movement;
  private builtRows = 0;

  constructor(movement: Movement) {
    const { size, stride, rules } = movement;
    const column = movement.height + 2;
    this.movement = movement;
    this.cutsCorners = rules.moves === 8 && rules.cornerCutting !== 'never';
    this.origins = Int32Array.of(stride + 1, size + column + 1, 3 * size - stride - 2, 4 * size - column - 2);
    this.perX = Int32Array.of(1, column, -1, -column);
    this.perY = Int32Array.of(stride, 1, -stride, -1);
    this.words = new Int32Array(2 * (size >> 3) + 4);
    for (let word = 0; word < this.words.length; word += 2) this.words[word] = -1;
    this.rough = new BitSet(size);
    this.deadEnds = new Uint8Array(size);
    this.sweeps = new Int32Array(SWEEP_RECORD << (26 - Math.clz32(size | 64)));
    movement.listeners.push((left, top, right, bottom) => this.refresh(left, top, right, bottom));
  }

  /** Fills in about `work` more cells, and returns true once all are there. */
  build(work: number): boolean {
    const { width, height } = this.movement;
    if (this.builtRows < height) {
      const top = this.builtRows;
      this.builtRows = Math.min(height, top + Math.ceil(work / width));
      this.refresh(0, top, width - 1, this.builtRows - 1);
    }
    return this.builtRows === height;
  }

  /** Follows a change of the positions in a box (ends included). */
  private refresh(left: number, top: number, right: number, bottom: number): void {
    const { movement, rough } = this;
    const smooth = movement.uniform && movement.regular;
    for (let y = top; y <= bottom; y++) {
      for (let node = nodeAt(movement, left, y), last = node + right - left; node <= last; node++) {
        if (!smooth && movement.stand[node] && isRough(movement, node)) rough.add(node);
        else rough.delete(node);
      }
    }
    this.write(left, top, right, bottom, 0);
    this.debt = 1 + (movement.size >> 9);
  }

  /** Counts the work of a search against `debt`. */
  repay(work: number): void {
    if (this.debt <= 0) return;
    this.debt -= work;
    if (this.debt <= 0) this.deadEnds.fill(0);
  }

  position(d: number, x: number, y: number): number {
    return (this.origins[d] + Math.imul(x, this.perX[d]) + Math.imul(y, this.perY[d])) | 0;
  }

  /** Recomputes the bits of a box. With `goal` 1 its open cells become jump points from every side, until rewritten. */
  write(left: number, top: number, right: number, bottom: number, goal: number): void {
    const { stand, offsets } = this.movement;
    const { words, cutsCorners, rough } = this;
    for (let d = 0; d < 4; d++) {
      const side = offsets[(d + 1) & 3];
      const wall = cutsCorners ? 0 : -offsets[d];
      const gap = cutsCorners ? offsets[d] : 0;
      const perX = this.perX[d];
      for (let y = top; y <= bottom; y++) {
        let position = this.position(d, left, y);
        for (let x = left, node = nodeAt(this.movement, left, y); x <= right; x++, node++, position += perX) {
          const open = stand[node];
          const oneSide = stand[node + side + gap] & ~stand[node + side + wall];
          const otherSide = stand[node - side + gap] & ~stand[node - side + wall];
          const jump = open & (goal | +rough.has(node) | oneSide | otherSide);
          const word = (position >> 5) << 1;
          const others = ~(1 << position);
          words[word] = (words[word] & others) | ((jump | (open ^ 1)) << position);
          words[word + 1] = (words[word + 1] & others) | (jump << position);
        }
      }
    }
  }
}

const byView: WeakMap<Movement, BitRows> = /* @__PURE__ */ new WeakMap();

/** A view's bit rows. The first jump point search makes them, and they follow the view from then on. */
export function bitRowsOf(movement: Movement): BitRows {
  const rows = byView.get(movement) ?? new BitRows(movement);
  byView.set(movement, rows);
  return rows;
}
