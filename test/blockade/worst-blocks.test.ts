import { createGrid, gridFromText, worstBlocks } from 'gridroute';
import { expect, test } from 'vitest';
import { forSeeds } from '../support/random.ts';
import { expectCost } from '../support/validate.ts';
import { allCells, gridOf, randomOpenCell } from '../support/world.ts';
import { expectBlocks } from './expect-blocks.ts';
import { bestScore, pathCost, randomCase } from './oracle.ts';

test.each([
  { count: 1, seeds: 120, maxSide: 6, most: 36 },
  { count: 2, seeds: 80, maxSide: 6, most: 12 },
  { count: 3, seeds: 60, maxSide: 5, most: 9 },
  { count: 99, seeds: 40, maxSide: 5, most: 6 },
])('$count walls equal brute force under every rule', ({ count, seeds, maxSide, most }) => {
  forSeeds(seeds, (roll) => {
    const { world, ends } = randomCase(roll, { maxSide });
    const via = Array.from({ length: roll.pick([0, 0, 1, 2]) }, () => randomOpenCell(roll, world));
    const cells = allCells(world);
    const candidates = cells.length > most ? Array.from({ length: most }, () => roll.pick(cells)) : undefined;
    const query = { ...ends, via, candidates, count, keepAllStarts: roll.chance(0.4) };
    const answer = worstBlocks(gridOf(world), query);
    if (pathCost(world, query) === Infinity) return expect(answer.status).toBe('unreachable');
    expectBlocks(world, query, answer);
    expectCost(answer.cost, bestScore(world, query));
    expect(answer.optimal).toBe(true);
  });
});

test('three walls anywhere equal brute force on small plain maps', () => {
  forSeeds(6, (roll) => {
    const traits = { width: 5, height: 3, plain: true, weighted: false, density: 0.05, rules: { moves: 4 } };
    const { world, ends } = randomCase(roll, traits);
    const query = { ...ends, count: 3, keepAllStarts: roll.chance(0.5) };
    expectCost(worstBlocks(gridOf(world), query).cost ?? -1, bestScore(world, query));
  });
});

test('an answer that is cut short is still allowed, holds no idle wall, and repeats', () => {
  forSeeds(25, (roll, seed) => {
    const { world, ends } = randomCase(roll, { width: 10, height: 8 });
    const via = roll.chance(0.3) ? [randomOpenCell(roll, world)] : [];
    const query = { ...ends, via, count: roll.pick([5, 8, 1000]), keepAllStarts: roll.chance(0.5) };
    const effort = { maxWork: roll.pick([0, 3000, 100_000]), seed };
    const answer = worstBlocks(gridOf(world), query, effort);
    if (pathCost(world, query) < Infinity) expectBlocks(world, query, answer);
    expect(worstBlocks(gridOf(world), query, effort)).toEqual(answer);
  });
});

const ends = (grid) => ({ from: grid.markers('S'), to: grid.markers('F') });

test('of equally good single walls, the first in reading order is taken', () => {
  const grid = gridFromText('F...S\n.....');
  expect(worstBlocks(grid, ends(grid))).toMatchObject({ blocks: [{ x: 1, y: 0 }], baseCost: 4, cost: 6 });
});

test('no wall is placed where none adds cost, or none may be', () => {
  const none = { status: 'found', blocks: [], cost: 4, baseCost: 4, optimal: true };
  const open = gridFromText('S..\n...\n..F');
  const line = gridFromText('S...F\n.....');
  expect(worstBlocks(open, ends(open))).toMatchObject(none);
  expect(worstBlocks(line, { ...ends(line), count: 0 })).toMatchObject(none);
  expect(worstBlocks(line, { ...ends(line), count: 4, candidates: [] })).toMatchObject(none);
});

test('keepAllStarts spares a start that could be walled in, and ignores one that already is', () => {
  const grid = gridFromText('S.F....S#S');
  expect(worstBlocks(grid, ends(grid))).toMatchObject({ blocks: [{ x: 1, y: 0 }], cost: 5 });
  expect(worstBlocks(grid, { ...ends(grid), keepAllStarts: true })).toMatchObject({ blocks: [], cost: 2 });
});

test('a count above the number of candidates is proved, however many they are', () => {
  const candidates = Array.from({ length: 30 * 29 }, (_, i) => ({ x: 5 + (i % 30), y: Math.floor(i / 30) }));
  const query = { from: { x: 0, y: 0 }, to: { x: 39, y: 0 }, candidates, count: 10_000 };
  const answer = worstBlocks(createGrid(40, 30), query);
  expect(answer).toMatchObject({ cost: 39 + 2 * 29, optimal: true });
});

test('a wide door is closed, though no single wall in it adds anything', () => {
  const grid = createGrid(60, 60);
  for (let y = 1; y < 60; y++) if (y < 50 || y > 55) grid.setCost({ x: 30, y }, Infinity);
  const query = { from: { x: 0, y: 47 }, to: { x: 59, y: 59 }, count: 6 };
  expect(worstBlocks(grid, query, { maxWork: 1e6 })).toMatchObject({ cost: 59 + 47 + 59, optimal: false });
});
