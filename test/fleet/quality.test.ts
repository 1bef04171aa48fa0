import { createGrid, orderFleet, planFleet } from 'gridroute';
import { expect, test } from 'vitest';
import { forSeeds } from '../support/random.ts';
import { randomMatrixCase } from './oracle.ts';
import { near, validateOnMatrix } from './validator.ts';

test('the search nearly always matches the exact plan', () => {
  const matches = { served: 0, objective: 0 };
  forSeeds(100, (roll) => {
    const { costs, query } = randomMatrixCase(roll, 8);
    const exact = orderFleet(costs, query);
    // Orders at the depot cost nothing, but they are too many for a proof.
    const padded = { ...query, orders: [...query.orders, { stops: new Array(9).fill(query.depot) }] };
    const plan = orderFleet(costs, padded, { maxWork: 1e6 });
    validateOnMatrix(costs, padded, plan);
    expect(plan.optimal).toBe(false);
    const key = query.objective === 'finish' ? 'finish' : 'cost';
    const gain = exact.unserved.length - plan.unserved.length;
    if (gain >= 0) matches.served++;
    if (gain > 0 || (gain === 0 && (plan[key] < exact[key] || near(plan[key], exact[key])))) matches.objective++;
  });
  expect(matches.served).toBeGreaterThanOrEqual(97);
  expect(matches.objective).toBeGreaterThanOrEqual(90);
});

test('orders of several stops are packed into trips that are exactly full', () => {
  forSeeds(10, (roll) => {
    // Each of 5 streets leads from the depot to 6 places, and its three orders together fill a trip.
    const street = (place) => Math.ceil(place / 6);
    const depth = (place) => (place === 0 ? 0 : 10 + ((place - 1) % 6));
    const between = (a, b) => (street(a) === street(b) ? Math.abs(depth(a) - depth(b)) : depth(a) + depth(b));
    const costs = Array.from({ length: 31 }, (_, a) => Array.from({ length: 31 }, (_, b) => between(a, b)));
    const orders = [0, 6, 12, 18, 24].flatMap((first) => {
      const loads = [roll.between(10, 40), roll.between(10, 40)];
      return [...loads, 100 - loads[0] - loads[1]].map((load, i) => ({ stops: [first + 1 + i, first + 6 - i], load }));
    });
    const query = { orders, capacity: 100, vehicles: 5 };
    const plan = orderFleet(costs, query, { maxWork: 2e6 });
    validateOnMatrix(costs, query, plan);
    expect([plan.unserved.length, plan.cost]).toEqual([0, 5 * 30]);
  });
});

test('to finish soonest, every vehicle goes out, though each trip repeats a long walk', () => {
  forSeeds(4, (roll, seed) => {
    // Picks in 12 aisles that open only onto the front of the warehouse, 30 cells from the depot.
    const grid = createGrid(54, 12);
    for (let x = 31; x < 54; x += 2) grid.fill({ x, y: 1, width: 1, height: 11 }, Infinity);
    const orders = Array.from({ length: 36 }, (_, i) => ({
      stops: Array.from({ length: 3 }, () => ({ x: 30 + 2 * (i % 12), y: roll.between(1, 11) })),
    }));
    const query = { depot: { x: 0, y: 0 }, orders, vehicles: 6, objective: 'finish' };
    const plan = planFleet(grid, query, { maxWork: 2e7, seed });
    // Two aisles for each vehicle take at most this long.
    expect(plan.finish).toBeLessThanOrEqual(2 * 52 + 4 * 11);
  });
});
