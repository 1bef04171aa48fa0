import { expect, test } from 'vitest';
import { movementOf } from '../../src/grid/grid.ts';
import { buildGuide } from '../../src/indexes/components/query.ts';
import { openIndex } from '../../src/indexes/tables.ts';
import { nodeAt } from '../../src/topology/cell.ts';
import { forSeeds } from '../support/random.ts';
import { gridOf, randomOpenCell, randomWorld, worldOf } from '../support/world.ts';
import { expectExactFrom, finish, withWildCosts } from './support.ts';

const guideOf = (movement) => openIndex(movement, finish(buildGuide(movement, {})));

function expectExact(roll, world) {
  const movement = movementOf(gridOf(world));
  const index = guideOf(movement);
  for (let round = 0; round < 2; round++) expectExactFrom(roll, world, movement, index, randomOpenCell(roll, world));
}

test('a guided search equals the naive one under every rule', () => {
  forSeeds(300, (roll) => expectExact(roll, randomWorld(roll)));
});

test('costs that a table must round or cap stay exact', () => {
  forSeeds(150, (roll) => expectExact(roll, withWildCosts(roll, randomWorld(roll))));
});

test('a goal in another region, or behind a one-way door, is refused without a search', () => {
  const row = Array.from({ length: 41 }, (_, x) => (x === 30 ? Infinity : 1 + (x % 3)));
  const world = worldOf([row]);
  world.edges.push({ from: { x: 19, y: 0 }, to: { x: 20, y: 0 } });
  const movement = movementOf(gridOf(world));
  const index = guideOf(movement);
  const at = (x) => nodeAt(movement, x, 0);
  index.space.trace = [];
  expect([index.cost(at(5), at(35)), index.cost(at(5), at(25))]).toEqual([Infinity, Infinity]);
  expect(index.space.trace.length).toBeLessThanOrEqual(1);
  expect(index.cost(at(21), at(18))).toBe(6);
});
