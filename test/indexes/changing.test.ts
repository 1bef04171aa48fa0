import {
  createGrid,
  distanceTable,
  findPath,
  gridFromData,
  gridToData,
  planTour,
  prepare,
  prepareJob,
  withRules,
} from 'gridroute';
import { expect, test, vi } from 'vitest';
import { finish } from '../../src/core/job.ts';
import { movementOf } from '../../src/grid/grid.ts';
import { buildChanging } from '../../src/indexes/cch/cch-index.ts';
import { CchQuery } from '../../src/indexes/cch/query.ts';
import { Workspace } from '../../src/search/search.ts';
import { naiveCosts } from '../support/naive.ts';
import { expectAnswer } from '../support/path-oracle.ts';
import { dice, forSeeds } from '../support/random.ts';
import { expectRefusal } from '../support/refusal.ts';
import { expectCost } from '../support/validate.ts';
import { editorOf, gridOf, randomCell, randomEdit, randomOpenCell, randomWorld, worldOf } from '../support/world.ts';
import { expectSoundHierarchy } from './cch-invariants.ts';
import { expectExactFrom, kindOf, withWildCosts, worldWithToll } from './support.ts';

function changingGrid(world) {
  const grid = gridOf(world);
  prepare(grid, { changing: true });
  return grid;
}

function setCost(world, grid, cell, cost) {
  world.costs[cell.y][cell.x] = cost;
  editorOf(grid).setCost(cell, cost);
}

function expectRandomAnswer(roll, world, grid) {
  const to = roll.chance(0.3) ? [randomCell(roll, world), randomCell(roll, world)] : randomOpenCell(roll, world);
  const query = { from: randomOpenCell(roll, world), to };
  const avoid = [1, 2, 3].map(() => randomCell(roll, world));
  const options = roll.pick([
    {},
    {},
    { closest: true },
    { maxCost: 6 },
    { avoid },
    { avoid },
    { within: 2 },
    { within: 1, avoid },
  ]);
  expectAnswer(findPath(grid, query, options), world, query, options);
}

const workOf = (grid) => movementOf(grid).index.follower.work;

const weightedWorld = (side, density) =>
  randomWorld(dice(3), { width: side, height: side, plain: true, weighted: true, density, rules: { moves: 8 } });

test('every kind of grid stays prepared and exact through long runs of every kind of edit', () => {
  forSeeds(50, (roll) => {
    const world = randomWorld(roll, { maxSide: 16, ...(roll.chance(0.3) && { density: 0.7 }) });
    const grid = changingGrid(world);
    for (let round = 0; round < 30; round++) {
      for (let edits = roll.pick([1, 1, 2, 5, 40]); edits > 0; edits--) randomEdit(roll, world, grid);
      expect(grid.prepared).toBe(true);
      expectRandomAnswer(roll, world, grid);
      if (round % 5 === 4) expectSoundHierarchy(grid);
    }
    expectExactFrom(roll, world, grid, randomOpenCell(roll, world));
  });
});

test('costs that nearly tie, or that vanish when added to each other, give exact paths without loops', () => {
  forSeeds(60, (roll) => {
    const world = withWildCosts(roll, randomWorld(roll, { profiled: false }));
    const costs = [Infinity, ...new Set(world.costs.flat())];
    const grid = changingGrid(world);
    for (let round = 0; round < 4; round++) {
      expectExactFrom(roll, world, grid, randomOpenCell(roll, world));
      for (let edits = 0; edits < 4; edits++) randomEdit(roll, world, grid, { costs });
    }
  });
});

test('a cell of 1e13 hides no cheap step, before or after edits', () => {
  forSeeds(10, (roll) => {
    const world = worldWithToll(roll, { side: 24, patch: 3, toll: 1e13, moves: 4 });
    const grid = changingGrid(world);
    const from = { x: 0, y: 0 };
    for (let round = 0; round < 10; round++) {
      setCost(world, grid, { x: roll.between(2, 23), y: roll.below(24) }, roll.pick([1, 2, 3, 1e13]));
      const to = { x: roll.between(2, 23), y: roll.below(24) };
      expect(findPath(grid, { from, to }).cost).toBe(naiveCosts(world, from)[to.y][to.x]);
    }
  });
});

test('an edit is repaired by the next query, once, and near the edit', () => {
  const roll = dice(4);
  const world = weightedWorld(96, 0.1);
  const grid = changingGrid(world);
  const { index } = movementOf(grid);
  const query = { from: randomOpenCell(roll, world), to: randomOpenCell(roll, world) };
  const cells = Array.from({ length: 40 }, () => randomOpenCell(roll, world));
  for (const cell of cells) {
    const before = workOf(grid);
    setCost(world, grid, cell, roll.pick([Infinity, 0.5, 9]));
    expect(workOf(grid)).toBe(before);
    findPath(grid, query);
    const after = workOf(grid);
    findPath(grid, query);
    expect(workOf(grid)).toBe(after);
  }
  expect(workOf(grid)).toBeGreaterThan(0);
  expect(workOf(grid) / cells.length).toBeLessThan(index.tables.sumCount / 10);
  expect(movementOf(grid).index).toBe(index);
  expectSoundHierarchy(grid);
});

