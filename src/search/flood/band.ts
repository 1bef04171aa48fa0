import type { IntList } from '../../core/arrays.js';

/** The sort gives up after this many shifts for each node. */
const SHIFTS_EACH = 8;

/** The nodes whose cost lies in one narrow range, cheapest first: `nodes[next .. length)`, with their `keys`. */
export class Band {
  nodes: Int32Array = new Int32Array(64);
  keys: Float64Array = new Float64Array(64);
  next = 0;
  length = 0;
  private starts: Int32Array = new Int32Array(65);

  /**
   * Empties `list` into the band, leaving out each node whose `dist * scale` has fallen below `slot` since it was listed.
   * A counting sort by the fraction above `slot` comes close, and insertion does the rest, in O(n) together.
   * Returns false, with the band out of order, if the costs are too clustered for that.
   */
  load(list: IntList, dist: Float64Array, scale: number, slot: number): boolean {
    const { items } = list;
    if (list.length > this.nodes.length) {
      this.nodes = new Int32Array(2 * list.length);
      this.keys = new Float64Array(2 * list.length);
      this.starts = new Int32Array(2 * list.length + 1);
    }
    const { nodes, keys, starts } = this;
    let length = 0;
    let descents = 0;
    let last = 0;
    for (let i = 0; i < list.length; i++) {
      const node = items[i];
      const key = dist[node];
      if (key * scale < slot) continue;
      descents |= +(key < last);
      items[length] = nodes[length] = node;
      keys[length] = last = key;
      starts[++length] = 0;
    }
    list.length = this.next = starts[0] = 0;
    this.length = length;
    if (descents === 0) return true;

    const bins = length - 0.5;
    for (let i = 0; i < length; i++) starts[(((keys[i] * scale - slot) * bins) | 0) + 1]++;
    for (let i = 1; i < length; i++) starts[i] += starts[i - 1];
    for (let i = 0; i < length; i++) {
      const key = dist[items[i]];
      const place = starts[((key * scale - slot) * bins) | 0]++;
      nodes[place] = items[i];
      keys[place] = key;
    }
    return this.insertionSort();
  }

  private insertionSort(): boolean {
    const { nodes, keys, length } = this;
    let shiftsLeft = SHIFTS_EACH * length;
    for (let i = 1; i < length; i++) {
      const key = keys[i];
      if (key >= keys[i - 1]) continue;
      const node = nodes[i];
      let hole = i;
      for (; hole > 0 && keys[hole - 1] > key; hole--) {
        keys[hole] = keys[hole - 1];
        nodes[hole] = nodes[hole - 1];
      }
      keys[hole] = key;
      nodes[hole] = node;
      shiftsLeft -= i - hole;
      if (shiftsLeft < 0) return false;
    }
    return true;
  }
}
