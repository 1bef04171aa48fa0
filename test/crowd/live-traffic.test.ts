import { createCrowd, createGrid, planCrowd } from 'gridroute';
import { expect, test } from 'vitest';
import { canStand, naiveCost, naiveCosts } from '../support/naive.ts';
import { forSeeds } from '../support/random.ts';
import { gridOf, randomCell, randomEdit, randomWorld, sameCell } from '../support/world.ts';
import { watchedCrowd } from './live-support.ts';
import { randomUnits } from './oracle.ts';
import { maze, rooms, someRegion } from './worlds.ts';

/** Set CROWD_SEEDS=20 to try twenty times as many maps. */
const SCALE = Number(process.env.CROWD_SEEDS ?? 1);

const MAPS = {
  'mazes without loops': (roll) => [maze(roll, roll.between(3, 6)), roll.between(2, 6)],
  'mazes with loops': (roll) => [maze(roll, 6, 8), roll.between(5, 14)],
  'rooms and doorways': (roll) => [rooms(roll, 3, 3, { moves: roll.pick([4, 8]) }), roll.between(20, 45)],
  'scattered walls': (roll) => [randomWorld(roll, { width: 12, height: 12, density: 0.3, plain: true }), 20],
  'every rule': (roll) => [randomWorld(roll, { maxSide: 9, bigUnit: false }), roll.between(2, 10)],
};

test.each(Object.keys(MAPS))('all arrive wherever there is a plan, and then stand still: %s', (kind) => {
  let solvable = 0;
  forSeeds(30 * SCALE, (roll, seed) => {
    const [world, count] = MAPS[kind](roll);
    // A unit that has to give way can be pushed where no step leads back, so only cells with a way back are used.
    const region = someRegion(roll, world);
    if (!region.every((cell) => !world.edges.length || naiveCost(world, cell, region[0]) < Infinity)) return;
    const units = randomUnits(roll, world, Math.min(count, region.length >> 1), region);
    if (planCrowd(gridOf(world), { units }, { maxWork: 1e5 }).status !== 'found') return;
    solvable++;
    const { settle, cells } = watchedCrowd(world, units, seed);
    settle(3000);
    expect(cells()).toEqual(units.map(({ to }) => to));
  });
  expect(solvable).toBeGreaterThan(12);
});

test.each(Object.keys(MAPS).slice(0, 4))('units with one goal end on the cells nearest to it: %s', (kind) => {
  forSeeds(20 * SCALE, (roll, seed) => {
    const [world, count] = MAPS[kind](roll);
    const region = someRegion(roll, world);
    const to = roll.pick(region);
    const units = randomUnits(roll, world, count, region).map(({ from }) => ({ from, to }));
    const { crowd, settle, cells, statuses } = watchedCrowd(world, units, seed);
    const costs = naiveCosts(world, to);
    const ascending = (list) => list.map(({ x, y }) => +costs[y][x].toFixed(6)).sort((a, b) => a - b);
    for (let round = 0; round < 2 && crowd.size > 0; round++) {
      settle(1000);
      expect(new Set(statuses())).toEqual(new Set(['arrived']));
      expect(ascending(cells())).toEqual(ascending(region).slice(0, crowd.size));
      crowd.remove(crowd.unitAt(to));
    }
  });
});

test('several gatherings share a map', () => {
  forSeeds(20 * SCALE, (roll, seed) => {
    const world = rooms(roll, 3, 4, { moves: roll.pick([4, 8]) });
    const units = randomUnits(roll, world, 40);
    const { settle, statuses, crowd } = watchedCrowd(
      world,
      units.map(({ from }, unit) => ({ from, to: units[unit % 4].to })),
      seed,
    );
    settle(2000);
    expect(new Set(statuses())).toEqual(new Set(['arrived']));
    for (const { to } of units.slice(0, 4)) expect(crowd.goalOf(crowd.unitAt(to))).toEqual(to);
  });
});

test('no tick breaks a rule while units come and go and the map is edited, and every status is true', () => {
  const seen = new Set();
  forSeeds(60 * SCALE, (roll, seed) => {
    const world = randomWorld(roll, { maxSide: 8, bigUnit: false });
    const { grid, crowd, step } = watchedCrowd(world, randomUnits(roll, world, 8), seed);
    for (let tick = 0; tick < 80; tick++) {
      const cell = randomCell(roll, world);
      if (roll.chance(0.3)) randomEdit(roll, world, grid);
      if (roll.chance(0.1) && crowd.unitAt(cell) === null) crowd.add({ from: cell, to: randomCell(roll, world) });
      if (roll.chance(0.1) && crowd.size > 0) crowd.remove(roll.pick(crowd.ids()));
      if (roll.chance(0.1) && crowd.size > 0) crowd.setGoal(roll.pick(crowd.ids()), cell);
      step();
    }
    for (let tick = 0; tick < 60; tick++) step();
    for (const id of crowd.ids()) {
      const [at, goal, status] = [crowd.at(id), crowd.goalOf(id), crowd.status(id)];
      seen.add(status);
      if (!canStand(world, at)) expect(status).toBe('built-over');
      else if (!canStand(world, goal)) expect(status).toBe('goal-blocked');
      else if (crowd.ids().some((other) => other !== id && sameCell(crowd.goalOf(other), goal))) continue;
      else if (naiveCost(world, at, goal) === Infinity) expect(status).toBe('no-way');
      else expect(status).toBe(sameCell(at, goal) ? 'arrived' : 'moving');
    }
  });
  for (const status of ['arrived', 'built-over', 'goal-blocked', 'no-way']) expect(seen).toContain(status);
});

test.each([4, 8])('units gather on both sides of a free portal, with %i moves', (moves) => {
  const goal = { x: 2, y: 2 };
  const far = { x: 9, y: 2 };
  for (const both of [false, true]) {
    for (let count = 2; count <= 13; count++) {
      const grid = createGrid(12, 5, { moves });
      grid.addPortal(goal, far, 0, { both });
      const crowd = createCrowd(grid, { seed: 1 });
      for (let i = 0; i < count; i++) crowd.add({ from: { x: 11 - Math.floor(i / 5), y: i % 5 }, to: goal });
      for (let tick = 0; tick < 30; tick++) crowd.step();
      expect(crowd.ids().map((id) => crowd.status(id))).toEqual(Array(count).fill('arrived'));
      expect([crowd.unitAt(goal), crowd.unitAt(far)]).not.toContain(null);
      expect(crowd.step()).toBe(0);
    }
  }
});
