import { createGrid, distanceTable, findPath, gridFromRows, prepare, prepareJob, runAsync, withRules } from 'gridroute';
import { expect, test } from 'vitest';
import { movementOf } from '../../src/grid/grid.ts';
import { naiveCost } from '../support/naive.ts';
import { expectAnswer } from '../support/path-oracle.ts';
import { dice, forSeeds } from '../support/random.ts';
import { expectRefusal } from '../support/refusal.ts';
import { expectCost, expectRoute, fillTurns } from '../support/validate.ts';
import { gridOf, randomCell, randomEdit, randomOpenCell, randomWorld } from '../support/world.ts';
import { kindOf } from './support.ts';

const noisyGrid = (side) => gridOf(randomWorld(dice(1), { ...square(side), density: 0.2, rules: { moves: 8 } }));

const square = (side) => ({ width: side, height: side, plain: true, weighted: false });

/** Compares queries on a grid that is too large for the naive search with those on an unprepared copy. */
function expectAsUnprepared(roll, world, grid, count) {
  const plain = withRules(grid);
  for (let i = 0; i < count; i++) {
    const query = { from: randomCell(roll, world), to: randomCell(roll, world) };
    const [answer, expected] = [findPath(grid, query), findPath(plain, query)];
    if (expected.status !== 'found') expect(answer).toEqual(expected);
    else expectRoute(world, answer.path, { ...query, cost: expected.cost });
  }
}

test('every grid can be prepared, and no edit leaves a stale answer', () => {
  forSeeds(200, (roll) => {
    const world = randomWorld(roll, { maxSide: 10 });
    const grid = gridOf(world);
    for (let round = 0; round < 4; round++) {
      if (round % 2 === 0) prepare(grid);
      expect(grid.prepared || round % 2 === 1).toBe(true);
      const to = roll.chance(0.3) ? [randomCell(roll, world), randomCell(roll, world)] : randomOpenCell(roll, world);
      const query = { from: randomOpenCell(roll, world), to };
      const options = roll.pick([{}, {}, { closest: true }, { maxCost: 6 }, { avoid: [randomCell(roll, world)] }]);
      expectAnswer(findPath(grid, query, options), world, query, options);
      for (let edits = 0; edits < 3; edits++) randomEdit(roll, world, grid);
    }
  });
});

test('maps with a deep hierarchy give the costs of the unprepared search', () => {
  forSeeds(24, (roll) => {
    const world = randomWorld(roll, {
      width: 70,
      height: 60,
      flat: true,
      edgeCosts: false,
      weighted: roll.chance(0.2),
    });
    const grid = gridOf(world);
    prepare(grid);
    if (movementOf(grid).uniform) expect(kindOf(grid)).toBe('subgoal-hierarchy');
    expectAsUnprepared(roll, world, grid, 25);
  });
});

test('turning points and tables come out right', () => {
  forSeeds(40, (roll) => {
    const world = randomWorld(roll, { portals: false, flat: true });
    const grid = gridOf(world);
    prepare(grid);
    const [from, to] = [randomOpenCell(roll, world), randomOpenCell(roll, world)];
    const cost = naiveCost(world, from, to);
    expectCost(distanceTable(grid, [from, to])[0][1], cost);
    if (cost === Infinity) return;
    expectRoute(world, fillTurns(findPath(grid, { from, to }, { detail: 'turns' }).path), { from, to, cost });
  });
});

test('a grid with too many portals for subgoals is prepared all the same', () => {
  const roll = dice(2);
  const world = randomWorld(roll, { ...square(40), density: 0.1 });
  for (let at = 0; at < 1200; at += 2) {
    const [x, y] = [at % 40, Math.floor(at / 40)];
    world.portals.push({ from: { x, y }, to: { x: (x + 7) % 40, y: (y + 10) % 40 }, cost: 3 });
  }
  const grid = gridOf(world);
  prepare(grid);
  expect(kindOf(grid)).toBe('cch');
  expectAsUnprepared(roll, world, grid, 20);
});

