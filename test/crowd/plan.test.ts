import { createGrid, planCrowd, planCrowdJob, withRules } from 'gridroute';
import { describe, expect, test } from 'vitest';
import { naiveCost } from '../support/naive.ts';
import { dice, forSeeds } from '../support/random.ts';
import { expectRefusal } from '../support/refusal.ts';
import { gridOf, randomWorld, worldOf } from '../support/world.ts';
import { checkPlan, checkTick, randomUnits } from './oracle.ts';
import { drawn, maze, rooms, someRegion } from './worlds.ts';

const at = (x, y) => ({ x, y });

/** Steps a job until it has its first plan. */
function started(world, units, effort) {
  const job = planCrowdJob(gridOf(world), { units }, effort);
  while (!job.done && job.progress.cost === undefined) job.step(1);
  return job;
}

test('the validator finds each kind of collision', () => {
  const world = worldOf(
    [
      [1, 1],
      [1, 1],
    ],
    { moves: 8 },
  );
  const before = [at(0, 0), at(1, 0)];
  expect(() => checkTick(world, before, [at(1, 1), at(1, 1)])).toThrow(/share a cell/);
  expect(() => checkTick(world, before, [at(1, 0), at(0, 0)])).toThrow(/swap places/);
  expect(() => checkTick(world, before, [at(1, 1), at(0, 1)])).toThrow(/cross diagonals/);
  expect(() => checkTick(worldOf(world.costs), before, [at(1, 1), at(1, 0)])).toThrow(/no move/);
});

test('first and improved plans are valid under every rule, and their bound is the sum of the cheapest paths', () => {
  const seen = { found: 0, improved: 0 };
  forSeeds(80, (roll, seed) => {
    const world = randomWorld(roll, { width: roll.between(4, 10), height: roll.between(4, 10), bigUnit: false });
    const region = someRegion(roll, world);
    const units = randomUnits(roll, world, Math.min(14, region.length >> 1), region);
    const job = started(world, units, { maxWork: 60000, seed });
    const first = job.best;
    if (first.status !== 'found') return;
    job.step(Infinity);
    for (const plan of [first, job.result]) checkPlan(world, units, plan);
    const bound = units.reduce((sum, { from, to }) => sum + naiveCost(world, from, to), 0);
    expect(job.result.lowerBound).toBeCloseTo(bound, 6);
    expect(job.result.cost).toBeLessThanOrEqual(first.cost);
    seen.found++;
    if (job.result.cost < first.cost) seen.improved++;
  });
  expect(seen.found).toBeGreaterThan(55);
  expect(seen.improved).toBeGreaterThan(40);
});

describe('each method does its part within a ceiling of work', () => {
  test('the swap rule gets units past each other in corridors', () => {
    forSeeds(10, (roll) => {
      const world = maze(roll, 10, 25);
      const units = randomUnits(roll, world, 25);
      checkPlan(world, units, started(world, units, { maxWork: 1e6 }).best);
    });
  });

  test('tables are filled only as far as they are read', () => {
    for (const moves of [4, 8]) {
      const job = planCrowdJob(createGrid(600, 600, { moves }), { units: [{ from: at(300, 300), to: at(310, 305) }] });
      expect(job.step(5000)).toBe(true);
      expect(job.result.optimal).toBe(true);
    }
  });

  test('a crowd in rooms loses most of the delay of its first plan', () => {
    const world = rooms(dice(1), 4, 6);
    const units = randomUnits(dice(2), world, 70);
    const job = started(world, units, { maxWork: 1.5e6 });
    const first = job.best;
    expect(job.progress.work).toBeLessThan(60000);
    job.step(Infinity);
    checkPlan(world, units, job.result);
    expect(job.result.cost - first.lowerBound).toBeLessThan(0.45 * (first.cost - first.lowerBound));
    expect(job.result.optimal).toBe(false);
  });

  test('a dense crowd in narrow aisles is planned along lanes', () => {
    const isShelf = (x, y) => x > 4 && x < 59 && x % 9 !== 4 && y % 3 !== 0;
    const world = worldOf(
      Array.from({ length: 28 }, (_, y) => Array.from({ length: 64 }, (_, x) => (isShelf(x, y) ? Infinity : 1))),
    );
    const units = randomUnits(dice(1), world, 220);
    const job = started(world, units, { maxWork: 3e6 });
    const first = job.best;
    // Only the first part of the effort, in which neighbourhoods alone gain little.
    while (job.progress.fraction < 0.3) job.step();
    checkPlan(world, units, job.best);
    expect(job.best.cost - first.lowerBound).toBeLessThan(0.7 * (first.cost - first.lowerBound));
  });

  test('a sparse crowd comes within 2% of its bound', () => {
    const world = randomWorld(dice(3), {
      width: 60,
      height: 60,
      density: 0.1,
      plain: true,
      weighted: false,
      rules: { moves: 4 },
    });
    const units = randomUnits(dice(4), world, 150, someRegion(dice(5), world));
    const plan = planCrowd(gridOf(world), { units }, { maxWork: 5e5 });
    checkPlan(world, units, plan);
    expect(plan.cost / plan.lowerBound).toBeLessThan(1.02);
  });

  test('two units that cannot pass are found among many that can', () => {
    const world = rooms(dice(1), 3, 5);
    const units = randomUnits(dice(2), world, 30);
    const width = world.width;
    const apart = worldOf([...world.costs, Array(width).fill(Infinity), Array(width).fill(1)]);
    const y = apart.height - 1;
    units.splice(7, 0, { from: at(0, y), to: at(9, y) }, { from: at(8, y), to: at(2, y) });
    expect(planCrowd(gridOf(apart), { units }, { maxWork: 1e6 })).toEqual({
      status: 'unreachable',
      reason: 'no-plan',
      units: [7, 8],
    });
  });
});