test('on open ground that is nearly flat, jumps answer what they can within their budget, and the hierarchy the rest', () => {
  const roll = dice(8);
  const side = 120;
  const isWall = (x, y) => x > 70 && y > 70 && roll.chance(0.25);
  const costs = Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => (isWall(x, y) ? Infinity : 1)),
  );
  const world = worldOf(costs, { moves: 8 });
  const grid = changingGrid(world);
  const unpacked = vi.spyOn(CchQuery.prototype, 'writePath');
  const queries = Array.from({ length: 40 }, () => ({
    from: randomOpenCell(roll, world),
    to: randomOpenCell(roll, world),
  }));
  const answers = queries.map((query) => findPath(grid, query));
  expect(unpacked.mock.calls.length).toBeGreaterThan(0);
  expect(unpacked.mock.calls.length).toBeLessThan(20);
  unpacked.mockRestore();
  expect(queries.map((query) => findPath(grid, query))).toEqual(answers);
  for (const query of queries.slice(0, 4)) {
    randomEdit(roll, world, grid);
    expectAnswer(findPath(grid, query), world, query, {});
  }
});

test('many goals, a range, and avoided cells that are off the path need no search of the cells', () => {
  const searched = vi.spyOn(Workspace.prototype, 'begin');
  let asked = 0;
  forSeeds(12, (roll) => {
    const world = randomWorld(roll, { width: 60, height: 12, density: 0.03, weighted: true });
    const grid = changingGrid(world);
    for (let round = 0; round < 6; round++) {
      randomEdit(roll, world, grid);
      const from = { x: roll.below(5), y: roll.below(12) };
      const far = () => ({ x: roll.between(25, 40), y: roll.below(12) });
      const [count, options] = roll.pick([
        [20, {}],
        [2, { within: 3 }],
        [1, { avoid: [far(), far(), far()] }],
      ]);
      const query = { from, to: Array.from({ length: count }, far) };
      const answer = findPath(grid, query, options);
      expectAnswer(answer, world, query, options);
      if (answer.status === 'found') asked++;
    }
  });
  expect(searched.mock.calls.length).toBeLessThan(asked / 3);
  searched.mockRestore();
});

test('after thousands of digs, the index is about as good as a fresh one', () => {
  const roll = dice(5);
  const side = 72;
  const world = worldOf(
    Array.from({ length: side }, () => Array(side).fill(Infinity)),
    { moves: 8 },
  );
  const grid = changingGrid(world);
  const miners = Array.from({ length: 6 }, () => randomCell(roll, world));
  const clamp = (value) => Math.max(0, Math.min(side - 1, value));
  for (let dug = 0; dug < 2500; ) {
    const miner = roll.pick(miners);
    const axis = roll.pick(['x', 'y']);
    miner[axis] = clamp(miner[axis] + roll.pick([-1, 1]));
    if (world.costs[miner.y][miner.x] < Infinity) continue;
    setCost(world, grid, miner, roll.between(1, 3));
    findPath(grid, { from: miner, to: miner });
    if (++dug % 500 === 0) expectExactFrom(roll, world, grid, { ...miner });
  }
  expectSoundHierarchy(grid);
  const [{ tables }, fresh] = [grid, changingGrid(world)].map((each) => movementOf(each).index);
  expect(tables.weightCount).toBeLessThan(2 * fresh.tables.weightCount);
  expect(tables.weights.length).toBeLessThan(4 * fresh.tables.weightCount);
  expect(workOf(grid) / 2500).toBeLessThan(fresh.tables.sumCount / 2);
});

test('more edits than the log keeps are followed too', () => {
  const roll = dice(6);
  const world = weightedWorld(30, 0.3);
  const grid = changingGrid(world);
  for (let edits = 0; edits < 20000; edits++)
    randomEdit(roll, world, grid, { plain: true, costs: [Infinity, 1, 2, 3] });
  expectExactFrom(roll, world, grid, randomOpenCell(roll, world));
  expectSoundHierarchy(grid);
});

test('a job survives edits between its steps', () => {
  let steps = 0;
  forSeeds(12, (roll) => {
    const world = randomWorld(roll, { width: 48, height: 40, density: roll.pick([0.02, 0.2]) });
    const grid = gridOf(world);
    for (const job = prepareJob(grid, { changing: true }); !job.step(1); steps++) {
      expect(grid.prepared).toBe(false);
      randomEdit(roll, world, grid);
    }
    expectExactFrom(roll, world, grid, randomOpenCell(roll, world));
    expectSoundHierarchy(grid);
  });
  expect(steps).toBeGreaterThan(60);
});

