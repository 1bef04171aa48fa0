import { createGrid, findPath } from 'gridroute';
import { expect, test } from 'vitest';
import { movesFrom, naiveCost, naiveCosts } from '../support/naive.ts';
import { forSeeds } from '../support/random.ts';
import { expectCost, near, priceRoute } from '../support/validate.ts';
import { gridOf, randomOpenCell, randomWorld, sameCell } from '../support/world.ts';

test("'fewest-turns' equals the naive search with a tiny turn cost", () => {
  forSeeds(250, (roll) => {
    const world = randomWorld(roll, { maxSide: 9, portals: false });
    const query = { from: randomOpenCell(roll, world), to: [randomOpenCell(roll, world), randomOpenCell(roll, world)] };
    const heading = { x: roll.between(-1, 1), y: roll.between(-1, 1) };
    const answer = findPath(gridOf(world), query, { prefer: 'fewest-turns', heading });
    const tiny = { turnCost: 1e-6, heading };
    const price = answer.path ? priceRoute(world, answer.path, tiny) : Infinity;
    expectCost(price, naiveCost(world, query.from, query.to, tiny));
  });
});

test("'straight-line' strays least of all the cheapest ways", () => {
  forSeeds(250, (roll) => {
    const world = randomWorld(roll, { maxSide: 6, portals: false, flat: true });
    const [from, to] = [randomOpenCell(roll, world), randomOpenCell(roll, world)];
    const { path = [] } = findPath(gridOf(world), { from, to }, { prefer: 'straight-line' });
    const costs = naiveCosts(world, from);
    const stray = ({ x, y }) => Math.abs((to.y - from.y) * (x - from.x) - (to.x - from.x) * (y - from.y));
    const leastStray = (cell) => {
      const onward = movesFrom(world, cell).filter((move) =>
        near(costs[cell.y][cell.x] + move.cost, costs[move.to.y][move.to.x]),
      );
      return sameCell(cell, to) ? 0 : stray(cell) + Math.min(...onward.map((move) => leastStray(move.to)));
    };
    expect(path.reduce((sum, cell) => sum + stray(cell), 0)).toBe(costs[to.y][to.x] < Infinity ? leastStray(from) : 0);
  });
});

test("'turns' keeps exactly the cells where the direction changes", () => {
  forSeeds(200, (roll) => {
    const world = randomWorld(roll, { maxSide: 20, portals: false, flat: true });
    const [grid, query] = [gridOf(world), { from: randomOpenCell(roll, world), to: randomOpenCell(roll, world) }];
    const { path } = findPath(grid, query);
    const goesOn = (cell, i) =>
      path[i - 1]?.x + path[i + 1]?.x === 2 * cell.x && path[i - 1].y + path[i + 1].y === 2 * cell.y;
    expect(findPath(grid, query, { detail: 'turns' }).path).toEqual(path?.filter((cell, i) => !goesOn(cell, i)));
  });
});

test('a heading in line with the first step does not swallow the start', () => {
  const query = { from: { x: 0, y: 0 }, to: { x: 3, y: 0 } };
  const answer = findPath(createGrid(4, 1), query, { turnCost: 5, heading: { x: 1, y: 0 }, detail: 'turns' });
  expect([answer.cost, answer.path]).toEqual([3, [query.from, query.to]]);
});
