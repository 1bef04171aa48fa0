import {
  chooseGroup,
  connected,
  detours,
  distanceField,
  distanceTable,
  findPath,
  findPathJob,
  planTour,
  prepare,
  reachable,
  sealingCells,
  worstBlocks,
  wouldSeal,
} from 'gridroute';
import { expect, test } from 'vitest';
import { expectBlocks } from '../blockade/expect-blocks.ts';
import { freeCells } from '../blockade/oracle.ts';
import { naiveCost, naiveCosts } from '../support/naive.ts';
import { expectAnswer } from '../support/path-oracle.ts';
import { forSeeds } from '../support/random.ts';
import { expectCost, expectRoute } from '../support/validate.ts';
import {
  allCells,
  gridOf,
  randomCell,
  randomEdit,
  randomOpenCell,
  randomWorld,
  sameCell,
  withWalls,
} from '../support/world.ts';
import { bruteForce, expectTour, randomStops, randomWalk } from '../tour/oracle.ts';

function randomQuery(roll, world) {
  const cell = () => (roll.chance(0.9) ? randomOpenCell(roll, world) : randomCell(roll, world));
  return { from: cell(), to: roll.chance(0.7) ? cell() : Array.from({ length: roll.pick([1, 2, 3, 12]) }, cell) };
}

/** Its doors are scattered, or fill a column, so that they often stand in the path. */
function randomLock(roll, world) {
  const column = roll.chance(0.6) ? roll.below(world.width) : -1;
  const doors = allCells(world).filter(({ x }) => x === column || roll.chance(0.05));
  const cell = () => randomOpenCell(roll, world);
  return { key: roll.chance(0.7) ? cell() : Array.from({ length: roll.below(3) }, cell), doors };
}

function randomOptions(roll, world) {
  const options = {};
  if (roll.chance(0.25)) options.avoid = Array.from({ length: roll.below(6) }, () => randomCell(roll, world));
  if (roll.chance(0.25)) options.closest = true;
  if (roll.chance(0.2)) options.within = roll.pick([0, 0.5, 1, Math.SQRT2, 2.5, 40]);
  if (roll.chance(0.4)) options.metric = roll.pick(['straight', 'manhattan', 'chebyshev']);
  if (options.within && roll.chance(0.5)) options.inSight = true;
  if (roll.chance(0.25)) options.locks = Array.from({ length: roll.below(4) }, () => randomLock(roll, world));
  if (roll.chance(0.2)) options.maxCost = roll.pick([0, 1, 3, 6.5, 12, 1e6]);
  if (roll.chance(0.2)) options.turnCost = roll.pick([0, 0.3, 1, 10]);
  if (roll.chance(0.2)) options.prefer = roll.pick(['fewest-turns', 'straight-line']);
  const takesHeading = 'turnCost' in options || options.prefer === 'fewest-turns';
  if (takesHeading && roll.chance(0.5)) options.heading = { x: roll.between(-1, 1), y: roll.between(-1, 1) };
  return options;
}

function checkPath({ roll, world, grid }) {
  const [query, options] = [randomQuery(roll, world), randomOptions(roll, world)];
  const answer = findPath(grid, query, options);
  expectAnswer(answer, world, query, options);

  const job = findPathJob(grid, query, options);
  while (!job.step(1)) findPath(grid, randomQuery(roll, world), randomOptions(roll, world));
  expectAnswer(job.result, world, query, options);
  expect(findPath(grid, query, options)).toEqual(answer);
  const { path, ...withoutPath } = answer;
  expect(findPath(grid, query, { ...options, detail: 'cost' })).toStrictEqual(withoutPath);
}

