import type { Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import { isTwoWay } from '../../movement/symmetry.js';
import { wallRemovesOneNode } from '../../movement/wall-effects.js';
import type { Leg, Problem } from '../problem.js';
import { replacementPaths } from '../replacement/replacement-paths.js';
import { type DepthFirstTree, depthFirstTrees, ROOT } from './depth-first-tree.js';
import { findDominators } from './dominators.js';

export interface CutCells {
  /** The starts that have a path. */
  connected: number[];
  /** The blockable cells whose loss would cut one of them off, in no order. */
  cells: Set<number>;
}

/** The problem with the rule that every start that now has a path keeps one. */
export function* keepingAllStarts(movement: Movement, problem: Problem): Task<Problem> {
  const [leg] = problem.legs;
  if (leg.from.length === 1) return problem;
  const { connected } = yield* findCutCells(movement, leg, problem.blockable);
  function* forbiddenCells(view: Movement, blockable: Uint8Array): Task<Set<number> | null> {
    const now = yield* findCutCells(view, leg, blockable);
    return now.connected.length < connected.length ? null : now.cells;
  }
  return { ...problem, forbiddenCells };
}

/** Finds the cells that some start cannot do without. */
export function* findCutCells(movement: Movement, { from, to }: Leg, blockable: Uint8Array): Task<CutCells> {
  const tree = depthFirstTrees.take(movement);
  yield* tree.grow(to);
  const connected = from.filter((start) => tree.numbers[start] !== 0);
  const cells = new Set<number>();
  const note = (cell: number): void => {
    if (blockable[cell]) cells.add(cell);
  };
  if (!wallRemovesOneNode(movement)) yield* cutCellsByDetours(movement, { from: connected, to }, blockable, note);
  else if (isTwoWay(movement)) noteAncestors(tree, connected, tree.parents, tree.lows, note);
  else noteAncestors(tree, connected, yield* findDominators(movement, tree), null, note);
  depthFirstTrees.give(movement, tree);
  return { connected, cells };
}

/**
 * Notes the ancestors of each start in the tree `above`, clearing its links so that none is followed twice. With
 * `lows` it notes only the articulation points among them.
 */
function noteAncestors(
  { numbers, nodes }: DepthFirstTree,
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

/** For a large unit one wall removes several nodes, which no tree can show. A cut cell is then one with no detour. */
function* cutCellsByDetours(
  movement: Movement,
  { from, to }: Leg,
  blockable: Uint8Array,
  note: (cell: number) => void,
): Task<void> {
  const scratch = replacementPaths.take(movement);
  for (const start of new Set(from)) {
    yield* scratch.evaluate({ from: [start], to }, blockable);
    const { items, length } = scratch.trees.candidates;
    for (let rank = 0; rank < length; rank++) if (scratch.costs[rank] === Infinity) note(items[rank]);
  }
  replacementPaths.give(movement, scratch);
}
