/** A set of whole numbers below a fixed size, in one bit each. */
export class BitSet {
  readonly words: Int32Array;

  constructor(size: number) {
    this.words = new Int32Array((size >> 5) + 1);
  }

  has(item: number): boolean {
    return (this.words[item >> 5] & (1 << item)) !== 0;
  }

  add(item: number): void {
    this.words[item >> 5] |= 1 << item;
  }

  delete(item: number): void {
    this.words[item >> 5] &= ~(1 << item);
  }
}
