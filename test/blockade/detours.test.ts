import { detours } from 'gridroute';
import { expect, test } from 'vitest';
import { forSeeds } from '../support/random.ts';
import { expectCost, near } from '../support/validate.ts';
import { gridOf, randomEdit, withWalls } from '../support/world.ts';
import { freeCells, randomCase, wayCost } from './oracle.ts';

function expectDetours(answer, baseCost, cells, costWithout) {
  if (baseCost === Infinity) return expect(answer.status).toBe('unreachable');
  const wanted = cells.map((cell) => ({ cell, cost: costWithout(cell) })).filter(({ cost }) => !near(cost, baseCost));
  expectCost(answer.baseCost, baseCost);
  expect(answer.cells.map(({ cell }) => cell)).toEqual(wanted.map(({ cell }) => cell));
  for (const [i, { cost }] of wanted.entries()) expectCost(answer.cells[i].cost ?? Infinity, cost);
  expect(JSON.parse(JSON.stringify(answer))).toEqual(answer);
}

test('equals block-and-search under every rule, and after edits', () => {
  forSeeds(150, (roll) => {
    const { world, ends } = randomCase(roll, { maxSide: 7 });
    const grid = gridOf(world);
    for (let round = 0; round < 2; round++) {
      const costWithout = (cell) => wayCost(withWalls(world, [cell]), ends);
      expectDetours(detours(grid, ends), wayCost(world, ends), freeCells(world, ends), costWithout);
      for (let edits = 0; edits < 3; edits++) randomEdit(roll, world, grid);
    }
  });
});
