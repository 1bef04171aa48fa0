// Each ceiling on work lies well below what the call takes without the fast path that the test names.
import { chooseGroupJob, orderStopsJob, planTourJob, prepare } from 'gridroute';
import { describe, expect, it } from 'vitest';
import { dice } from '../support/random.ts';
import { gridOf, randomCell, worldOf } from '../support/world.ts';

const worldWith = (side, cost, rules = {}) => ({
  ...worldOf(Array.from({ length: side }, () => Array.from({ length: side }, cost))),
  rules: { ...worldOf([[1]]).rules, ...rules },
});

function queryOn(world, count) {
  const roll = dice(count);
  const [start, ...stops] = Array.from({ length: count + 1 }, () => randomCell(roll, world));
  return { start, stops };
}

function measuringWork(job) {
  while (job.progress.phase !== 'improving' && !job.step(100));
  return job.progress.work;
}

describe('measuring', () => {
  const roll = dice(1);
  const weighted = worldWith(100, () => roll.between(1, 3));

  it('takes 32 cells at a time on uniform costs with four moves', () => {
    const world = worldWith(200, () => 1);
    expect(measuringWork(planTourJob(gridOf(world), queryOn(world, 40)))).toBeLessThan(3e5);
  });

  it('jumps between pairs on uniform costs with eight moves', () => {
    const world = worldWith(400, () => 1, { moves: 8 });
    expect(measuringWork(planTourJob(gridOf(world), queryOn(world, 4)))).toBeLessThan(1.4e5);
  });

  it('asks a prepared index, once for each pair', () => {
    const world = worldWith(200, () => 1, { moves: 8 });
    const grid = gridOf(world);
    prepare(grid);
    expect(measuringWork(planTourJob(grid, queryOn(world, 20)))).toBeLessThan(6e4);
  });

  it('gets the costs back to the start from those out of it', () => {
    const query = { start: { x: 0, y: 0 }, stops: [{ x: 99, y: 99 }], end: 'start' };
    expect(measuringWork(planTourJob(gridOf(weighted), query))).toBeLessThan(15000);
  });

  it('searches once from a cell that many groups list', () => {
    const { start, stops } = queryOn(weighted, 6);
    const groups = Array.from({ length: 100 }, (_, i) => stops.filter((_, stop) => stop !== i % 6));
    expect(measuringWork(chooseGroupJob(gridOf(weighted), { start, groups }))).toBeLessThan(3e5);
  });

  it('looks only for near neighbours among a thousand stops', () => {
    expect(measuringWork(planTourJob(gridOf(weighted), queryOn(weighted, 1200)))).toBeLessThan(1.5e6);
  });
});

describe('a proof', () => {
  function work(count, distance, side = 100) {
    const roll = dice(count);
    const stops = Array.from({ length: count }, () => ({ x: roll.below(side), y: roll.below(side) }));
    const costs = stops.map((a) => stops.map((b) => distance(a.x - b.x, a.y - b.y)));
    const job = orderStopsJob(costs, { end: 'start' });
    job.step(Infinity);
    expect(job.result.optimal).toBe(true);
    return job.progress.work;
  }

  it('of 9 stops comes straight from the table of subsets', () => {
    expect(work(9, Math.hypot)).toBeLessThan(4000);
  });

  it('of 17 stops comes from the search, before the table is filled', () => {
    expect(work(17, Math.hypot)).toBeLessThan(1e5);
  });

  it('of 50 stops close together rounds its bound up to the granularity of the costs', () => {
    expect(work(50, (dx, dy) => Math.abs(dx) + Math.abs(dy), 14)).toBeLessThan(1e6);
  });

  it('of 65 stops uses the symmetry of the costs', () => {
    expect(work(65, (dx, dy) => Math.abs(dx) + Math.abs(dy), 20)).toBeLessThan(4e5);
  });
});
