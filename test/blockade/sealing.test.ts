import { createGrid, gridFromText, sealingCells, wouldSeal } from 'gridroute';
import { expect, test } from 'vitest';
import { forSeeds } from '../support/random.ts';
import { gridOf, randomCell, sameCell, withWalls } from '../support/world.ts';
import { freeCells, randomCase, searchedCost, served } from './oracle.ts';

const seals = (world, ends, walls) => served(withWalls(world, walls), ends).length < served(world, ends).length;

test.each([
  ['every rule', { maxSide: 6 }],
  ['one-way moves', { maxSide: 6, edges: true, portals: true, bigUnit: false }],
])('sealingCells equals block-and-search under %s', (_, traits) => {
  forSeeds(80, (roll) => {
    const { world, ends } = randomCase(roll, traits);
    const wanted = freeCells(world, ends).filter((cell) => seals(world, ends, [cell]));
    const grid = gridOf(world);
    sealingCells(grid, { from: ends.to, to: ends.from });
    expect(sealingCells(grid, ends)).toEqual(wanted);
  });
});

test('sealingCells equals a search for each cell on larger maps with one-way moves', () => {
  forSeeds(40, (roll) => {
    const traits = { width: 14, height: 12, edges: true, density: 0.25, bigUnit: false };
    const { world, ends } = randomCase(roll, traits);
    const grid = gridOf(world);
    const starts = served(world, ends);
    const cutsOff = (cell) => starts.some((from) => searchedCost(grid, { ...ends, from }, [cell]) === Infinity);
    expect(sealingCells(grid, ends)).toEqual(freeCells(world, ends).filter(cutsOff));
  });
});

test('wouldSeal equals block-and-search, and leaves the grid as it was', () => {
  forSeeds(200, (roll) => {
    const { world, ends } = randomCase(roll, { maxSide: 6 });
    const grid = gridOf(world);
    const before = sealingCells(grid, ends);
    const cells = Array.from({ length: roll.below(7) }, () => randomCell(roll, world));
    const walls = freeCells(world, ends).filter((cell) => cells.some((other) => sameCell(cell, other)));
    expect(wouldSeal(grid, { ...ends, cells })).toBe(seals(world, ends, walls));
    expect(sealingCells(grid, ends)).toEqual(before);
    expect(world.costs.map((row, y) => row.map((_, x) => grid.costAt({ x, y })))).toEqual(world.costs);
  });
});

test('a cell beside a diagonal step seals the path only where the step needs it', () => {
  const ends = { from: { x: 0, y: 0 }, to: { x: 1, y: 1 } };
  const cellsUnder = (cornerCutting) => sealingCells(gridFromText('..\n#.', { moves: 8, cornerCutting }), ends);
  expect(cellsUnder('never')).toEqual([{ x: 1, y: 0 }]);
  expect(cellsUnder('one-wall')).toEqual([{ x: 1, y: 0 }]);
  expect(cellsUnder('always')).toEqual([]);
});

test.each([false, true])('a very long corridor needs no deep stack (one-way: %s)', (oneWay) => {
  const grid = createGrid(60_000, 1);
  if (oneWay) grid.blockEdge({ x: 1, y: 0 }, { x: 0, y: 0 });
  expect(sealingCells(grid, { from: { x: 0, y: 0 }, to: { x: 59_999, y: 0 } }).length).toBe(59_998);
});
