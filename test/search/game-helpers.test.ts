import assert from 'node:assert/strict';
import {
  connected,
  createGrid,
  findPath,
  gridFromArray,
  gridFromText,
  nearestOpen,
  pathLength,
  profile,
} from 'gridroute';
import { expect, test, vi } from 'vitest';
import { finders } from '../../src/search/finder.ts';
import { distanceBetween } from '../support/geometry.ts';
import { canStand, naiveCosts } from '../support/naive.ts';
import { forSeeds } from '../support/random.ts';
import { expectRefusal } from '../support/refusal.ts';
import { expectCost } from '../support/validate.ts';
import { allCells, gridOf, randomCell, randomEdit, randomOpenCell, randomWorld } from '../support/world.ts';

const at = (x, y) => ({ x, y });

test('gridFromArray reads rows from a flat list', () => {
  const grid = gridFromArray(Uint8Array.of(0, 1, 0, 0, 0, 0), { width: 3, moves: 8 });
  expect([grid.height, grid.costAt(at(1, 0)), grid.costAt(at(1, 1)), grid.rules.moves]).toEqual([2, Infinity, 1, 8]);
  expect(
    gridFromArray([5, 6, 7, 8], { width: 2, cost: (tile, x, y) => 100 * tile + 10 * x + y }).costAt(at(0, 1)),
  ).toBe(701);
  expect(gridFromArray('...S', { width: 2, cost: () => 1 }).markers('S')).toEqual([at(1, 1)]);
  expectRefusal(
    () => gridFromArray([0, 0, 0], { width: 2 }),
    'RAGGED_ROWS',
    /3 values do not make whole rows of width 2/,
  );
  expectRefusal(() => gridFromArray([0, 0, 0, 7], { width: 2 }), 'BAD_COST', /values\[3\], at \(1, 1\), is 7/);
  expectRefusal(() => gridFromArray([0], {}), 'BAD_ARGUMENT', /width must be/);
  expectRefusal(() => gridFromArray([], { width: 2 }), 'EMPTY_MAP', /empty/);
});

test('contains is true of exactly the cells that the other calls take', () => {
  const cells = [at(0, 0), at(2, 1), at(3, 1), at(2, 2), at(-1, 0), at(0.5, 0), at(NaN, 0), null];
  expect(cells.filter((cell) => createGrid(3, 2, { wrap: 'x' }).contains(cell))).toEqual(cells.slice(0, 2));
});

test('fill sets an area, or nothing at all', () => {
  const grid = createGrid(4, 3);
  const view = profile(grid);
  const area = { x: 1, y: 1, width: 2, height: 2 };
  grid.fill(area, 5);
  expectRefusal(() => grid.fill({ ...area, width: 4 }, 7), 'OUT_OF_BOUNDS', /outside the 4×3 map/);
  expectRefusal(() => grid.fill(area, 0), 'BAD_COST', /of the area/);
  expectRefusal(() => view.fill(area, 7), 'UNSUPPORTED', /profile/);
  expect([0, 1, 2].map((y) => [0, 1, 2, 3].map((x) => view.costAt(at(x, y))).join(''))).toEqual([
    '1111',
    '1551',
    '1551',
  ]);
});

test('nearestOpen, connected and pathLength agree with naive versions under every rule', () => {
  forSeeds(300, (roll) => {
    const world = randomWorld(roll, { maxSide: 10, density: roll.pick([0.1, 0.4, 0.95]) });
    const grid = gridOf(world);
    for (let round = 0; round < 4; round++) {
      const cell = randomCell(roll, world);
      const byDistance = (a, b) => distanceBetween(world, cell, a) - distanceBetween(world, cell, b);
      const places = allCells(world).filter((other) => canStand(world, other));
      assert.deepEqual(nearestOpen(grid, cell), places.sort(byDistance)[0] ?? null);
      const from = randomOpenCell(roll, world);
      const costs = naiveCosts(world, from);
      for (const to of allCells(world)) assert.equal(connected(grid, { from, to }), costs[to.y][to.x] < Infinity);
      const { path } = findPath(grid, { from, to: cell });
      if (path && world.portals.length === 0) {
        const length = path.slice(1).reduce((sum, to, i) => sum + distanceBetween(world, path[i], to), 0);
        expectCost(pathLength(grid, path), length);
        expectCost(pathLength(grid, findPath(grid, { from, to: cell }, { detail: 'turns' }).path), length);
      }
      if (roll.chance(0.5)) randomEdit(roll, world, grid);
    }
  });
});

test('a portal hop has no length', () => {
  const grid = gridFromText('..#..');
  grid.addPortal(at(1, 0), at(3, 0), 7);
  expect(pathLength(grid, findPath(grid, { from: at(0, 0), to: at(4, 0) }).path)).toBe(2);
});

test('many calls of connected on an unchanged map stop searching', () => {
  const grid = createGrid(100, 100);
  const searches = vi.spyOn(finders, 'take');
  for (let i = 0; i < 1000; i++) assert(connected(grid, { from: at(i % 100, 0), to: at(99, 99) }));
  expect(searches.mock.calls.length).toBeLessThan(100);
  searches.mockRestore();
});
