import { findPath, gridFromRows } from 'gridroute';
import { expect, test } from 'vitest';
import { forSeeds } from '../support/random.ts';

const SIDE = 120;
const HUGE = 1e13;

/** Costs of 1 to 3, where the only move out of the start enters a cell of cost `gate`. */
function gated(rows, gate) {
  const cost = (value, x, y) => (x === 0 && y === 1 ? Infinity : x === 1 && y === 0 ? gate : value);
  return gridFromRows(rows, { cost });
}

test.each([{}, { prefer: 'fewest-turns' }, { prefer: 'straight-line' }])(
  'a huge cost that every path pays blurs no later choice, with %o',
  (options) => {
    forSeeds(3, (roll) => {
      const rows = Array.from({ length: SIDE }, () => Array.from({ length: SIDE }, () => roll.between(1, 3)));
      const query = { from: { x: 0, y: 0 }, to: { x: SIDE - 1, y: SIDE - 1 } };
      const best = findPath(gated(rows, 1), query).cost - 1 + HUGE;
      const grid = gated(rows, HUGE);
      expect(findPath(grid, query, options).cost).toBe(best);
      expect(findPath(grid, query, { ...options, maxCost: best }).cost).toBe(best);
      expect(findPath(grid, query, { ...options, maxCost: best - 1 }).status).toBe('stopped');
    });
  },
);
