import { createGrid, gridFromText, reachable } from 'gridroute';
import { expect, test } from 'vitest';
import { naiveCosts } from '../../support/naive.ts';
import { forSeeds } from '../../support/random.ts';
import { expectCost } from '../../support/validate.ts';
import { allCells, gridOf, randomEdit, randomOpenCell, randomWorld } from '../../support/world.ts';

const from = { x: 0, y: 0 };

test('it lists what the naive search reaches within the budget, cheapest first', () => {
  forSeeds(200, (roll) => {
    const world = randomWorld(roll, { maxSide: 9 });
    const grid = gridOf(world);
    for (const budget of [0, 8 * roll.fraction(), Infinity]) {
      const starts = Array.from({ length: roll.between(1, 2) }, () => randomOpenCell(roll, world));
      const costs = naiveCosts(world, starts);
      const reached = reachable(grid, { from: starts, budget });
      reached.forEach(({ cell, cost }, i) => {
        expectCost(cost, costs[cell.y][cell.x]);
        expect(cost >= (reached[i - 1]?.cost ?? 0)).toBe(true);
      });
      expect(reached.map(({ cell }) => cell).sort((a, b) => a.y - b.y || a.x - b.x)).toEqual(
        allCells(world).filter(({ x, y }) => costs[y][x] <= budget && costs[y][x] < Infinity),
      );
      randomEdit(roll, world, grid);
    }
  });
});

test('a cell that costs exactly the budget is in, and a start in a wall reaches nothing', () => {
  const grid = gridFromText('.~.', { costs: { '~': 3 } });
  expect(reachable(grid, { from, budget: 3 }).map(({ cost }) => cost)).toEqual([0, 3]);
  expect(reachable(gridFromText('#.'), { from, budget: 3 })).toEqual([]);
});

test.each([
  [[{ from }], 'BAD_ARGUMENT'],
  [[{ from, budget: -1 }], 'BAD_ARGUMENT'],
  [[{ from, budget: Number.NaN }], 'BAD_ARGUMENT'],
  [[{ from: [], budget: 1 }], 'BAD_ARGUMENT'],
  [[{ from, budget: 1, turnCost: 1 }], 'UNKNOWN_OPTION'],
  [[{ from, budget: 1 }, { turnCost: 1 }], 'UNKNOWN_OPTION'],
])('%j is refused', (given, code) => {
  expect(() => reachable(createGrid(2, 2), ...given)).toThrow(expect.objectContaining({ code }));
});
