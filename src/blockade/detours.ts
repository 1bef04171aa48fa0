import { checkNoOptions } from '../core/no-options.js';
import { cellOf } from '../grid/cell.js';
import type { Graph } from '../grid/graph.js';
import { type Grid, graphOf } from '../grid/grid.js';
import { readProblem, unreachable } from './problem.js';
import { type Replacements, replacements } from './replacement.js';
import type { BlockQuery, Detour, DetoursResult } from './types.js';
import { finish } from './way.js';

/**
 * What the cheapest way would cost with each cell blocked, for all cells at once. With several starts and goals the
 * cheapest pair counts. It takes a few whole-map searches, however long the way; one-way moves can add more.
 */
export function detours(grid: Grid, query: BlockQuery): DetoursResult;
export function detours(grid: Grid, query: BlockQuery, options?: unknown): DetoursResult {
  const graph = graphOf(grid);
  checkNoOptions(options, 'detours');
  const { legs, blockable } = readProblem(graph, query, 'detours');
  const scratch = replacements.take(graph);
  const baseCost = finish(scratch.price(legs[0], blockable));
  const cells = listDetours(graph, scratch, baseCost);
  replacements.give(graph, scratch);
  return baseCost < Infinity ? { status: 'found', baseCost, cells } : unreachable(graph, legs);
}

function listDetours(graph: Graph, { costs, trees }: Replacements, baseCost: number): Detour[] {
  const { items, length } = trees.suspects;
  // A cell and its rank in one number, which sorts several times faster than with a comparison function.
  const keys = new Float64Array(length);
  let count = 0;
  for (let rank = 0; rank < length; rank++) if (costs[rank] > baseCost) keys[count++] = items[rank] * length + rank;
  keys.subarray(0, count).sort();
  const cells: Detour[] = [];
  for (let i = 0; i < count; i++) {
    const rank = keys[i] - Math.floor(keys[i] / length) * length;
    cells.push({ cell: cellOf(graph, items[rank]), cost: costs[rank] < Infinity ? costs[rank] : null });
  }
  return cells;
}
