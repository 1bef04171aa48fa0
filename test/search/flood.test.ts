import { test } from 'vitest';
import { nodeAt } from '../../src/grid/cell.ts';
import { graphOf } from '../../src/grid/grid.ts';
import { Flood } from '../../src/search/flood.ts';
import { naiveCost, naiveCosts } from '../support/naive.ts';
import { forSeeds } from '../support/random.ts';
import { expectCost } from '../support/validate.ts';
import { allCells, gridOf, randomEdit, randomOpenCell, randomWorld } from '../support/world.ts';

test('a flood equals the naive search, both ways, under every rule and after edits', () => {
  forSeeds(300, (roll) => {
    const world = randomWorld(roll, { maxSide: 9 });
    const grid = gridOf(world);
    const graph = graphOf(grid);
    const flood = new Flood(graph);
    for (let round = 0; round < 3; round++) {
      const [source, other] = [randomOpenCell(roll, world), randomOpenCell(roll, world)];
      const costs = naiveCosts(world, source);
      flood.start([nodeAt(graph, source.x, source.y)], 'forward');
      while (!flood.run(5));
      for (const { x, y } of allCells(world)) expectCost(flood.dist[nodeAt(graph, x, y)], costs[y][x]);
      flood.start([nodeAt(graph, source.x, source.y)], 'backward');
      flood.run(Infinity);
      expectCost(flood.dist[nodeAt(graph, other.x, other.y)], naiveCost(world, other, source));
      for (let edits = 0; edits < 5; edits++) randomEdit(roll, world, grid);
    }
  });
});
