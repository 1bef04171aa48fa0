import { SLICE, type Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import { ScratchPool } from '../../movement/scratch.js';
import { Links } from './links.js';

/** The number of the root, which stands for all the goals together. */
export const ROOT = 1;

/**
 * A depth-first search backwards from the goals, without recursion, and its low points (Hopcroft and Tarjan,
 * "Efficient algorithms for graph manipulation"). Nodes are numbered as they are found. O(cells).
 */
export class SearchTree {
  /** By node: its number, or 0 if it has no way to a goal. */
  readonly numbers: Int32Array;
  /** By number. */
  readonly nodes: Int32Array;
  readonly parents: Int32Array;
  /** By number: the least number that one move joins to its subtree. */
  readonly lows: Int32Array;
  /** The highest number given. */
  count = ROOT;
  /** By number: the next slot to try. */
  private readonly cursors: Int32Array;
  movement: Movement;
  private current = ROOT;

  constructor(movement: Movement) {
    this.movement = movement;
    this.numbers = new Int32Array(movement.size);
    this.nodes = new Int32Array(movement.size);
    this.parents = new Int32Array(movement.size);
    this.lows = new Int32Array(movement.size);
    this.cursors = new Int32Array(movement.size);
  }

  *grow(goals: readonly number[]): Task<void> {
    const { numbers, movement } = this;
    const links = new Links(movement, 'backward');
    numbers.fill(0);
    this.count = ROOT;
    const roots = goals.filter((goal) => movement.stand[goal]);
    for (const goal of roots) numbers[goal] = ROOT;
    for (const goal of roots) {
      this.nodes[ROOT] = goal;
      this.cursors[ROOT] = 0;
      for (this.current = ROOT; this.current !== 0; ) yield this.descend(links);
    }
  }

  private adopt(node: number, parent: number): number {
    const number = ++this.count;
    this.numbers[node] = this.lows[number] = number;
    this.nodes[number] = node;
    this.parents[number] = parent;
    this.cursors[number] = 0;
    return number;
  }

  /** Goes on for one slice, or until it leaves the root, and returns the work done. */
  private descend(links: Links): number {
    const { numbers, nodes, parents, lows, cursors } = this;
    const { steps, directions } = links;
    const { offsets } = this.movement;
    const mask = (1 << directions) - 1;
    const hops = links.portals.size > 0;
    let { current } = this;
    let turns = 0;
    for (; turns < 2 * SLICE && current !== 0; turns++) {
      const node = nodes[current];
      let low = lows[current];
      let slot = cursors[current];
      let fresh = 0;
      // The steps are read here and not through `links.follow`, which is slower.
      for (let bits = slot < directions ? (steps[node] & mask) >> slot : 0; bits !== 0 && fresh === 0; slot++) {
        if (bits & 1) {
          const number = numbers[node + offsets[slot]];
          if (number === 0) fresh = node + offsets[slot];
          else if (number < low) low = number;
        }
        bits >>= 1;
      }
      for (; hops && fresh === 0 && slot < links.slots(node); slot++) {
        const next = links.follow(node, slot);
        if (numbers[next] === 0) fresh = next;
        else low = Math.min(low, numbers[next]);
      }
      lows[current] = low;
      cursors[current] = slot;
      if (fresh !== 0) current = this.adopt(fresh, current);
      else {
        current = parents[current];
        if (low < lows[current]) lows[current] = low;
      }
    }
    this.current = current;
    return turns >> 1;
  }
}

export const searchTrees: ScratchPool<SearchTree> = /* @__PURE__ */ new ScratchPool(
  (movement) => new SearchTree(movement),
);
