import { findPath, runAsync, worstBlocks, worstBlocksJob } from 'gridroute';
import { expect, test } from 'vitest';
import { dice } from '../support/random.ts';
import { gridOf, randomWorld } from '../support/world.ts';
import { expectBlocks } from './expect-blocks.ts';

function openCase(side, count, rules = { moves: 4 }) {
  const world = randomWorld(dice(1), { width: side, height: side, density: 0, plain: true, weighted: false, rules });
  return { world, grid: gridOf(world), query: { from: { x: 0, y: 3 }, to: { x: side - 1, y: 3 }, count } };
}

test.each([4, 8])('with %i moves a job gives the plain answer, and its best only rises', (moves) => {
  const { world, grid, query } = openCase(9, 8, { moves });
  const effort = { maxWork: 150_000 };
  const job = worstBlocksJob(grid, query, effort);
  const path = findPath(grid, { from: query.from, to: query.to });
  const costs = [];
  expect(job.best).toBeUndefined();
  while (!job.step(1)) {
    expect(findPath(grid, { from: query.from, to: query.to })).toEqual(path);
    expect(job.best?.cost).toBe(job.progress.cost);
    if (!job.best || job.best.cost === costs.at(-1)) continue;
    expectBlocks(world, query, job.best);
    costs.push(job.best.cost);
  }
  expect(costs.length).toBeGreaterThan(2);
  expect(costs).toEqual([...costs].sort((a, b) => a - b));
  expect(job.result).toEqual(worstBlocks(grid, query, effort));
});

test.each([1, 5])('with count %i a slice stays short on a large map', (count) => {
  const { grid, query } = openCase(300, count);
  const job = worstBlocksJob(grid, query, { maxWork: 1.5e6 });
  for (let before = 0; !job.step(1); before = job.progress.work)
    expect(job.progress.work - before).toBeLessThan(20_000);
  expect(job.result.cost).toBeGreaterThan(job.result.baseCost);
});

test('the best stays readable after an abort, and after an edit that ends the job', async () => {
  const { world, grid, query } = openCase(12, 12);
  const job = worstBlocksJob(grid, query, { timeLimitMs: 60_000 });
  const controller = new AbortController();
  const onProgress = ({ cost }) => cost > 20 && controller.abort('enough');
  await expect(runAsync(job, { signal: controller.signal, onProgress })).rejects.toBe('enough');
  grid.setCost(query.to, Infinity);
  expect(() => job.step()).toThrow(expect.objectContaining({ code: 'GRID_CHANGED' }));
  expectBlocks(world, query, job.best);
  expect(job.best.optimal).toBe(false);
});

test('a limit holds even for one wall, which is then not called optimal', () => {
  const { grid, query } = openCase(9, 1);
  expect(worstBlocks(grid, query, { timeLimitMs: 0 })).toMatchObject({ blocks: [], optimal: false });
});
