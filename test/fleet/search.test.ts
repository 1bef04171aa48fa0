import { orderFleet, planFleet } from 'gridroute';
import { test } from 'vitest';
import { forSeeds } from '../support/random.ts';
import { gridOf } from '../support/world.ts';
import { randomMapCase, randomMatrixCase } from './oracle.ts';
import { validateOnMap, validateOnMatrix } from './validator.ts';

test('every plan on a matrix keeps every rule, whatever the effort', () => {
  forSeeds(300, (roll, seed) => {
    const { costs, query } = randomMatrixCase(roll, roll.between(9, 50));
    validateOnMatrix(costs, query, orderFleet(costs, query, { maxWork: roll.pick([0, 1e5, 5e5]), seed }));
  });
});

test('a search that passes through overloaded plans never returns one', () => {
  forSeeds(40, (roll, seed) => {
    const { costs: drawn, query: rules } = randomMatrixCase(roll, roll.between(30, 60));
    const costs = drawn.map((row) => row.map((cost) => (Number.isFinite(cost) ? cost : 3)));
    const query = { ...rules, capacity: roll.pick([10.3, 15]), vehicles: undefined };
    validateOnMatrix(costs, query, orderFleet(costs, query, { maxWork: roll.pick([5e4, 5e5]), seed }));
  });
});

test('every plan on a map keeps every rule, whatever the effort', () => {
  forSeeds(200, (roll, seed) => {
    const { world, query } = randomMapCase(roll, roll.between(9, 30));
    validateOnMap(world, query, planFleet(gridOf(world), query, { maxWork: roll.pick([0, 3e3, 3e5]), seed }));
  });
});
