import { findPath, findPathJob, gridFromArray, runAsync } from 'gridroute';
import { expect, test } from 'vitest';
import { forSeeds } from '../support/random.ts';
import { expectRefusal } from '../support/refusal.ts';
import { gridOf, randomOpenCell, randomWorld } from '../support/world.ts';

function slowJob() {
  const costs = Array.from({ length: 300 * 300 }, (_, i) => (i === 301 ? 0.1 : 1 + (i % 7) / 10));
  const grid = gridFromArray(costs, { width: 300, cost: Number });
  const query = { from: { x: 0, y: 0 }, to: { x: 299, y: 299 } };
  return { grid, query, job: findPathJob(grid, query) };
}

test('a job takes steps of about the work asked for, and ends with the plain answer', () => {
  const { grid, query, job } = slowJob();
  expect(job.step(1000)).toBe(false);
  expect(job.progress.work).toBeLessThan(1500);
  expect([job.done, job.result, job.best]).toEqual([false, undefined, undefined]);
  while (!job.step());
  expect(job.result).toEqual(findPath(grid, query));
  expect([job.done, job.step(1), job.best]).toEqual([true, true, job.result]);
});

test('open jobs on one grid disturb neither each other nor plain calls', () => {
  forSeeds(12, (roll) => {
    const world = randomWorld(roll, { width: 60, height: 60, density: 0.2, bigUnit: false });
    const [grid, untouched] = [gridOf(world), gridOf(world)];
    const cell = () => randomOpenCell(roll, world);
    const options = [{}, { avoid: [cell(), cell()], closest: true }, { turnCost: 1 }, {}];
    const calls = options.map((option) => [{ from: cell(), to: cell() }, option]);
    const expected = calls.map((call) => findPath(untouched, ...call));
    const jobs = calls.map((call) => findPathJob(grid, ...call));
    while (jobs.filter((job) => !job.step(1)).length > 0) expect(findPath(grid, ...calls[0])).toEqual(expected[0]);
    expect(jobs.map((job) => job.result)).toEqual(expected);
  });
});

test('an edit fails an open job for good, but not a finished one or an edit that changes nothing', () => {
  const { grid, query, job } = slowJob();
  const finished = findPathJob(grid, query);
  finished.step(Infinity);
  job.step(10);
  grid.setCost({ x: 1, y: 1 }, 0.1);
  expect(job.step(10)).toBe(false);
  grid.setCost({ x: 5, y: 5 }, Infinity);
  expectRefusal(() => job.step(10), 'GRID_CHANGED', /edited/);
  expectRefusal(() => job.step(10), 'GRID_CHANGED', /edited/);
  expect(finished.step(10)).toBe(true);
  expectRefusal(() => finished.step(Number.NaN), 'BAD_ARGUMENT', /work/);
});

test('runAsync reports progress and resolves with the answer', async () => {
  const { grid, query, job } = slowJob();
  const seen = [];
  expect(await runAsync(job, { onProgress: ({ work }) => seen.push(work) })).toEqual(findPath(grid, query));
  expect(seen.at(-1)).toBeGreaterThan(80000);
});

test('runAsync lets an abort in, and rejects with its reason', async () => {
  const controller = new AbortController();
  const endless = { step: () => false, progress: { work: 0, phase: 'waiting' } };
  setTimeout(() => controller.abort('enough'), 1);
  await expect(runAsync(endless, { signal: controller.signal })).rejects.toBe('enough');
  await expect(runAsync(slowJob().job, { signal: controller.signal })).rejects.toBe('enough');
  await expect(runAsync(slowJob().job, { timeout: 1 })).rejects.toMatchObject({ code: 'UNKNOWN_OPTION' });
});
