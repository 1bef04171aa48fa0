import { expect } from 'vitest';
import { distanceBetween } from './geometry.ts';
import { canStand, naiveCosts } from './naive.ts';
import { expectCost, expectRoute, near } from './validate.ts';
import { allCells, withWalls } from './world.ts';

/** What the naive search makes of a query: its status, its cost and the cells where the way may end. */
function naiveAnswer(world, { from, to }, options = {}) {
  const { within = 0, closest = false, maxCost = Infinity } = options;
  if (!canStand(world, from)) return { status: 'unreachable', reason: 'start-blocked' };
  const costs = naiveCosts(world, from, options);
  const costOf = ({ x, y }) => costs[y][x];
  const distance = (cell) => Math.min(...[to].flat().map((goal) => distanceBetween(world, cell, goal)));
  const goals = allCells(world).filter((cell) => distance(cell) <= within && canStand(world, cell));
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
  const expected = naiveAnswer(world, query, options);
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
  expect(distanceBetween(world, end, goal)).toBeLessThanOrEqual(options.within ?? 0);
}
