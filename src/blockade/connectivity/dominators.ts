import { IntList } from '../../core/arrays.js';
import { SLICE, type Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import { ROOT, type SearchTree } from './depth-first-tree.js';
import { Links } from './links.js';

/** The part of the search tree that is done, with path compression. All is by number. */
class Forest {
  readonly semis: Int32Array;
  /** 0 until the number is linked to its parent. */
  readonly ancestors: Int32Array;
  private readonly labels: Int32Array;
  private readonly trail: IntList = new IntList();

  constructor(length: number) {
    this.semis = new Int32Array(length).map((_, number) => number);
    this.labels = this.semis.slice();
    this.ancestors = new Int32Array(length);
  }

  /** The number with the least semidominator on the way up from `number`, the top left out. */
  lowest(number: number): number {
    const { semis, ancestors, labels, trail } = this;
    for (let at = number; ancestors[ancestors[at]] !== 0; at = ancestors[at]) trail.push(at);
    while (trail.length > 0) {
      const at = trail.items[--trail.length];
      const above = ancestors[at];
      if (semis[labels[above]] < semis[labels[at]]) labels[at] = labels[above];
      ancestors[at] = ancestors[above];
    }
    return labels[number];
  }
}

/**
 * For each node of a search tree, by number, the first node that all of its ways to the goals pass; ROOT if there is
 * none. Lengauer and Tarjan, "A fast algorithm for finding dominators in a flowgraph". O(cells · log cells).
 */
export function* findDominators(movement: Movement, tree: SearchTree): Task<Int32Array> {
  const { count, numbers, nodes, parents } = tree;
  const links = new Links(movement, 'forward');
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
    for (let slot = links.slots(node) - 1; slot >= 0; slot--) {
      const next = numbers[links.follow(node, slot)];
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
