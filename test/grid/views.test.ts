import { createGrid } from 'gridroute';
import { expect, test } from 'vitest';
import { movementOf } from '../../src/grid/grid.ts';
import { expandBack, fork, potential } from '../../src/movement/movement.ts';
import { Moves } from '../../src/movement/moves.ts';
import { isReversible, isTwoWay } from '../../src/movement/symmetry.ts';
import { cellOf, nodeAt } from '../../src/topology/cell.ts';
import { movesFrom, naiveCosts } from '../support/naive.ts';
import { forSeeds } from '../support/random.ts';
import { expectCost } from '../support/validate.ts';
import { allCells, gridOf, randomEdit, randomOpenCell, randomWorld } from '../support/world.ts';

const name = (from, to, cost) => `${from.x},${from.y} ${to.x},${to.y} ${cost.toPrecision(12)}`;

function listed(movement, cells, backward) {
  const moves = new Moves();
  return cells.flatMap((cell) => {
    const node = nodeAt(movement, cell.x, cell.y);
    const count = backward ? expandBack(movement, node, moves) : movement.expand(node, moves);
    return Array.from({ length: count }, (_, i) => {
      const other = cellOf(movement, moves.nodes[i]);
      return backward ? name(other, cell, moves.costs[i]) : name(cell, other, moves.costs[i]);
    });
  });
}

test('expand and expandBack list the naive moves, after few edits and after many', () => {
  forSeeds(300, (roll) => {
    const world = randomWorld(roll);
    const grid = gridOf(world);
    const cells = allCells(world);
    for (const edits of [0, 1, 2, 30]) {
      for (let left = edits; left > 0; left--) randomEdit(roll, world, grid);
      const naive = cells.flatMap((from) => movesFrom(world, from).map(({ to, cost }) => name(from, to, cost)));
      for (const backward of [false, true]) {
        expect(new Set(listed(movementOf(grid), cells, backward))).toEqual(new Set(naive));
      }
    }
  });
});

test('the traits promise only what the naive search confirms', () => {
  let reversible = 0;
  forSeeds(400, (roll) => {
    const world = randomWorld(roll, { maxSide: 7 });
    const movement = movementOf(gridOf(world));
    const [a, b] = [randomOpenCell(roll, world), randomOpenCell(roll, world)];
    const [there, back] = [naiveCosts(world, a)[b.y][b.x], naiveCosts(world, b)[a.y][a.x]];
    if (isTwoWay(movement)) expect(there < Infinity).toBe(back < Infinity);
    if (!isReversible(movement) || there === Infinity) return;
    const potentialAt = ({ x, y }) => potential(movement, nodeAt(movement, x, y));
    expectCost(back + potentialAt(b), there + potentialAt(a));
    reversible++;
  });
  expect(reversible).toBeGreaterThan(50);
});

test('a trial wall belongs to one view, not to the map', () => {
  const grid = createGrid(3, 1);
  const movement = movementOf(grid);
  const forked = fork(movement);
  const middle = nodeAt(movement, 1, 0);
  forked.shut(middle);
  expect([forked.stand[middle], movement.stand[middle], grid.costAt({ x: 1, y: 0 })]).toEqual([0, 1, 1]);
});
