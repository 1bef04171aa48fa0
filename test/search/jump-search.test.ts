import { findPath } from 'gridroute';
import { describe, expect, test, vi } from 'vitest';
import { movementOf } from '../../src/grid/grid.ts';
import { bitRowsOf } from '../../src/search/jump/bit-rows.ts';
import { naiveCosts } from '../support/naive.ts';
import { forSeeds } from '../support/random.ts';
import { expectCost, expectRoute, fillTurns } from '../support/validate.ts';
import { gridOf, randomCell, randomEdit, randomOpenCell, randomWorld } from '../support/world.ts';

const RULES = [
  { moves: 4 },
  { moves: 8, cornerCutting: 'never' },
  { moves: 8, cornerCutting: 'one-wall' },
  { moves: 8, cornerCutting: 'always' },
];

// Sides reach past a machine word, and past the lengths at which sweeps and runs are cut off.
const SHAPES = [
  [9, 9],
  [30, 30],
  [130, 7],
  [7, 130],
  [45, 40],
];

describe.each(RULES)('jump point search with %o', (rules) => {
  test('returns the same path on a fresh grid as on one that has answered many queries', () => {
    forSeeds(4, (roll) => {
      const world = randomWorld(roll, { width: 300, height: 120, density: 0.002, rules, plain: true, weighted: false });
      const grid = gridOf(world);
      const queries = Array.from({ length: 150 }, () => ({
        from: randomCell(roll, world),
        to: randomCell(roll, world),
      }));
      const ask = () => queries.map((query) => JSON.stringify(findPath(grid, query, { detail: 'turns', trace: true })));
      expect(ask()).toEqual(ask());
    });
  });

  test('recalls earlier sweeps without scanning, and finds what a fresh grid finds, through edits', () => {
    let [recalled, forgotten] = [0, 0];
    forSeeds(6, (roll) => {
      const density = roll.pick([0.02, 0.05, 0.1]);
      const world = randomWorld(roll, { width: 70, height: 60, density, rules, plain: true, weighted: false });
      const grid = gridOf(world);
      const costs = [Infinity, Math.min(...world.costs.flat())];
      const ask = (on, query) => findPath(on, query, { detail: 'turns', trace: true });
      let queries = [];
      for (let round = 0; round < 3; round++) {
        for (let edits = 0; edits < 10; edits++) randomEdit(roll, world, grid, { plain: true, costs });
        const from = randomOpenCell(roll, world);
        const naive = naiveCosts(world, from);
        queries = Array.from({ length: 25 }, () => ({ from, to: randomOpenCell(roll, world) }));
        for (const query of queries) {
          const answer = ask(grid, query);
          expectCost(answer.cost ?? Infinity, naive[query.to.y][query.to.x]);
          expect(answer).toEqual(ask(gridOf(world), query));
        }
      }
      const rows = bitRowsOf(movementOf(grid));
      const scans = vi.spyOn(rows, 'position');
      const countScans = (before) => {
        scans.mockClear();
        for (const query of queries) {
          before();
          findPath(grid, query);
        }
        return scans.mock.calls.length;
      };
      recalled += countScans(() => {});
      forgotten += countScans(() => rows.sweeps.fill(0));
    });
    expect(recalled).toBeLessThan(0.9 * forgotten);
  });

  test('finds the naive cost to many goals, before and after edits', () => {
    forSeeds(Number(process.env.SEEDS ?? 25), (roll) => {
      const [width, height] = roll.pick(SHAPES);
      const density = roll.pick([0.003, 0.02, 0.1, 0.25, 0.4]);
      const world = randomWorld(roll, { width, height, density, rules, plain: true, weighted: false });
      const grid = gridOf(world);
      const costs = [Infinity, Math.min(...world.costs.flat())];
      for (let round = 0; round < 2; round++) {
        const from = randomOpenCell(roll, world);
        const naive = naiveCosts(world, from);
        for (let left = 40; left > 0; left--) {
          const to = Array.from({ length: roll.pick([1, 1, 1, 3]) }, () => ({
            x: roll.below(width),
            y: roll.below(height),
          }));
          const answer = findPath(grid, { from, to }, { detail: 'turns' });
          expectCost(answer.cost ?? Infinity, Math.min(...to.map(({ x, y }) => naive[y][x])));
          if (answer.path) expectRoute(world, fillTurns(answer.path), { from, to: to[answer.goal], cost: answer.cost });
        }
        for (let edits = 0; edits < 20; edits++) randomEdit(roll, world, grid, { plain: true, costs });
      }
    });
  });
});
