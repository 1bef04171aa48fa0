import assert from 'node:assert/strict';
import { createGrid, gridFromText, hasLineOfSight } from 'gridroute';
import { expect, test } from 'vitest';
import { canStand } from '../../support/naive.ts';
import { forSeeds } from '../../support/random.ts';
import { allCells, gridOf, randomCell, randomWorld, withWalls } from '../../support/world.ts';
import { naiveSight } from './geometry.ts';

const sees = (grid, x, y, toX, toY) => hasLineOfSight(grid, { from: { x, y }, to: { x: toX, y: toY } });

test('it agrees with plain geometry under every rule', () => {
  const answers = { true: 0, false: 0 };
  forSeeds(500, (roll) => {
    const rules = roll.pick([{}, {}, { unitSize: roll.between(2, 3) }, { clearance: roll.pick([0.2, 0.5, 0.9, 1.6]) }]);
    const world = randomWorld(roll, { maxSide: 14, bigUnit: false, density: roll.pick([0.02, 0.05, 0.2]), rules });
    const grid = gridOf(world);
    const places = [randomCell(roll, world), ...allCells(world).filter((cell) => canStand(world, cell))];
    for (let i = 0; i < 25; i++) {
      const query = { from: roll.pick(places), to: roll.pick(places) };
      const avoid = roll.chance(0.2) ? [randomCell(roll, world), randomCell(roll, world)] : undefined;
      const expected = naiveSight(withWalls(world, avoid ?? []), query.from, query.to);
      assert.equal(hasLineOfSight(grid, query, { avoid }), expected, JSON.stringify(query));
      answers[expected]++;
    }
  });
  expect(Math.min(answers.true, answers.false)).toBeGreaterThan(3000);
});

test.each([
  [{ moves: 4 }, false, false],
  [{ moves: 8 }, false, false],
  [{ moves: 8, cornerCutting: 'one-wall' }, true, false],
  [{ moves: 8, cornerCutting: 'always' }, true, true],
])('a line through the very corner of walls follows %j', (rules, pastOne, betweenTwo) => {
  expect(sees(gridFromText('..#.\n....', rules), 0, 0, 3, 1)).toBe(pastOne);
  expect(sees(gridFromText('..#.\n.#..', rules), 0, 0, 3, 1)).toBe(betweenTwo);
});

test('a blocked edge stops a line in its own direction only, and a portal helps none', () => {
  const grid = createGrid(5, 2);
  grid.blockEdge({ x: 0, y: 0 }, { x: 1, y: 0 });
  grid.addPortal({ x: 0, y: 0 }, { x: 4, y: 1 }, 0);
  expect([sees(grid, 0, 0, 4, 1), sees(grid, 4, 1, 0, 0)]).toEqual([false, true]);
});

test('a wall that the centre misses still stops a square or round body', () => {
  const map = '.....\n.....\n#....';
  expect(sees(gridFromText(map), 0, 0, 3, 1)).toBe(true);
  expect(sees(gridFromText(map, { unitSize: 2 }), 0, 0, 3, 1)).toBe(false);
  expect(sees(gridFromText('.....\n#....', { clearance: 0.3 }), 0, 0, 4, 1)).toBe(true);
  expect(sees(gridFromText('.....\n#....', { clearance: 0.4 }), 0, 0, 4, 1)).toBe(false);
});

test.each([1e-9, 0.3, 0.5])('a round unit of %d never slips between walls that touch at a corner', (clearance) => {
  const rules = { moves: 8, cornerCutting: 'always', clearance };
  expect(sees(gridFromText('.#\n#.', rules), 0, 0, 1, 1)).toBe(false);
  expect(sees(gridFromText('..#.\n.#..', rules), 0, 0, 3, 1)).toBe(false);
  expect(sees(gridFromText('.#\n..', rules), 0, 0, 1, 1)).toBe(true);
});

test('bad input is refused', () => {
  const grid = createGrid(2, 2);
  const from = { x: 0, y: 0 };
  expect(() => sees(grid, 0, 0, 2, 0)).toThrow('to (2, 0) is outside');
  expect(() => hasLineOfSight(grid, { from, to: from, avoid: [] })).toThrow('unknown option "avoid"');
  expect(() => hasLineOfSight(grid, { from, to: from }, { within: 1 })).toThrow('unknown option "within"');
});
