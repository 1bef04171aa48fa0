import { createGrid, findPath, findPathJob, gridFromText, markerAt, prepare } from 'gridroute';
import { expect, test } from 'vitest';
import { expectRefusal } from '../support/refusal.ts';

const at = (x, y) => ({ x, y });

function solve(text, letters, options = {}) {
  const grid = gridFromText(text);
  const locks = [...letters].map((key) => ({ key: grid.markers(key), doors: grid.markers(key.toUpperCase()) }));
  prepare(grid);
  return findPath(grid, { from: markerAt(grid, '1'), to: markerAt(grid, '2') }, { locks, ...options });
}

test('the path turns back for a key, on a prepared grid too', () => {
  expect(solve('a.1A2', 'a').path.map(({ x }) => x)).toEqual([2, 1, 0, 1, 2, 3, 4]);
  expect(solve('a.1A2', 'a', { detail: 'turns' }).path.map(({ x }) => x)).toEqual([2, 0, 4]);
  expect(solve('a.1A2', 'a', { turnCost: 10 }).cost).toBe(16);
});

test('a key behind its own door, or on no cell, opens nothing', () => {
  expect(solve('1.Aa2', 'a')).toEqual({ status: 'unreachable', reason: 'no-way' });
  expect(solve('1.A.2', 'a', { closest: true })).toMatchObject({ status: 'partial', cost: 1 });
});

test('sixteen keys, each behind the door of the one before, on alternate sides', () => {
  const grid = createGrid(67, 1);
  const place = (i, further) => at(33 + (i % 2 ? -1 : 1) * (2 * i + 1 + further), 0);
  const locks = Array.from({ length: 16 }, (_, i) => ({ key: place(i, 0), doors: place(i + 1, -1) }));
  const trips = locks.reduce((sum, _, i) => sum + Math.abs(place(i + 1, 0).x - place(i, 0).x), 1);
  expect(findPath(grid, { from: at(33, 0), to: place(16, 0) }, { locks }).cost).toBe(trips);
});

test('keys that do not matter add no states', () => {
  const grid = createGrid(100, 100);
  const wall = Array.from({ length: 100 }, (_, y) => at(90, y));
  const locks = Array.from({ length: 16 }, (_, i) => ({
    key: at(5 * i, 99 - 6 * i),
    doors: i ? at(99, 99 - i) : wall,
  }));
  const job = findPathJob(grid, { from: at(50, 0), to: at(99, 0) }, { locks });
  job.step(Infinity);
  expect(job.result.cost).toBe(149 + 198);
  expect(job.progress.work).toBeLessThan(30000);
});

test('bad locks are refused', () => {
  const ask = (locks) => () => findPath(createGrid(3, 3), { from: at(0, 0), to: at(2, 2) }, { locks });
  const lock = { key: at(1, 0), doors: at(1, 1) };
  expectRefusal(ask(Array(17).fill(lock)), 'LIMIT_EXCEEDED', /17 locks are past the limit of 16/);
  expectRefusal(ask(lock), 'BAD_ARGUMENT', /locks must be a list/);
  expectRefusal(ask([{ key: at(1, 0), door: at(1, 1) }]), 'UNKNOWN_OPTION', /"door" in locks\[0\]/);
  expectRefusal(ask([lock, { key: at(1, 0) }]), 'BAD_CELL', /locks\[1\]\.doors/);
  expectRefusal(ask([{ ...lock, key: [at(3, 0)] }]), 'OUT_OF_BOUNDS', /locks\[0\]\.key\[0\]/);
});
