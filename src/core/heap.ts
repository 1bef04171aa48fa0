import { doubled } from './arrays.js';

/**
 * A binary min-heap of integers with number keys. Push and pop take O(log n).
 * There is no decrease-key: push the item again, and skip the stale entry when it comes out.
 */
export class Heap {
  size = 0;
  private keys: Float64Array = new Float64Array(64);
  private items: Int32Array = new Int32Array(64);

  /** The least key. The heap must not be empty. */
  get leastKey(): number {
    return this.keys[0];
  }

  push(key: number, item: number): void {
    if (this.size === this.items.length) {
      this.keys = doubled(this.keys);
      this.items = doubled(this.items);
    }
    const { keys, items } = this;
    let hole = this.size++;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      // An equal key rises, so that ties tend to come out newest first and A* follows one path to its end.
      if (keys[parent] < key) break;
      keys[hole] = keys[parent];
      items[hole] = items[parent];
      hole = parent;
    }
    keys[hole] = key;
    items[hole] = item;
  }

  /** Removes and returns the item with the least key. The heap must not be empty. */
  pop(): number {
    const { keys, items } = this;
    const least = items[0];
    const size = --this.size;
    const key = keys[size];
    let hole = 0;
    for (let child = 1; child < size; child = 2 * hole + 1) {
      // Slot `size` still holds the moving key, so reading one past the last child is harmless.
      child += +(keys[child + 1] < keys[child]);
      if (keys[child] >= key) break;
      keys[hole] = keys[child];
      items[hole] = items[child];
      hole = child;
    }
    keys[hole] = key;
    items[hole] = items[size];
    return least;
  }
}
