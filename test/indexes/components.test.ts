import { findPathJob } from 'gridroute';
import { expect, test } from 'vitest';
import { finish } from '../../src/core/job.ts';
import { movementOf } from '../../src/grid/grid.ts';
import { findComponents } from '../../src/indexes/components/build.ts';
import { openIndex } from '../../src/indexes/tables.ts';
import { dice, forSeeds } from '../support/random.ts';
import { gridOf, randomOpenCell, randomWorld } from '../support/world.ts';
import { expectExactFrom, workOf } from './support.ts';

function gridWithComponents(world) {
  const grid = gridOf(world);
  const movement = movementOf(grid);
  movement.index = openIndex(movement, finish(findComponents(movement)));
  return grid;
}

test('components never separate two cells that a path joins, under every rule', () => {
  forSeeds(300, (roll) => {
    const world = randomWorld(roll);
    expectExactFrom(roll, world, gridWithComponents(world), randomOpenCell(roll, world));
  });
});

test('a goal in another component is refused without a search', () => {
  const world = randomWorld(dice(1), { width: 100, height: 100, density: 0.1, plain: true, weighted: false });
  for (const row of world.costs)
    [row[0], row[50], row[99]] = [row.find(Number.isFinite), Infinity, row.find(Number.isFinite)];
  const query = { from: { x: 0, y: 0 }, to: [0, 99].map((y) => ({ x: 99, y })) };
  const job = findPathJob(gridWithComponents(world), query);
  expect([workOf(job), job.result]).toEqual([0, { status: 'unreachable', reason: 'no-way' }]);
  expect(workOf(findPathJob(gridOf(world), query))).toBeGreaterThan(1000);
});
