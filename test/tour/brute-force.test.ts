import { chooseGroup, distanceTable, orderStops, planTour } from 'gridroute';
import { describe, expect, it } from 'vitest';
import { drain } from '../../src/core/job.ts';
import { planTourWith } from '../../src/tour/plan-tour.ts';
import { SMALL_SOLVER } from '../../src/tour/small-solver.ts';
import { forSeeds } from '../support/random.ts';
import { expectCost, near } from '../support/validate.ts';
import { gridOf, randomCell, randomWorld } from '../support/world.ts';
import {
  bruteForce,
  expectHonest,
  expectOrder,
  expectTour,
  ledges,
  matrixOptimum,
  naiveTable,
  randomBefore,
  randomStops,
  randomWalk,
} from './oracle.ts';

function checkTour(roll, world, effort = undefined) {
  const walk = randomWalk(roll, world);
  const stops = randomStops(roll, world, roll.between(0, 5), { walls: walk.adjacent ? 0.7 : 0.05 });
  const before = randomBefore(roll, stops.length, roll.pick([0, 0, 1, 4]));
  const query = { ...walk, stops, before, skipUnreachable: roll.chance(0.4) };
  const tour = planTour(gridOf(world), query, effort);
  const truth = bruteForce(world, query);
  if (truth.served < (query.skipUnreachable ? 0 : stops.length)) {
    expect(tour.status).toBe('unreachable');
    return tour.reason;
  }
  expectTour(world, query, tour);
  expect(tour.order).toHaveLength(truth.served);
  expectHonest(tour, truth.cost);
  if (!effort) expect(tour.optimal).toBe(true);
  return tour.optimal ? 'proved' : 'unproved';
}

describe('against brute force', () => {
  it('the small solver is exact under every rule', () => {
    forSeeds(100, (roll) => {
      const world = randomWorld(roll, { maxSide: 8 });
      const query = { ...randomWalk(roll, world), stops: randomStops(roll, world, 4), skipUnreachable: true };
      const tour = drain(planTourWith(SMALL_SOLVER, gridOf(world), query));
      if (tour.status !== 'found') return expect(tour).toEqual(planTour(gridOf(world), query));
      expectTour(world, query, tour);
      expectCost(tour.cost, bruteForce(world, query).cost);
    });
  });

  it('planTour is exact under every rule', () => {
    const seen = new Set();
    forSeeds(500, (roll) => seen.add(checkTour(roll, randomWorld(roll, { maxSide: 8 }))));
    expect([...seen]).toEqual(expect.arrayContaining(['proved', 'start-blocked', 'goal-blocked', 'no-way']));
  });

  it('planTour is exact where moves are one-way', () => {
    const seen = new Set();
    forSeeds(400, (roll) => {
      const world = ledges(roll, 9, roll.between(1, 2));
      seen.add(checkTour(roll, world));
    });
    expect([...seen]).toContain('no-order');
  });

  it('planTour is exact for a few stops with next to no effort', () => {
    const seen = new Set();
    forSeeds(150, (roll) => {
      seen.add(checkTour(roll, randomWorld(roll, { maxSide: 8 }), { maxWork: roll.pick([0, 100, 400]) }));
    });
    expect([...seen]).not.toContain('unproved');
  });

  it('chooseGroup ranks every group, with ties to the first', () => {
    forSeeds(200, (roll) => {
      const world = randomWorld(roll, { maxSide: 7 });
      const walk = randomWalk(roll, world);
      const groups = Array.from({ length: roll.between(1, 4) }, () => randomStops(roll, world, roll.between(0, 4)));
      const costs = groups.map((stops) => {
        const { served, cost } = bruteForce(world, { ...walk, stops });
        return served === stops.length ? cost : Infinity;
      });
      const answer = chooseGroup(gridOf(world), { ...walk, groups });
      const order = [...groups.keys()].sort((a, b) => (near(costs[a], costs[b]) ? a - b : costs[a] - costs[b]));
      expect(answer.ranking.map(({ group }) => group)).toEqual(order);
      for (const { group, cost, optimal } of answer.ranking) {
        expectCost(cost ?? Infinity, costs[group]);
        expect(optimal).toBe(cost !== null);
      }
      if (costs[order[0]] === Infinity) return expect(answer.status).toBe('unreachable');
      expectTour(world, { ...walk, stops: groups[order[0]] }, answer);
      expect(answer).toMatchObject({ group: order[0], optimal: true, cost: answer.ranking[0].cost });
    });
  });

  it('distanceTable holds the costs of the cheapest paths', () => {
    forSeeds(250, (roll) => {
      const world = randomWorld(roll, { maxSide: 9 });
      const cells = Array.from({ length: roll.between(0, 6) }, () => randomCell(roll, world));
      const table = distanceTable(gridOf(world), cells);
      const cost = naiveTable(world);
      expect(table.map((row) => row.length)).toEqual(cells.map(() => cells.length));
      for (const [i, from] of cells.entries())
        for (const [j, to] of cells.entries()) expectCost(table[i][j], cost(from, to));
    });
  });

  it('orderStops is exact, with missing entries too', () => {
    const seen = new Set();
    forSeeds(500, (roll) => {
      const size = roll.between(1, 8);
      const gaps = roll.pick([0, 0.3, 0.6]);
      const entry = () => (roll.chance(gaps) ? roll.pick([null, Infinity]) : roll.below(20) / roll.pick([1, 7]));
      const costs = Array.from({ length: size }, () => Array.from({ length: size }, entry));
      const query = { start: roll.below(size), end: roll.pick(['start', 'anywhere', roll.below(size)]) };
      const answer = orderStops(costs, query);
      const optimum = matrixOptimum(costs, query);
      seen.add(answer.reason);
      if (optimum === Infinity) return expect(answer.status).toBe('unreachable');
      expect(answer.optimal).toBe(true);
      expectHonest(answer, optimum);
      expectOrder(costs, query, answer);
    });
    expect(seen).toEqual(new Set([undefined, 'no-way', 'no-order']));
  });
});
