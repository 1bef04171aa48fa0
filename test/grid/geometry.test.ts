import { createGrid, edgeCostsOf, findPath, gridFromText, portalsOf, reachable, withRules } from 'gridroute';
import { defineHex, distance, Grid, Orientation, ring } from 'honeycomb-grid';
import { describe, expect, test } from 'vitest';
import { facingName, nearestCopy } from '../support/geometry.ts';
import { forSeeds } from '../support/random.ts';
import { gridOf, randomOpenCell, randomWorld } from '../support/world.ts';

const at = (x, y) => ({ x, y });
const names = (cells) => cells.map(({ x, y }) => `${x},${y}`).sort();

describe.each(['odd-r', 'even-r', 'odd-q', 'even-q'])('%s hexes', (hex) => {
  const orientation = hex.endsWith('r') ? Orientation.POINTY : Orientation.FLAT;
  const Hex = defineHex({ orientation, offset: hex.startsWith('odd') ? -1 : 1 });
  const theirs = ({ x, y }) => new Hex({ col: x, row: y });
  const grid = createGrid(15, 14, { hex });

  test('have the neighbours and distances that honeycomb-grid gives', () => {
    forSeeds(40, (roll) => {
      const [from, to] = [at(roll.between(1, 13), roll.between(1, 12)), at(roll.below(15), roll.below(14))];
      const around = new Grid(Hex, ring({ center: theirs(from), radius: 1 })).toArray();
      const ours = reachable(grid, { from, budget: 1 }).slice(1);
      expect(names(ours.map(({ cell }) => cell))).toEqual(names(around.map(({ col, row }) => at(col, row))));
      expect(findPath(grid, { from, to }).cost).toBe(distance(Hex.settings, theirs(from), theirs(to)));
    });
  });

  test('are crossed with one turn at most, and by A* that heads for its goal', () => {
    forSeeds(40, (roll) => {
      const query = { from: at(roll.between(4, 10), roll.between(4, 9)), to: at(roll.between(4, 10), 7) };
      expect(findPath(grid, query, { prefer: 'fewest-turns', detail: 'turns' }).path.length).toBeLessThanOrEqual(3);
      const { path, visited } = findPath(grid, query, { trace: true });
      expect(visited).toHaveLength(path.length);
    });
  });
});

test.each([
  { moves: 4 },
  { moves: 8 },
  { cornerCutting: 'never' },
  { diagonalCost: 1 },
  { unitSize: 2 },
  { clearance: 1 },
])('%o is refused with hex', (rule) => {
  const message = `${Object.keys(rule)[0]} is a rule for square cells`;
  expect(() => createGrid(4, 4, { hex: 'odd-r', ...rule })).toThrow(message);
  expect(() => withRules(createGrid(4, 4, { hex: 'odd-r' }), rule)).toThrow(message);
});

test("the new rules are absent unless used, and a hex grid's own rules can be passed back", () => {
  expect(Object.keys(createGrid(4, 4).rules)).toHaveLength(5);
  const { rules } = createGrid(4, 4, { hex: 'odd-q', wrap: 'x' });
  expect(createGrid(6, 6, rules).rules).toEqual(rules);
});

test.each([
  [2, 5, { wrap: 'x' }, 'at least 3 columns'],
  [5, 1, { wrap: 'both' }, 'at least 3 rows'],
  [4, 5, { wrap: 'y', hex: 'odd-r' }, 'even number of rows'],
  [5, 4, { wrap: 'x', hex: 'even-q' }, 'even number of columns'],
  [3, 9, { wrap: 'x', unitSize: 4 }, 'overlap itself'],
  [4, 4, { wrap: true }, 'wrap must be "x" or "y" or "both"'],
])('a map of %d×%d is refused under %o', (width, height, rules, why) => {
  expect(() => createGrid(width, height, rules)).toThrow(why);
});

test('the estimate sees across the seam', () => {
  const grid = createGrid(500, 500, { wrap: 'both', moves: 8 });
  const { cost, visited } = findPath(grid, { from: at(3, 2), to: at(497, 496) }, { trace: true });
  expect([cost, visited.length]).toEqual([expect.closeTo(6 * Math.SQRT2), 7]);
});

test('turning points keep both cells at the seam, and never leave in doubt which way round a run goes', () => {
  const grid = gridFromText('..........', { wrap: 'x' });
  const turns = (from, to) => findPath(grid, { from: at(from, 0), to: at(to, 0) }, { detail: 'turns' }).path;
  expect(turns(2, 8).map(({ x }) => x)).toEqual([2, 0, 9, 8]);
  grid.blockEdge(at(0, 0), at(9, 0), { both: true });
  expect(turns(0, 9).map(({ x }) => x)).toEqual([0, 4, 8, 9]);
});

test('between turning points, a path on hexes or a wrapped map keeps its facing', () => {
  forSeeds(200, (roll) => {
    const world = randomWorld(roll, { portals: false, hex: roll.chance(0.6), wrap: roll.chance(0.6) });
    const [grid, query] = [gridOf(world), { from: randomOpenCell(roll, world), to: randomOpenCell(roll, world) }];
    const [{ path = [] }, { path: turns }] = [findPath(grid, query), findPath(grid, query, { detail: 'turns' })];
    for (let i = 1, turn = 0; i < path.length; i++) {
      const [start, end] = [turns[turn], nearestCopy(world, turns[turn], turns[turn + 1])];
      expect(facingName(world, path[i - 1], path[i])).toBe(facingName(world, start, end));
      if (path[i].x === turns[turn + 1].x && path[i].y === turns[turn + 1].y) turn++;
    }
  });
});

test('an edge cost is one-way, and Infinity forbids that step and no other', () => {
  const grid = createGrid(2, 2, { moves: 8 });
  const cost = (from, to) => findPath(grid, { from, to }).cost;
  grid.setEdgeCost(at(0, 0), at(1, 0), 0.5);
  expect([cost(at(0, 0), at(1, 0)), cost(at(1, 0), at(0, 0))]).toEqual([1.5, 1]);
  grid.setEdgeCost(at(0, 0), at(1, 0), Infinity, { both: true });
  expect([cost(at(1, 0), at(0, 0)), cost(at(0, 0), at(1, 1))]).toEqual([1 + Math.SQRT2, Math.SQRT2]);
  grid.setEdgeCost(at(1, 0), at(0, 0), 0);
  expect(edgeCostsOf(withRules(grid))).toEqual([{ from: at(0, 0), to: at(1, 0), cost: Infinity }]);
});

test('links take `both`, and refuse bad input before changing anything', () => {
  const grid = createGrid(4, 4, { hex: 'odd-r' });
  grid.addPortal(at(0, 0), at(3, 3), 2, { both: true });
  expect(portalsOf(grid)).toHaveLength(2);
  grid.removePortal(at(3, 3), at(0, 0), { both: true });
  expect(() => grid.addPortal(at(0, 0), at(3, 3), 2, { twoWay: true })).toThrow('unknown option "twoWay"');
  expect(() => grid.setEdgeCost(at(0, 0), at(1, 1), 1)).toThrow('(0, 0) is not next to (1, 1)');
  expect(() => grid.setEdgeCost(at(0, 0), at(1, 0), -1)).toThrow('from (0, 0) to (1, 0) must be from 0');
  expect([portalsOf(grid), edgeCostsOf(grid)]).toEqual([[], []]);
});
