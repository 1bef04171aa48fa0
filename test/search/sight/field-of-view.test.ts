import assert from 'node:assert/strict';
import { createGrid, fieldOfView, gridFromText } from 'gridroute';
import { expect, test } from 'vitest';
import { movementOf } from '../../../src/grid/grid.ts';
import { eyeSees } from '../../../src/search/sight/eye-line.ts';
import { nodeOf } from '../../../src/topology/cell.ts';
import { distanceBy, neighboursOf } from '../../support/geometry.ts';
import { dice, forSeeds } from '../../support/random.ts';
import { expectRefusal } from '../../support/refusal.ts';
import { allCells, gridOf, randomCell, randomWorld } from '../../support/world.ts';
import { naiveEye } from './geometry.ts';

const name = ({ x, y }) => `${x},${y}`;
const at = (x, y) => ({ x, y });

test('it lists, once each, the clear cells that plain geometry sees, and the walls whose centre it sees', () => {
  const answers = { true: 0, false: 0 };
  forSeeds(300, (roll, seed) => {
    const world = randomWorld(roll, { maxSide: 13, hex: seed % 3 === 0, bigUnit: seed % 9 === 1 });
    const smoke = new Set(
      allCells(world)
        .filter(() => roll.chance(0.15))
        .map(name),
    );
    const opaque = roll.chance(0.3) ? (x, y) => smoke.has(name({ x, y })) : undefined;
    const isOpaque = ({ x, y }) => (opaque ? opaque(x, y) : world.costs[y][x] === Infinity);
    const query = { from: randomCell(roll, world), radius: roll.pick([0, 1, 1.5, 4, 7, Infinity, Infinity]) };
    const metric = roll.pick(['straight', 'manhattan', 'chebyshev']);
    const cells = fieldOfView(gridOf(world), query, { opaque, metric });
    const seen = new Set(cells.map(name));
    assert.deepEqual([cells[0], seen.size], [query.from, cells.length]);
    for (const cell of allCells(world)) {
      const inRange = distanceBy(world, metric, query.from, cell) <= query.radius;
      const expected = inRange && naiveEye(world, query.from, cell, isOpaque);
      if (inRange && !expected && isOpaque(cell)) continue;
      assert.equal(seen.has(name(cell)), expected, name(cell));
      answers[expected]++;
    }
  });
  expect(Math.min(answers.true, answers.false)).toBeGreaterThan(2000);
});

test('flat squares show the same cells, walls included, as a wrapped map does away from its seam', () => {
  forSeeds(150, (roll) => {
    const world = randomWorld(roll, { width: 31, height: 31, plain: true, density: roll.pick([0.03, 0.1, 0.3]) });
    const query = { from: at(15, 15), radius: roll.pick([2.5, 8, Math.hypot(7, 9), 15]) };
    const options = { metric: roll.pick(['straight', 'manhattan', 'chebyshev']) };
    const [flat, wrapped] = [{}, { wrap: 'both' }].map((rules) => gridOf({ ...world, rules }));
    assert.deepEqual(fieldOfView(flat, query, options), fieldOfView(wrapped, query, options));
  });
});

test('`opaque` may itself look round, and is asked only about cells of the map', () => {
  const grid = gridOf(randomWorld(dice(1), { width: 12, height: 12, plain: true, density: 0.15 }));
  const opaque = (x, y) => fieldOfView(grid, { from: at(x, y), radius: 3 }).length > 0 && !grid.canStand(at(x, y));
  for (const from of [at(0, 0), at(5, 6), at(11, 3)]) {
    const query = { from, radius: Infinity };
    expect(fieldOfView(grid, query, { opaque })).toEqual(fieldOfView(grid, query));
  }
});

test('it is mutual, and is the sight of `inSight`, over long distances too', () => {
  forSeeds(60, (roll, seed) => {
    const world = randomWorld(roll, {
      maxSide: 60,
      hex: seed % 2 === 0,
      bigUnit: false,
      edgeCosts: false,
      density: 0.04,
    });
    const grid = gridOf(world);
    const movement = movementOf(grid);
    const from = randomCell(roll, world);
    const seen = new Set(fieldOfView(grid, { from, radius: Infinity }).map(name));
    for (const cell of allCells(world).filter(({ x, y }) => world.costs[y][x] < Infinity)) {
      const [a, b] = [nodeOf(movement, from, 'from'), nodeOf(movement, cell, 'to')];
      assert.equal(seen.has(name(cell)), eyeSees(movement, a, b));
      assert.equal(seen.has(name(cell)), eyeSees(movement, b, a));
    }
  });
});

test.each([{}, { hex: 'odd-r' }, { hex: 'even-q' }])(
  'with %o a room shows its walls, and nothing behind them',
  (rules) => {
    const grid = createGrid(15, 11, rules);
    grid.fill({ x: 0, y: 0, width: 15, height: 11 }, Infinity);
    grid.fill({ x: 2, y: 2, width: 11, height: 7 }, 1);
    const world = { width: 15, height: 11, rules, costs: Array(11).fill(Array(15).fill(1)) };
    const floor = allCells(world).filter((cell) => grid.canStand(cell));
    const room = new Set(floor.flatMap((cell) => neighboursOf(world, cell)).map(name));
    for (const from of rules.hex ? [at(7, 5)] : floor) {
      const seen = fieldOfView(grid, { from, radius: 30 }).map(name);
      expect(seen.filter((cell) => !room.has(cell))).toEqual([]);
      expect(seen.length).toBeGreaterThanOrEqual(rules.hex ? floor.length + 25 : room.size);
    }
  },
);

test('an eye sees past one corner, and not between two', () => {
  const sees = (map) =>
    fieldOfView(gridFromText(map), { from: at(0, 0), radius: 9 })
      .map(name)
      .includes('1,1');
  expect([sees('.#\n..'), sees('..\n#.'), sees('.#\n#.')]).toEqual([true, true, false]);
});

test('its work follows the cells seen, not the radius or the map', () => {
  let asked = 0;
  const opaque = (x, y) => ++asked > 0 && Math.max(Math.abs(x - 500), Math.abs(y - 500)) === 10;
  expect(fieldOfView(createGrid(1000, 1000), { from: at(500, 500), radius: Infinity }, { opaque })).toHaveLength(441);
  expect(asked).toBeLessThan(600);
});

test('bad input is refused', () => {
  const ask = (query, options) => () => fieldOfView(createGrid(2, 2), { from: at(0, 0), radius: 1, ...query }, options);
  expectRefusal(ask({ radius: -1 }), 'BAD_ARGUMENT', /radius must be/);
  expectRefusal(ask({ from: at(2, 0) }), 'OUT_OF_BOUNDS', /from/);
  expectRefusal(ask({}, { opaque: [] }), 'BAD_ARGUMENT', /opaque must be a function/);
  expectRefusal(ask({}, { avoid: [] }), 'UNKNOWN_OPTION', /avoid/);
});