test('a move that comes and goes while the job computes weights leaves no trace', () => {
  const world = weightedWorld(64, 0);
  const grid = gridOf(world);
  const job = prepareJob(grid, { changing: true });
  const portals = Array.from({ length: 20 }, (_, i) => [
    { x: 3 * i, y: 3 * i },
    { x: 3 * i + 2, y: 3 * i },
  ]);
  while (job.progress.phase !== 'weights') job.step(1);
  for (const [from, to] of portals) grid.addPortal(from, to, 0);
  job.step(Infinity);
  for (const [from, to] of portals) grid.removePortal(from, to);
  expectSoundHierarchy(grid);
});

test('a map too large for a hierarchy gets landmarks that outlive edits, at once or when it has grown', () => {
  const kinds = new Set();
  forSeeds(80, (roll) => {
    const world = randomWorld(roll, { density: roll.pick([0.2, 0.7]) });
    const grid = gridOf(world);
    const limits = { weights: roll.pick([-1, 100, 300]), sums: Infinity };
    movementOf(grid).index = finish(buildChanging(movementOf(grid), { work: 0, phase: '' }, limits));
    const first = kindOf(grid);
    for (let round = 0; round < 15; round++) {
      for (let edits = 0; edits < 4; edits++) randomEdit(roll, world, grid, { costs: [Infinity, 0.01, 1, 1, 3] });
      expectRandomAnswer(roll, world, grid);
    }
    kinds.add(`${first} ${kindOf(grid)}`);
    const copy = gridFromData(gridToData(grid, { shared: true }));
    randomEdit(roll, world, copy);
    expect(copy.prepared).toBe(true);
    expectExactFrom(roll, world, copy, randomOpenCell(roll, world));
  });
  expect([...kinds].sort()).toEqual(['cch cch', 'cch landmarks', 'landmarks landmarks']);
});

test('tables and tours come from the index, and follow edits', () => {
  forSeeds(40, (roll) => {
    const world = randomWorld(roll);
    const grid = changingGrid(world);
    for (let edits = 0; edits < 5; edits++) randomEdit(roll, world, grid);
    const cells = Array.from({ length: 5 }, () => randomOpenCell(roll, world)).filter((cell) => grid.canStand(cell));
    distanceTable(grid, cells).forEach((row, i) => {
      const costs = naiveCosts(world, cells[i]);
      for (const [j, { x, y }] of cells.entries()) expectCost(row[j], costs[y][x]);
    });
    if (cells.length < 2) return;
    const [tour, expected] = [grid, withRules(grid)].map((each) =>
      planTour(each, { start: cells[0], stops: cells.slice(1) }),
    );
    expectCost(tour.cost ?? Infinity, expected.cost ?? Infinity);
  });
});

test('grids that share an index read one buffer, and an edit of one leaves the others alone', () => {
  forSeeds(30, (roll) => {
    const world = randomWorld(roll, { profiled: false });
    const source = changingGrid(world);
    randomEdit(roll, world, source);
    const data = gridToData(source, { shared: true });
    const grids = [source, gridFromData(structuredClone(data)), gridFromData(data)];
    const { buffer } = data.tables.weights;
    expect(buffer).toBeInstanceOf(SharedArrayBuffer);
    expect(movementOf(grids[2]).index.tables.lists.buffer).toBe(buffer);
    const bytes = Buffer.from(new Uint8Array(buffer));
    const worlds = grids.map(() => structuredClone(world));
    for (const i of [1, 0, 2, 1]) {
      for (let edits = 0; edits < 4; edits++) randomEdit(roll, worlds[i], grids[i]);
      for (const [j, grid] of grids.entries()) expectRandomAnswer(roll, worlds[j], grid);
    }
    expect(bytes.equals(new Uint8Array(buffer))).toBe(true);
    expect(grids.map(({ prepared }) => prepared)).toEqual([true, true, true]);
  });
});

test('`changing` replaces a plain index, and plain `prepare` leaves it', () => {
  const grid = createGrid(8, 8);
  prepare(grid);
  prepare(grid, { changing: true });
  const { index } = movementOf(grid);
  grid.setCost({ x: 1, y: 1 }, 3);
  prepare(grid);
  prepare(grid, { changing: true });
  expect(movementOf(grid).index).toBe(index);
  expectRefusal(() => prepare(grid, { changing: 'yes' }), 'BAD_ARGUMENT', /changing must be/);
  expectRefusal(() => gridToData(grid, { share: true }), 'UNKNOWN_OPTION', /it takes shared/);
});
