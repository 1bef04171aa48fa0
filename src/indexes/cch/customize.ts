import { type Progress, SLICE, type Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import { expandBack } from '../../movement/movement.js';
import { Moves } from '../../movement/moves.js';
import { BLOCK, columnStart, type FrontTables, NODES, OWNED, PARENT, subtreeOf, toParentOf, WIDTH } from './fronts.js';

/** Sums for one unit of a job's work. */
export const SUMS_PER_UNIT = 64;

/**
 * Computes all the weights of some subtrees, from the leaves up. While a front's descendants are worked on, it has a
 * square matrix, at `from * width + to`, of the cheapest paths between its columns through them.
 */
export class Customization {
  private readonly tables: FrontTables;
  private readonly movement: Movement;
  /** Scratch memory by node. */
  private readonly columns: Int32Array;
  private readonly moves: Moves = new Moves();
  /** By depth. */
  private readonly matrices: Float64Array[] = [];
  private sums = 0;
  private reported = 0;

  constructor(tables: FrontTables, movement: Movement, columns: Int32Array) {
    this.tables = tables;
    this.movement = movement;
    this.columns = columns;
  }

  *run(tops: readonly number[], progress?: Progress): Task<void> {
    const { records, sumCount } = this.tables;
    const open: number[] = [];
    for (const top of tops) {
      for (const next of [...subtreeOf(records, top), 0]) {
        while (open.length > 0 && open[open.length - 1] !== records[next + PARENT]) {
          const front = open.pop() as number;
          const width = records[front + WIDTH];
          const steps = open.length > 0 ? 2 * width - records[front + OWNED] : width;
          this.addMoves(front, this.matrices[open.length]);
          for (let step = 0; step < steps; ) {
            step = this.advance(front, open.length, step, steps);
            if (this.sums - this.reported < SLICE * SUMS_PER_UNIT) continue;
            if (progress) progress.fraction = Math.min(1, this.sums / sumCount);
            this.reported = this.sums;
            yield SLICE;
          }
        }
        if (next !== 0) this.clearMatrix(open.push(next) - 1, records[next + WIDTH] ** 2);
      }
    }
  }

  private clearMatrix(depth: number, size: number): void {
    if (depth === this.matrices.length || this.matrices[depth].length < size) {
      this.matrices[depth] = new Float64Array(size + (size >> 2));
    }
    const matrix = this.matrices[depth];
    for (let i = 0; i < size; i++) matrix[i] = Infinity;
  }

  /** Writes the single moves of the front's own cells into its matrix. */
  private addMoves(front: number, matrix: Float64Array): void {
    const { movement, moves, columns } = this;
    const { records, lists } = this.tables;
    const first = records[front + NODES];
    const width = records[front + WIDTH];
    for (let column = 0; column < width; column++) columns[lists[first + column]] = column;
    for (let row = 0; row < records[front + OWNED]; row++) {
      for (let back = 0; back < 2; back++) {
        const node = lists[first + row];
        for (let i = back ? expandBack(movement, node, moves) : movement.expand(node, moves); i-- > 0; ) {
          const column = columns[moves.nodes[i]];
          if (column <= row || column >= width || lists[first + column] !== moves.nodes[i]) continue;
          const at = back ? column * width + row : row * width + column;
          if (moves.costs[i] < matrix[at]) matrix[at] = moves.costs[i];
        }
      }
    }
    this.sums += 64 * records[front + OWNED];
  }

  /** Takes steps for about a slice, and returns the next: one for each column, then one for each boundary column. */
  private advance(front: number, depth: number, first: number, steps: number): number {
    const { records } = this.tables;
    const owned = records[front + OWNED];
    const width = records[front + WIDTH];
    const stop = Math.min(steps, first + 1 + (((SLICE * SUMS_PER_UNIT) / (owned * width)) | 0));
    const matrix = this.matrices[depth];
    let step = first;
    for (; step < stop && step < width; step++) this.solveColumn(front, step, matrix);
    for (; step < stop; step += 2) this.passUp(front, step - width + owned, matrix, this.matrices[depth - 1]);
    this.sums += ((step - first) * owned * width * 3) >> 2;
    return step;
  }

  /** Computes the weights of one column, in both directions. The columns before it are done. */
  private solveColumn(front: number, column: number, matrix: Float64Array): void {
    const { records, weights } = this.tables;
    const owned = records[front + OWNED];
    const width = records[front + WIDTH];
    const block = records[front + BLOCK];
    const half = columnStart(width, owned);
    const up = (block + columnStart(column, owned)) | 0;
    const down = (up + half) | 0;
    const rows = Math.min(column, owned);
    for (let row = 0, rowUp = block; row < rows; rowUp = (rowUp + row++) | 0) {
      const rowDown = (rowUp + half) | 0;
      let there = matrix[row * width + column];
      let back = matrix[column * width + row];
      for (let via = 0; via < row; via++) {
        const out = weights[(rowDown + via) | 0] + weights[(up + via) | 0];
        const home = weights[(down + via) | 0] + weights[(rowUp + via) | 0];
        if (out < there) there = out;
        if (home < back) back = home;
      }
      weights[up + row] = there;
      weights[down + row] = back;
    }
  }

  /** Gives the parent's matrix the paths from two boundary columns to all others. Two by two, each load serves twice. */
  private passUp(front: number, from: number, matrix: Float64Array, parentMatrix: Float64Array): void {
    const { records, lists, weights } = this.tables;
    const owned = records[front + OWNED];
    const width = records[front + WIDTH];
    const parentWidth = records[records[front + PARENT] + WIDTH];
    const toParent = toParentOf(records, front);
    const block = records[front + BLOCK];
    const second = Math.min(from + 1, width - 1);
    const downA = (block + columnStart(width, owned) + columnStart(from, owned)) | 0;
    const downB = (downA + (second - from) * owned) | 0;
    const rowA = (from * width) | 0;
    const rowB = (second * width) | 0;
    const parentA = (lists[toParent + from] * parentWidth) | 0;
    const parentB = (lists[toParent + second] * parentWidth) | 0;
    for (let c = owned, upC = (block + columnStart(owned, owned)) | 0; c < width; c += 2, upC = (upC + 2 * owned) | 0) {
      const d = c + 1 < width ? c + 1 : c;
      const upD = d > c ? (upC + owned) | 0 : upC;
      let ac = matrix[(rowA + c) | 0];
      let ad = matrix[(rowA + d) | 0];
      let bc = matrix[(rowB + c) | 0];
      let bd = matrix[(rowB + d) | 0];
      for (let via = 0; via < owned; via++) {
        const fromA = weights[(downA + via) | 0];
        const fromB = weights[(downB + via) | 0];
        const toC = weights[(upC + via) | 0];
        const toD = weights[(upD + via) | 0];
        if (fromA + toC < ac) ac = fromA + toC;
        if (fromA + toD < ad) ad = fromA + toD;
        if (fromB + toC < bc) bc = fromB + toC;
        if (fromB + toD < bd) bd = fromB + toD;
      }
      const parentC = lists[(toParent + c) | 0];
      const parentD = lists[(toParent + d) | 0];
      if (ac < parentMatrix[(parentA + parentC) | 0]) parentMatrix[(parentA + parentC) | 0] = ac;
      if (ad < parentMatrix[(parentA + parentD) | 0]) parentMatrix[(parentA + parentD) | 0] = ad;
      if (bc < parentMatrix[(parentB + parentC) | 0]) parentMatrix[(parentB + parentC) | 0] = bc;
      if (bd < parentMatrix[(parentB + parentD) | 0]) parentMatrix[(parentB + parentD) | 0] = bd;
    }
  }
}
