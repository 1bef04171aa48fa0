import { orderFleet, planFleet } from 'gridroute';
import { expect, test } from 'vitest';
import { forSeeds } from '../support/random.ts';
import { gridOf } from '../support/world.ts';
import { bestOnMap, bestOnMatrix, randomMapCase, randomMatrixCase } from './oracle.ts';
import { validateOnMap, validateOnMatrix } from './validator.ts';

/** `bestOf(query)` is the brute force. An order's reason must agree with what it can do when it is the only one. */
function expectBest(query, plan, bestOf, reasons) {
  const best = bestOf(query);
  expect(plan.optimal).toBe(true);
  expect(query.orders.length - plan.unserved.length).toBe(best.served);
  expect(plan.cost).toBeCloseTo(best.cost, 7);
  if (query.objective === 'finish') expect(plan.finish).toBeCloseTo(best.finish, 7);
  for (const { order, reason } of plan.unserved) {
    reasons.add(reason);
    const untimed = { ...query, shift: undefined, orders: [{ stops: query.orders[order].stops }] };
    if (reason === 'no-way') expect(bestOf(untimed).served).toBe(0);
    if (reason === 'no-room') expect(bestOf(untimed).served).toBe(1);
  }
}

test('on a matrix, a plan of a few stops is the best there is', () => {
  const reasons = new Set();
  forSeeds(700, (roll, seed) => {
    const { costs, query } = randomMatrixCase(roll, seed % 50 ? roll.between(0, 5) : 6);
    const plan = orderFleet(costs, query);
    validateOnMatrix(costs, query, plan);
    expectBest(query, plan, (other) => bestOnMatrix(costs, other), reasons);
  });
  expect([...reasons].sort()).toEqual(['no-room', 'no-time', 'no-way', 'too-heavy']);
});

test('on a map, a plan of a few stops is the best there is', () => {
  const reasons = new Set();
  forSeeds(300, (roll) => {
    const { world, query } = randomMapCase(roll, roll.between(0, 4));
    const plan = planFleet(gridOf(world), query);
    validateOnMap(world, query, plan);
    expectBest(query, plan, (other) => bestOnMap(world, other), reasons);
  });
  expect([...reasons].sort()).toEqual(['no-room', 'no-time', 'no-way', 'too-heavy']);
});

test('7 and 8 stops are the best there is, too', () => {
  forSeeds(8, (roll, seed) => {
    const { costs, query: drawn } = randomMatrixCase(roll, 7 + (seed % 2));
    // One place for each stop and few trips keep the brute force short.
    const orders = drawn.orders.map((order) => ({ ...order, stops: order.stops.map((stop) => [stop].flat()[0]) }));
    const query = { ...drawn, orders, reload: false, vehicles: seed % 2 ? 1 : 2 };
    expectBest(query, orderFleet(costs, query), (other) => bestOnMatrix(costs, other), new Set());
  });
});

test('8 stops are proved, even with no effort to spend', () => {
  forSeeds(60, (roll) => {
    const { costs, query } = randomMatrixCase(roll, 8);
    const plan = orderFleet(costs, query, { maxWork: 0 });
    validateOnMatrix(costs, query, plan);
    expect(plan.optimal).toBe(true);
  });
});
