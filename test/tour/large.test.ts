import {
  chooseGroupJob,
  createGrid,
  distanceTable,
  orderStops,
  orderStopsJob,
  planTour,
  planTourJob,
  prepare,
} from 'gridroute';
import { describe, expect, it } from 'vitest';
import { movementOf } from '../../src/grid/grid.ts';
import { cellOf, nodeOf } from '../../src/topology/cell.ts';
import { lazyCosts } from '../../src/tour/costs/lazy-costs.ts';
import { dice, forSeeds } from '../support/random.ts';
import { expectCost } from '../support/validate.ts';
import { gridOf, randomCell, randomOpenCell, randomWorld, worldOf } from '../support/world.ts';
import { expectHonest, expectTour, randomBefore, randomStops } from './oracle.ts';
import { finish } from './problems.ts';

const openWorld = (side) => worldOf(Array.from({ length: side }, () => new Array(side).fill(1)));
const scatter = (roll, world, count) => Array.from({ length: count }, () => randomCell(roll, world));

describe('costs on demand', () => {
  it('are exact when asked for, and never overestimated before', () => {
    let checked = 0;
    forSeeds(40, (roll) => {
      const world = randomWorld(roll, { width: 24, height: 24, density: 0.05, bigUnit: false });
      const grid = gridOf(world);
      const movement = movementOf(grid);
      const nodes = Array.from({ length: 30 }, () => nodeOf(movement, randomOpenCell(roll, world), 'cell'));
      const table = distanceTable(
        grid,
        nodes.map((node) => cellOf(movement, node)),
      );
      const [fromStart, toEnd] = [Float64Array.from(table[0]), Float64Array.from(table, (row) => row[29])];
      const sites = { nodes, stops: [...nodes.keys()], fromStart, toEnd };
      const costs = finish(lazyCosts(movement, sites, () => {}));
      expect(costs === null).toBe(table.slice(1, -1).some((row) => row.slice(1, -1).includes(Infinity)));
      for (let left = costs ? 200 : 0; left > 0; left--, checked++) {
        const [from, to] = [roll.between(1, 28), roll.between(1, 28)];
        if (from === to) continue;
        if (Math.max(costs.least(from, to), costs.row(from)[to]) > table[from][to] * (1 + 1e-11))
          throw new Error('too high');
        if (roll.chance(0.2)) expectCost(costs.at(from, to), table[from][to]);
      }
    });
    expect(checked).toBeGreaterThan(5000);
  });

  it('give a tour and a bound that agree with those over a full table', () => {
    const roll = dice(3);
    const world = openWorld(330);
    const grid = gridOf(world);
    const [start, ...stops] = scatter(roll, world, 105);
    const table = [start, ...stops].map((a) => [start, ...stops].map((b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y)));
    const truth = orderStops(table, { end: 'start' });
    const tour = planTour(grid, { start, stops, end: 'start' });
    expect([truth.optimal, tour.optimal, tour.cost]).toEqual([true, true, truth.cost]);
  });

  it('serve over a thousand cells, with choices and order rules', () => {
    const roll = dice(4);
    const world = randomWorld(roll, {
      width: 48,
      height: 48,
      density: 0,
      weighted: true,
      plain: true,
      rules: { moves: 8 },
    });
    const stops = Array.from({ length: 350 }, () => scatter(roll, world, 3));
    const query = { start: randomCell(roll, world), stops, before: randomBefore(roll, 350, 60) };
    expectTour(world, query, planTour(gridOf(world), query, { maxWork: 6e6 }));
  });
});

describe('dozens of stops', () => {
  it('are toured legally under every rule, and a hurried bound stays below a careful tour', () => {
    forSeeds(12, (roll) => {
      const world = randomWorld(roll, { width: 14, height: 14, density: 0.05 });
      const stops = randomStops(roll, world, roll.between(20, 30));
      const before = randomBefore(roll, stops.length, roll.pick([0, 3]));
      const start = stops.flat().find((cell) => gridOf(world).canStand(cell));
      const query = { start, stops, before, skipUnreachable: true, end: roll.pick(['start', 'anywhere']) };
      const [hurried, careful] = [3e4, 1e6].map((maxWork) => planTour(gridOf(world), query, { maxWork }));
      expectTour(world, query, hurried);
      expectTour(world, query, careful);
      if (careful.optimal) expectHonest(hurried, careful.cost);
      expect(careful.lowerBound).toBeLessThanOrEqual(hurried.cost * (1 + 1e-9));
    });
  });

  it('get the same answer every time, and the same cost on a prepared grid', () => {
    const world = randomWorld(dice(5), { width: 120, height: 120, density: 0.1, weighted: false, plain: true });
    const grid = gridOf(world);
    const [start, ...stops] = scatter(dice(6), world, 44).filter((cell) => grid.canStand(cell));
    const plan = () => planTour(grid, { start, stops, skipUnreachable: true });
    const tour = plan();
    expect(tour.optimal).toBe(true);
    expect(plan()).toEqual(tour);
    prepare(grid);
    expectCost(plan().cost, tour.cost);
  });
});

describe('jobs', () => {
  const world = openWorld(40);
  const [start, ...stops] = scatter(dice(7), world, 50);
  const grid = gridOf(world);

  it.each([
    ['planTourJob', () => planTourJob(grid, { start, stops, avoid: [{ x: 0, y: 0 }] })],
    ['chooseGroupJob', () => chooseGroupJob(grid, { start, groups: [stops.slice(0, 25), stops.slice(25)] })],
    ['orderStopsJob', () => orderStopsJob(distanceTable(grid, stops))],
  ])('%s shows a falling cost and a rising bound, undisturbed by another job', (_, open) => {
    const [job, other] = [open(), open()];
    const seen = [];
    while (!job.step(seen.length > 0 ? 500 : 1)) {
      other.step(700);
      const { cost, bound } = job.progress;
      if (cost === undefined) continue;
      expect(job.best).toMatchObject({ cost, lowerBound: bound });
      seen.push({ cost, bound });
    }
    other.step(Infinity);
    expect(job.result).toEqual(other.result);
    expect(
      seen.every(({ cost, bound }, i) => i === 0 || (cost <= seen[i - 1].cost && bound >= seen[i - 1].bound)),
    ).toBe(true);
    expect(seen[0].cost).toBeGreaterThan(job.result.cost);
    expect(seen[0].bound).toBeLessThan(seen.at(-1).bound);
  });

  it('fail once the grid is edited, and keep the best tour that they had', () => {
    const edited = createGrid(40, 40);
    const job = planTourJob(edited, { start, stops });
    while (job.progress.cost === undefined) job.step(100);
    const { best } = job;
    for (const { x } of stops) edited.setCost({ x, y: 20 }, Infinity);
    for (const stop of stops) edited.setCost(stop, Infinity);
    expect(() => job.step()).toThrow(expect.objectContaining({ code: 'GRID_CHANGED' }));
    expect(job.best).toEqual(best);
  });
});
