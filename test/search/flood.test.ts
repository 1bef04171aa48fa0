import assert from 'node:assert/strict';
import { test } from 'vitest';
import { movementOf } from '../../src/grid/grid.ts';
import { Moves } from '../../src/movement/moves.ts';
import { Flood } from '../../src/search/flood/flood.ts';
import { nodeAt } from '../../src/topology/cell.ts';
import { naiveCost, naiveCosts } from '../support/naive.ts';
import { forSeeds } from '../support/random.ts';
import { expectCost } from '../support/validate.ts';
import { allCells, gridOf, randomCell, randomEdit, randomOpenCell, randomWorld } from '../support/world.ts';

test('a flood equals the naive search, both ways, under every rule and after edits', () => {
  forSeeds(300, (roll) => {
    const world = randomWorld(roll, { maxSide: 9 });
    const grid = gridOf(world);
    const movement = movementOf(grid);
    const flood = new Flood(movement);
    for (let round = 0; round < 3; round++) {
      const [source, other] = [randomOpenCell(roll, world), randomOpenCell(roll, world)];
      const costs = naiveCosts(world, source);
      flood.start([nodeAt(movement, source.x, source.y)], 'forward');
      while (!flood.run(5));
      for (const { x, y } of allCells(world)) expectCost(flood.dist[nodeAt(movement, x, y)], costs[y][x]);
      flood.start([nodeAt(movement, source.x, source.y)], 'backward');
      flood.run(Infinity);
      expectCost(flood.dist[nodeAt(movement, other.x, other.y)], naiveCost(world, other, source));
      for (let edits = 0; edits < 5; edits++) randomEdit(roll, world, grid);
      movement.follow();
    }
  });
});

/** Bellman and Ford's search over the movement's own moves: the same sums as a flood's, in no clever order. */
function relaxAll(movement, sources, backward) {
  const buffer = new Moves();
  const moves = [];
  for (let from = 0; from < movement.size; from++) {
    for (let i = 0, count = movement.expand(from, buffer); i < count; i++) {
      moves.push({ from, to: buffer.nodes[i], cost: buffer.costs[i] });
    }
  }
  const dist = new Float64Array(movement.size).fill(Infinity);
  for (const source of sources) if (movement.stand[source]) dist[source] = 0;
  for (let changed = true; changed; moves.reverse()) {
    changed = false;
    for (const { from, to, cost } of moves) {
      const near = backward ? to : from;
      const far = backward ? from : to;
      if (dist[near] + cost >= dist[far]) continue;
      dist[far] = dist[near] + cost;
      changed = true;
    }
  }
  return dist;
}

const SPREADS = [
  (_, cost) => cost,
  (_, cost) => cost,
  (roll) => 1 + 9 * roll.fraction(),
  (roll) => 1 + 300 * roll.fraction(),
  (roll) => 1 + 1e-9 * roll.fraction(),
  (roll) => 10 ** roll.between(-20, 20),
  (roll) => roll.pick([5e-324, 1, 1e290]),
];

test('a flood settles each node once, in order and exact to the bit, however it is sliced and whatever ran before', () => {
  forSeeds(300, (roll) => {
    const world = randomWorld(roll, { maxSide: 36 });
    const spread = roll.pick(SPREADS);
    world.costs = world.costs.map((row) => row.map((cost) => (cost < Infinity ? spread(roll, cost) : cost)));
    const grid = gridOf(world);
    const movement = movementOf(grid);
    const flood = new Flood(movement);
    for (let round = 0; round < 3; round++) {
      const cells = Array.from({ length: roll.pick([1, 1, 3, 40]) }, () => randomCell(roll, world));
      const sources = cells.map(({ x, y }) => nodeAt(movement, x, y));
      const backward = roll.chance(0.5);
      const dist = relaxAll(movement, sources, backward);
      const costs = [...dist.filter((cost) => cost < Infinity).sort()];
      const limit = roll.pick([Infinity, roll.pick(costs) ?? 0]);
      const work = roll.pick([1, 7, Infinity]);
      flood.start(sources, backward ? 'backward' : 'forward');
      for (let slices = 1; !flood.run(work, limit); slices++) assert.equal(flood.count, slices * work);
      const settled = [...flood.order.subarray(0, flood.count)];
      assert.deepEqual(
        settled.map((node) => flood.dist[node]),
        costs.filter((cost) => cost <= limit),
      );
      const seen = new Set();
      for (const node of settled) {
        assert(!seen.has(node) && flood.dist[node] === dist[node]);
        assert(sources.includes(node) ? flood.parent[node] === -1 : seen.has(flood.parent[node]));
        seen.add(node);
      }
      randomEdit(roll, world, grid);
      movement.follow();
    }
  });
});
