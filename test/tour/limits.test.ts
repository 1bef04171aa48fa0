import {
  chooseGroup,
  chooseGroupJob,
  createGrid,
  distanceTable,
  gridFromRows,
  orderStops,
  planTour,
  planTourJob,
} from 'gridroute';
import { describe, expect, it } from 'vitest';
import { dice, forSeeds } from '../support/random.ts';
import { expectCost } from '../support/validate.ts';
import { gridOf, randomCell, randomOpenCell, randomWorld, worldOf } from '../support/world.ts';
import { expectHonest, expectOrder, expectTour, matrixOptimum, randomBefore, randomStops } from './oracle.ts';

const weighted = (roll, width, height = width) =>
  worldOf(Array.from({ length: height }, () => Array.from({ length: width }, () => roll.between(1, 3))));
const scatter = (roll, world, count) => Array.from({ length: count }, () => randomCell(roll, world));

/** The answer of a job, and its work before it writes out the legs. */
function run(job) {
  let work = 0;
  while (!job.step(500)) if (job.progress.phase !== 'routing') work = job.progress.work;
  return { answer: job.result, work };
}

describe('a limit that ends before the costs are measured', () => {
  const side = 200;
  const world = weighted(dice(1), side);
  const grid = gridOf(world);
  const [start, ...stops] = scatter(dice(2), world, 1801);

  it.each([
    [100, { maxWork: 1 }],
    [100, { timeLimitMs: 0 }],
    [100, { maxWork: 2e5 }],
    [1100, { maxWork: 2e5 }],
  ])('holds to within ten searches for %i stops under %o', (count, effort) => {
    const query = { start, stops: stops.slice(0, count), end: 'start' };
    const { answer, work } = run(planTourJob(grid, query, effort));
    expect(work).toBeLessThan((effort.maxWork ?? 0) + 10 * side ** 2);
    expectTour(world, query, answer);
    expect(answer.optimal).toBe(false);
    // A random tour has legs of about 200.
    expect(answer.cost).toBeLessThan(2 * side * Math.sqrt(count));
  });

  it('holds for 600 groups, each of which gets a cost that some tour keeps to', () => {
    const groups = Array.from({ length: 600 }, (_, i) => stops.slice(3 * i, 3 * i + 3));
    const { answer, work } = run(chooseGroupJob(grid, { start, groups }, { maxWork: 1e6 }));
    expect(work).toBeLessThan(1e6 + 10 * side ** 2);
    expectTour(world, { start, stops: groups[answer.group] }, answer);
    expect(answer.ranking.every(({ cost }) => cost >= answer.cost)).toBe(true);
    expect(answer.ranking.filter(({ optimal }) => optimal).length).toBeGreaterThan(3);
    expect(answer.ranking.at(-1).optimal).toBe(false);
  });

  it('gives legal tours and true bounds under every rule', () => {
    forSeeds(40, (roll) => {
      const small = randomWorld(roll, { width: 12, height: 12, density: 0.05 });
      const list = randomStops(roll, small, 14);
      const [before, end] = [randomBefore(roll, 14, roll.pick([0, 4])), roll.pick(['start', 'anywhere'])];
      const query = { start: randomOpenCell(roll, small), stops: list, before, end, skipUnreachable: true };
      const [hurried, exact] = [{ maxWork: 0 }, {}].map((effort) => planTour(gridOf(small), query, effort));
      if (exact.status !== 'found') return expect(hurried).toEqual(exact);
      expectTour(small, query, hurried);
      expect(hurried.skipped).toEqual(exact.skipped);
      expectHonest(hurried, exact.cost);
    });
  });

  it('ranks no group below its best tour, under every rule', () => {
    let estimated = 0;
    forSeeds(60, (roll) => {
      const small = randomWorld(roll, { width: 12, height: 12, density: 0.05 });
      const groups = [13, 0, 1, 2, 3, 3, 5].slice(0, roll.between(1, 7)).map((size) => randomStops(roll, small, size));
      if (roll.chance(0.7)) groups.splice(1, 1);
      const query = { start: randomOpenCell(roll, small), groups, end: roll.pick(['start', 'anywhere']) };
      const [hurried, exact] = [{ maxWork: roll.pick([0, 5000, 8000]) }, {}].map((effort) =>
        chooseGroup(gridOf(small), query, effort),
      );
      expect(hurried.status).toBe(exact.status);
      if (exact.status !== 'found') return;
      expectTour(small, { ...query, stops: groups[hurried.group] }, hurried);
      expectHonest(hurried, exact.cost);
      for (const { group, cost, optimal } of hurried.ranking.filter((place) => place.cost !== null)) {
        const least = exact.ranking.find((place) => place.group === group).cost;
        expectHonest({ cost, optimal, lowerBound: 0 }, least);
        estimated += cost > least;
      }
    });
    expect(estimated).toBeGreaterThan(30);
  });
});