test('a map of walls alone, and one of a single cell, can be prepared', () => {
  const origin = { x: 0, y: 0 };
  const [shut, single] = [gridFromRows([[1, 1]]), createGrid(1, 1)];
  for (const grid of [shut, single]) prepare(grid);
  expect([shut.prepared, single.prepared]).toEqual([true, true]);
  expect(findPath(shut, { from: origin, to: origin })).toEqual({ status: 'unreachable', reason: 'start-blocked' });
  expect(findPath(single, { from: origin, to: origin })).toEqual({ status: 'found', cost: 0, path: [origin], goal: 0 });
});

test('`prepared` lasts until an edit that changes something, and preparing twice does nothing', () => {
  const grid = createGrid(5, 5);
  expect(grid.prepared).toBe(false);
  expect(prepare(grid)).toBeUndefined();
  const { index } = movementOf(grid);
  grid.addMarker('home', { x: 1, y: 1 });
  grid.setCost({ x: 1, y: 1 }, 1);
  prepare(grid);
  expect(movementOf(grid).index).toBe(index);
  expect(withRules(grid).prepared).toBe(false);
  grid.setCost({ x: 1, y: 1 }, 2);
  expect(grid.prepared).toBe(false);
});

test('a job pauses often, leaves plain calls alone, and prepares the grid in its last step', () => {
  const grid = noisyGrid(100);
  const query = { from: { x: 0, y: 0 }, to: [0, 1, 2].map((x) => ({ x, y: 99 })) };
  const before = findPath(grid, query, { detail: 'cost' });
  const job = prepareJob(grid);
  const phases = new Set();
  for (let work = 0; !job.step(1); work = job.progress.work) {
    expect(grid.prepared).toBe(false);
    expect(job.progress.work - work).toBeLessThan(10000);
    if (!phases.has(job.progress.phase)) expect(findPath(grid, query, { detail: 'cost' })).toEqual(before);
    phases.add(job.progress.phase);
  }
  expect([...phases]).toEqual(['subgoals', 'shortcuts', 'tables']);
  expect([grid.prepared, kindOf(grid)]).toEqual([true, 'subgoal-hierarchy']);
  expect(findPath(grid, query, { detail: 'cost' })).toEqual(before);
});

test('a job fails once its grid is edited, and ends at once if another has prepared it', () => {
  const grid = noisyGrid(40);
  const edited = prepareJob(grid);
  edited.step(1);
  grid.addPortal({ x: 0, y: 0 }, { x: 9, y: 9 }, 1);
  expectRefusal(() => edited.step(), 'GRID_CHANGED', /edited/);
  expect(grid.prepared).toBe(false);
  const overtaken = prepareJob(grid);
  overtaken.step(1);
  prepare(grid);
  const { index } = movementOf(grid);
  expect(overtaken.step(1)).toBe(true);
  expect(movementOf(grid).index).toBe(index);
});

test('runAsync prepares a grid, and an abort leaves it unprepared', async () => {
  const grid = noisyGrid(40);
  await expect(runAsync(prepareJob(grid), { signal: AbortSignal.abort('enough') })).rejects.toBe('enough');
  expect(grid.prepared).toBe(false);
  await runAsync(prepareJob(grid));
  expect(grid.prepared).toBe(true);
});

test('what is not a grid is refused at once', () => {
  for (const call of [prepare, prepareJob]) expectRefusal(() => call([[0]]), 'BAD_ARGUMENT', /grid must be a grid/);
});

test.each([prepare, prepareJob])('%o refuses the options of findPath', (call) => {
  const grid = createGrid(3, 3);
  expectRefusal(() => call(grid, { turnCost: 1 }), 'UNKNOWN_OPTION', `${call.name}; it takes changing`);
  expect(grid.prepared).toBe(false);
  expect(() => [grid].map(call)).not.toThrow();
});
