import { createGrid, findPath, findPathJob, profile } from 'gridroute';
import { expect, test } from 'vitest';
import { naiveCost } from '../support/naive.ts';
import { forSeeds } from '../support/random.ts';
import { gridOf, randomCell, randomEdit, randomOpenCell, randomWorld, withWalls } from '../support/world.ts';

const to = { x: 100, y: 100 };

function withEnclosure(rules) {
  const grid = createGrid(120, 120, rules);
  for (let y = 97; y <= 103; y++) {
    for (let x = 97; x <= 103; x++)
      if (Math.max(Math.abs(x - 100), Math.abs(y - 100)) === 3) grid.setCost({ x, y }, Infinity);
  }
  return grid;
}

/** The work of a query that must fail. Less than one slice counts as 0. */
function workToFail(grid, from, options) {
  const job = findPathJob(grid, { from, to }, options);
  job.step(Infinity);
  expect(job.result).toEqual({ status: 'unreachable', reason: 'no-way' });
  return job.progress.work;
}

test.each([{}, { moves: 8 }, { hex: 'odd-r', wrap: 'both' }])(
  'with %o it is searched for once by each profile, whatever is edited or avoided elsewhere',
  (rules) => {
    const grid = withEnclosure(rules);
    for (let y = 0; y < 90; y++) grid.setCost({ x: 50, y }, Infinity);
    const views = [grid, profile(grid, { cost: (cost) => 2 * cost }), profile(grid, rules.hex ? {} : { unitSize: 2 })];
    for (const view of views)
      expect(workToFail(view, { x: 0, y: 0 }, { avoid: [{ x: 9, y: 9 }] })).toBeGreaterThan(10000);
    for (let y = 0; y < 60; y++) {
      grid.setCost({ x: 50, y }, 1);
      grid.setCost({ x: 70, y }, Infinity);
      const options = y % 2 ? {} : { avoid: [{ x: 20, y }] };
      for (const view of views) expect(workToFail(view, { x: 3, y }, options)).toBe(0);
    }
    for (const y of [100, 101]) grid.setCost({ x: 97, y }, 1);
    for (const view of views) expect(findPath(view, { from: { x: 0, y: 0 }, to }).status).toBe('found');
  },
);

test('a unit that was hemmed in by others does not make the next query label the map', () => {
  const grid = createGrid(300, 300);
  const query = { from: { x: 0, y: 0 }, to: { x: 5, y: 0 } };
  const avoid = [
    { x: 1, y: 0 },
    { x: 0, y: 1 },
  ];
  expect(findPath(grid, query, { avoid }).status).toBe('unreachable');
  const job = findPathJob(grid, query);
  job.step(Infinity);
  expect([job.result.cost, job.progress.work]).toEqual([5, 0]);
});

test('remembered failures never change an answer, through edits, avoided cells and more failures than labels', () => {
  let failures = 0;
  forSeeds(40, (roll, seed) => {
    const world = randomWorld(roll, { width: 8, height: 8, density: 0.4, bigUnit: false });
    const grid = gridOf(world);
    for (let round = 0; round < (seed <= 2 ? 3000 : 150); round++) {
      if (roll.chance(0.5)) randomEdit(roll, world, grid, { plain: roll.chance(0.9), costs: [Infinity, 1] });
      const avoid = Array.from({ length: roll.pick([0, 0, 3]) }, () => randomCell(roll, world));
      const query = { from: randomOpenCell(roll, world), to: randomOpenCell(roll, world) };
      const found = naiveCost(withWalls(world, avoid), query.from, query.to) < Infinity;
      expect(findPath(grid, query, { avoid }).status === 'found').toBe(found);
      failures += !found;
    }
  });
  expect(failures).toBeGreaterThan(4000);
});
