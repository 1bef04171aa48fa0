import { SLICE, type Task } from '../../core/job.js';
import { EssentialMoves } from '../../movement/essential-moves.js';
import type { Movement } from '../../movement/movement.js';
import { ScratchPool } from '../../movement/scratch.js';

/** The number of the root, which stands for all the goals together. */
export const ROOT = 1;

const FIRST_LINK = 8;

/**
 * A depth-first search backwards from the goals, without recursion, and its low points (Hopcroft and Tarjan,
 * "Efficient algorithms for graph manipulation"). Nodes are numbered as they are found. O(cells).
 */
export class DepthFirstTree {
  movement: Movement;
  /** By node: its number, or 0 if it has no path to a goal. */
  readonly numbers: Int32Array;
  /** By number. */
  readonly nodes: Int32Array;
  readonly parents: Int32Array;
  /** By number: the least number that one move joins to its subtree. */
  readonly lows: Int32Array;
  /** The highest number given. */
  count = ROOT;
  /** By number: the next move to try. The steps come first, by direction, and then the links, from `FIRST_LINK`. */
  private readonly cursors: Int32Array;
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
    const moves = new EssentialMoves(movement, 'backward');
    numbers.fill(0);
    this.count = ROOT;
    const roots = goals.filter((goal) => movement.stand[goal]);
    for (const goal of roots) numbers[goal] = ROOT;
    for (const goal of roots) {
      this.nodes[ROOT] = goal;
      this.cursors[ROOT] = 0;
      for (this.current = ROOT; this.current !== 0; ) yield this.descend(moves);
    }
  }

  private visit(node: number, parent: number): number {
    const number = ++this.count;
    this.numbers[node] = this.lows[number] = number;
    this.nodes[number] = node;
    this.parents[number] = parent;
    this.cursors[number] = 0;
    return number;
  }

  /** Searches for one slice, or until the root is finished, and returns the work done. */
  private descend(moves: EssentialMoves): number {
    const { numbers, nodes, parents, lows, cursors } = this;
    const { movement } = this;
    const { entries, offsets, hasLinks } = movement;
    const { directionMask } = moves;
    let { current } = this;
    let turns = 0;
    for (; turns < 2 * SLICE && current !== 0; turns++) {
      const node = nodes[current];
      let low = lows[current];
      let slot = cursors[current];
      let unvisited = 0;
      // A kernel: listing all of a node's moves again on each return to it takes half as long again as reading the bits.
      let bits = slot < FIRST_LINK ? (entries[node] & directionMask) >> slot : 0;
      for (; bits !== 0 && unvisited === 0; slot++, bits >>= 1) {
        if (!(bits & 1)) continue;
        const number = numbers[node + offsets[slot]];
        if (number === 0) unvisited = node + offsets[slot];
        else if (number < low) low = number;
      }
      if (hasLinks && unvisited === 0 && movement.isLinked(node)) {
        const end = FIRST_LINK + moves.listLinks(node, 0);
        for (slot = Math.max(slot, FIRST_LINK); unvisited === 0 && slot < end; slot++) {
          const next = moves.nodes[slot - FIRST_LINK];
          if (numbers[next] === 0) unvisited = next;
          else low = Math.min(low, numbers[next]);
        }
      }
      lows[current] = low;
      cursors[current] = slot;
      if (unvisited !== 0) current = this.visit(unvisited, current);
      else {
        current = parents[current];
        if (low < lows[current]) lows[current] = low;
      }
    }
    this.current = current;
    return turns >> 1;
  }
}

export const depthFirstTrees: ScratchPool<DepthFirstTree> = /* @__PURE__ */ new ScratchPool(
  (movement) => new DepthFirstTree(movement),
);
