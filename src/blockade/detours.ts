import { finish } from '../core/job.js';
import { checkNoOptions } from '../core/no-options.js';
import { type Grid, movementOf } from '../grid/grid.js';
import type { Movement } from '../movement/movement.js';
import { cellOf } from '../topology/cell.js';
import { readProblem, unreachable } from './problem.js';
import { type ReplacementPaths, replacementPaths } from './replacement/replacement-paths.js';
import type { BlockQuery, Detour, DetoursResult } from './types.js';

/**
 * What the cheapest path would cost with each cell blocked, for all cells at once. With several starts and goals the
 * cheapest pair counts. It takes a few whole-map searches, however long the path; one-way moves can add more.
 */
export function detours(grid: Grid, query: BlockQuery): DetoursResult;
export function detours(grid: Grid, query: BlockQuery, options?: unknown): DetoursResult {
  const movement = movementOf(grid);
  checkNoOptions(options, 'detours');
  const { legs, blockable } = readProblem(movement, query, 'detours');
  const scratch = replacementPaths.take(movement);
  const baseCost = finish(scratch.evaluate(legs[0], blockable));
  const cells = listDetours(movement, scratch, baseCost);
  replacementPaths.give(movement, scratch);
  return baseCost < Infinity ? { status: 'found', baseCost, cells } : unreachable(movement, legs);
}

function listDetours(movement: Movement, { costs, trees }: ReplacementPaths, baseCost: number): Detour[] {
  const { items, length } = trees.candidates;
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
