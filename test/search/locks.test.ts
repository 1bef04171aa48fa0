import { createGrid, findPath, findPathJob, gridFromText, markerAt, prepare } from 'gridroute';
import { expect, test, vi } from 'vitest';
import * as legs from '../../src/search/legs.ts';
import { expectAnswer } from '../support/path-oracle.ts';
import { dice, forSeeds } from '../support/random.ts';
import { expectRefusal } from '../support/refusal.ts';
import { allCells, gridOf, randomOpenCell, randomWorld } from '../support/world.ts';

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

test('fourteen keys in any order, in a room whose every cell would take 16,384 states', () => {
  const [side, count, roll] = [40, 14, dice(1)];
  const grid = createGrid(side + count + 1, side);
  grid.fill({ x: side, y: 1, width: count + 1, height: side - 1 }, Infinity);
  const keys = Array.from({ length: count }, () => at(roll.below(side), roll.below(side)));
  const locks = keys.map((key, i) => ({ key, doors: at(side + i, 0) }));
  const [from, to] = [at(0, 0), at(side + count, 0)];
  const apart = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
  const known = new Map();
  const rest = (cell, held) => {
    if (held === 2 ** count - 1) return apart(cell, to);
    const id = (held * side + cell.y) * side + cell.x;
    const via = (key, i) => (held & (1 << i) ? Infinity : apart(cell, key) + rest(key, held | (1 << i)));
    if (!known.has(id)) known.set(id, Math.min(...keys.map(via)));
    return known.get(id);
  };
  const { cost, path } = findPath(grid, { from, to }, { locks });
  expect([cost, path.length - 1]).toEqual([rest(from, 0), cost]);
  expect(path).toEqual(expect.arrayContaining(keys));
});

test('the search by legs agrees with the naive one under every rule, as a job too', () => {
  const seeds = Number(process.env.SEEDS ?? 200);
  const findLegs = vi.spyOn(legs, 'findLegs');
  let foundByLegs = 0;
  forSeeds(seeds, (roll) => {
    const world = randomWorld(roll, { width: roll.between(4, 8), height: roll.between(3, 6), density: 0.1 });
    const cell = () => randomOpenCell(roll, world);
    const locks = Array.from({ length: roll.between(2, 4) }, () => {
      const column = roll.below(world.width);
      const doors = roll.chance(0.7) ? allCells(world).filter(({ x }) => x === column) : [cell(), cell()];
      return { key: roll.chance(0.8) ? cell() : [cell(), cell()], doors };
    });
    const query = { from: cell(), to: roll.chance(0.8) ? cell() : [cell(), cell()] };
    const options = { locks, avoid: roll.chance(0.3) ? [cell()] : [], within: roll.pick([0, 0, 0, 1]) };
    if (roll.chance(0.2)) options.maxCost = roll.pick([5, 15]);
    const grid = gridOf(world);
    findLegs.mockClear();
    const answer = findPath(grid, query, options);
    expectAnswer(answer, world, query, options);
    if (answer.status === 'found' && findLegs.mock.calls.length > 0) foundByLegs++;
    const job = findPathJob(grid, query, options);
    while (!job.step(1)) findPath(grid, query, { turnCost: 1 });
    expect(job.result).toEqual(answer);
  });
  expect(foundByLegs).toBeGreaterThan(seeds / 10);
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