it('a job of 5,000 groups pauses between them', () => {
  const world = weighted(dice(3), 12);
  const roll = dice(4);
  const groups = Array.from({ length: 5000 }, () => scatter(roll, world, 1));
  const job = chooseGroupJob(gridOf(world), { start: { x: 0, y: 0 }, groups });
  let [solved, most] = [0, 0];
  while (!job.step()) {
    const { phase, fraction } = job.progress;
    if (phase === 'measuring') continue;
    most = Math.max(most, 5000 * fraction - solved);
    solved = 5000 * fraction;
  }
  expect(solved).toBeGreaterThan(4800);
  expect(most).toBeLessThan(200);
});

describe('up to 12 stops are exact under any effort', () => {
  it('in a matrix with missing entries', () => {
    forSeeds(60, (roll) => {
      const size = roll.pick([4, 4, 7, 13]);
      const row = () => Array.from({ length: size }, () => (roll.chance(0.4) ? null : roll.below(50)));
      const costs = Array.from({ length: size }, row);
      const answer = orderStops(costs, {}, roll.pick([{ maxWork: 0 }, { timeLimitMs: 0 }]));
      const optimum = matrixOptimum(costs);
      if (optimum === Infinity) return expect(answer.reason).toMatch(/^no-/);
      expectOrder(costs, {}, answer);
      expect(answer).toMatchObject({ cost: optimum, optimal: true });
    });
  });

  it('on a grid', () => {
    const world = weighted(dice(5), 60);
    const [start, ...stops] = scatter(dice(6), world, 13);
    const cost = matrixOptimum(distanceTable(gridOf(world), [start, ...stops]));
    expect(planTour(gridOf(world), { start, stops }, { maxWork: 0 })).toMatchObject({ cost, optimal: true });
  });
});

describe('an unavoidable cell of 1e13 among costs of 1 to 3', () => {
  /** The start's only neighbour costs `gate`. */
  function gated(roll, count) {
    const { costs } = weighted(roll, 30);
    const stops = Array.from({ length: count }, () => ({ x: roll.between(2, 29), y: roll.below(30) }));
    costs[1][0] = costs[1][1] = Infinity;
    const behind = (gate) => {
      costs[0][1] = gate;
      return gridFromRows(costs, { cost: (cost) => cost });
    };
    return { start: { x: 0, y: 0 }, stops, cheap: behind(1), huge: behind(1e13) };
  }
  const OFFSET = 1e13 - 1;

  it('hides no cheaper tour, order or group', () => {
    forSeeds(12, (roll) => {
      const { start, stops, cheap, huge } = gated(roll, roll.between(4, 14));
      const exact = { cost: planTour(cheap, { start, stops }).cost + OFFSET, optimal: true };
      expect(planTour(huge, { start, stops })).toMatchObject(exact);
      expect(orderStops(distanceTable(huge, [start, ...stops]))).toMatchObject(exact);
      const groups = [stops.slice(0, 3), stops.slice(3), stops.slice(1, 2)];
      const { ranking } = chooseGroup(cheap, { start, groups });
      expect(chooseGroup(huge, { start, groups }).ranking).toEqual(
        ranking.map((place) => ({ ...place, cost: place.cost + OFFSET })),
      );
    });
  });

  it('gets no false proof for dozens of stops', () => {
    forSeeds(4, (roll) => {
      const { start, stops, cheap, huge } = gated(roll, 30);
      const optimum = planTour(cheap, { start, stops }).cost + OFFSET;
      const { cost, lowerBound } = planTour(huge, { start, stops }, { maxWork: 1e6 });
      expect(lowerBound).toBeLessThanOrEqual(optimum);
      expect(cost - optimum).toBeLessThan(30);
    });
  });
});

it('the legs of a tour go straight where diagonal steps cost 1', () => {
  const stops = [
    { x: 20, y: 5 },
    { x: 20, y: 18 },
  ];
  const { path, cost } = planTour(createGrid(30, 30, { moves: 8, diagonalCost: 1 }), { start: { x: 2, y: 5 }, stops });
  expectCost(cost, 31);
  expect(path.filter(({ x, y }) => y !== 5 && x !== 20)).toEqual([]);
});
