import { IntList } from '../../core/arrays.js';
import { SLICE, type Task } from '../../core/job.js';
import { EssentialMoves } from '../../movement/essential-moves.js';
import type { Movement } from '../../movement/movement.js';
import { type DepthFirstTree, ROOT } from './depth-first-tree.js';

/** Lengauer and Tarjan's link-eval forest, with path compression. Its arrays are indexed by depth-first number. */
class Forest {
  readonly semis: Int32Array;
  /** 0 until the number is linked to its parent. */
  readonly ancestors: Int32Array;
  private readonly labels: Int32Array;
  private readonly stack: IntList = new IntList();

  constructor(length: number) {
    this.semis = new Int32Array(length).map((_, number) => number);
    this.labels = this.semis.slice();
    this.ancestors = new Int32Array(length);
  }

  /** The number with the least semidominator among `number` and its ancestors, leaving out their root. */
  lowest(number: number): number {
    const { semis, ancestors, labels, stack } = this;
    for (let at = number; ancestors[ancestors[at]] !== 0; at = ancestors[at]) stack.push(at);
    while (stack.length > 0) {
      const at = stack.items[--stack.length];
      const above = ancestors[at];
      if (semis[labels[above]] < semis[labels[at]]) labels[at] = labels[above];
      ancestors[at] = ancestors[above];
    }
    return labels[number];
  }
}

/**
 * For each node of a search tree, by number, the first node that all of its paths to the goals pass; ROOT if there is
 * none. Lengauer and Tarjan, "A fast algorithm for finding dominators in a flowgraph". O(cells · log cells).
 */
export function* findDominators(movement: Movement, tree: DepthFirstTree): Task<Int32Array> {
  const { count, numbers, nodes, parents } = tree;
  const moves = new EssentialMoves(movement, 'forward');
  const forest = new Forest(count + 1);
  const { semis, ancestors } = forest;
  const dominators = new Int32Array(count + 1);
  // Linked lists of the numbers that wait for their semidominator to be reached.
  const firstWaiting = new Int32Array(count + 1);
  const nextWaiting = new Int32Array(count + 1);
  for (let number = count; number > ROOT; number--) {
    const parent = parents[number];
    const node = nodes[number];
    semis[number] = parent;
    for (let i = moves.list(node) - 1; i >= 0; i--) {
      const next = numbers[moves.nodes[i]];
      if (next !== 0) semis[number] = Math.min(semis[number], semis[forest.lowest(next)]);
    }
    nextWaiting[number] = firstWaiting[semis[number]];
    firstWaiting[semis[number]] = number;
    ancestors[number] = parent;
    for (let waiting = firstWaiting[parent]; waiting !== 0; waiting = nextWaiting[waiting]) {
      const lowest = forest.lowest(waiting);
      dominators[waiting] = semis[lowest] < semis[waiting] ? lowest : parent;
    }
    firstWaiting[parent] = 0;
    if (number % SLICE === 0) yield SLICE;
  }
  for (let number = ROOT + 1; number <= count; number++) {
    if (dominators[number] !== semis[number]) dominators[number] = dominators[dominators[number]];
  }
  return dominators;
}
