import { createGrid, gridFromText, minimumCut } from 'gridroute';
import { expect, test } from 'vitest';
import { forSeeds } from '../support/random.ts';
import { allCells, gridOf, withWalls } from '../support/world.ts';
import { choices, freeCells, pathCost, randomCase } from './oracle.ts';

test('the cut shuts the path and no smaller one does, under every rule for a unit of one cell', () => {
  forSeeds(160, (roll) => {
    const { world, ends } = randomCase(roll, { maxSide: 5, bigUnit: false });
    const candidates = roll.chance(0.4) ? allCells(world).filter(() => roll.chance(0.7)) : undefined;
    // The next test covers forbidden steps beside diagonals.
    if (world.rules.moves === 8) world.edgeCosts = world.edgeCosts.filter(({ cost }) => cost < Infinity);
    const answer = minimumCut(gridOf(world), { ...ends, candidates });
    const free = freeCells(world, { ...ends, candidates });
    const shuts = (walls) => pathCost(withWalls(world, walls), ends) === Infinity;
    if (shuts([])) return expect(answer.status).toBe('unreachable');
    if (!shuts(free)) return expect(answer).toEqual({ status: 'uncuttable' });
    expect(freeCells(world, { ...ends, candidates: answer.cells })).toEqual(answer.cells);
    expect(free).toEqual(expect.arrayContaining(answer.cells));
    expect(shuts(answer.cells)).toBe(true);
    expect([...choices(free, answer.cells.length - 1)].some(shuts)).toBe(false);
  });
});

test('forbidden steps are refused only where they leave a diagonal with no straight path round it', () => {
  const grid = createGrid(2, 2, { moves: 8 });
  const query = { from: { x: 0, y: 0 }, to: { x: 1, y: 1 } };
  grid.setEdgeCost(query.from, { x: 1, y: 0 }, Infinity);
  expect(minimumCut(grid, query).cells).toEqual([{ x: 0, y: 1 }]);
  grid.setEdgeCost(query.from, { x: 0, y: 1 }, Infinity);
  expect(() => minimumCut(grid, query)).toThrow('a diagonal whose straight steps cost Infinity');
});

test('flow that took the short path first is sent back along it', () => {
  // The shortest path runs along the middle, and so blocks both of the two paths that share no cell.
  const grid = gridFromText(['#.......', '#.#####.', 'S......F', '.#####.#', '.......#'].join('\n'));
  const { cells } = minimumCut(grid, { from: grid.markers('S'), to: grid.markers('F') });
  expect(cells).toEqual([
    { x: 1, y: 2 },
    { x: 0, y: 3 },
  ]);
});

test('a whole edge of starts is cut by the column next to it', () => {
  const column = (x) => Array.from({ length: 90 }, (_, y) => ({ x, y }));
  expect(minimumCut(createGrid(90, 90, { moves: 8 }), { from: column(0), to: column(89) }).cells).toEqual(column(1));
});

test.each([{ unitSize: 2 }, { clearance: 0.6 }])('it refuses a large unit: %o', (rules) => {
  expect(() => minimumCut(createGrid(9, 9, rules), { from: { x: 2, y: 2 }, to: { x: 6, y: 6 } })).toThrow(
    expect.objectContaining({ code: 'UNSUPPORTED', message: expect.stringContaining(Object.keys(rules)[0]) }),
  );
});

test('a start on a goal cannot be cut off', () => {
  const cell = { x: 1, y: 1 };
  expect(minimumCut(createGrid(3, 3), { from: cell, to: cell })).toEqual({ status: 'uncuttable' });
});
