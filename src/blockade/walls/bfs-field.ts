/** Marks in a map of distances. Both are above every distance. */
export const UNSEEN = 0x7ffe;
export const WALL = 0x7fff;

/** A breadth-first search with 4 moves, in arrays small enough to stay in the processor's nearest cache. */
export class BfsField {
  /** By node: the steps from the nearest source, UNSEEN or WALL. */
  readonly steps: Int16Array;
  /** By node: the next node towards the nearest source, or 0 at a source. */
  readonly parent: Int16Array;
  /** `order[0 .. count)` lists the nodes reached, nearest first. */
  readonly order: Int16Array;
  count = 0;
  private readonly blank: Int16Array;
  private readonly stride: number;

  /** `blank` holds UNSEEN or WALL for each node, and is read afresh by each search. */
  constructor(blank: Int16Array, stride: number) {
    this.blank = blank;
    this.stride = stride;
    this.steps = new Int16Array(blank.length);
    this.parent = new Int16Array(blank.length);
    this.order = new Int16Array(blank.length);
  }

  run(sources: readonly number[]): void {
    const { steps, order, stride } = this;
    let tail = 0;
    steps.set(this.blank);
    for (const source of sources) if (steps[source] === UNSEEN) tail = this.reach(source, 0, 0, tail);
    for (let head = 0; head < tail; head++) {
      const node = order[head];
      const next = steps[node] + 1;
      if (steps[node + 1] === UNSEEN) tail = this.reach(node + 1, next, node, tail);
      if (steps[node - 1] === UNSEEN) tail = this.reach(node - 1, next, node, tail);
      if (steps[node + stride] === UNSEEN) tail = this.reach(node + stride, next, node, tail);
      if (steps[node - stride] === UNSEEN) tail = this.reach(node - stride, next, node, tail);
    }
    this.count = tail;
  }

  private reach(node: number, steps: number, parent: number, tail: number): number {
    this.steps[node] = steps;
    this.parent[node] = parent;
    this.order[tail] = node;
    return tail + 1;
  }
}