test('a nearly full map is solved, and a ring with no free cell turns', () => {
  const open = worldOf(Array.from({ length: 4 }, () => Array(4).fill(1)));
  const units = randomUnits(dice(1), open, 14);
  checkPlan(open, units, started(open, units).best);
  const ring = [at(0, 0), at(1, 0), at(1, 1), at(0, 1)];
  const turning = ring.map((from, i) => ({ from, to: ring[(i + 1) % 4] }));
  expect(planCrowd(createGrid(2, 2), { units: turning })).toMatchObject({ cost: 4, ticks: 1, optimal: true });
});

test('a long line of units is pushed without running out of stack', () => {
  const units = Array.from({ length: 1500 }, (_, x) => ({ from: at(x, 0), to: at(x + 3, 0) }));
  const world = worldOf([Array(1503).fill(1)]);
  checkPlan(world, units, started(world, units).best);
});

test('faults are reported with the units that have them', () => {
  const grid = gridOf(drawn('...#.').world);
  const plan = (...pairs) =>
    planCrowd(grid, { units: pairs.map(([from, to]) => ({ from: at(from, 0), to: at(to, 0) })) });
  const failure = (reason, units) => ({ status: 'unreachable', reason, units });
  expect(plan([0, 1], [3, 2])).toEqual(failure('start-blocked', [1]));
  expect(plan([0, 3], [1, 2])).toEqual(failure('goal-blocked', [0]));
  expect(plan([0, 1], [4, 4], [0, 2])).toEqual(failure('shared-start', [0, 2]));
  expect(plan([4, 4], [0, 1], [2, 1])).toEqual(failure('shared-goal', [1, 2]));
  expect(plan([0, 4], [1, 1], [4, 2])).toEqual(failure('no-way', [0, 2]));
  expect(plan([0, 2], [4, 4], [2, 0])).toEqual(failure('no-plan', [0, 2]));
  expect(plan()).toEqual({ status: 'found', paths: [], cost: 0, lowerBound: 0, ticks: 0, optimal: true });
  expect(plan([1, 1]).paths).toEqual([[at(1, 0)]]);
});

describe('as a job', () => {
  const world = rooms(dice(1), 3, 5);
  const units = randomUnits(dice(2), world, 60);

  test('the answer follows the seed and the work, not the slices', () => {
    const effort = { maxWork: 1e5, seed: 3 };
    const job = planCrowdJob(gridOf(world), { units }, effort);
    for (let cost = Infinity; !job.step(700); cost = job.progress.cost ?? cost) {
      expect(job.progress.cost ?? cost).toBeLessThanOrEqual(cost);
      expect(job.best?.cost).toBe(job.progress.cost);
    }
    expect(job.progress.work).toBeLessThan(1.2e5);
    expect(job.result).toEqual(planCrowd(gridOf(world), { units }, effort));
    expect(job.result).not.toEqual(planCrowd(gridOf(world), { units }, { ...effort, seed: 4 }));
  });

  test('too little effort proves nothing', () => {
    const plan = planCrowd(gridOf(world), { units }, { maxWork: 1 });
    expect(plan.reason).toBe('none-found');
    expect(plan.units.length).toBeGreaterThan(0);
  });

  test('an edit ends it, and the best plan so far stays readable', () => {
    const grid = gridOf(world);
    const job = planCrowdJob(grid, { units });
    while (job.progress.cost === undefined) job.step();
    grid.setCost(at(0, 0), 5);
    expectRefusal(() => job.step(), 'GRID_CHANGED', /edited/);
    checkPlan(world, units, job.best);
  });
});

test('bad input is refused', () => {
  const grid = createGrid(4, 3);
  const unit = { from: at(0, 0), to: at(1, 1) };
  expectRefusal(() => planCrowd(grid, {}), 'BAD_ARGUMENT', /units must be a list/);
  expectRefusal(() => planCrowd(grid, { units: [unit], ticks: 3 }), 'UNKNOWN_OPTION', /"ticks"/);
  expectRefusal(() => planCrowd(grid, { units: [{ ...unit, speed: 2 }] }), 'UNKNOWN_OPTION', /units\[0\]/);
  expectRefusal(() => planCrowd(grid, { units: [unit, { from: at(1, 0) }] }), 'BAD_CELL', /units\[1\]\.to/);
  expectRefusal(() => planCrowd(grid, { units: [{ ...unit, to: at(4, 0) }] }), 'OUT_OF_BOUNDS', /units\[0\]\.to/);
  expectRefusal(() => planCrowd(grid, { units: [unit] }, { work: 1 }), 'UNKNOWN_OPTION', /the effort/);
  expectRefusal(() => planCrowd(withRules(grid, { unitSize: 2 }), { units: [] }), 'UNSUPPORTED', /unitSize 2/);
  expect(planCrowd(withRules(grid, { clearance: 0.5 }), { units: [unit] }).cost).toBe(2);
  const units = Array(9000).fill(unit);
  expectRefusal(() => planCrowd(createGrid(1024, 1024), { units }), 'LIMIT_EXCEEDED', /at most 8192 units/);
});
