import { expect } from 'vitest';
import { naiveEye } from '../search/sight/geometry.ts';
import { distanceBy, wrapped } from './geometry.ts';
import { canStand, covered, naiveCosts } from './naive.ts';
import { expectCost, expectRoute, near } from './validate.ts';
import { allCells, withWalls } from './world.ts';

/** The cells from which a unit measures: with a range, all of its body. */
function bodyAt(world, cell, { within = 0 }) {
  return within > 0 ? covered(world, cell).map(({ x, y }) => wrapped(world, x, y)) : [cell];
}

/** Whether a path to a goal may end at a cell. Avoided cells hide nothing, so `world` is without them. */
function isInRange(world, cell, goal, options) {
  const { within = 0, metric = 'straight', inSight = false } = options;
  return bodyAt(world, cell, options).some(
    (part) => distanceBy(world, metric, part, goal) <= within && (!inSight || naiveEye(world, part, goal)),
  );
}

/** What the naive search makes of a query: its status, its cost and the cells where the way may end. */
function naiveAnswer(openWorld, world, { from, to }, options = {}) {
  const { metric = 'straight', closest = false, maxCost = Infinity } = options;
  if (!canStand(world, from)) return { status: 'unreachable', reason: 'start-blocked' };
  const costs = naiveCosts(world, from, options);
  const costOf = ({ x, y }) => costs[y][x];
  const distance = (cell) =>
    Math.min(
      ...[to]
        .flat()
        .map((goal) => Math.min(...bodyAt(world, cell, options).map((part) => distanceBy(world, metric, part, goal)))),
    );
  const goals = allCells(world).filter(
    (cell) => canStand(world, cell) && [to].flat().some((goal) => isInRange(openWorld, cell, goal, options)),
  );
  let ends = goals.filter((cell) => costOf(cell) < Infinity);
  const status = ends.length > 0 ? 'found' : 'partial';
  if (status === 'partial') {
    if (!closest) return { status: 'unreachable', reason: goals.length > 0 ? 'no-way' : 'goal-blocked' };
    const reached = allCells(world).filter((cell) => costOf(cell) < Infinity);
    const least = Math.min(...reached.map(distance));
    ends = reached.filter((cell) => distance(cell) === least);
  }
  const cost = Math.min(...ends.map(costOf));
  return cost > maxCost && !near(cost, maxCost) ? { status: 'stopped', reason: 'max-cost' } : { status, cost, ends };
}

/** Throws unless `answer`, with full cells, is right for the query. */
export function expectAnswer(answer, openWorld, query, options = {}) {
  const world = withWalls(openWorld, options.avoid ?? []);
  const expected = naiveAnswer(openWorld, world, query, options);
  expect(JSON.parse(JSON.stringify(answer))).toStrictEqual(answer);
  if (!expected.ends) {
    // A search that gives up cannot tell whether there is a way beyond.
    const gaveUp = expected.reason === 'no-way' && options.maxCost !== undefined && answer.status === 'stopped';
    if (!gaveUp) expect(answer).toEqual(expected);
    return;
  }
  expect(answer.status).toBe(expected.status);
  expectCost(answer.cost, expected.cost);
  expectRoute(world, answer.path, { from: query.from, to: expected.ends, cost: answer.cost }, options);
  if (answer.status === 'partial') return;
  const [goal, end] = [[query.to].flat()[answer.goal], answer.path.at(-1)];
  expect(isInRange(openWorld, end, goal, options)).toBe(true);
}
