import { doubled } from '../../../core/arrays.js';
import type { Task } from '../../../core/job.js';
import { Inverse } from './inverse.js';
import { addMultiple, type Row, surplus } from './program.js';

/** Eight multiplications in a loop count as one unit of work. */
const WORK_SHIFT = 3;

/**
 * A linear program over columns from 0 to 1, with a basis that stays dual feasible while rows come and go and bounds
 * change. Its variables are the columns and then a slack for each row: row i reads `weights · x - slack i = least`.
 */
export class Basis {
  readonly width: number;
  readonly rows: Row[] = [];
  /** By variable. */
  x: Float64Array;
  lower: Float64Array;
  upper: Float64Array;
  protected work = 0;
  protected readonly costs: Float64Array;
  protected readonly inverse: Inverse = new Inverse();
  /** By variable: its reduced cost, and its row of the inverse or -1. */
  protected reduced: Float64Array;
  protected position: Int32Array;
  /** By row of the inverse: its variable. */
  protected readonly basic: number[] = [];
  /** Whether `x` must be worked out again. */
  protected stale = true;
  /** By column: pairs of a row and a weight. Null when the rows have changed. */
  private byColumn: { first: Int32Array; pairs: Int32Array } | null = null;

  constructor(costs: Float64Array) {
    const room = costs.length + 1;
    this.width = costs.length;
    this.costs = costs;
    this.x = new Float64Array(room);
    this.lower = new Float64Array(room);
    this.upper = new Float64Array(room).fill(1);
    this.reduced = new Float64Array(room);
    this.reduced.set(costs);
    this.position = new Int32Array(room).fill(-1);
  }

  takeWork(): number {
    const { work } = this;
    this.work = 0;
    return work >> WORK_SHIFT;
  }

  setBounds(column: number, lower: number, upper: number): void {
    this.lower[column] = lower;
    this.upper[column] = upper;
    if (this.position[column] < 0 && this.x[column] !== this.restingValue(column)) this.stale = true;
  }

  addRow(row: Row): void {
    const slack = this.width + this.rows.length;
    if (slack === this.x.length) this.makeRoom();
    const onBasic = new Float64Array(this.rows.length);
    for (let k = 0; k < row.columns.length; k++) {
      if (this.position[row.columns[k]] >= 0) onBasic[this.position[row.columns[k]]] = row.weights[k];
    }
    this.inverse.append(onBasic);
    this.x[slack] = surplus(row, this.x);
    this.lower[slack] = this.reduced[slack] = 0;
    this.upper[slack] = row.equality ? 0 : Infinity;
    this.position[slack] = this.basic.push(slack) - 1;
    this.rows.push(row);
    this.byColumn = null;
    this.work += 40 * this.rows.length;
  }

  /** Drops the inequalities that have not bound the last `patience` solutions, this one included. */
  dropIdleRows(patience: number): void {
    const { rows, width, position, basic } = this;
    for (let i = rows.length - 1; i >= 0; i--) {
      const at = position[width + i];
      rows[i].idle = at < 0 || rows[i].equality ? 0 : rows[i].idle + (this.x[width + i] > 1e-6 ? 1 : 0.25);
      if (rows[i].idle < patience) continue;
      const last = rows.length - 1;
      this.inverse.remove(at, i);
      basic[at] = basic[last];
      position[basic[at]] = at;
      rows[i] = rows[last];
      for (const list of [this.x, this.upper, this.reduced, position]) list[width + i] = list[width + last];
      if (i < last && position[width + i] >= 0) basic[position[width + i]] = width + i;
      basic.pop();
      rows.pop();
      this.byColumn = null;
    }
  }

  /** Where a variable outside the basis rests: at the bound that its reduced cost favours. */
  protected restingValue(column: number): number {
    const high = Math.abs(this.reduced[column]) > 1e-11 ? this.reduced[column] < 0 : this.x[column] > 0.5;
    return high ? this.upper[column] : this.lower[column];
  }

