import { checkKeys } from '../core/check.js';
import { createJob, drain } from '../core/job.js';
import { type Grid, movementOf } from '../grid/grid.js';
import { type Cell, nodesOfList } from '../topology/cell.js';
import { fastestMeasure } from './costs/fastest-measure.js';
import { fillTables } from './costs/measure.js';
import { avoiding } from './instances/request.js';
import { checkLimit, MAX_TABLE_CELLS } from './limits.js';

/**
 * `table[i][j]`: the cost of the cheapest path from `cells[i]` to `cells[j]`. It is Infinity where there is none, and
 * so all along the row and the column of a cell in a wall. At most one search for each cell.
 */
export function distanceTable(
  grid: Grid,
  cells: readonly Cell[],
  options: { avoid?: readonly Cell[] } = {},
): number[][] {
  const own = movementOf(grid);
  checkKeys(options, ['avoid'], 'the options of distanceTable');
  if (Array.isArray(cells)) checkLimit(cells.length, MAX_TABLE_CELLS, 'cells in a table');
  const nodes = nodesOfList(own, cells, 'cells');
  const matrix = new Float64Array(nodes.length ** 2).fill(Infinity);
  const movement = avoiding(own, options.avoid);
  const measure = fastestMeasure(
    movement,
    nodes.filter((node) => movement.stand[node]),
  );
  drain(createJob(() => fillTables(movement, [{ nodes, matrix }], measure)));
  return nodes.map((_, from) => nodes.map((_, to) => matrix[from * nodes.length + to]));
}
