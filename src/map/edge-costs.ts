import { doubled } from '../core/arrays.js';

/**
 * The extra cost of each step out of each node: `values[rows[node] + d]`. A node gets its row of eight values with its
 * first extra cost; until then it shares row 0, which is all zeros. A kernel reads them with no branch.
 */
export class EdgeCosts {
  readonly rows: Int32Array;
  values: Float64Array = new Float64Array(64);
  /** How many values are not 0. */
  count = 0;
  /** No finite value is higher. */
  highest = 0;
  private end = 8;

  constructor(size: number) {
    this.rows = new Int32Array(size);
  }

  get(node: number, d: number): number {
    return this.values[this.rows[node] + d];
  }

  /** Whether some step out of a node costs extra. */
  hasAny(node: number): boolean {
    for (let d = 0; d < 8 && this.rows[node] > 0; d++) if (this.get(node, d) > 0) return true;
    return false;
  }

  /** Returns the value before. */
  set(node: number, d: number, extra: number): number {
    const before = this.get(node, d);
    if (extra === before) return before;
    if (this.rows[node] === 0) {
      if (this.end === this.values.length) this.values = doubled(this.values);
      this.rows[node] = this.end;
      this.end += 8;
    }
    this.values[this.rows[node] + d] = extra;
    this.count += +(extra > 0) - +(before > 0);
    if (extra < Infinity) this.highest = Math.max(this.highest, extra);
    return before;
  }
}
