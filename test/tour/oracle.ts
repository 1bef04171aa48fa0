// Tours by trying every order. Nothing here comes from src/.
import { expect } from 'vitest';
import { canStand, naiveCosts, stepCost } from '../support/naive.ts';
import { expectCost, near, priceRoute } from '../support/validate.ts';
import { allCells, randomCell, randomOpenCell, randomWorld, sameCell, withWalls } from '../support/world.ts';

/** The cells that serve a stop. With `adjacent`, the unit must be of one cell. */
export function servingCells(world, stop, adjacent) {
  return [stop].flat().flatMap((cell) => {
    if (canStand(world, cell)) return [cell];
    if (!adjacent) return [];
    const opened = withWalls(world, []);
    opened.costs[cell.y][cell.x] = 1;
    return allCells(world).filter((from) => stepCost(opened, from, cell) < Infinity);
  });
}

/** `cost(from, to)` by the naive search, one search for each start. */
export function naiveTable(world) {
  const fields = new Map();
  return (from, to) => {
    const key = `${from.x} ${from.y}`;
    if (!fields.has(key)) fields.set(key, naiveCosts(world, from));
    return fields.get(key)[to.y][to.x];
  };
}

/** The most stops that one tour serves, and the least cost of such a tour. `served` is -1 if there is none at all. */
export function bruteForce(map, query) {
  const { start, stops, end = 'anywhere', before = [], adjacent, avoid = [] } = query;
  const world = withWalls(map, avoid);
  const cost = naiveTable(world);
  const serving = stops.map((stop) => servingCells(world, stop, adjacent));
  let best = { served: -1, cost: Infinity };
  const extend = (order, walks) => {
    const finish = ({ cell, sum }) => sum + cost(cell, end === 'anywhere' ? cell : end === 'start' ? start : end);
    const total = Math.min(...walks.map(finish));
    if (total === Infinity) return;
    if (order.length > best.served || (order.length === best.served && total < best.cost)) {
      best = { served: order.length, cost: total };
    }
    serving.forEach((cells, stop) => {
      if (order.includes(stop) || before.some(([i, j]) => i === stop && order.includes(j))) return;
      const reach = (cell) => ({ cell, sum: Math.min(...walks.map((walk) => walk.sum + cost(walk.cell, cell))) });
      extend([...order, stop], cells.map(reach));
    });
  };
  extend([], [{ cell: start, sum: 0 }]);
  return best;
}

/** Throws unless `tour` is a legal answer to `query` whose parts agree with each other. */
export function expectTour(map, query, tour) {
  const { start, stops, end = 'anywhere', before = [], adjacent, avoid = [] } = query;
  const world = withWalls(map, avoid);
  expect(tour.status).toBe('found');
  expect(JSON.parse(JSON.stringify(tour))).toStrictEqual(tour);
  expect([...tour.order, ...tour.skipped].sort((a, b) => a - b)).toEqual([...stops.keys()]);
  expect(tour.legs.map(({ stop }) => stop)).toEqual(end === 'anywhere' ? tour.order : [...tour.order, null]);
  for (const [i, j] of before.filter((pair) => pair.every((stop) => tour.order.includes(stop)))) {
    expect(tour.order.indexOf(i)).toBeLessThan(tour.order.indexOf(j));
  }
  expectCost(priceRoute(world, tour.path), tour.cost, 'the price of the path');
  expect(tour.path[0]).toEqual(start);
  let at = 0;
  for (const { from, to, stop, cost } of tour.legs) {
    const allowed = stop === null ? [end === 'start' ? start : end] : servingCells(world, stops[stop], adjacent);
    expect(allowed).toContainEqual(to);
    expect(from).toEqual(tour.path[at]);
    const next = tour.path.findIndex((cell, i) => i >= at && sameCell(cell, to));
    expectCost(cost, priceRoute(world, tour.path.slice(at, next + 1)), 'the cost of a leg');
    at = next;
  }
  expect(at).toBe(tour.path.length - 1);
  expect(tour.lowerBound).toBeLessThanOrEqual(tour.cost);
  if (tour.optimal) expect(tour.lowerBound).toBe(tour.cost);
}

