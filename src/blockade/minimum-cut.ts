import { GridrouteError } from '../core/errors.js';
import { checkNoOptions } from '../core/no-options.js';
import { type Grid, movementOf } from '../grid/grid.js';
import { wallRemovesOneNode } from '../movement/wall-effects.js';
import { cutWithCorners } from './connectivity/corner-cut.js';
import { MaxFlow } from './connectivity/max-flow.js';
import { inReadingOrder, readProblem, unreachable } from './problem.js';
import type { MinimumCutQuery, MinimumCutResult } from './types.js';

/**
 * The fewest cells that shut every path from the starts to the goals: the map's choke points. Of several such sets it
 * gives the one nearest the starts. At worst O(cells) for each cell of the cut. Neither holds where edge
 * costs of Infinity leave a diagonal with no straight steps round it: that takes a search, which has a limit.
 */
export function minimumCut(grid: Grid, query: MinimumCutQuery): MinimumCutResult;
export function minimumCut(grid: Grid, query: MinimumCutQuery, options?: unknown): MinimumCutResult {
  const movement = movementOf(grid);
  checkNoOptions(options, 'minimumCut');
  const { legs, blockable } = readProblem(movement, query, 'minimumCut', ['candidates']);
  if (movement.reach > 0) {
    const rule = movement.rules.unitSize > 1 ? 'unitSize' : 'clearance';
    throw new GridrouteError(
      'UNSUPPORTED',
      `minimumCut needs a unit of one cell, but under ${rule} ${movement.rules[rule]} one wall shuts several positions`,
    );
  }
  let cut = new MaxFlow(movement, legs[0], blockable).cut();
  if (!wallRemovesOneNode(movement)) cut = cutWithCorners(movement, legs[0], blockable, cut);
  if (!cut) return { status: 'uncuttable' };
  return cut.length > 0 ? { status: 'found', cells: inReadingOrder(movement, cut) } : unreachable(movement, legs);
}
