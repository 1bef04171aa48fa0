import assert from 'node:assert/strict';
import { createGrid, distanceField, fleeField, gridFromText, markerAt, reachable } from 'gridroute';
import { expect, test, vi } from 'vitest';
import { wrapped } from '../../support/geometry.ts';
import { covered, naiveCosts } from '../../support/naive.ts';
import { forSeeds } from '../../support/random.ts';
import { expectRefusal } from '../../support/refusal.ts';
import { expectCost, expectRoute, priceRoute } from '../../support/validate.ts';
import {
  allCells,
  gridOf,
  randomCell,
  randomEdit,
  randomOpenCell,
  randomWorld,
  sameCell,
  withWalls,
} from '../../support/world.ts';

const at = (x, y) => ({ x, y });
const someCells = (roll, world, most) => Array.from({ length: roll.below(most + 1) }, () => randomCell(roll, world));

/** Costs of either sign cancel, so their error is not relative to the result. */
const expectSum = (actual, expected) =>
  assert(actual === expected || Math.abs(actual - expected) < 1e-6, `${actual} is not ${expected}`);

/** Checks a cell of a field in which `startCost` prices each end. */
function expectLeads(world, field, from, startCost) {
  const costs = naiveCosts(world, from);
  const best = Math.min(...allCells(world).map((cell) => costs[cell.y][cell.x] + startCost(cell)));
  expectSum(field.costAt(from), best);
  const path = field.pathFrom(from);
  if (best === Infinity) return assert.equal(path, null);
  expectSum(priceRoute(world, path) + startCost(path.at(-1)), best);
  assert.deepEqual([field.next(from), field.next(path.at(-1))], [path[1] ?? null, null]);
}

test('a field with start costs, avoided cells and moving goals is right, and equals a fresh one', () => {
  forSeeds(150, (roll) => {
    const world = randomWorld(roll, { maxSide: 11, plain: roll.chance(0.4) });
    const grid = gridOf(world);
    const draw = () => roll.pick([0, 0, 1, 2, -3, 4.5, -0.1, 700]);
    let [to, startCosts, avoid] = [[randomOpenCell(roll, world)], [draw()], someCells(roll, world, 1)];
    const field = distanceField(grid, { to, startCosts }, { avoid });
    for (let round = 0; round < 6; round++) {
      const changes = {};
      if (roll.chance(0.5)) {
        const dropped = roll.pick([0, 0, 1]);
        changes.to = to = [...to.slice(dropped), randomCell(roll, world)];
        changes.startCosts = startCosts = [...startCosts.slice(dropped), draw()];
      } else if (roll.chance(0.4)) changes.startCosts = startCosts = [draw(), ...startCosts.slice(1)];
      if (roll.chance(0.4)) changes.avoid = avoid = someCells(roll, world, 5);
      while (roll.chance(0.5)) randomEdit(roll, world, grid);
      field.update(changes);
      const fresh = distanceField(grid, { to, startCosts }, { avoid });
      assert.deepEqual(field.costs(), fresh.costs());
      for (const cell of allCells(world)) assert.deepEqual(field.next(cell), fresh.next(cell));
      const startCost = (cell) => Math.min(...startCosts.filter((_, i) => sameCell(to[i], cell)));
      expectLeads(withWalls(world, avoid), field, randomOpenCell(roll, world), startCost);
    }
  });
});

test('moving one goal of many, or an avoided cell, is repaired in place', () => {
  const to = Array.from({ length: 100 }, (_, i) => at(10 + 20 * (i % 10), 10 + 20 * Math.floor(i / 10)));
  const field = distanceField(createGrid(200, 200), { to }, { avoid: [at(5, 5)] });
  const fullSearches = vi.spyOn(field, 'searchAll');
  field.update({ to: [at(11, 10), ...to.slice(1)], avoid: [at(6, 5)] });
  expect([fullSearches.mock.calls.length, field.costAt(at(5, 5)), field.costAt(at(6, 5))]).toEqual([0, 11, Infinity]);
});