/** Throws unless an answer's cost, bound and flag are true of a problem whose optimum is `optimum`. */
export function expectHonest({ cost, lowerBound, optimal }, optimum) {
  if (optimal) expectCost(cost, optimum);
  else expect(lowerBound).toBeLessThanOrEqual(optimum);
  expect(cost > optimum || near(cost, optimum)).toBe(true);
}

/** Random pairs of `count` stops that hold no cycle. */
export function randomBefore(roll, count, pairs) {
  const ranks = Array.from({ length: count }, () => roll.fraction());
  const drawn = Array.from({ length: count > 0 ? pairs : 0 }, () => [roll.below(count), roll.below(count)]);
  return drawn.filter(([i, j]) => i !== j).map(([i, j]) => (ranks[i] < ranks[j] ? [i, j] : [j, i]));
}

export function randomStops(roll, world, count, { choices = roll.chance(0.4), walls = 0.05 } = {}) {
  const cell = () => (roll.chance(walls) ? randomCell(roll, world) : randomOpenCell(roll, world));
  const stop = () => (choices && roll.chance(0.5) ? Array.from({ length: roll.between(1, 4) }, cell) : cell());
  return Array.from({ length: count }, stop);
}

/** The parts of a query that tours and groups share. */
export function randomWalk(roll, world) {
  const oneCell = !world.rules.unitSize && !world.rules.clearance;
  return {
    start: randomOpenCell(roll, world),
    end: roll.pick([undefined, 'anywhere', 'start', 'start', randomOpenCell(roll, world)]),
    adjacent: oneCell && roll.chance(0.3),
    avoid: roll.chance(0.2) ? [randomCell(roll, world), randomCell(roll, world)] : undefined,
  };
}

/** The least cost of a path over a matrix that visits every index once, by a plain recursion over subsets. */
export function matrixOptimum(costs, { start = 0, end = 'anywhere' } = {}) {
  const last = end === 'start' ? start : end;
  const cost = (from, to) => (from === to ? 0 : (costs[from][to] ?? Infinity));
  const between = [...costs.keys()].filter((index) => index !== start && index !== last);
  const known = new Map();
  const rest = (at, left) => {
    if (left === 0) return last === 'anywhere' ? 0 : cost(at, last);
    const key = left * 32 + at;
    if (!known.has(key)) {
      const ways = between.map((to, bit) =>
        left & (1 << bit) ? cost(at, to) + rest(to, left ^ (1 << bit)) : Infinity,
      );
      known.set(key, Math.min(...ways));
    }
    return known.get(key);
  };
  return rest(start, 2 ** between.length - 1);
}

/** Throws unless `answer` visits every index once, between the right ends, at the cost that it states. */
export function expectOrder(costs, { start = 0, end = 'anywhere' }, answer) {
  const { order } = answer;
  const closed = end === 'start' || end === start;
  expect(JSON.parse(JSON.stringify(answer))).toStrictEqual(answer);
  expect([...order].sort((a, b) => a - b)).toEqual([...costs.keys()]);
  expect(order[0]).toBe(start);
  if (!closed && end !== 'anywhere') expect(order.at(-1)).toBe(end);
  const walk = closed && order.length > 1 ? [...order, start] : order;
  expectCost(
    answer.cost,
    walk.slice(1).reduce((sum, to, i) => sum + (costs[walk[i]][to] ?? Infinity), 0),
  );
}

/** An open world with ledges right across it, most of which lead away from its middle. */
export function ledges(roll, width, height) {
  const world = randomWorld(roll, { width, height, density: 0, edges: false, bigUnit: false });
  for (let x = 1; x < width; x++) {
    if (!roll.chance(3 / width)) continue;
    const [from, to] = x < width / 2 !== roll.chance(0.15) ? [x - 1, x] : [x, x - 1];
    for (let y = 0; y < height; y++) world.edges.push({ from: { x: from, y }, to: { x: to, y } });
  }
  return world;
}
