// Each row of docs/migrating.md, against the library that it describes.
import EasyStar from 'easystarjs';
import {
  createGrid,
  findPath,
  findPathJob,
  gridFromRows,
  pathLength,
  runAsync,
  smoothPath,
  withRules,
} from 'gridroute';
import PF from 'pathfinding';
import { describe, expect, test } from 'vitest';
import { forSeeds } from './support/random.ts';

const at = (x, y) => ({ x, y });
const pairs = (path) => path.map(({ x, y }) => [x, y]);
const ONE_WALL = { moves: 8, cornerCutting: 'one-wall' };
const SIZE = 7;
const CELLS = Array.from({ length: SIZE * SIZE }, (_, i) => at(i % SIZE, Math.floor(i / SIZE)));
const [FROM, TO] = [at(0, 1), at(6, 5)];

/** Random tiles, with 0 at both ends of the query. */
function tilesOf(dice, values) {
  const tiles = Array.from({ length: SIZE }, () => Array.from({ length: SIZE }, () => dice.pick(values)));
  for (const { x, y } of [FROM, TO]) tiles[y][x] = 0;
  return tiles;
}

describe('PathFinding.js', () => {
  const search = (finder, grid) => finder.findPath(FROM.x, FROM.y, TO.x, TO.y, grid);
  const { Never, OnlyWhenNoObstacles, IfAtMostOneObstacle, Always } = PF.DiagonalMovement;

  test.each([
    ...['AStar', 'Dijkstra', 'BreadthFirst'].map((name) => [name, {}, {}]),
    ['JumpPoint', { heuristic: PF.Heuristic.octile }, ONE_WALL],
    ['AStar', { diagonalMovement: Never }, { moves: 4 }],
    ['AStar', { diagonalMovement: OnlyWhenNoObstacles }, { moves: 8 }],
    ['AStar', { diagonalMovement: IfAtMostOneObstacle }, ONE_WALL],
    ['AStar', { diagonalMovement: Always }, { moves: 8, cornerCutting: 'always' }],
    ['AStar', { allowDiagonal: true }, ONE_WALL],
    ['AStar', { allowDiagonal: true, dontCrossCorners: true }, { moves: 8 }],
    ['AStar', { dontCrossCorners: true }, { moves: 4 }],
  ])('%sFinder with %j is %j', (name, options, rules) => {
    const statuses = new Set();
    forSeeds(150, (dice) => {
      const tiles = tilesOf(dice, [0, 0, 0, 0, 1, 2]);
      const theirs = search(new PF[`${name}Finder`](options), new PF.Grid(tiles));
      const grid = gridFromRows(tiles, { cost: (value) => (value ? Infinity : 1), ...rules });
      const ours = findPath(grid, { from: FROM, to: TO });
      statuses.add(ours.status);
      expect(ours.status).toBe(theirs.length > 0 ? 'found' : 'unreachable');
      if (theirs.length > 0) expect(ours.cost).toBeCloseTo(PF.Util.pathLength(theirs), 9);
    });
    expect(statuses.size).toBe(2);
  });

  test("JumpPointFinder's default estimate can give a longer path", () => {
    let longer = 0;
    forSeeds(100, (dice) => {
      const tiles = tilesOf(dice, [0, 0, 1]);
      const { cost = 0 } = findPath(gridFromRows(tiles, ONE_WALL), { from: FROM, to: TO });
      const excess = PF.Util.pathLength(search(new PF.JumpPointFinder(), new PF.Grid(tiles))) - cost;
      expect(excess).toBeGreaterThan(-1e-9);
      if (excess > 1e-9) longer++;
    });
    expect(longer).toBeGreaterThan(0);
  });

  test('grids are made, edited and copied alike', () => {
    const [theirs, ours] = [new PF.Grid(SIZE, SIZE + 1), createGrid(SIZE, SIZE + 1)];
    const walkable = (grid) => CELLS.map(({ x, y }) => grid.isWalkableAt(x, y));
    const open = (grid) => CELLS.map((cell) => grid.costAt(cell) < Infinity);
    const copies = [theirs.clone(), withRules(ours, {})];
    theirs.setWalkableAt(1, 2, false);
    ours.setCost(at(1, 2), Infinity);
    expect([ours.width, ours.height, open(ours)]).toEqual([theirs.width, theirs.height, walkable(theirs)]);
    expect(open(copies[1])).toEqual(walkable(copies[0]));
    const rows = theirs.nodes.map((row) => row.map((node) => (node.walkable ? 0 : 1)));
    expect(open(gridFromRows(rows))).toEqual(walkable(new PF.Grid(rows)));
  });

  test('a weight never gives a cheaper path, and the utilities agree', () => {
    let longer = 0;
    forSeeds(150, (dice) => {
      const tiles = tilesOf(dice, [0, 0, 0, 1]);
      const grid = gridFromRows(tiles, ONE_WALL);
      const { path, cost } = findPath(grid, { from: FROM, to: TO });
      if (!path) return;
      const weighted = search(new PF.AStarFinder({ allowDiagonal: true, weight: 9 }), new PF.Grid(tiles));
      expect(cost).toBeLessThan(PF.Util.pathLength(weighted) + 1e-9);
      if (cost < PF.Util.pathLength(weighted) - 1e-9) longer++;
      const turns = findPath(grid, { from: FROM, to: TO }, { detail: 'turns' }).path;
      expect(pairs(turns)).toEqual(PF.Util.compressPath(pairs(path)));
      expect(PF.Util.expandPath(pairs(turns))).toEqual(pairs(path));
      const smoothed = smoothPath(grid, path);
      expect(pathLength(grid, smoothed)).toBeCloseTo(PF.Util.pathLength(pairs(smoothed)), 9);
    });
    expect(longer).toBeGreaterThan(0);
  });

  test('smoothing agrees in the open, but only theirs clips a corner', () => {
    const path = [at(0, 0), at(1, 0), at(2, 0), at(2, 1)];
    const both = (wall) => {
      const tiles = [
        [0, 0, 0],
        [0, wall, 0],
      ];
      return [pairs(smoothPath(gridFromRows(tiles), path)), PF.Util.smoothenPath(new PF.Grid(tiles), pairs(path))];
    };
    expect(both(0)[0]).toEqual(both(0)[1]);
    expect(both(1).map(({ length }) => length)).toEqual([3, 2]);
  });

  test('only theirs leaves a blocked start', () => {
    expect(new PF.AStarFinder().findPath(0, 0, 2, 0, new PF.Grid([[1, 0, 0]]))).toHaveLength(3);
    expect(findPath(gridFromRows([[1, 0, 0]]), { from: at(0, 0), to: at(2, 0) }).reason).toBe('start-blocked');
  });
});

