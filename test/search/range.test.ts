import { createGrid, findPath, gridFromText } from 'gridroute';
import { expect, test } from 'vitest';
import { expectAnswer } from '../support/path-oracle.ts';
import { forSeeds } from '../support/random.ts';
import { expectRefusal } from '../support/refusal.ts';
import { gridOf, randomCell, randomOpenCell, randomWorld } from '../support/world.ts';

const at = (x, y) => ({ x, y });

test('a large unit measures from its whole body, as its mirror image does', () => {
  const ask = (map, from, to) => findPath(gridFromText(map, { unitSize: 2 }), { from, to }, { within: 1 }).cost;
  expect([ask('...#\n...#', at(0, 0), at(3, 0)), ask('#...\n#...', at(2, 0), at(0, 0))]).toEqual([1, 1]);
});

test('each metric has its own range', () => {
  const ask = (metric) => findPath(createGrid(9, 9), { from: at(0, 0), to: at(8, 8) }, { within: 3, metric }).cost;
  expect(['manhattan', 'straight', 'chebyshev'].map(ask)).toEqual([13, 12, 10]);
  expectRefusal(() => ask('euclid'), 'BAD_ARGUMENT', /metric must be "straight" or/);
});

test('an archer does not stop behind a wall, but shoots past other units', () => {
  const grid = gridFromText('..#..\n..#..\n.....');
  const query = { from: at(1, 0), to: at(4, 0) };
  expect(findPath(grid, query, { within: 4 }).cost).toBe(0);
  expect(findPath(grid, query, { within: 4, inSight: true, avoid: [query.to, at(3, 1)] }).path.at(-1)).toEqual(
    at(2, 2),
  );
});

test('ranges in sight agree with plain geometry under every rule', () => {
  forSeeds(400, (roll) => {
    const world = randomWorld(roll, { maxSide: 10 });
    const query = { from: randomOpenCell(roll, world), to: [randomCell(roll, world), randomCell(roll, world)] };
    const metric = roll.pick(['straight', 'manhattan', 'chebyshev']);
    const options = { within: roll.pick([1, 2, 3.5, 20]), metric, inSight: true, closest: roll.chance(0.3) };
    expectAnswer(findPath(gridOf(world), query, options), world, query, options);
  });
});
