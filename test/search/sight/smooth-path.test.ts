import assert from 'node:assert/strict';
import { createGrid, distanceField, findPath, gridFromText, smoothPath } from 'gridroute';
import { expect, test } from 'vitest';
import { movesFrom } from '../../support/naive.ts';
import { forSeeds } from '../../support/random.ts';
import { gridOf, randomCell, randomOpenCell, randomWorld, sameCell, withWalls } from '../../support/world.ts';
import { naiveSight, priceLine } from './geometry.ts';

const at = (x, y) => ({ x, y });
const pairs = (path) => path.slice(1).map((to, i) => ({ from: path[i], to }));
const priceOf = (world, path) => pairs(path).reduce((sum, { from, to }) => sum + priceLine(world, from, to), 0);

/** Cuts a path of every cell at its portal hops. */
function walksOf(world, path) {
  const walks = [[path[0]]];
  for (const { from, to } of pairs(path)) {
    if (world.portals.some((link) => sameCell(link.from, from) && sameCell(link.to, to))) walks.push([]);
    walks.at(-1).push(to);
  }
  return walks;
}

function expectSmoothed(world, grid, path, options) {
  const pieces = walksOf(world, path).map((walk) => {
    const piece = smoothPath(grid, walk, options);
    assert.deepEqual([piece[0], piece.at(-1)], [walk[0], walk.at(-1)]);
    for (const { from, to } of pairs(piece)) assert(!sameCell(from, to) && naiveSight(world, from, to), 'no sight');
    assert(priceOf(world, piece) <= priceOf(world, walk) * (1 + 1e-9), 'more expensive');
    const isFlat = new Set([...world.costs.flat(), Infinity]).size <= 2 && world.edgeCosts.length === 0;
    if (isFlat) assert(!piece.slice(0, -2).some((from) => naiveSight(world, from, piece.at(-1))), 'a goal in sight');
    for (let i = 2; i < piece.length; i++) {
      const [from, to] = [piece[i - 2], piece[i]];
      const needless =
        naiveSight(world, from, to) && priceLine(world, from, to) <= priceOf(world, piece.slice(i - 2, i + 1));
      assert(!needless, 'a needless waypoint');
    }
    return piece;
  });
  assert.deepEqual(smoothPath(grid, path, options), pieces.flat());
}

test('cheapest paths come out legal, no more expensive and with their hops, alike from cells and from turns', () => {
  forSeeds(300, (roll) => {
    const world = randomWorld(roll, { maxSide: 16 });
    const grid = gridOf(world);
    for (let i = 0; i < 3; i++) {
      const query = { from: randomOpenCell(roll, world), to: randomOpenCell(roll, world) };
      const { path } = findPath(grid, query);
      if (!path) continue;
      expectSmoothed(world, grid, path);
      const turns = findPath(grid, query, { detail: 'turns' }).path;
      if (world.portals.length === 0) assert.deepEqual(smoothPath(grid, turns), smoothPath(grid, path));
      assert(smoothPath(grid, turns).length <= turns.length);
    }
  });
});

test('they keep off the cells to avoid', () => {
  forSeeds(200, (roll) => {
    const world = randomWorld(roll, { maxSide: 14, density: 0.03 });
    const grid = gridOf(world);
    const avoid = Array.from({ length: 8 }, () => randomCell(roll, world));
    const { path } = findPath(grid, { from: randomOpenCell(roll, world), to: randomOpenCell(roll, world) }, { avoid });
    if (path) expectSmoothed(withWalls(world, avoid), grid, path, { avoid });
  });
});

test('with locks it still fetches the key, and keeps off the door until then', () => {
  const grid = gridFromText('.....\n..A..\n####A');
  const locks = [{ key: at(4, 1), doors: grid.markers('A') }];
  const { path } = findPath(grid, { from: at(0, 1), to: at(4, 2) }, { locks });
  const smoothed = smoothPath(grid, path, { locks });
  expect(smoothed).toEqual([at(0, 1), at(2, 0), at(4, 1), at(4, 2)]);
  expect(smoothPath(grid, path)).not.toEqual(smoothed);
});

