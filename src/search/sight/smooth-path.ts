import { checkKeys } from '../../core/check.js';
import { type Grid, movementOf } from '../../grid/grid.js';
import { whileAvoiding } from '../../movement/trial-walls.js';
import { type Cell, cellOf } from '../../topology/cell.js';
import type { SightOptions } from './line-of-sight.js';
import { pullString } from './string-pulling.js';
import { walksOf } from './walks.js';

/**
 * Turns a path of cells or of turning points into any-angle waypoints. Each has a line of sight to the next, or is the
 * entrance of a portal hop of the path. By length within each cell times that cell's cost, the path never costs more.
 * The waypoints are cells of the path, both ends among them. O(n log n) for a path of n cells, as a rule.
 */
export function smoothPath(grid: Grid, path: readonly Cell[], options: SightOptions = {}): Cell[] {
  const movement = movementOf(grid);
  checkKeys(options, ['avoid'], 'the options of smoothPath');
  const cells: Cell[] = [];
  whileAvoiding(movement, options.avoid, () => {
    for (const walk of walksOf(movement, path)) {
      for (const node of pullString(movement, walk)) cells.push(cellOf(movement, node));
    }
  });
  return cells;
}
