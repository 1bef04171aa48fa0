import { gridFromRows, orderFleet, orderFleetJob, planFleet, planFleetJob } from 'gridroute';
import { expect, test } from 'vitest';
import { dice, forSeeds } from '../support/random.ts';
import { gridOf } from '../support/world.ts';
import { randomMapCase, randomMatrixCase } from './oracle.ts';
import { validateOnMap, validateOnMatrix } from './validator.ts';

/** Runs a job in small steps, and returns how many plans it showed on the way. */
function watch(job, validate) {
  let [shown, unserved] = [0, Infinity];
  while (!job.step(30_000)) {
    const { best } = job;
    if (!best) continue;
    validate(best);
    expect(best.unserved.length).toBeLessThanOrEqual(unserved);
    unserved = best.unserved.length;
    shown++;
  }
  return shown;
}

test('a job shows only plans that keep every rule, and ends as the plain call does', () => {
  const effort = { maxWork: 2e5, seed: 3 };
  let shown = 0;
  forSeeds(25, (roll) => {
    const { costs, query } = randomMatrixCase(roll, roll.between(6, 30));
    const job = orderFleetJob(costs, query, effort);
    shown += watch(job, (plan) => validateOnMatrix(costs, query, plan));
    expect(job.result).toEqual(orderFleet(costs, query, effort));
  });
  forSeeds(25, (roll) => {
    const { world, query } = randomMapCase(roll, roll.between(6, 30));
    const job = planFleetJob(gridOf(world), query, effort);
    shown += watch(job, (plan) => validateOnMap(world, query, plan));
    expect(job.result).toEqual(planFleet(gridOf(world), query, effort));
  });
  expect(shown).toBeGreaterThan(100);
});

function busyFloor() {
  const roll = dice(1);
  const grid = gridFromRows(Array.from({ length: 40 }, () => new Array(40).fill(0)));
  const cell = () => ({ x: roll.below(40), y: roll.below(40) });
  const orders = Array.from({ length: 60 }, () => ({ stops: [cell(), cell()], load: 1 }));
  return { grid, query: { depot: { x: 0, y: 0 }, orders, capacity: 6 } };
}

test('a search uses its limit of work, in short slices', () => {
  const { grid, query } = busyFloor();
  const job = planFleetJob(grid, query, { maxWork: 3e6 });
  let longest = 0;
  for (let before = 0; !job.step(1); before = job.progress.work)
    longest = Math.max(longest, job.progress.work - before);
  expect(job.progress.work / 3e6).toBeCloseTo(1, 1);
  expect(longest).toBeLessThan(50_000);
});

test('a job stops when its map is edited', () => {
  const { grid, query } = busyFloor();
  const job = planFleetJob(grid, query);
  job.step();
  grid.setCost({ x: 5, y: 5 }, Infinity);
  expect(() => job.step()).toThrow(/edit|chang/);
});

test.each([
  [{ orders: [{ stops: [] }] }, 'orders[0] has no stops'],
  [{ orders: [{ stops: [2] }] }, 'orders[0].stops[0]'],
  [{ orders: [{ stops: [1], load: -1 }] }, 'orders[0].load'],
  [{ orders: [{ stops: [1], weight: 1 }] }, 'weight'],
  [{ orders: [{ stops: [1], window: [5, 3] }] }, 'ends at 3, before it starts at 5'],
  [{ orders: [], vehicles: 0 }, 'vehicles'],
  [{ orders: [], capacity: Number.NaN }, 'capacity'],
  [{ orders: [], objective: 'time' }, 'objective'],
  [{ orders: [], adjacent: true }, 'adjacent'],
])('%j is refused', (query, message) => {
  const costs = [
    [0, 1],
    [1, 0],
  ];
  expect(() => orderFleet(costs, query)).toThrow(message);
});
