import { createGrid, findPath, gridFromText, minimumCut, profile, withRules } from 'gridroute';
import { expect, test } from 'vitest';
import { movementOf } from '../../src/grid/grid.ts';
import { wallRemovesOneNode } from '../../src/movement/wall-effects.ts';
import { neighboursOf } from '../support/geometry.ts';
import { dice, forSeeds } from '../support/random.ts';
import { expectRefusal } from '../support/refusal.ts';
import { allCells, gridOf, withWalls } from '../support/world.ts';
import { choices, freeCells, pathCost, randomCase } from './oracle.ts';

function expectSmallestCut(roll, world, ends) {
  const candidates = roll.chance(0.4) ? allCells(world).filter(() => roll.chance(0.7)) : undefined;
  const answer = minimumCut(gridOf(world), { ...ends, candidates });
  const free = freeCells(world, { ...ends, candidates });
  const shuts = (walls) => pathCost(withWalls(world, walls), ends) === Infinity;
  if (shuts([])) return expect(answer.status).toBe('unreachable');
  if (!shuts(free)) return expect(answer).toEqual({ status: 'uncuttable' });
  expect(freeCells(world, { ...ends, candidates: answer.cells })).toEqual(answer.cells);
  expect(free).toEqual(expect.arrayContaining(answer.cells));
  expect(shuts(answer.cells)).toBe(true);
  expect([...choices(free, answer.cells.length - 1)].some(shuts)).toBe(false);
}

test('the cut shuts the path and no smaller one does, under every rule for a unit of one cell', () => {
  forSeeds(160, (roll) => {
    const { world, ends } = randomCase(roll, { maxSide: 5, bigUnit: false });
    expectSmallestCut(roll, world, ends);
  });
});

test('so it does where many straight steps cost Infinity, and walls stop diagonals from beside', () => {
  const seeds = Number(process.env.SEEDS ?? 80);
  let searched = 0;
  forSeeds(seeds, (roll) => {
    const rules = { moves: 8, cornerCutting: roll.pick(['never', 'one-wall']) };
    const { world, ends } = randomCase(roll, { width: 4, height: 4, density: 0.05, bigUnit: false, rules });
    world.edgeCosts = allCells(world).flatMap((from) =>
      neighboursOf(world, from)
        .filter((to) => (to.x === from.x || to.y === from.y) && roll.chance(0.5))
        .map((to) => ({ from, to, cost: Infinity })),
    );
    if (!wallRemovesOneNode(movementOf(gridOf(world)))) searched++;
    expectSmallestCut(roll, world, ends);
  });
  expect(searched).toBeGreaterThan(seeds / 2);
});

test('a diagonal with no straight path round it is cut from beside, and the grid is left as it was', () => {
  const grid = createGrid(2, 2, { moves: 8 });
  const query = { from: { x: 0, y: 0 }, to: { x: 1, y: 1 } };
  grid.setEdgeCost(query.from, { x: 1, y: 0 }, Infinity);
  grid.setEdgeCost(query.from, { x: 0, y: 1 }, Infinity);
  expect(minimumCut(grid, query).cells).toHaveLength(1);
  expect(minimumCut(withRules(grid, { cornerCutting: 'one-wall' }), query).cells).toHaveLength(2);
  expect(findPath(grid, query).cost).toBe(Math.SQRT2);
});

test('a search that would be long is refused, and leaves no wall behind', () => {
  const roll = dice(1);
  const grid = profile(createGrid(40, 40, { moves: 8 }), {
    edgeCost: (from, to) => ((from.x === to.x || from.y === to.y) && roll.chance(0.8) ? Infinity : 0),
  });
  const column = (x) => Array.from({ length: 40 }, (_, y) => ({ x, y }));
  expectRefusal(() => minimumCut(grid, { from: column(0), to: column(39) }), 'LIMIT_EXCEEDED', /at least \d+ walls/);
  expect(movementOf(grid).open.filter(Boolean)).toHaveLength(1600);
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
