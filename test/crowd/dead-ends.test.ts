import { planCrowdJob } from 'gridroute';
import { expect, test } from 'vitest';
import { finish } from '../../src/core/job.ts';
import { Random } from '../../src/core/random.ts';
import { cutNodes } from '../../src/crowd/first-plan/cut-nodes.ts';
import { Retraction } from '../../src/crowd/first-plan/retraction.ts';
import { Meter } from '../../src/crowd/meter.ts';
import { movementOf } from '../../src/grid/grid.ts';
import { cellOf, nodeAt } from '../../src/topology/cell.ts';
import { movesFrom } from '../support/naive.ts';
import { forSeeds } from '../support/random.ts';
import { gridOf, randomWorld } from '../support/world.ts';
import { watchedCrowd } from './live-support.ts';
import { checkPlan, checkTick, keyOf, randomUnits } from './oracle.ts';
import { maze, packedUnits, someRegion } from './worlds.ts';

function twoWayNeighbours(world, cell) {
  const leadsBack = (from) => movesFrom(world, from).some(({ to }) => keyOf(to) === keyOf(cell));
  return movesFrom(world, cell)
    .map(({ to }) => to)
    .filter(leadsBack);
}

function twoWayRegion(world, start) {
  const cells = new Map(start ? [[keyOf(start), start]] : []);
  for (const cell of cells.values()) for (const next of twoWayNeighbours(world, cell)) cells.set(keyOf(next), next);
  return [...cells.values()];
}

/** Calls `check` on small maps under any rules, with a region that moves in both directions hold together. */
function forRegions(seeds, check) {
  forSeeds(seeds, (roll) => {
    const world = randomWorld(roll, { maxSide: 7, bigUnit: false, density: 0.35 });
    const movement = movementOf(gridOf(world));
    const region = twoWayRegion(world, roll.pick(someRegion(roll, world)));
    const nodesOf = (cells) => Int32Array.from(cells, ({ x, y }) => nodeAt(movement, x, y));
    if (region.length > 2) check({ roll, world, movement, region, nodesOf });
  });
}

test('the cut nodes are those without which a flood misses part of the region', () => {
  let found = 0;
  forRegions(80, ({ roll, world, movement, region, nodesOf }) => {
    const cuts = finish(cutNodes(movement, new Meter(), nodesOf([roll.pick(region)])));
    const next = new Map(region.map((cell) => [keyOf(cell), twoWayNeighbours(world, cell).map(keyOf)]));
    nodesOf(region).forEach((node, i) => {
      const without = keyOf(region[i]);
      const flood = new Set([keyOf(region[i === 0 ? 1 : 0])]);
      for (const key of flood) for (const other of next.get(key)) if (other !== without) flood.add(other);
      expect(cuts.has(node)).toBe(flood.size < region.length - 1);
      if (cuts.has(node)) found++;
    });
  });
  expect(found).toBeGreaterThan(100);
});

test('a retraction, played backwards, takes the units to their goals without a collision', () => {
  let moved = 0;
  forRegions(400, ({ roll, world, movement, region, nodesOf }) => {
    const goals = randomUnits(roll, world, region.length >> 1, region).map(({ to }) => to);
    const retraction = new Retraction(movement, new Meter(), nodesOf(goals));
    if (!finish(retraction.run(Int32Array.from(goals.keys()), new Random(1)))) return;
    moved++;
    const paths = retraction.extend(Array.from(retraction.targets, (target) => [target]));
    const cellsAt = (tick) => paths.map((path) => cellOf(movement, path[tick] ?? path.at(-1)));
    const ticks = Math.max(...paths.map(({ length }) => length));
    for (let tick = 1; tick <= ticks; tick++) checkTick(world, cellsAt(tick - 1), cellsAt(tick));
    expect(cellsAt(ticks)).toEqual(goals);
  });
  expect(moved).toBeGreaterThan(100);
});

function forPackedMazes(seeds, check) {
  forSeeds(seeds, (roll, seed) => {
    const world = maze(roll, 8, roll.pick([4, 10]));
    const region = someRegion(roll, world);
    const units = packedUnits(roll, world, region, 20);
    check(world, units, seed);
    // A one-way portal beside a step opens no new way, and must not hinder the search either.
    const [from] = region;
    check({ ...world, portals: [{ from, to: movesFrom(world, from)[0].to, cost: 5 }] }, units, seed);
  });
}

test('a plan parks units in the corridors of a maze in any order', () => {
  forPackedMazes(12, (world, units) => {
    const job = planCrowdJob(gridOf(world), { units }, { maxWork: 4e6 });
    while (!job.done && job.progress.cost === undefined) job.step();
    checkPlan(world, units, job.best);
  });
});

test('so does a live crowd', () => {
  forPackedMazes(6, (world, units, seed) => {
    const { settle, cells } = watchedCrowd(world, units, seed);
    settle(1500);
    expect(cells()).toEqual(units.map(({ to }) => to));
  });
});
