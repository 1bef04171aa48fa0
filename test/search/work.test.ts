// Each fast path must really run: these ceilings fail if a slower, equally right algorithm takes its place.
import { createGrid, distanceField, findPath, findPathJob } from 'gridroute';
import { expect, test, vi } from 'vitest';
import { movementOf } from '../../src/grid/grid.ts';
import { Buckets } from '../../src/search/flood/buckets.ts';
import { Flood } from '../../src/search/flood/flood.ts';
import { OneQueue } from '../../src/search/flood/one-queue.ts';
import { TwoQueues } from '../../src/search/flood/two-queues.ts';
import { bitRowsOf } from '../../src/search/jump/bit-rows.ts';
import { nodeAt } from '../../src/topology/cell.ts';

/** A 200² room, split by a wall with a gap at the bottom. */
function splitRoom(rules, gap = 1) {
  const grid = createGrid(200, 200, rules);
  for (let y = 0; y < 200 - gap; y++) grid.setCost({ x: 100, y }, Infinity);
  return grid;
}

const across = { from: { x: 20, y: 20 }, to: { x: 180, y: 20 } };

function workOf(job) {
  job.step(Infinity);
  return job.progress.work;
}

test.each([
  { moves: 4 },
  { moves: 8, cornerCutting: 'never' },
  { moves: 8, cornerCutting: 'one-wall' },
  { moves: 8, cornerCutting: 'always' },
])('jump point search expands a handful of cells, with %o', (rules) => {
  expect(findPath(splitRoom(rules), across, { trace: true }).visited.length).toBeLessThan(30);
});

test('A* follows its estimate', () => {
  const grid = createGrid(200, 200, { moves: 8, diagonalCost: 2 });
  expect(findPath(grid, across, { trace: true }).visited.length).toBeLessThan(200);
});

test('a search that failed is not made again', () => {
  const grid = splitRoom({}, 0);
  expect(workOf(findPathJob(grid, across))).toBeGreaterThan(1000);
  expect(workOf(findPathJob(grid, across))).toBe(0);
});

test('`closest` pauses while it looks for the nearest cell', () => {
  const grid = createGrid(400, 400);
  for (const cell of [
    { x: 1, y: 0 },
    { x: 0, y: 1 },
  ]) {
    grid.setCost(cell, Infinity);
  }
  const query = { from: { x: 0, y: 0 }, to: { x: 399, y: 399 } };
  findPath(grid, query);
  const job = findPathJob(grid, query, { closest: true });
  let steps = 0;
  while (!job.step(1)) steps++;
  expect([job.result.status, steps > 200]).toEqual(['partial', true]);
});

test.each([
  [{ moves: 4 }, 1, OneQueue],
  [{ moves: 8 }, 1, TwoQueues],
  [{ moves: 8 }, 2, Buckets],
])('a flood with %o and a cell of cost %d takes the queue that suits it', (rules, cost, Queue) => {
  const grid = createGrid(5, 5, rules);
  grid.setCost({ x: 2, y: 2 }, cost);
  const flood = new Flood(movementOf(grid));
  flood.start([nodeAt(flood.movement, 0, 0)], 'forward');
  expect(flood.queue).toBeInstanceOf(Queue);
});

test('a weighted field is filled by buckets, and a small edit is repaired in place', () => {
  const grid = splitRoom({ moves: 8 });
  grid.setCost({ x: 5, y: 5 }, 3);
  const floodStarts = vi.spyOn(Flood.prototype, 'start');
  const field = distanceField(grid, { to: across.to });
  expect(floodStarts).not.toHaveBeenCalled();
  floodStarts.mockRestore();
  const fullSearches = vi.spyOn(field, 'searchAll');
  grid.setCost({ x: 10, y: 10 }, Infinity);
  field.update();
  expect(fullSearches).not.toHaveBeenCalled();
});

test('jump point search remembers the scans that ended at a wall, until an edit', () => {
  const grid = splitRoom({ moves: 8 });
  const deadEnds = () => bitRowsOf(movementOf(grid)).deadEnds.filter((bits) => bits > 0).length;
  const { cost } = findPath(grid, across);
  findPath(grid, across);
  expect(deadEnds()).toBeGreaterThan(100);
  // The gap lies on rows that earlier scans found closed.
  grid.fill({ x: 100, y: 60, width: 1, height: 2 }, 1);
  for (let asked = 0; asked < 4; asked++) expect(findPath(grid, across).cost).toBeCloseTo(80 + 80 * Math.SQRT2);
  expect(cost).toBeGreaterThan(400);
});
