import { cellOf } from '../grid/cell.js';
import { type Grid, graphOf } from '../grid/grid.js';
import { readProblem, unreachable } from './problem.js';
import { replacements } from './replacement.js';
import type { BlockQuery, Detour, DetoursResult } from './types.js';
import { finish } from './way.js';

/**
 * What the cheapest way would cost with each cell blocked, for all cells at once. With several starts and goals the
 * cheapest pair counts. It takes a few whole-map searches, however long the way; one-way moves can add more.
 */
export function detours(grid: Grid, query: BlockQuery): DetoursResult {
  const graph = graphOf(grid);
  const { legs, blockable } = readProblem(graph, query, 'detours');
  const scratch = replacements.take(graph);
  const baseCost = finish(scratch.price(legs[0], blockable));
  const { costs } = scratch;
  const { items, length } = scratch.trees.suspects;
  const ranks: number[] = [];
  for (let rank = 0; rank < length; rank++) if (costs[rank] > baseCost) ranks.push(rank);
  const cells = ranks
    .sort((a, b) => items[a] - items[b])
    .map((rank): Detour => ({ cell: cellOf(graph, items[rank]), cost: costs[rank] < Infinity ? costs[rank] : null }));
  replacements.give(graph, scratch);
  return baseCost < Infinity ? { status: 'found', baseCost, cells } : unreachable(graph, legs);
}
