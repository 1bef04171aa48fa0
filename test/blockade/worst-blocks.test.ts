import { worstBlocks } from 'gridroute';
import { expect, test } from 'vitest';
import { forSeeds } from '../support/random.ts';
import { expectCost } from '../support/validate.ts';
import { allCells, gridOf, randomOpenCell } from '../support/world.ts';
import { expectBlocks } from './expect-blocks.ts';
import { bestScore, randomCase, wayCost } from './oracle.ts';

test.each([
  { count: 1, seeds: 150, maxSide: 7, most: 49 },
  { count: 2, seeds: 80, maxSide: 6, most: 12 },
  { count: 3, seeds: 60, maxSide: 5, most: 9 },
  { count: 99, seeds: 40, maxSide: 5, most: 6 },
])('$count walls equal brute force under every rule', ({ count, seeds, maxSide, most }) => {
  forSeeds(seeds, (roll) => {
    const { world, ends } = randomCase(roll, { maxSide });
    const via = Array.from({ length: roll.pick([0, 0, 1, 2]) }, () => randomOpenCell(roll, world));
    const cells = allCells(world);
    const candidates = cells.length > most ? Array.from({ length: most }, () => roll.pick(cells)) : undefined;
    const query = { ...ends, via, candidates, count, keepAllStarts: roll.chance(0.4) };
    const answer = worstBlocks(gridOf(world), query);
    if (wayCost(world, query) === Infinity) return expect(answer.status).toBe('unreachable');
    expectBlocks(world, query, answer);
    expectCost(answer.cost, bestScore(world, query));
    expect(answer.optimal).toBe(true);
  });
});
