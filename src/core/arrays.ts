/** A copy of `array` with twice the room. */
export function doubled<T extends Int32Array | Float64Array | Uint8Array>(array: T): T {
  const larger = new (array.constructor as new (length: number) => T)(array.length * 2);
  larger.set(array);
  return larger;
}

/** A growing list of 32-bit integers, reused between queries: set `length` to 0 to empty it. */
export class IntList {
  items: Int32Array = new Int32Array(64);
  length = 0;

  push(item: number): void {
    if (this.length === this.items.length) this.items = doubled(this.items);
    this.items[this.length++] = item;
  }

  reverse(): void {
    this.items.subarray(0, this.length).reverse();
  }
}