test('a flee field leads to the best refuge by the naive search', () => {
  forSeeds(250, (roll) => {
    const world = randomWorld(roll, { maxSide: 10, plain: roll.chance(0.4) });
    const grid = gridOf(world);
    const factor = roll.pick([1, 1.2, 3]);
    const field = fleeField(grid, { from: randomCell(roll, world), factor });
    for (let round = 0; round < 3; round++) {
      const from = [randomOpenCell(roll, world), ...someCells(roll, world, 1)];
      const avoid = roll.pick([[], from]);
      randomEdit(roll, world, grid);
      field.update({ from, avoid });
      const danger = naiveCosts(world, from);
      const unit = randomOpenCell(roll, world);
      if (danger[unit.y][unit.x] === Infinity)
        assert.deepEqual([field.costAt(unit), field.next(unit)], [Infinity, null]);
      else
        expectLeads(withWalls(world, avoid), field, unit, ({ x, y }) =>
          danger[y][x] < Infinity ? -factor * danger[y][x] : Infinity,
        );
    }
  });
});

test('it leads past a pursuer rather than into a corner', () => {
  const grid = gridFromText(`.U.P${'.'.repeat(50)}\n....${'#'.repeat(50)}`.replace('....#', '.....'));
  const [from, unit] = [markerAt(grid, 'P'), markerAt(grid, 'U')];
  const path = fleeField(grid, { from }, { avoid: [from] }).pathFrom(unit);
  expect(path.at(-1)).toEqual(at(53, 0));
  expect(path).not.toContainEqual(from);
});

test('reachable agrees with the naive search among enemies, allies and zones of control', () => {
  forSeeds(400, (roll) => {
    const world = randomWorld(roll, { maxSide: 10, plain: roll.chance(0.3) });
    const grid = gridOf(world);
    for (let round = 0; round < 3; round++) {
      const [avoid, passOnly, stopAt] = [3, 5, roll.pick([0, 12])].map((most) => someCells(roll, world, most));
      const from = [randomOpenCell(roll, world), ...someCells(roll, world, 1)];
      const budget = roll.pick([roll.fraction() * 12, Infinity]);
      const isOn = (cells, position) =>
        covered(world, position).some(({ x, y }) => cells.some((cell) => sameCell(cell, wrapped(world, x, y))));
      const shut = withWalls(world, avoid);
      const costs = naiveCosts(shut, from, { stopsAt: (cell) => isOn(stopAt, cell) });
      const isListed = (cell) =>
        costs[cell.y][cell.x] < Infinity && costs[cell.y][cell.x] <= budget && !isOn(passOnly, cell);
      const reached = reachable(grid, { from, budget }, { avoid, passOnly, stopAt, paths: true });
      assert.equal(reached.length, allCells(world).filter(isListed).length);
      reached.forEach(({ cell, cost, path }, i) => {
        assert(isListed(cell) && cost >= (reached[i - 1]?.cost ?? 0));
        expectCost(cost, costs[cell.y][cell.x]);
        expectRoute(shut, path, { from, to: cell, cost });
        assert(!path.slice(1, -1).some((step) => isOn(stopAt, step)));
      });
    }
  });
});

test('bad input is refused, and leaves a field as it was', () => {
  const grid = createGrid(600, 600);
  const field = distanceField(grid, { to: at(0, 0) });
  expectRefusal(
    () => field.update({ to: at(1, 1), startCosts: [1, 2] }),
    'BAD_ARGUMENT',
    /for each goal, which is 1, not 2/,
  );
  expectRefusal(() => field.update({ startCosts: [NaN] }), 'BAD_ARGUMENT', /startCosts\[0\]/);
  expectRefusal(() => field.update({ to: at(1, 1), avoid: [at(-1, 0)] }), 'OUT_OF_BOUNDS', /avoid\[0\]/);
  expectRefusal(() => field.update({ from: at(1, 1) }), 'UNKNOWN_OPTION', /from/);
  field.update();
  expect(field.costAt(at(1, 1))).toBe(2);
  expectRefusal(() => fleeField(grid, { from: at(0, 0), factor: -1.2 }), 'BAD_ARGUMENT', /factor must be/);
  expectRefusal(() => fleeField(grid, {}), 'BAD_CELL', /from/);
  expectRefusal(
    () => reachable(grid, { from: at(0, 0), budget: Infinity }, { paths: true }),
    'LIMIT_EXCEEDED',
    /paths/,
  );
});
