import { createGrid, findPath } from 'gridroute';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { movementOf } from '../../src/grid/grid.ts';
import { JumpSearch } from '../../src/search/jump/jump-search.ts';
import { naiveCosts } from '../support/naive.ts';
import { forSeeds } from '../support/random.ts';
import { expectCost, expectRoute } from '../support/validate.ts';
import { gridOf, randomCell, randomEdit, randomOpenCell, randomWorld, withWalls } from '../support/world.ts';

const RULES = [
  { moves: 4 },
  { moves: 8, cornerCutting: 'never' },
  { moves: 8, cornerCutting: 'one-wall' },
  { moves: 8, cornerCutting: 'always' },
];

afterEach(() => vi.restoreAllMocks());

/** A uniform world with one patch of other ground, which may be cheaper or more expensive. */
function patchedWorld(roll, rules) {
  const [width, height] = roll.pick([
    [36, 30],
    [110, 10],
    [10, 110],
  ]);
  const unit = roll.pick([{}, {}, {}, { unitSize: 2 }, { unitSize: 3 }, { clearance: 0.6 }]);
  const density = roll.pick(Object.keys(unit).length > 0 ? [0, 0.02] : [0, 0.02, 0.1, 0.25]);
  const diagonal = rules.moves === 8 ? { diagonalCost: roll.pick([Math.SQRT2, 1.1, 1.5, 1.9]) } : {};
  const traits = { width, height, density, plain: true, weighted: false, profiled: roll.chance(0.2) };
  const world = randomWorld(roll, { ...traits, rules: { ...rules, ...diagonal, ...unit } });
  const corner = randomCell(roll, world);
  const cost = roll.pick([0.2, 1.1, 3, 50]);
  for (const row of world.costs.slice(corner.y, corner.y + roll.between(1, 6))) {
    for (let x = corner.x; x < corner.x + 5; x++) if (row[x] < Infinity) row[x] = cost;
  }
  return world;
}

describe.each(RULES)('jump point search past costs, edges and portals, with %o', (rules) => {
  test('finds the naive cost as edits come and go', () => {
    const jumps = vi.spyOn(JumpSearch.prototype, 'start');
    let found = 0;
    let jumped = 0;
    forSeeds(Number(process.env.SEEDS ?? 8), (roll) => {
      const world = patchedWorld(roll, rules);
      const grid = gridOf(world);
      for (let round = 0; round < 3; round++) {
        const from = randomOpenCell(roll, world);
        const avoid = round === 1 ? [randomCell(roll, world), randomCell(roll, world)] : [];
        const seen = withWalls(world, avoid);
        const naive = naiveCosts(seen, from);
        for (let left = 40; left > 0; left--) {
          const to = Array.from({ length: roll.pick([1, 1, 1, 3]) }, () => randomCell(roll, world));
          jumps.mockClear();
          const answer = findPath(grid, { from, to }, { avoid });
          expectCost(answer.cost ?? Infinity, Math.min(...to.map(({ x, y }) => naive[y][x])));
          if (!answer.path) continue;
          expectRoute(seen, answer.path, { from, to: to[answer.goal], cost: answer.cost });
          found++;
          jumped += jumps.mock.calls.length;
        }
        for (let edits = 0; edits < 8; edits++) randomEdit(roll, world, grid);
      }
    });
    expect(jumped).toBeGreaterThan(0.7 * found);
  });

  const across = { from: { x: 20, y: 20 }, to: { x: 180, y: 20 } };
  const expanded = (grid) => findPath(grid, across, { trace: true }).visited;
  const splitRoom = () => {
    const grid = createGrid(200, 200, rules);
    grid.fill({ x: 100, y: 0, width: 1, height: 199 }, Infinity);
    return grid;
  };

  test.each([
    ['mud', (grid) => grid.fill({ x: 50, y: 50, width: 8, height: 8 }, 3), 200],
    ['a wide forest', (grid) => grid.fill({ x: 0, y: 100, width: 200, height: 100 }, 2), 1500],
    ['a portal', (grid) => grid.addPortal({ x: 5, y: 150 }, { x: 190, y: 150 }, 1), 60],
    ['a blocked edge', (grid) => grid.blockEdge({ x: 50, y: 50 }, { x: 51, y: 50 }), 60],
    ['an edge cost', (grid) => grid.setEdgeCost({ x: 50, y: 50 }, { x: 51, y: 50 }, 2), 60],
  ])('still jumps on a map with %s', (_, edit, ceiling) => {
    const grid = splitRoom();
    edit(grid);
    expect(expanded(grid).length).toBeLessThan(ceiling);
  });

  test('searches as on a fresh grid once the edits are undone', () => {
    const grid = splitRoom();
    const fresh = expanded(grid);
    const [here, there] = [60, 61].map((x) => ({ x, y: 60 }));
    for (const extra of [2, 0]) {
      grid.fill({ x: 40, y: 40, width: 8, height: 8 }, 1 + extra);
      grid.setEdgeCost(here, there, extra);
      if (extra > 0) grid.addPortal({ x: 30, y: 30 }, here, 90);
      else grid.removePortal({ x: 30, y: 30 }, here);
      expect(expanded(grid).length > fresh.length).toBe(extra > 0);
    }
    expect(expanded(grid)).toEqual(fresh);
  });
});

test('the terrain keeps count of the borders between costs', () => {
  forSeeds(30, (roll) => {
    const world = randomWorld(roll, { plain: true, maxSide: 5 });
    const grid = gridOf(world);
    for (let edits = 0; edits < 40; edits++) {
      randomEdit(roll, world, grid, { plain: true });
      const differ = (a, b) => +(a < Infinity && b < Infinity && a !== b);
      const borders = world.costs.flatMap((row, y) =>
        row.map((cost, x) => differ(cost, row[x + 1]) + differ(cost, world.costs[y + 1]?.[x])),
      );
      expect(movementOf(grid).terrain.borderCount).toBe(borders.flat().reduce((sum, count) => sum + count));
    }
  });
});