describe('EasyStar.js', () => {
  const COSTS = { 0: 1, 2: 4 };
  const SIDES = { TOP: [0, -1], RIGHT: [1, 0], BOTTOM: [0, 1], LEFT: [-1, 0] };
  const CORNERS = { TOP_RIGHT: [1, -1], BOTTOM_RIGHT: [1, 1], BOTTOM_LEFT: [-1, 1], TOP_LEFT: [-1, -1] };
  const MODES = {
    straight: {},
    diagonals: { moves: 8, cornerCutting: 'always', diagonalCost: 1.4 },
    'no corners': { moves: 8, diagonalCost: 1.4 },
  };

  function pairOf(tiles, mode = 'straight') {
    const star = new EasyStar.js();
    star.enableSync();
    star.setGrid(tiles);
    star.setAcceptableTiles([0, 2]);
    star.setTileCost(2, COSTS[2]);
    if (mode !== 'straight') star.enableDiagonals();
    if (mode === 'no corners') star.disableCornerCutting();
    return { star, grid: gridFromRows(tiles, { cost: (tile) => COSTS[tile] ?? Infinity, ...MODES[mode] }) };
  }

  function search(star, from = FROM, to = TO) {
    let found = [];
    star.findPath(from.x, from.y, to.x, to.y, (path) => (found = path));
    star.calculate();
    return found;
  }

  /** The cost of their path on our grid. It is Infinity if they take a step that we forbid. */
  function priced(grid, path, avoid = []) {
    const stepCost = (from, to) => {
      const cost = (from.x !== to.x && from.y !== to.y ? 1.4 : 1) * grid.costAt(to);
      return findPath(grid, { from, to }, { avoid }).cost <= cost + 1e-9 ? cost : Infinity;
    };
    return path.slice(1).reduce((sum, cell, i) => sum + stepCost(path[i], cell), 0);
  }

  /** Returns by how much their path costs more than ours. */
  function compare({ star, grid }, avoid) {
    const [theirs, ours] = [search(star), findPath(grid, { from: FROM, to: TO }, { avoid })];
    expect(ours.status).toBe(theirs === null ? 'unreachable' : 'found');
    const excess = theirs ? priced(grid, theirs, avoid) - ours.cost : 0;
    expect(excess > -1e-9 && excess < Infinity).toBe(true);
    if (grid.rules.moves === 4) expect(excess).toBeCloseTo(0, 9);
    return excess;
  }

  const neighbours = (grid, cell, sides) =>
    Object.entries(sides)
      .map(([side, [dx, dy]]) => ({ side, x: cell.x + dx, y: cell.y + dy }))
      .filter((neighbour) => grid.contains(neighbour));

  test.each(Object.keys(MODES))('tiles and their costs, with %s', (mode) => {
    let worse = 0;
    forSeeds(150, (dice) => (worse += compare(pairOf(tilesOf(dice, [0, 0, 0, 1, 2]), mode)) > 1e-9));
    expect(worse > 0).toBe(mode !== 'straight');
  });

  test('edits, point costs and avoided points, set and removed', () => {
    forSeeds(150, (dice) => {
      const tiles = tilesOf(dice, [0, 0, 0, 0, 1, 2]);
      const pair = pairOf(tiles);
      const { star, grid } = pair;
      const onPath = () => dice.pick(search(star)?.slice(1, -1) ?? [at(3, 3)]);
      const wall = onPath();
      tiles[wall.y][wall.x] = 1;
      grid.setCost(wall, Infinity);
      compare(pair);
      if (!search(star)) return;
      const cell = onPath();
      star.setAdditionalPointCost(cell.x, cell.y, 7);
      grid.setCost(cell, 7);
      compare(pair);
      star.removeAdditionalPointCost(cell.x, cell.y);
      grid.setCost(cell, COSTS[tiles[cell.y][cell.x]]);
      star.avoidAdditionalPoint(cell.x, cell.y);
      compare(pair, [cell]);
      star.stopAvoidingAdditionalPoint(cell.x, cell.y);
      compare(pair);
    });
  });

  test.each(Object.keys(MODES))('directional conditions, with %s', (mode) => {
    forSeeds(150, (dice) => {
      const pair = pairOf(tilesOf(dice, [0, 0, 0, 0, 0, 1]), mode);
      const { star, grid } = pair;
      for (const cell of CELLS.filter(() => dice.chance(0.6))) {
        const sides = Object.keys({ ...SIDES, ...CORNERS }).filter(() => dice.chance(0.6));
        star.setDirectionalCondition(cell.x, cell.y, sides);
        for (const from of neighbours(grid, cell, mode === 'straight' ? SIDES : { ...SIDES, ...CORNERS })) {
          if (sides.includes(from.side)) continue;
          if (mode === 'straight' && dice.chance(0.5)) grid.blockEdge(from, cell);
          else grid.setEdgeCost(from, cell, Infinity);
          if (mode !== 'no corners' || !SIDES[from.side]) continue;
          const past = neighbours(grid, cell, SIDES).filter(({ x, y }) => x !== from.x && y !== from.y);
          for (const to of past) grid.setEdgeCost(from, to, Infinity);
        }
      }
      compare(pair);
    });
  });

  const square = () => [
    [0, 0],
    [0, 0],
  ];
  const across = { from: at(0, 0), to: at(1, 1) };

  test('blockEdge also forbids a diagonal that theirs allows', () => {
    const { star, grid } = pairOf(square(), 'diagonals');
    star.setDirectionalCondition(1, 0, ['BOTTOM', 'BOTTOM_LEFT']);
    grid.blockEdge(at(0, 0), at(1, 0));
    expect([search(star, across.from, across.to).length, findPath(grid, across).path.length]).toEqual([2, 3]);
  });

  test('an avoided cell blocks a corner only here, and edge costs do as they do', () => {
    const { star, grid } = pairOf(square(), 'no corners');
    star.avoidAdditionalPoint(1, 0);
    expect(search(star, across.from, across.to)).toHaveLength(2);
    expect(findPath(grid, across, { avoid: [at(1, 0)] }).path).toHaveLength(3);
    for (const from of neighbours(grid, at(1, 0), { ...SIDES, ...CORNERS })) grid.setEdgeCost(from, at(1, 0), Infinity);
    expect(findPath(grid, across).path).toHaveLength(2);
    expect(findPath(grid, { from: at(0, 0), to: at(1, 0) }).status).toBe('unreachable');
  });

  test('only theirs leaves a blocked or avoided start, and has an empty path', () => {
    const { star, grid } = pairOf([[1, 0, 0]]);
    star.avoidAdditionalPoint(2, 0);
    for (const from of [at(0, 0), at(2, 0)]) {
      expect(search(star, from, at(1, 0))).toHaveLength(2);
      expect(findPath(grid, { from, to: at(1, 0) }, { avoid: [at(2, 0)] }).reason).toBe('start-blocked');
    }
    expect(search(star, at(1, 0), at(1, 0))).toEqual([]);
    expect(findPath(grid, { from: at(1, 0), to: at(1, 0) })).toMatchObject({ cost: 0, path: [at(1, 0)] });
  });

  test('both search in slices, and can be cancelled', async () => {
    const { star, grid } = pairOf([Array(40).fill(0)]);
    const query = { from: at(0, 0), to: at(39, 0) };
    star.disableSync();
    star.setIterationsPerCalculation(5);
    const paths = [];
    const [, cancelled] = [0, 1].map(() => star.findPath(0, 0, 39, 0, (path) => paths.push(path)));
    star.cancelPath(cancelled);
    const job = findPathJob(grid, query);
    for (let frame = 0; frame < 30; frame++) {
      star.calculate();
      job.step(5);
    }
    await new Promise((resolve) => setTimeout(resolve));
    expect(paths).toEqual([job.result.path]);
    await expect(runAsync(findPathJob(grid, query), { signal: AbortSignal.abort() })).rejects.toThrow();
  });
});
