import { createGrid, findPath, findPathJob } from 'gridroute';
import { afterEach, expect, test, vi } from 'vitest';
import { BucketAStar } from '../../src/search/bucket-a-star.ts';
import { naiveCosts } from '../support/naive.ts';
import { forSeeds } from '../support/random.ts';
import { expectCost, expectRoute } from '../support/validate.ts';
import { gridOf, randomCell, randomOpenCell, randomWorld, withWalls, worldOf } from '../support/world.ts';

afterEach(() => vi.restoreAllMocks());

const GROUND = [
  (roll) => roll.pick([1, 2, 3, 5]),
  (roll) => 0.3 + roll.below(1000) / 500,
  (roll) => 1 + roll.below(250),
  // So nearly uniform that many nodes share a bucket, which overflows.
  (roll) => 1 + roll.below(4) / 1000,
];

/** A world of any rules, large enough that plain A* hands over to the buckets. */
function weightedWorld(roll) {
  const traits = {
    width: 44,
    height: 36,
    density: roll.pick([0, 0.05, 0.2]),
    edgeCosts: roll.chance(0.4),
    weighted: false,
  };
  const world = randomWorld(roll, traits);
  const ground = roll.pick(GROUND);
  world.costs = world.costs.map((row) => row.map((cost) => (cost < Infinity ? ground(roll) : cost)));
  return world;
}

test('finds the naive cost, under any rules and to any number of goals', () => {
  const expansions = ['expand', 'expandUnrolled'].map((name) => vi.spyOn(BucketAStar.prototype, name));
  const bucketed = [0, 0];
  forSeeds(Number(process.env.SEEDS ?? 60), (roll) => {
    const world = weightedWorld(roll);
    const grid = gridOf(world);
    const from = randomOpenCell(roll, world);
    const avoid = roll.chance(0.3) ? [randomCell(roll, world), randomCell(roll, world)] : [];
    const seen = withWalls(world, avoid);
    const naive = naiveCosts(seen, from);
    for (let left = 20; left > 0; left--) {
      const to = Array.from({ length: roll.pick([1, 1, 1, 3, 10]) }, () => randomCell(roll, world));
      for (const spy of expansions) spy.mockClear();
      const answer = findPath(grid, { from, to }, { avoid });
      for (const [i, spy] of expansions.entries()) if (spy.mock.calls.length > 0) bucketed[i]++;
      expectCost(answer.cost ?? Infinity, Math.min(...to.map(({ x, y }) => naive[y][x])));
      if (answer.path) expectRoute(seen, answer.path, { from, to: to[answer.goal], cost: answer.cost });
    }
  });
  expect(Math.min(...bucketed)).toBeGreaterThan(80);
});

test('gives the same answer as a job, with a trace and within maxCost', () => {
  let found = 0;
  forSeeds(Number(process.env.SEEDS ?? 40), (roll) => {
    const world = weightedWorld(roll);
    const grid = gridOf(world);
    const query = { from: randomOpenCell(roll, world), to: randomOpenCell(roll, world) };
    const answer = findPath(grid, query);
    const job = findPathJob(grid, query);
    while (!job.step(1));
    expect(job.result).toEqual(answer);
    if (!(answer.cost > 0)) return;
    found++;
    const { visited, ...traced } = findPath(grid, query, { trace: true });
    expect(traced).toEqual(answer);
    expect(visited).toEqual(expect.arrayContaining(answer.path));
    expect(findPath(grid, query, { maxCost: answer.cost })).toEqual(answer);
    for (const share of [0.5, 0.9999]) {
      expect(findPath(grid, query, { maxCost: share * answer.cost }).status).toBe('stopped');
    }
  });
  expect(found).toBeGreaterThan(20);
});

/** 120² cells of cost 1, with the first 40 rows in stripes of 1 and 2: too many borders for jump point search. */
function stripedGrid() {
  const grid = createGrid(120, 120, { moves: 8 });
  for (let x = 0; x < 120; x += 2) grid.fill({ x, y: 0, width: 1, height: 40 }, 2);
  return grid;
}

test('crosses the cheapest ground in a line', () => {
  const query = { from: { x: 0, y: 50 }, to: { x: 119, y: 110 } };
  expect(findPath(stripedGrid(), query, { trace: true }).visited).toHaveLength(120);
});

test('maxCost ends the search early', () => {
  const query = { from: { x: 0, y: 0 }, to: { x: 119, y: 0 } };
  const expanded = (maxCost) => findPath(stripedGrid(), query, { trace: true, maxCost }).visited.length;
  expect(expanded(135)).toBeLessThan(expanded(Infinity) / 2);
});

test.each([0, 1e3, 1e13])('a portal of cost %d that every path takes blurs no later choice', (toll) => {
  forSeeds(3, (roll) => {
    const row = () => Array.from({ length: 61 }, (_, x) => (x === 30 ? Infinity : roll.between(1, 3)));
    const world = worldOf(Array.from({ length: 30 }, row));
    world.portals.push({ from: { x: 29, y: 29 }, to: { x: 31, y: 0 }, cost: toll });
    const query = { from: { x: 0, y: 0 }, to: { x: 60, y: 29 } };
    expect(findPath(gridOf(world), query).cost).toBe(naiveCosts(world, query.from)[29][60]);
  });
});
