import { distanceField, findPath, findPathJob } from 'gridroute';
import { expect, test } from 'vitest';
import { finish } from '../../src/core/job.ts';
import { movementOf } from '../../src/grid/grid.ts';
import { findComponents } from '../../src/indexes/components/build.ts';
import { buildLandmarks } from '../../src/indexes/landmarks/build.ts';
import { openIndex } from '../../src/indexes/tables.ts';
import { expectAnswer } from '../support/path-oracle.ts';
import { dice, forSeeds } from '../support/random.ts';
import { gridOf, randomCell, randomOpenCell, randomWorld, worldOf } from '../support/world.ts';
import { expectExactFrom, withWildCosts, workOf, worldWithToll } from './support.ts';

function gridWithLandmarks(world) {
  const grid = gridOf(world);
  const movement = movementOf(grid);
  movement.index = openIndex(movement, finish(buildLandmarks(movement, finish(findComponents(movement)), {})));
  return grid;
}

function expectExact(roll, world) {
  const grid = gridWithLandmarks(world);
  for (let round = 0; round < 2; round++) expectExactFrom(roll, world, grid, randomOpenCell(roll, world));
}

test('a search with landmarks equals the naive one under every rule', () => {
  forSeeds(300, (roll) => expectExact(roll, randomWorld(roll)));
});

test('costs that a table must round or cap stay exact', () => {
  forSeeds(150, (roll) => expectExact(roll, withWildCosts(roll, randomWorld(roll))));
});

test('the options of a query hold with landmarks', () => {
  forSeeds(300, (roll) => {
    const world = randomWorld(roll);
    const query = { from: randomOpenCell(roll, world), to: randomCell(roll, world) };
    const avoid = [randomCell(roll, world), randomCell(roll, world)];
    const options = roll.pick([{ avoid }, { closest: true }, { avoid, closest: true }, { maxCost: 6 }, { within: 1 }]);
    expectAnswer(findPath(gridWithLandmarks(world), query, options), world, query, options);
  });
});

test.each([4, 8])('a job with landmarks does a fraction of the work of A*, and pauses, with %i moves', (moves) => {
  const roll = dice(1);
  const world = worldWithToll(roll, { side: 200, patch: 1, toll: 1, moves });
  const [plain, grid] = [gridOf(world), gridWithLandmarks(world)];
  const queries = Array.from({ length: 20 }, () => ({
    from: { x: roll.between(2, 40), y: roll.below(200) },
    to: { x: roll.between(160, 199), y: roll.below(200) },
  }));
  // The jobs take turns, so that each is paused while the others use the index.
  const jobs = queries.map((query) => findPathJob(grid, query));
  expect(jobs.map((job) => job.step(1))).not.toContain(true);
  while (jobs.filter((job) => !job.step(1)).length > 0);
  const plainJobs = queries.map((query) => findPathJob(plain, query));
  const [work, plainWork] = [jobs, plainJobs].map((some) => some.reduce((sum, job) => sum + workOf(job), 0));
  expect(work).toBeLessThan(plainWork / (moves === 4 ? 10 : 3.8));
  jobs.forEach(({ result }, i) => {
    expect(result).toEqual(findPath(grid, queries[i]));
    expect(result.cost).toBeCloseTo(plainJobs[i].result.cost, 9);
  });
});

test.each([4, 8])('an unavoidable cell of 1e13 hides no step, with %i moves', (moves) => {
  const roll = dice(2);
  const grid = gridWithLandmarks(worldWithToll(roll, { side: 300, patch: 1, toll: 1e13, moves }));
  const from = { x: 0, y: 0 };
  for (let i = 0; i < 3; i++) {
    const to = { x: roll.between(200, 299), y: roll.between(200, 299) };
    const best = distanceField(grid, { to }).costAt({ x: 1, y: 0 });
    const { path } = findPath(grid, { from, to });
    const stepCost = (cell, k) => Math.hypot(cell.x - path[k + 1].x, cell.y - path[k + 1].y) * grid.costAt(cell);
    const excess = path.slice(2).reduce((sum, cell, k) => sum + stepCost(cell, k), -best);
    // Whole costs add up exactly. With diagonals, each sum near 1e13 is rounded to a multiple of 0.002.
    expect(excess).toBeLessThanOrEqual(moves === 4 ? 0 : 0.05);
  }
});

test('a goal in another component, or behind a one-way door, is refused without a search', () => {
  const world = worldOf([Array.from({ length: 4001 }, (_, x) => (x === 3000 ? Infinity : 1 + (x % 3)))]);
  world.edges.push({ from: { x: 1999, y: 0 }, to: { x: 2000, y: 0 } });
  const grid = gridWithLandmarks(world);
  for (const x of [3500, 2500]) {
    const job = findPathJob(grid, { from: { x: 5, y: 0 }, to: { x, y: 0 } });
    expect([workOf(job), job.result]).toEqual([0, { status: 'unreachable', reason: 'no-way' }]);
  }
  expect(findPath(grid, { from: { x: 2001, y: 0 }, to: { x: 1998, y: 0 } }).cost).toBe(6);
});
