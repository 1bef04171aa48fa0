import type { Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import type { Leg } from '../problem.js';
import { replacements } from '../replacement/replacement-paths.js';
import { ROOT, type SearchTree, searchTrees } from './depth-first-tree.js';
import { findDominators } from './dominators.js';

export interface Seals {
  /** The starts that have a way. */
  served: number[];
  /** The blockable cells whose loss would cut one of them off, in no order. */
  cells: Set<number>;
}

/** Finds the cells that some start cannot do without. */
export function* findSeals(movement: Movement, { from, to }: Leg, blockable: Uint8Array): Task<Seals> {
  const tree = searchTrees.take(movement);
  yield* tree.grow(to);
  const served = from.filter((start) => tree.numbers[start] !== 0);
  const cells = new Set<number>();
  const note = (cell: number): void => {
    if (blockable[cell]) cells.add(cell);
  };
  if (movement.reach > 0) yield* sealsOfLargeUnit(movement, { from: served, to }, blockable, note);
  else if (movement.twoWay) climb(tree, served, tree.parents, tree.lows, note);
  else climb(tree, served, yield* findDominators(movement, tree), null, note);
  searchTrees.give(movement, tree);
  return { served, cells };
}

/**
 * Goes up from each start by the links in `above`, which it uses up, and notes each node that it passes; with `lows`,
 * only those that no move leads round: the articulation points.
 */
function climb(
  { numbers, nodes }: SearchTree,
  starts: readonly number[],
  above: Int32Array,
  lows: Int32Array | null,
  note: (node: number) => void,
): void {
  for (const start of starts) {
    for (let number = numbers[start]; above[number] > ROOT; ) {
      const next = above[number];
      if (!lows || lows[number] >= next) note(nodes[next]);
      above[number] = 0;
      number = next;
    }
  }
}

/** One wall shuts several positions, which no search tree can tell, so the detours of each start are priced. */
function* sealsOfLargeUnit(
  movement: Movement,
  { from, to }: Leg,
  blockable: Uint8Array,
  note: (cell: number) => void,
): Task<void> {
  const scratch = replacements.take(movement);
  for (const start of new Set(from)) {
    yield* scratch.price({ from: [start], to }, blockable);
    const { items, length } = scratch.trees.suspects;
    for (let rank = 0; rank < length; rank++) if (scratch.costs[rank] === Infinity) note(items[rank]);
  }
  replacements.give(movement, scratch);
}
