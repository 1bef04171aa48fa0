import { createCrowd, createGrid } from 'gridroute';
import { expect, test } from 'vitest';
import { naiveCost } from '../support/naive.ts';
import { dice, forSeeds } from '../support/random.ts';
import { expectRefusal } from '../support/refusal.ts';
import { randomWorld, worldOf } from '../support/world.ts';
import { watchedCrowd } from './live-support.ts';
import { randomUnits, tickCost } from './oracle.ts';
import { drawn, rooms, someRegion } from './worlds.ts';

const at = (x, y) => ({ x, y });

function watch(text, rules, seed) {
  const { world, units } = drawn(text, rules);
  const watched = watchedCrowd(world, units, seed);
  const setCost = (cell, cost) => {
    world.costs[cell.y][cell.x] = cost;
    watched.grid.setCost(cell, cost);
  };
  return { ...watched, units, setCost };
}

test('a unit that is alone takes a cheapest path, from its first tick', () => {
  forSeeds(150, (roll) => {
    const world = randomWorld(roll, { bigUnit: false });
    const [unit] = randomUnits(roll, world, 1, someRegion(roll, world));
    const least = unit ? naiveCost(world, unit.from, unit.to) : Infinity;
    if (least === Infinity) return;
    const { crowd, step } = watchedCrowd(world, [unit]);
    let cost = 0;
    for (let from = unit.from; step() > 0; from = crowd.at(0)) cost += tickCost(world, from, crowd.at(0));
    expect([crowd.status(0), crowd.at(0)]).toEqual(['arrived', unit.to]);
    expect(cost).toBeCloseTo(least, 7);
  });
});

test.each([
  ['a corridor with one niche', 'Ab.......aB ##.########', 40],
  ['a doorway', 'ABC#def GHI.jkl ...#... DEF#abc JKL#ghi', 120],
  ['a dead end, in which the order must turn round', '...##### ...ABCD# ...##### dcba#### ....####', 40],
  ['a dead end with a unit parked in its mouth', 'A..#### ...B..a ...####', 30],
  ['two dead ends and one niche', 'AB.......ba ####.###### ####.######', 300],
])('units get through %s', (_, text, most) => {
  for (let seed = 1; seed <= 10; seed++) {
    const { settle, cells, units } = watch(text, {}, seed);
    settle(most);
    expect(cells()).toEqual(units.map(({ to }) => to));
  }
});

test('a full dead end is emptied and filled in the opposite order', () => {
  const { world } = drawn('...##### ........ ...#####');
  const units = [3, 4, 5, 6, 7].map((x) => ({ from: at(x, 1), to: at(10 - x, 1) }));
  for (let seed = 1; seed <= 10; seed++) {
    const { settle, cells } = watchedCrowd(world, units, seed);
    settle(400);
    expect(cells()).toEqual(units.map(({ to }) => to));
  }
});

test('a unit that has arrived steps aside and comes back', () => {
  const { crowd, step, settle } = watch('A..B..a ###.###');
  const seen = new Set();
  while (step() > 0) seen.add(`${crowd.status(1)} ${crowd.at(1).y}`);
  settle(0);
  expect([...seen]).toEqual(['arrived 0', 'moving 1']);
  expect(crowd.at(1)).toEqual(at(3, 0));
});

test('a unit waits while it is built over, cut off or bound for a wall, and then goes on', () => {
  const { crowd, step, settle, setCost } = watch('A.....a');
  step();
  for (const [x, status] of [
    [1, 'built-over'],
    [3, 'no-way'],
    [6, 'goal-blocked'],
  ]) {
    setCost(at(x, 0), Infinity);
    expect(settle(0)).toBe(0);
    expect([crowd.status(0), crowd.at(0)]).toEqual([status, at(1, 0)]);
    setCost(at(x, 0), 1);
  }
  expect(settle(10)).toBe(5);
  expect(crowd.status(0)).toBe('arrived');
});

test('a unit with no path does not block a doorway', () => {
  const { settle, statuses } = watch('..#..#b A.B.a## ..#..##');
  settle(20);
  expect(statuses()).toEqual(['arrived', 'no-way']);
});

test('a unit turns at once when a wall goes up far ahead, and takes a door that opens', () => {
  const { step, settle, setCost, crowd } = watch('A........a .########. ..........');
  step();
  setCost(at(8, 0), Infinity);
  step();
  expect(crowd.at(0)).toEqual(at(0, 0));
  step();
  setCost(at(8, 0), 1);
  expect(settle(20)).toBe(10);
});

test('a unit is not pushed through a one-way step from which it could never return', () => {
  const { world, units } = drawn('###.### A..B..a #####.#');
  world.edges.push({ from: at(3, 0), to: at(3, 1) });
  const { settle, statuses } = watchedCrowd(world, units);
  settle(30);
  expect(statuses()).toEqual(['arrived', 'arrived']);
});