/** The field is as old as the grid, and catches up with all edits since its last check. */
function checkField(scene) {
  const { roll, field } = scene;
  const changes = {};
  if (roll.chance(0.3)) changes.to = randomQuery(roll, scene.world).to;
  if (roll.chance(0.3)) changes.avoid = Array.from({ length: roll.below(4) }, () => randomCell(roll, scene.world));
  field.update(changes);
  const { to, avoid = [] } = Object.assign(scene, changes);
  const world = withWalls(scene.world, avoid);
  const from = randomOpenCell(roll, world);
  const cost = naiveCost(world, from, to);
  expectCost(field.costAt(from), cost);
  if (cost < Infinity) expectRoute(world, field.pathFrom(from), { from, to, cost });
  else expect(field.pathFrom(from)).toBeNull();
}

function checkDistances({ roll, world, grid }) {
  const cells = Array.from({ length: 3 }, () => randomOpenCell(roll, world));
  const costs = naiveCosts(world, cells[0]);
  const [row] = distanceTable(grid, cells);
  for (const i of [1, 2]) expectCost(row[i], costs[cells[i].y][cells[i].x]);
  expect(connected(grid, { from: cells[0], to: cells[1] })).toBe(costs[cells[1].y][cells[1].x] < Infinity);
  const budget = roll.fraction() * 10;
  const reached = reachable(grid, { from: cells[0], budget });
  expect(reached).toHaveLength(costs.flat().filter((cost) => cost <= budget).length);
  for (const { cell, cost } of reached) expectCost(cost, costs[cell.y][cell.x]);
}

function checkTours({ roll, world, grid }) {
  const walk = randomWalk(roll, world);
  const groups = [1, 3].map((count) => randomStops(roll, world, count, { choices: false }));
  const optima = groups.map((stops) => {
    const query = { ...walk, stops };
    const [tour, best] = [planTour(grid, query), bruteForce(world, query)];
    const cost = best.served === stops.length ? best.cost : Infinity;
    expectCost(tour.cost ?? Infinity, cost);
    if (cost < Infinity) expectTour(world, query, tour);
    return cost;
  });
  expectCost(chooseGroup(grid, { ...walk, groups }).cost ?? Infinity, Math.min(...optima));
}

/** Blocks and searches a few cells of the map, and asks each block call about them. */
function checkBlocks({ roll, world, grid }) {
  const ends = randomQuery(roll, world);
  const query = { ...ends, candidates: allCells(world).filter(() => roll.chance(10 / (world.width * world.height))) };
  const [answer, priced, seals] = [worstBlocks(grid, query), detours(grid, ends), sealingCells(grid, ends)];
  let worst = naiveCost(world, ends.from, ends.to);
  expectCost(priced.baseCost ?? Infinity, worst);
  if (worst === Infinity) return expect(answer).toEqual(priced);
  for (const wall of freeCells(world, query)) {
    const cost = naiveCost(withWalls(world, [wall]), ends.from, ends.to);
    const listed = priced.cells.find(({ cell }) => sameCell(cell, wall)) ?? { cost: priced.baseCost };
    expectCost(listed.cost ?? Infinity, cost);
    expect(seals.some((cell) => sameCell(cell, wall))).toBe(cost === Infinity);
    expect(wouldSeal(grid, { ...ends, cells: [wall] })).toBe(cost === Infinity);
    if (cost < Infinity) worst = Math.max(worst, cost);
  }
  expectBlocks(world, query, answer);
  expectCost(answer.cost, worst);
  expect(answer.optimal).toBe(true);
}

test('every query agrees with the naive search under every combination of rules, options and edits', () => {
  forSeeds(Number(process.env.SEEDS ?? 500), (roll) => {
    const world = randomWorld(roll, { maxSide: 10 });
    const grid = gridOf(world);
    const { to } = randomQuery(roll, world);
    const scene = { roll, world, grid, to, field: distanceField(grid, { to }) };
    const plain = roll.chance(0.5);
    for (let round = 0; round < 8; round++) {
      if (roll.chance(0.25)) prepare(grid);
      checkPath(scene);
      if (roll.chance(0.4)) roll.pick([checkField, checkDistances, checkTours, checkBlocks])(scene);
      while (roll.chance(0.4)) randomEdit(roll, world, grid, { plain, costs: plain ? [Infinity, 1] : undefined });
    }
  });
});
