import { findPath } from 'gridroute';
import { movementOf } from '../../src/grid/grid.ts';
import { canStand, naiveCosts } from '../support/naive.ts';
import { expectCost, expectRoute } from '../support/validate.ts';
import { allCells, worldOf } from '../support/world.ts';

export const kindOf = (grid) => movementOf(grid).index.tables.kind;

/** Throws unless the grid gives the naive cost from `from` to every position, and a sound path to some. */
export function expectExactFrom(roll, world, grid, from) {
  if (!canStand(world, from)) return;
  const costs = naiveCosts(world, from);
  for (const to of allCells(world)) {
    const cost = costs[to.y][to.x];
    const answer = findPath(grid, { from, to });
    expectCost(answer.cost ?? Infinity, cost, `the cost from ${from.x},${from.y} to ${to.x},${to.y}`);
    if (cost === Infinity || !roll.chance(12 / (world.width * world.height))) continue;
    expectRoute(world, answer.path, { from, to, cost });
    if (new Set(answer.path.map(({ x, y }) => `${x},${y}`)).size < answer.path.length) throw new Error('a loop');
  }
}

/** The work that a job reports once it is done. */
export function workOf(job) {
  job.step(Infinity);
  return job.progress.work;
}

/** A square world of costs 1 to 3 in patches, where every path out of the top left cell enters one of cost `toll`. */
export function worldWithToll(roll, { side, patch, toll, moves }) {
  const patches = Array.from({ length: side }, () => Array.from({ length: side }, () => roll.between(1, 3)));
  const costs = patches.map((row, y) => row.map((_, x) => patches[Math.floor(y / patch)][Math.floor(x / patch)]));
  costs[0][1] = toll;
  costs[1][0] = costs[1][1] = Infinity;
  return worldOf(costs, { moves });
}

const WILD_PALETTES = [
  [1, 1, 1, 1e15],
  [1e-9, 1, 1, 1e290],
  [1, 1, 1e9],
  [1e-300, 3e-300],
  [1, 1 + 1e-13, 1 + 1e-7],
  [0.1, 0.2, 0.3],
  [1 / 3, 1, 9999],
];

/** The world with patches of costs that nearly tie, or that vanish when added to each other. */
export function withWildCosts(roll, world) {
  const palette = roll.pick(WILD_PALETTES);
  const side = roll.pick([1, 2, 4]);
  const patches = world.costs.map((row) => row.map(() => roll.pick(palette)));
  const patchAt = (x, y) => patches[Math.floor(y / side)][Math.floor(x / side)];
  return {
    ...world,
    costs: world.costs.map((row, y) => row.map((cost, x) => (cost < Infinity ? patchAt(x, y) : cost))),
  };
}
