import { IntList } from '../core/arrays.js';
import { checkNoOptions } from '../core/no-options.js';
import { type Cell, nodesOfList } from '../grid/cell.js';
import type { Graph } from '../grid/graph.js';
import { type Grid, graphOf } from '../grid/grid.js';
import { Links } from './links.js';
import { inReadingOrder, type Leg, readProblem } from './problem.js';
import { findSeals } from './seals.js';
import type { BlockQuery, WouldSealQuery } from './types.js';
import { finish } from './way.js';

/**
 * Where one may not build: each cell whose loss would cut a start that now has a way off from all goals, in reading
 * order. O(cells) where moves are two-way, O(cells · log cells) otherwise; a large unit takes a `detours` for each start.
 */
export function sealingCells(grid: Grid, query: BlockQuery): Cell[];
export function sealingCells(grid: Grid, query: BlockQuery, options?: unknown): Cell[] {
  const graph = graphOf(grid);
  checkNoOptions(options, 'sealingCells');
  const { legs, blockable } = readProblem(graph, query, 'sealingCells');
  return inReadingOrder(graph, [...finish(findSeals(graph, legs[0], blockable)).cells]);
}

/**
 * Whether walls on all of `cells` would cut a start that now has a way off from all goals. Starts and goals among the
 * cells stay open. The grid is left as it was. O(cells).
 */
export function wouldSeal(grid: Grid, query: WouldSealQuery): boolean;
export function wouldSeal(grid: Grid, query: WouldSealQuery, options?: unknown): boolean {
  const graph = graphOf(grid);
  checkNoOptions(options, 'wouldSeal');
  const { legs, blockable } = readProblem(graph, query, 'wouldSeal', ['cells']);
  const walls = nodesOfList(graph, query.cells, 'cells').filter((cell) => blockable[cell] && graph.shut(cell));
  let stranded: number[];
  try {
    stranded = strandedStarts(graph, legs[0]);
  } finally {
    for (const wall of walls) graph.reopen(wall);
  }
  return stranded.length > 0 && strandedStarts(graph, { from: stranded, to: legs[0].to }).length < stranded.length;
}

const WANTED = 1;
const FOUND = 2;

/** The starts with no way, by a breadth-first search from the goals that ends once it has found them all. */
function strandedStarts(graph: Graph, { from, to }: Leg): number[] {
  const links = new Links(graph, 'backward');
  const marks = new Uint8Array(graph.size);
  const queue = new IntList();
  const starts = [...new Set(from)];
  let missing = starts.length;
  const find = (node: number): void => {
    if (marks[node] === FOUND) return;
    if (marks[node] === WANTED) missing--;
    marks[node] = FOUND;
    queue.push(node);
  };
  marks[0] = FOUND;
  for (const start of starts) marks[start] = WANTED;
  for (const goal of to) if (graph.stand[goal]) find(goal);
  for (let head = 0; head < queue.length && missing > 0; head++) {
    const node = queue.items[head];
    for (let slot = links.slots(node) - 1; slot >= 0; slot--) find(links.follow(node, slot));
  }
  return starts.filter((start) => marks[start] !== FOUND);
}
