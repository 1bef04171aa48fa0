import { createGrid, findPath, findPathJob, prepare } from 'gridroute';
import { afterEach, expect, test, vi } from 'vitest';
import { finish } from '../../src/core/job.ts';
import { movementOf } from '../../src/grid/grid.ts';
import { buildHierarchy } from '../../src/indexes/subgoal-hierarchy/build.ts';
import { HubCosts } from '../../src/indexes/subgoal-hierarchy/hub-labels.ts';
import { SegmentScanner } from '../../src/indexes/subgoal-hierarchy/segment-scanner.ts';
import { UpwardSearch } from '../../src/indexes/subgoal-hierarchy/upward-search.ts';
import { openIndex } from '../../src/indexes/tables.ts';
import { Workspace } from '../../src/search/search.ts';
import { nodeAt } from '../../src/topology/cell.ts';
import { dice, forSeeds } from '../support/random.ts';
import { gridOf, randomCell, randomOpenCell, randomWorld, worldOf } from '../support/world.ts';
import { expectExactFrom, kindOf, withWildCosts, workOf, worldWithToll } from './support.ts';

/** The hierarchy serves only these. */
const SQUARES = { flat: true, edgeCosts: false };

afterEach(() => vi.restoreAllMocks());

/** The hierarchy with no limit on its size, or null. A `coreSize` of null asks for hub labels where they apply. */
function hierarchyOf(movement, coreSize) {
  const limits = {
    subgoals: Infinity,
    linkEnds: Infinity,
    segments: Infinity,
    pairs: Infinity,
    work: Infinity,
    labelled: coreSize === null ? Infinity : 0,
    labelEntries: 1e6,
    coreSize: (_, pinned) => pinned + coreSize,
  };
  const tables = finish(buildHierarchy(movement, limits, {}));
  return tables && openIndex(movement, tables);
}

function expectExact(roll, world) {
  const grid = gridOf(world);
  const movement = movementOf(grid);
  movement.index = hierarchyOf(movement, roll.pick([null, null, 0, 3, 10]));
  const highest = Math.max(movement.maxCost, ...world.portals.map(({ cost }) => cost));
  if (!movement.index && highest > 1e9 * movement.minCost) return;
  expect(kindOf(grid)).toBe('subgoal-hierarchy');
  const searches = vi.spyOn(Workspace.prototype, 'begin');
  for (let round = 0; round < 2; round++) expectExactFrom(roll, world, grid, randomOpenCell(roll, world));
  expect(searches).not.toHaveBeenCalled();
}

/** Prepares a map of 20% noise, 120 cells high, and counts the mean work of a query on it. */
function measure(traits) {
  const roll = dice(3);
  const world = randomWorld(roll, { height: 120, density: 0.2, plain: true, weighted: false, ...traits });
  const grid = gridOf(world);
  prepare(grid);
  const { tables } = movementOf(grid).index;
  const spies = [
    vi.spyOn(UpwardSearch.prototype, 'settleNext'),
    vi.spyOn(HubCosts.prototype, 'add'),
    vi.spyOn(SegmentScanner.prototype, 'add'),
  ];
  for (let i = 0; i < 200; i++) findPath(grid, { from: randomCell(roll, world), to: randomCell(roll, world) });
  const [settled, labels, segments] = spies.map((spy) => spy.mock.calls.length / 200);
  const subgoals = tables.coordinates.length / 2;
  return {
    subgoals,
    arcs: tables.outgoing.ends.length / subgoals,
    settled,
    labels,
    segments,
    entries: tables.labels?.hubs.length / subgoals,
  };
}

test('a hierarchy equals the naive search under every rule, with labels (null) or with a core of any size', () => {
  forSeeds(500, (roll) => expectExact(roll, randomWorld(roll, { ...SQUARES, maxSide: 14 })));
});