test('a goal in sight gets a straight line, though the cells before it are hidden', () => {
  const grid = gridFromText('...#.\n.#...', { moves: 8 });
  expect(smoothPath(grid, findPath(grid, { from: at(0, 0), to: at(4, 1) }).path)).toEqual([at(0, 0), at(4, 1)]);
});

test('a round unit is not smoothed through touching corners, and a step of the path there keeps both its cells', () => {
  const grid = gridFromText('....\n..#.\n.#..\n....', { moves: 8, cornerCutting: 'always', clearance: 0.4 });
  expect(smoothPath(grid, [at(0, 0), at(3, 0), at(3, 3)])).toEqual([at(0, 0), at(3, 0), at(3, 3)]);
  expect(smoothPath(grid, [at(0, 0), at(3, 3)])).toEqual([at(0, 0), at(1, 1), at(2, 2), at(3, 3)]);
});

test('aimless walks, which cross themselves, come out legal too', () => {
  forSeeds(150, (roll) => {
    const world = randomWorld(roll);
    const path = [randomOpenCell(roll, world)];
    while (path.length < 40 && movesFrom(world, path.at(-1)).length > 0)
      path.push(roll.pick(movesFrom(world, path.at(-1))).to);
    if (path.length > 1) expectSmoothed(world, gridOf(world), path);
  });
});

test('open ground takes one line, however long', () => {
  const grid = createGrid(100_000, 3);
  const path = distanceField(grid, { to: at(99_999, 2) }).pathFrom(at(0, 0));
  expect(smoothPath(grid, path)).toEqual([at(0, 0), at(99_999, 2)]);
});

test('it goes round a swamp that it could see across', () => {
  const path = [at(0, 0), at(0, 1), at(4, 1), at(4, 0)];
  expect(smoothPath(gridFromText('.~~~.\n.....', { costs: { '~': 9 } }), path).map(({ y }) => y)).toEqual([0, 1, 1, 0]);
  expect(smoothPath(gridFromText('.~~~.\n.....'), path)).toEqual([at(0, 0), at(4, 0)]);
});

test('a hop along a line that could be walked stays a hop', () => {
  const grid = createGrid(9, 1);
  const path = [at(0, 0), at(1, 0), at(7, 0), at(8, 0)];
  grid.addPortal(at(1, 0), at(7, 0), 1);
  expect(smoothPath(grid, path)).toEqual(path);
  grid.removePortal(at(1, 0), at(7, 0));
  expect(smoothPath(grid, path)).toEqual([at(0, 0), at(8, 0)]);
});

test.each([
  [[], 'path is an empty list'],
  [null, 'path must be a list of cells'],
  [[at(0, 0), at(3, 0)], 'path[1] (3, 0) is outside'],
  [[at(0, 0), at(1, 0)], 'cannot stand at path[1] (1, 0)'],
  [[at(0, 0), at(2, 0)], 'from path[0] (0, 0) to path[1] (2, 0)'],
  [[at(0, 0), at(0, 1), at(1, 2)], 'from path[1] (0, 1) to path[2] (1, 2)'],
  [[at(0, 1), at(2, 2)], 'no straight run'],
])('the illegal path %j is refused', (path, message) => {
  expect(() => smoothPath(gridFromText('.#.\n...\n...'), path)).toThrow(message);
});

test('a waypoint settles where the way is shortest, not as far on as it can be seen', () => {
  const grid = createGrid(21, 11);
  for (let y = 4; y < 11; y++) grid.setCost(at(10, y), Infinity);
  const smoothed = smoothPath(grid, [at(0, 10), at(0, 0), at(20, 0), at(20, 10)]);
  expect(smoothed).toEqual([at(0, 10), at(10, 0), at(20, 10)]);
});
