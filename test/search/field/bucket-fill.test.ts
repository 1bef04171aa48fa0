import assert from 'node:assert/strict';
import { expect, test } from 'vitest';
import { movementOf } from '../../../src/grid/grid.ts';
import { bucketFill, bucketsSuit } from '../../../src/search/field/bucket-fill.ts';
import { Flood } from '../../../src/search/flood/flood.ts';
import { nodeAt } from '../../../src/topology/cell.ts';
import { forSeeds } from '../../support/random.ts';
import { gridOf, randomCell, randomWorld } from '../../support/world.ts';

test('where a bucket fill is chosen, it equals a flood to the bit', () => {
  let swept = 0;
  forSeeds(300, (roll) => {
    const world = randomWorld(roll, { maxSide: 30, portals: false, wrap: false, edgeCosts: false });
    const [least, spread] = [roll.pick([5e-324, 1e-200, 0.1, 1, 1e280]), roll.pick([1e-9, 4, 120, 250, 1000])];
    const draw = () => least * (1 + spread * roll.pick([0, 1, roll.fraction()]));
    world.costs = world.costs.map((row) => row.map((cost) => (cost < Infinity ? draw() : cost)));
    const movement = movementOf(gridOf(world));
    const cells = Array.from({ length: roll.pick([1, 5]) }, () => randomCell(roll, world));
    const goals = new Set(cells.map(({ x, y }) => nodeAt(movement, x, y)));
    const nodes = [...goals].filter((node) => movement.stand[node]);
    const seeds = { nodes, costs: nodes.map(() => 0) };
    if (!bucketsSuit(movement, seeds)) return;
    const flood = new Flood(movement);
    flood.start(goals, 'backward');
    flood.run(Infinity);
    const dist = new Float64Array(movement.size);
    bucketFill(movement, seeds, dist);
    assert.deepEqual(dist, flood.dist);
    swept++;
  });
  expect(swept).toBeGreaterThan(100);
});
