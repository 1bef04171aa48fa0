import { createGrid, detours, findPath, gridFromText } from 'gridroute';
import { expect, test } from 'vitest';
import { forSeeds } from '../support/random.ts';
import { expectCost, near } from '../support/validate.ts';
import { allCells, editorOf, gridOf, randomEdit, randomWorld, withWalls } from '../support/world.ts';
import { freeCells, pathCost, randomCase, searchedCost } from './oracle.ts';

function expectDetours(answer, baseCost, cells, costWithout) {
  if (baseCost === Infinity) return expect(answer.status).toBe('unreachable');
  const wanted = cells.map((cell) => ({ cell, cost: costWithout(cell) })).filter(({ cost }) => !near(cost, baseCost));
  expectCost(answer.baseCost, baseCost);
  expect(answer.cells.map(({ cell }) => cell)).toEqual(wanted.map(({ cell }) => cell));
  for (const [i, { cost }] of wanted.entries()) expectCost(answer.cells[i].cost ?? Infinity, cost);
  expect(JSON.parse(JSON.stringify(answer))).toEqual(answer);
}

test('equals block-and-search under every rule, and after edits', () => {
  forSeeds(80, (roll) => {
    const { world, ends } = randomCase(roll, { maxSide: 7 });
    const grid = gridOf(world);
    for (let round = 0; round < 2; round++) {
      const costWithout = (cell) => pathCost(withWalls(world, [cell]), ends);
      expectDetours(detours(grid, ends), pathCost(world, ends), freeCells(world, ends), costWithout);
      for (let edits = 0; edits < 3; edits++) randomEdit(roll, world, grid);
    }
  });
});

test('equals a search for each cell on larger maps, where branches are long', () => {
  forSeeds(35, (roll) => {
    const { world, ends } = randomCase(roll, { width: 18, height: 14 });
    const grid = gridOf(world);
    const costWithout = (cell) => searchedCost(grid, ends, [cell]);
    expectDetours(detours(grid, ends), pathCost(world, ends), freeCells(world, ends), costWithout);
  });
});

test('a cell beside a diagonal step breaks it, unless corners may be cut', () => {
  const ends = { from: { x: 0, y: 0 }, to: { x: 1, y: 1 } };
  expect(detours(createGrid(2, 2, { moves: 8 }), ends).cells).toEqual([
    { cell: { x: 1, y: 0 }, cost: 2 },
    { cell: { x: 0, y: 1 }, cost: 2 },
  ]);
  expect(detours(createGrid(2, 2, { moves: 8, cornerCutting: 'one-wall' }), ends).cells).toEqual([]);
});

test('a cell that seals the path costs null', () => {
  const grid = gridFromText('S.F');
  expect(detours(grid, { from: grid.markers('S'), to: grid.markers('F') })).toEqual({
    status: 'found',
    baseCost: 2,
    cells: [{ cell: { x: 1, y: 0 }, cost: null }],
  });
});

test('rounding on a long path is not taken for a detour', () => {
  const grid = createGrid(3000, 400, { moves: 8, cornerCutting: 'always' });
  const ends = { from: { x: 0, y: 0 }, to: { x: 2999, y: 399 } };
  const answer = detours(grid, ends);
  expect(answer.cells).toEqual([]);
  expectCost(answer.baseCost, findPath(grid, ends).cost);
});

test('a short path on a large map, which is priced from the cells near it, equals a search for each cell', () => {
  forSeeds(40, (roll) => {
    const world = randomWorld(roll, { width: 130, height: 130, edges: false, weighted: roll.chance(0.2) });
    const grid = gridOf(world);
    // A fence with one gate, so that the path round is short, long or missing.
    const reach = roll.pick([3, 12, 30, 64, 65]);
    const gate = Math.ceil(2 * (world.rules.unitSize ?? world.rules.clearance ?? 0));
    for (let y = Math.max(0, 65 - reach); y < 65 + reach; y++) {
      if (y < 65 || y > 65 + gate) editorOf(grid).setCost({ x: 65, y }, Infinity);
    }
    const ends = { from: { x: 61, y: roll.between(64, 67) }, to: { x: 68, y: roll.between(64, 67) } };
    const answer = detours(grid, ends);
    const isNear = ({ x, y }) => Math.abs(x - 65) < 3 && Math.abs(y - 66) < 3;
    const cells = allCells(world).filter((cell) => isNear(cell) && grid.costAt(cell) < Infinity);
    if (answer.cells) answer.cells = answer.cells.filter(({ cell }) => isNear(cell));
    expectDetours(answer, searchedCost(grid, ends), cells, (cell) => searchedCost(grid, ends, [cell]));
  });
});
