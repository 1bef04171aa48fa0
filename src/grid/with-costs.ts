import type { Cell } from '../topology/cell.js';
import { withRules } from './copy.js';
import type { Grid } from './grid.js';

/** An independent copy in which each open cell has the cost that `costOf` gives. O(cells). */
export function withCosts(grid: Grid, costOf: (cost: number, cell: Cell) => number): Grid {
  // An edit takes longer for a large unit, so the unit comes back only after the last.
  const { unitSize, clearance } = grid.rules;
  const copy = withRules(grid, { unitSize: 1, clearance: 0 });
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const before = grid.costAt({ x, y });
      const after = before === Infinity ? before : costOf(before, { x, y });
      if (after !== before) copy.setCost({ x, y }, after);
    }
  }
  return withRules(copy, { unitSize, clearance });
}