test('segments cross patches of uniform cost exactly, though costs nearly tie or dwarf each other', () => {
  forSeeds(200, (roll) => {
    expectExact(
      roll,
      withWildCosts(roll, randomWorld(roll, { ...SQUARES, maxSide: 18, density: roll.pick([0, 0.03, 0.2]) })),
    );
  });
});

test('with hub labels, a query reads a few short labels and settles nothing', () => {
  const { arcs, entries, settled, labels, segments } = measure({
    rules: { moves: 8, cornerCutting: 'never' },
    width: 100,
  });
  expect(settled).toBe(0);
  expect(labels).toBeGreaterThan(0);
  expect(labels).toBeLessThan(2.1);
  expect(entries).toBeLessThan(65);
  expect(segments).toBeLessThan(4.5);
  expect(arcs).toBeLessThan(6.5);
});

test('with a core, a query settles a few of thousands of subgoals', () => {
  const { subgoals, arcs, settled } = measure({ rules: { moves: 8, cornerCutting: 'never' }, width: 200 });
  expect(subgoals).toBeGreaterThan(6000);
  expect(settled).toBeGreaterThan(0);
  expect(settled).toBeLessThan(28);
  expect(arcs).toBeLessThan(7);
});

test('a direct path needs no scan, and a job gets it in its first step', () => {
  const grid = createGrid(200, 200);
  grid.setCost({ x: 100, y: 100 }, Infinity);
  prepare(grid);
  const scans = vi.spyOn(SegmentScanner.prototype, 'scan');
  const job = findPathJob(grid, { from: { x: 0, y: 0 }, to: { x: 199, y: 199 } });
  expect([workOf(job), job.result.cost, scans.mock.calls.length]).toEqual([0, 398, 0]);
});

test('weighted ground with 4 moves is symmetric, so it gets one set of arcs and hub labels', () => {
  const grid = gridOf(worldWithToll(dice(1), { side: 40, patch: 8, toll: 3, moves: 4 }));
  prepare(grid);
  expect(movementOf(grid).index.tables).toMatchObject({
    halved: true,
    incoming: null,
    labels: { hubs: expect.anything() },
  });
});

test('an unavoidable cell of the highest cost that a hierarchy accepts hides no step', () => {
  const roll = dice(4);
  const world = worldWithToll(roll, { side: 100, patch: 10, toll: 1e9, moves: 4 });
  const [grid, cheap] = [gridOf(world), gridOf(world)];
  cheap.setCost({ x: 1, y: 0 }, 1);
  prepare(grid);
  expect(kindOf(grid)).toBe('subgoal-hierarchy');
  for (let i = 0; i < 50; i++) {
    const query = { from: { x: 0, y: 0 }, to: { x: roll.between(2, 99), y: roll.below(100) } };
    expect(findPath(grid, query).cost).toBe(findPath(cheap, query).cost + 1e9 - 1);
  }
});

test('a web of free portals gives no path with a loop', () => {
  forSeeds(80, (roll) => {
    const world = randomWorld(roll, { ...SQUARES, width: 6, height: 6, portals: false });
    const stations = [...new Set(Array.from({ length: 6 }, () => roll.below(36)))];
    const cells = stations.map((at) => ({ x: at % 6, y: Math.floor(at / 6) }));
    for (const from of cells) {
      for (const to of cells) if (from !== to && roll.chance(0.4)) world.portals.push({ from, to, cost: 0 });
    }
    expectExact(roll, world);
  });
});

test.each([4, 8])('a ray may be longer than an entry of its table, with %i moves', (moves) => {
  for (const length of [253, 254, 255, 256, 507, 508, 509, 510, 70000]) {
    const costs = Array.from({ length: length + 2 }, (_, y) => [1, y <= length - 1 ? Infinity : 1]);
    const movement = movementOf(gridOf(worldOf(costs, { moves })));
    const index = hierarchyOf(movement, 0);
    const [top, bottom] = [nodeAt(movement, 0, 0), nodeAt(movement, 1, length)];
    expect([index.cost(top, bottom), index.cost(bottom, top)]).toEqual([length + 1, length + 1]);
  }
});
