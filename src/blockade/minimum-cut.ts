import { GridrouteError } from '../core/errors.js';
import { checkNoOptions } from '../core/no-options.js';
import { type Grid, graphOf } from '../grid/grid.js';
import { CellFlow } from './cell-flow.js';
import { inReadingOrder, readProblem, unreachable } from './problem.js';
import type { MinimumCutQuery, MinimumCutResult } from './types.js';

/**
 * The fewest cells that shut every way from the starts to the goals: the map's choke points. Of several such sets it
 * gives the one nearest the starts. At worst O(cells) for each cell of the cut.
 */
export function minimumCut(grid: Grid, query: MinimumCutQuery): MinimumCutResult;
export function minimumCut(grid: Grid, query: MinimumCutQuery, options?: unknown): MinimumCutResult {
  const graph = graphOf(grid);
  checkNoOptions(options, 'minimumCut');
  const { legs, blockable } = readProblem(graph, query, 'minimumCut', ['candidates']);
  if (graph.reach > 0) {
    const rule = graph.rules.unitSize > 1 ? 'unitSize' : 'clearance';
    throw new GridrouteError(
      'UNSUPPORTED',
      `minimumCut needs a unit of one cell, but under ${rule} ${graph.rules[rule]} one wall shuts several positions`,
    );
  }
  const cut = new CellFlow(graph, legs[0], blockable).cut();
  if (!cut) return { status: 'uncuttable' };
  return cut.length > 0 ? { status: 'found', cells: inReadingOrder(graph, cut) } : unreachable(graph, legs);
}