test('a tick searches for only so many units, and the rest soon follow', () => {
  const grid = createGrid(200, 200);
  grid.setCost(at(100, 100), 2);
  const crowd = createCrowd(grid);
  for (let y = 0; y < 200; y++) for (const x of [0, 2, 4]) crowd.add({ from: at(x, y), to: at(195 + x, y) });
  const moved = Array.from({ length: 30 }, () => crowd.step());
  expect(moved[0]).toBeGreaterThan(50);
  expect(moved[0]).toBeLessThan(300);
  expect(moved.at(-1)).toBeGreaterThan(590);
});

test('the moves follow the seed', () => {
  const world = rooms(dice(1), 2, 4);
  const units = randomUnits(dice(2), world, 20);
  const history = (seed) => {
    const { step, cells } = watchedCrowd(world, units, seed);
    return Array.from({ length: 20 }, () => [step(), cells()]);
  };
  expect(history(5)).toEqual(history(5));
  expect(history(5)).not.toEqual(history(6));
});

test('ids are never reused, and bad input changes nothing', () => {
  const { grid, crowd } = watchedCrowd(worldOf([[1, 1, 1]]), [{ from: at(0, 0), to: at(2, 0) }]);
  expectRefusal(() => crowd.add({ from: at(0, 0), to: at(1, 0) }), 'BAD_ARGUMENT', /unit 0 already stands on \(0, 0\)/);
  expectRefusal(() => crowd.add({ from: at(1, 0), to: at(3, 0) }), 'OUT_OF_BOUNDS', /^to/);
  expectRefusal(() => crowd.add({ from: at(1, 0), to: at(1, 0), speed: 2 }), 'UNKNOWN_OPTION', /"speed"/);
  expectRefusal(() => crowd.setGoal(0, at(0.5, 0)), 'BAD_CELL', /^to/);
  expectRefusal(() => crowd.at(1), 'BAD_ARGUMENT', /no unit has the id 1/);
  expect([crowd.size, crowd.goalOf(0), crowd.unitAt(at(0, 0)), crowd.unitAt(at(1, 0))]).toEqual([1, at(2, 0), 0, null]);
  crowd.remove(0);
  expectRefusal(() => crowd.status(0), 'BAD_ARGUMENT', /unit 0 was removed/);
  expect(crowd.add({ from: at(0, 0), to: at(0, 0) })).toBe(1);
  expect([crowd.step(), crowd.ids()]).toEqual([0, [1]]);
  expectRefusal(() => createCrowd(grid, { speed: 1 }), 'UNKNOWN_OPTION', /createCrowd/);
  expectRefusal(() => createCrowd(createGrid(5, 5, { clearance: 1 })), 'UNSUPPORTED', /clearance 1/);
});

test('a unit that still waits for its path is not pushed through a one-way step', () => {
  const grid = createGrid(400, 400);
  grid.fill({ x: 0, y: 0, width: 400, height: 3 }, Infinity);
  for (const cell of [at(0, 0), at(1, 0), at(2, 0), at(1, 1)]) grid.setCost(cell, 1);
  grid.setEdgeCost(at(1, 1), at(1, 0), Infinity);
  grid.setEdgeCost(at(2, 0), at(1, 0), Infinity);
  const crowd = createCrowd(grid);
  crowd.add({ from: at(0, 0), to: at(2, 0) });
  for (let y = 3; y < 400; y++) crowd.add({ from: at(0, y), to: at(399, y) });
  const last = crowd.add({ from: at(1, 0), to: at(1, 0) });
  expect(crowd.step()).toBeLessThan(300);
  expect(crowd.at(last)).toEqual(at(1, 0));
});

/** Units on the first cells of a corridor, settled round one goal. */
function gathered(xs, goal) {
  const grid = createGrid(5, 1);
  const crowd = createCrowd(grid);
  for (const x of xs) crowd.add({ from: at(x, 0), to: at(goal, 0) });
  const run = () => {
    for (let tick = 0; tick < 9; tick++) crowd.step();
  };
  run();
  return { grid, crowd, run };
}

test('a gap in a gathering is closed by a unit that can move, not by one that is built over', () => {
  const { grid, crowd, run } = gathered([2, 1, 3], 2);
  crowd.remove(0);
  grid.setCost(at(1, 0), Infinity);
  run();
  expect([crowd.unitAt(at(2, 0)), crowd.status(1), crowd.status(2)]).toEqual([2, 'built-over', 'arrived']);
  grid.setCost(at(1, 0), 1);
  run();
  expect([crowd.status(1), crowd.step()]).toEqual(['arrived', 0]);
});

test('a unit that is walled off from its gathering has no path until the wall goes', () => {
  const { grid, crowd, run } = gathered([0, 1, 2], 0);
  const statuses = () => crowd.ids().map((id) => crowd.status(id));
  grid.setCost(at(1, 0), Infinity);
  run();
  expect(statuses()).toEqual(['arrived', 'built-over', 'no-way']);
  grid.setCost(at(1, 0), 1);
  run();
  expect(statuses()).toEqual(['arrived', 'arrived', 'arrived']);
});
