import { checkNoOptions } from '../core/no-options.js';
import { type Grid, movementOf } from '../grid/grid.js';
import type { Movement } from '../movement/movement.js';
import { cellOf } from '../topology/cell.js';
import { finish } from './cheapest-path.js';
import { readProblem, unreachable } from './problem.js';
import { type Replacements, replacements } from './replacement/replacement-paths.js';
import type { BlockQuery, Detour, DetoursResult } from './types.js';

/**
 * What the cheapest way would cost with each cell blocked, for all cells at once. With several starts and goals the
 * cheapest pair counts. It takes a few whole-map searches, however long the way; one-way moves can add more.
 */
export function detours(grid: Grid, query: BlockQuery): DetoursResult;
export function detours(grid: Grid, query: BlockQuery, options?: unknown): DetoursResult {
  const movement = movementOf(grid);
  checkNoOptions(options, 'detours');
  const { legs, blockable } = readProblem(movement, query, 'detours');
  const scratch = replacements.take(movement);
  const baseCost = finish(scratch.price(legs[0], blockable));
  const cells = listDetours(movement, scratch, baseCost);
  replacements.give(movement, scratch);
  return baseCost < Infinity ? { status: 'found', baseCost, cells } : unreachable(movement, legs);
}

function listDetours(movement: Movement, { costs, trees }: Replacements, baseCost: number): Detour[] {
  const { items, length } = trees.suspects;
  // A cell and its rank in one number, which sorts several times faster than with a comparison function.
  const keys = new Float64Array(length);
  let count = 0;
  for (let rank = 0; rank < length; rank++) if (costs[rank] > baseCost) keys[count++] = items[rank] * length + rank;
  keys.subarray(0, count).sort();
  const cells: Detour[] = [];
  for (let i = 0; i < count; i++) {
    const rank = keys[i] - Math.floor(keys[i] / length) * length;
    cells.push({ cell: cellOf(movement, items[rank]), cost: costs[rank] < Infinity ? costs[rank] : null });
  }
  return cells;
}
