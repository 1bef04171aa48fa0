import { IntList } from '../../src/core/arrays.ts';
import { cellOf, nodeAt } from '../../src/topology/cell.ts';
import { naiveCosts } from '../support/naive.ts';
import { expectCost, expectRoute, fillTurns } from '../support/validate.ts';
import { allCells } from '../support/world.ts';

/** Every cell of a route as an index writes it. */
function cellsOf(movement, route) {
  const path = [cellOf(movement, route.items[0])];
  for (const item of route.items.subarray(1, route.length)) {
    if (item < 0) path.push(cellOf(movement, ~item));
    else path.push(...fillTurns([path.at(-1), cellOf(movement, item)]).slice(1));
  }
  return path;
}

/** Throws unless the index gives the naive cost from `from` to every position, and a sound route to some. */
export function expectExactFrom(roll, world, movement, index, from) {
  const start = nodeAt(movement, from.x, from.y);
  if (!movement.stand[start]) return;
  const costs = naiveCosts(world, from);
  for (const to of allCells(world)) {
    const goal = nodeAt(movement, to.x, to.y);
    if (!movement.stand[goal]) continue;
    const cost = costs[to.y][to.x];
    expectCost(index.cost(start, goal), cost, `the cost from ${from.x},${from.y} to ${to.x},${to.y}`);
    if (!roll.chance(12 / (world.width * world.height))) continue;
    const route = new IntList();
    expectCost(index.route(start, goal, route), cost);
    if (cost === Infinity) continue;
    const path = cellsOf(movement, route);
    expectRoute(world, path, { from, to, cost });
    if (new Set(path.map(({ x, y }) => `${x},${y}`)).size < path.length) throw new Error('the route has a loop');
  }
}

/** Runs a task to its end. */
export function finish(task) {
  for (;;) {
    const { done, value } = task.next();
    if (done) return value;
  }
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
