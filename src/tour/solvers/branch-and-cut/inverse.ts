/** The inverse of a simplex basis, as a dense square that can gain and lose a row and a column. */
export class Inverse {
  size = 0;
  /** The room in each row. */
  stride = 64;
  entries: Float64Array = new Float64Array(64 * 64);
  /** By row: its squared length, which the steepest-edge rule divides by. */
  norms: Float64Array = new Float64Array(64);
  private support: Int32Array = new Int32Array(64);

  /** Becomes the inverse of a basis of slacks alone. */
  reset(): void {
    const { size, stride } = this;
    this.entries.fill(0, 0, size * stride);
    this.norms.fill(1);
    for (let i = 0; i < size; i++) this.entries[i * stride + i] = -1;
  }

  /** Adds a constraint whose slack is basic. `weights` are its coefficients on the other basic variables. */
  append(weights: Float64Array): void {
    if (this.size === this.stride) this.grow();
    const { entries, stride } = this;
    const last = this.size++;
    const row = last * stride;
    entries.fill(0, row, row + last);
    for (let r = 0; r < last; r++) {
      entries[r * stride + last] = 0;
      if (weights[r] !== 0) for (let i = 0; i < last; i++) entries[row + i] += weights[r] * entries[r * stride + i];
    }
    entries[row + last] = -1;
    this.norms[last] = 0;
    for (let i = 0; i <= last; i++) this.norms[last] += entries[row + i] * entries[row + i];
  }

  /** Drops a constraint whose slack is basic in `row`. The last row and the last column fill the gaps. */
  remove(row: number, constraint: number): void {
    const { entries, stride } = this;
    const last = --this.size;
    entries.copyWithin(row * stride, last * stride, last * stride + last + 1);
    this.norms[row] = this.norms[last];
    for (let r = 0; r < last; r++) entries[r * stride + constraint] = entries[r * stride + last];
  }

  /** Swaps a variable into `row`, given its column times this inverse. Returns the number of entries changed. */
  pivot(row: number, column: Float64Array): number {
    const { entries, stride, size, support, norms } = this;
    const source = row * stride;
    let length = 0;
    let norm = 0;
    for (let i = 0; i < size; i++) {
      if (Math.abs(entries[source + i]) > 1e-12) {
        entries[source + i] /= column[row];
        norm += entries[source + i] * entries[source + i];
        support[length++] = i;
      } else entries[source + i] = 0;
    }
    let changed = 0;
    for (let r = 0; r < size; r++) {
      const factor = column[r];
      if (r === row || Math.abs(factor) <= 1e-12) continue;
      const target = r * stride;
      let overlap = 0;
      for (let k = 0; k < length; k++) {
        const entry = entries[source + support[k]];
        overlap += entry * entries[target + support[k]];
        entries[target + support[k]] -= factor * entry;
      }
      norms[r] = Math.max(1e-4, norms[r] + factor * (factor * norm - 2 * overlap));
      changed += length;
    }
    norms[row] = Math.max(1e-4, norm);
    return changed;
  }

  /** Takes on the contents of another. */
  copy(other: Inverse): void {
    while (this.stride < other.stride) this.grow();
    this.size = other.size;
    this.entries.set(other.entries.subarray(0, other.size * other.stride));
    this.norms.set(other.norms);
  }

  private grow(): void {
    const { entries, norms, stride } = this;
    const wider = stride + 64;
    this.stride = wider;
    this.entries = new Float64Array(wider * wider);
    for (let r = 0; r < stride; r++) this.entries.set(entries.subarray(r * stride, (r + 1) * stride), r * wider);
    this.norms = new Float64Array(wider);
    this.norms.set(norms);
    this.support = new Int32Array(wider);
  }
}
