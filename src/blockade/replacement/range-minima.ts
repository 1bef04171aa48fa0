/** A row of numbers that are lowered a range at a time, in O(log range), and then read together: a segment tree. */
export class RangeMinima {
  /** Slot i covers slots 2i and 2i + 1; the row itself starts at slot `length`. */
  private slots: Float64Array = new Float64Array(0);
  private length = 0;

  /** Makes a row of `length` infinities. */
  reset(length: number): void {
    if (this.slots.length < 2 * length) this.slots = new Float64Array(2 * length + 64);
    this.slots.fill(Infinity, 0, 2 * length);
    this.length = length;
  }

  /** Lowers the items from `first` up to, but not including, `end` to at most `value`. */
  lower(first: number, end: number, value: number): void {
    const { slots, length } = this;
    for (let low = first + length, high = end + length; low < high; low = (low + 1) >> 1, high >>= 1) {
      if (low & 1 && value < slots[low]) slots[low] = value;
      if (high & 1 && value < slots[high - 1]) slots[high - 1] = value;
    }
  }

  /** The row, valid until the next reset. O(length). */
  read(): Float64Array {
    const { slots, length } = this;
    for (let i = 2; i < 2 * length; i++) if (slots[i >> 1] < slots[i]) slots[i] = slots[i >> 1];
    return slots.subarray(length, 2 * length);
  }
}
