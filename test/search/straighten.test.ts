import { createGrid, findPath, prepare } from 'gridroute';
import { expect, test } from 'vitest';
import { expectAnswer } from '../support/path-oracle.ts';
import { forSeeds } from '../support/random.ts';
import { gridOf, randomOpenCell, randomWorld } from '../support/world.ts';

const rules = { moves: 8, diagonalCost: 1 };

test.each([false, true])('a path along a row or column of an empty room is straight (prepared: %s)', (prepared) => {
  const grid = createGrid(31, 24, rules);
  grid.setCost({ x: 0, y: 0 }, 3);
  if (prepared) prepare(grid);
  forSeeds(60, (roll) => {
    const from = { x: roll.between(1, 30), y: roll.between(1, 23) };
    const to = roll.chance(0.5) ? { ...from, x: roll.between(1, 30) } : { ...from, y: roll.between(1, 23) };
    expect(findPath(grid, { from, to }, { detail: 'turns' }).path.length).toBeLessThanOrEqual(2);
  });
});

test('a path across an empty room never steps away from its goal', () => {
  const grid = createGrid(31, 24, rules);
  forSeeds(100, (roll) => {
    const [from, to] = [0, 1].map(() => ({ x: roll.below(31), y: roll.below(24) }));
    const { path } = findPath(grid, { from, to });
    const moved = (axis) => path.slice(1).reduce((sum, cell, i) => sum + Math.abs(cell[axis] - path[i][axis]), 0);
    expect([moved('x'), moved('y')]).toEqual([Math.abs(to.x - from.x), Math.abs(to.y - from.y)]);
  });
});

test('straightened paths stay legal and cheapest under every rule', () => {
  forSeeds(200, (roll) => {
    const world = randomWorld(roll, { maxSide: 14, rules });
    const query = { from: randomOpenCell(roll, world), to: randomOpenCell(roll, world) };
    expectAnswer(findPath(gridOf(world), query), world, query);
  });
});

test('straightening leaves the cost the same to the last bit, whatever the detail', () => {
  forSeeds(150, (roll) => {
    const world = randomWorld(roll, { rules, weighted: true, plain: true, density: 0 });
    world.costs = world.costs.map((row) => row.map(() => roll.pick([0.1, 0.1, 0.7])));
    const [grid, query] = [gridOf(world), { from: randomOpenCell(roll, world), to: randomOpenCell(roll, world) }];
    expect(findPath(grid, query).cost).toBe(findPath(grid, query, { detail: 'cost' }).cost);
  });
});