  /** Works out `x` from the bounds. */
  protected settle(): void {
    const { x, rows, basic, position } = this;
    const { entries, stride, size } = this.inverse;
    const { first, pairs } = this.columns();
    const rest = new Float64Array(size);
    for (let i = 0; i < size; i++) rest[i] = rows[i].least;
    for (let column = 0; column < this.width; column++) {
      if (position[column] >= 0) continue;
      x[column] = this.restingValue(column);
      if (x[column] !== 0) for (let k = first[column]; k < first[column + 1]; k += 2) rest[pairs[k]] -= pairs[k + 1];
    }
    for (let r = 0; r < size; r++) {
      let value = 0;
      for (let i = 0; i < size; i++) value += entries[r * stride + i] * rest[i];
      x[basic[r]] = value;
    }
    this.stale = false;
    this.work += size * size + this.width;
  }

  /** A variable's column times the inverse. */
  protected transform(variable: number, result: Float64Array): void {
    const { entries, stride, size } = this.inverse;
    if (variable >= this.width) {
      for (let r = 0; r < size; r++) result[r] = -entries[r * stride + variable - this.width];
      return;
    }
    const { first, pairs } = this.columns();
    result.fill(0, 0, size);
    for (let k = first[variable]; k < first[variable + 1]; k += 2) {
      const weight = pairs[k + 1];
      for (let r = 0, at = pairs[k]; r < size; r++, at += stride) result[r] += weight * entries[at];
    }
    this.work += size * (first[variable + 1] - first[variable]);
  }

  /** The multipliers that leave no basic variable a reduced cost under `costs`. A second pass removes the rounding. */
  protected multipliers(costs: Float64Array): Float64Array {
    const { entries, stride, size } = this.inverse;
    const { first, pairs } = this.columns();
    const result = new Float64Array(size);
    for (let pass = 0; pass < 2; pass++) {
      const before = result.slice();
      for (let r = 0; r < size; r++) {
        const variable = this.basic[r];
        let left = variable < this.width ? costs[variable] : before[variable - this.width];
        for (
          let k = variable < this.width ? first[variable] : Infinity;
          k < first[Math.min(variable + 1, this.width)];
          k += 2
        ) {
          left -= before[pairs[k]] * pairs[k + 1];
        }
        if (Math.abs(left) > 1e-14) for (let i = 0; i < size; i++) result[i] += left * entries[r * stride + i];
      }
    }
    this.work += size * size;
    return result;
  }

  /** Builds the inverse and the reduced costs afresh, to be rid of the rounding that pivots pile up. */
  protected *refresh(): Task<void> {
    const { inverse, basic, position, width, rows } = this;
    const columns = basic.filter((variable) => variable < width);
    const free = new Set([...rows.keys()].filter((i) => position[width + i] < 0));
    const column = new Float64Array(rows.length);
    inverse.reset();
    for (let i = 0; i < rows.length; i++) basic[i] = width + i;
    for (const variable of columns) {
      this.transform(variable, column);
      let row = -1;
      for (const i of free) if (Math.abs(column[i]) > (row < 0 ? 1e-7 : Math.abs(column[row]))) row = i;
      if (!free.delete(row)) continue;
      this.work += inverse.pivot(row, column);
      basic[row] = variable;
      yield this.takeWork();
    }
    position.fill(-1);
    for (const [row, variable] of basic.entries()) position[variable] = row;
    const multipliers = this.multipliers(this.costs);
    this.reduced.set(this.costs);
    this.reduced.set(multipliers, width);
    for (const [i, row] of rows.entries()) addMultiple(row, -multipliers[i], this.reduced);
    this.stale = true;
  }

  private makeRoom(): void {
    this.x = doubled(this.x);
    this.lower = doubled(this.lower);
    this.upper = doubled(this.upper);
    this.reduced = doubled(this.reduced);
    this.position = doubled(this.position);
  }

  private columns(): { first: Int32Array; pairs: Int32Array } {
    if (this.byColumn) return this.byColumn;
    const { rows, width } = this;
    const first = new Int32Array(width + 1);
    for (const { columns } of rows) for (let k = 0; k < columns.length; k++) first[columns[k]] += 2;
    for (let column = 1; column <= width; column++) first[column] += first[column - 1];
    const pairs = new Int32Array(first[width]);
    for (let i = 0; i < rows.length; i++) {
      const { columns, weights } = rows[i];
      for (let k = 0; k < columns.length; k++) {
        pairs[--first[columns[k]]] = weights[k];
        pairs[--first[columns[k]]] = i;
      }
    }
    this.work += 3 * pairs.length;
    this.byColumn = { first, pairs };
    return this.byColumn;
  }
}
