import { IntList } from '../core/arrays.js';
import { finish } from '../core/job.js';
import { checkNoOptions } from '../core/no-options.js';
import { type Grid, movementOf } from '../grid/grid.js';
import { EssentialMoves } from '../movement/essential-moves.js';
import type { Movement } from '../movement/movement.js';
import { type Cell, nodesOfList } from '../topology/cell.js';
import { findCutCells } from './connectivity/cut-cells.js';
import { inReadingOrder, type Leg, readProblem } from './problem.js';
import type { BlockQuery, WouldSealQuery } from './types.js';

/**
 * Where one may not build: each cell whose loss would cut a start that now has a path off from all goals, in reading
 * order. O(cells) where moves are two-way, O(cells · log cells) otherwise; a large unit takes a `detours` for each
 * start.
 */
export function sealingCells(grid: Grid, query: BlockQuery): Cell[];
export function sealingCells(grid: Grid, query: BlockQuery, options?: unknown): Cell[] {
  const movement = movementOf(grid);
  checkNoOptions(options, 'sealingCells');
  const { legs, blockable } = readProblem(movement, query, 'sealingCells');
  return inReadingOrder(movement, [...finish(findCutCells(movement, legs[0], blockable)).cells]);
}

/**
 * Whether walls on all of `cells` would cut a start that now has a path off from all goals. Starts and goals among the
 * cells stay open. The grid is left as it was. O(cells).
 */
export function wouldSeal(grid: Grid, query: WouldSealQuery): boolean;
export function wouldSeal(grid: Grid, query: WouldSealQuery, options?: unknown): boolean {
  const movement = movementOf(grid);
  checkNoOptions(options, 'wouldSeal');
  const { legs, blockable } = readProblem(movement, query, 'wouldSeal', ['cells']);
  const walls = nodesOfList(movement, query.cells, 'cells').filter((cell) => blockable[cell] && movement.shut(cell));
  let disconnected: number[];
  try {
    disconnected = disconnectedStarts(movement, legs[0]);
  } finally {
    for (const wall of walls) movement.reopen(wall);
  }
  return (
    disconnected.length > 0 &&
    disconnectedStarts(movement, { from: disconnected, to: legs[0].to }).length < disconnected.length
  );
}

const WANTED = 1;
const FOUND = 2;

/** The starts with no path, by a breadth-first search from the goals that ends once it has found them all. */
function disconnectedStarts(movement: Movement, { from, to }: Leg): number[] {
  const moves = new EssentialMoves(movement, 'backward');
  const marks = new Uint8Array(movement.size);
  const queue = new IntList();
  const starts = [...new Set(from)];
  let missing = starts.length;
  const find = (node: number): void => {
    if (marks[node] === FOUND) return;
    if (marks[node] === WANTED) missing--;
    marks[node] = FOUND;
    queue.push(node);
  };
  for (const start of starts) marks[start] = WANTED;
  for (const goal of to) if (movement.stand[goal]) find(goal);
  for (let head = 0; head < queue.length && missing > 0; head++) {
    for (let i = moves.list(queue.items[head]) - 1; i >= 0; i--) find(moves.nodes[i]);
  }
  return starts.filter((start) => marks[start] !== FOUND);
}
