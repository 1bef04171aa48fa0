import { findPath, findPathJob } from 'gridroute';
import { expect, test } from 'vitest';
import { expectAnswer } from '../support/path-oracle.ts';
import { forSeeds } from '../support/random.ts';
import { gridOf, randomCell, randomEdit, randomOpenCell, randomWorld } from '../support/world.ts';

function randomQuery(roll, world) {
  const cell = () => (roll.chance(0.9) ? randomOpenCell(roll, world) : randomCell(roll, world));
  return { from: cell(), to: roll.chance(0.7) ? cell() : Array.from({ length: roll.pick([1, 2, 3, 12]) }, cell) };
}

function randomOptions(roll, world) {
  const options = {};
  if (roll.chance(0.25)) options.avoid = Array.from({ length: roll.below(6) }, () => randomCell(roll, world));
  if (roll.chance(0.25)) options.closest = true;
  if (roll.chance(0.2)) options.within = roll.pick([0, 0.5, 1, Math.SQRT2, 2.5, 40]);
  if (roll.chance(0.2)) options.maxCost = roll.pick([0, 1, 3, 6.5, 12, 1e6]);
  if (roll.chance(0.2)) options.turnCost = roll.pick([0, 0.3, 1, 10]);
  if (roll.chance(0.2)) options.prefer = roll.pick(['fewest-turns', 'straight-line']);
  const takesHeading = 'turnCost' in options || options.prefer === 'fewest-turns';
  if (takesHeading && roll.chance(0.5)) options.heading = { x: roll.between(-1, 1), y: roll.between(-1, 1) };
  return options;
}

test('every combination of rules, options and edits agrees with the naive search', () => {
  forSeeds(Number(process.env.SEEDS ?? 500), (roll) => {
    const world = randomWorld(roll, { maxSide: 10 });
    const grid = gridOf(world);
    const plain = roll.chance(0.5);
    for (let round = 0; round < 8; round++) {
      const [query, options] = [randomQuery(roll, world), randomOptions(roll, world)];
      const answer = findPath(grid, query, options);
      expectAnswer(answer, world, query, options);

      const job = findPathJob(grid, query, options);
      while (!job.step(1)) findPath(grid, randomQuery(roll, world), randomOptions(roll, world));
      expectAnswer(job.result, world, query, options);
      expect(findPath(grid, query, options)).toEqual(answer);
      const { path, ...withoutPath } = answer;
      expect(findPath(grid, query, { ...options, detail: 'cost' })).toStrictEqual(withoutPath);
      while (roll.chance(0.4)) randomEdit(roll, world, grid, { plain, costs: plain ? [Infinity, 1] : undefined });
    }
  });
});
