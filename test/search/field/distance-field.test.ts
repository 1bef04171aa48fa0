import assert from 'node:assert/strict';
import { createGrid, distanceField, gridFromRows, gridFromText } from 'gridroute';
import { expect, test, vi } from 'vitest';
import { Flood } from '../../../src/search/flood/flood.ts';
import { naiveCost } from '../../support/naive.ts';
import { forSeeds } from '../../support/random.ts';
import { expectCost, expectRoute } from '../../support/validate.ts';
import {
  allCells,
  editorOf,
  gridOf,
  randomCell,
  randomEdit,
  randomOpenCell,
  randomWorld,
} from '../../support/world.ts';

const at = (x, y) => ({ x, y });
const withCode = (code) => expect.objectContaining({ code });
const randomGoals = (roll, world) => Array.from({ length: roll.pick([1, 1, 3]) }, () => randomOpenCell(roll, world));

function follow(field, from, most) {
  const path = [from];
  for (let cell = field.next(from); cell; cell = field.next(cell)) assert(path.push(cell) <= most, 'next() loops');
  return path;
}

test('costs equal the naive search, and next() and pathFrom() walk a legal way at that cost', () => {
  forSeeds(250, (roll) => {
    const world = randomWorld(roll, { maxSide: 8 });
    const grid = gridOf(world);
    const to = randomGoals(roll, world);
    const field = distanceField(grid, { to });
    for (let round = 0; round < 4; round++) {
      const from = randomCell(roll, world);
      const cost = naiveCost(world, from, to);
      expectCost(field.costAt(from), cost);
      expectCost(field.costs()[from.y * world.width + from.x], cost);
      const walked = follow(field, from, 64);
      assert.deepEqual(field.pathFrom(from), cost < Infinity ? walked : null);
      if (cost < Infinity) expectRoute(world, walked, { from, to, cost });
      else assert.equal(walked.length, 1);
      randomEdit(roll, world, grid);
      field.update();
    }
  });
});

test('after any edits, an updated field equals a fresh one: each cost to the bit, and each next cell', () => {
  forSeeds(300, (roll, seed) => {
    const world = randomWorld(roll, seed % 15 === 0 ? { width: 50, height: 40 } : {});
    const grid = gridOf(world);
    const to = randomGoals(roll, world);
    const field = distanceField(grid, { to });
    const cells = allCells(world);
    const costs = roll.pick([
      [Infinity, Infinity, 1],
      [Infinity, 0.1, 1, 3],
      [Infinity, 1, 1e30],
    ]);
    for (let round = 0; round < 12; round++) {
      for (let edits = roll.pick([0, 1, 1, 2, 8]); edits > 0; edits--) randomEdit(roll, world, grid, { costs });
      const [from, exit] = [randomCell(roll, world), randomCell(roll, world)];
      if (seed % 4 === 0 && from.x !== exit.x) {
        editorOf(grid).addPortal(from, exit, 0, { both: true });
      }
      if (roll.chance(0.2)) editorOf(grid).setCost(to[0], roll.pick([1, Infinity]));
      field.update();
      const fresh = distanceField(grid, { to });
      assert.deepEqual(field.costs(), fresh.costs());
      const arrows = (of) => JSON.stringify(cells.map((cell) => of.next(cell)));
      assert.equal(arrows(field), arrows(fresh));
      assert.deepEqual(follow(field, from, cells.length), field.pathFrom(from) ?? [from]);
    }
  });
});

test('a small edit is repaired without a flood, and a vast or long-forgotten one by flooding', () => {
  const grid = createGrid(200, 200, { moves: 8 });
  const field = distanceField(grid, { to: at(0, 0) });
  const floods = vi.spyOn(Flood.prototype, 'start');
  grid.setCost(at(100, 100), Infinity);
  field.update();
  expect(floods).toHaveBeenCalledTimes(0);
  grid.setCost(at(0, 0), Infinity);
  field.update();
  expect([floods.mock.calls.length, field.costAt(at(199, 0))]).toEqual([1, Infinity]);
  grid.setCost(at(0, 0), 1);
  for (let i = 0; i < 20000; i++) grid.setCost(at(150, 150), i % 2 ? 1 : Infinity);
  field.update();
  expect([floods.mock.calls.length, field.costAt(at(199, 0))]).toEqual([2, 199]);
  floods.mockRestore();
});

test('a ring of free portals does not keep itself alive once its way out is shut', () => {
  const grid = gridFromText('.#.#...');
  const ring = [at(0, 0), at(2, 0), at(4, 0)];
  for (const from of ring) for (const to of ring) if (from !== to) grid.addPortal(from, to, 0);
  const field = distanceField(grid, { to: at(6, 0) });
  expect(follow(field, at(0, 0), 7)).toEqual([at(0, 0), at(4, 0), at(5, 0), at(6, 0)]);
  grid.setCost(at(5, 0), Infinity);
  field.update();
  expect(ring.map((cell) => field.costAt(cell))).toEqual([Infinity, Infinity, Infinity]);
});

test('the way is found where steps are too cheap to change the sum', () => {
  const field = distanceField(gridFromRows([[1, 1, 1, 1e30]], { cost: (cost) => cost }), { to: at(3, 0) });
  expect(field.pathFrom(at(0, 0))).toEqual([at(0, 0), at(1, 0), at(2, 0), at(3, 0)]);
});

test('every read throws GRID_CHANGED between an edit and update()', () => {
  const grid = createGrid(3, 3);
  const field = distanceField(grid, { to: at(2, 2) });
  grid.setCost(at(1, 1), 1);
  grid.addMarker('home', at(0, 0));
  expect(field.costAt(at(0, 0))).toBe(4);
  grid.setCost(at(2, 2), 3);
  for (const read of ['costAt', 'next', 'pathFrom', 'costs']) {
    expect(() => field[read](at(0, 0))).toThrow(withCode('GRID_CHANGED'));
  }
  field.update();
  expect(field.costAt(at(0, 0))).toBe(6);
});

test('bad input is refused', () => {
  const grid = createGrid(3, 3);
  expect(() => distanceField(grid, { to: [] })).toThrow(withCode('BAD_ARGUMENT'));
  expect(() => distanceField(grid, { to: at(3, 0) })).toThrow(withCode('OUT_OF_BOUNDS'));
  expect(() => distanceField(grid, { to: at(0, 0), avoid: [] })).toThrow(withCode('UNKNOWN_OPTION'));
  expect(() => distanceField(grid, { to: at(0, 0) }, { turnCost: 1 })).toThrow(withCode('UNKNOWN_OPTION'));
  expect(() => distanceField(grid, { to: at(0, 0) }).next(at(0.5, 0))).toThrow(withCode('BAD_CELL'));
});

test('pathFrom() refuses the options of findPath', () => {
  const field = distanceField(createGrid(2, 1), { to: at(1, 0) });
  expect(() => field.pathFrom(at(0, 0), { detail: 'turns' })).toThrow(withCode('UNKNOWN_OPTION'));
  expect([at(0, 0)].map(field.pathFrom, field)).toEqual([[at(0, 0), at(1, 0)]]);
});
