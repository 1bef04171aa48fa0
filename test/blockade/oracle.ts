// Block and search: the plain answer to every question about walls.

import { findPath } from 'gridroute';
import { naiveCost } from '../support/naive.ts';
import { allCells, editorOf, randomOpenCell, randomWorld, sameCell, withWalls } from '../support/world.ts';

const several = (roll, world) =>
  roll.chance(0.6)
    ? randomOpenCell(roll, world)
    : Array.from({ length: roll.between(1, 3) }, () => randomOpenCell(roll, world));

/** A world and the ends of a path in it. Few of the ends are without a path, since those cases show little. */
export function randomCase(roll, traits) {
  for (;;) {
    const world = randomWorld(roll, traits);
    const ends = { from: several(roll, world), to: several(roll, world) };
    const cost = naiveCost(world, ends.from, ends.to);
    if ((cost > 0 && cost < Infinity) || roll.chance(0.05)) return { world, ends };
  }
}

/** The cells that may take a wall, in reading order. */
export function freeCells(world, { from, to, via = [], candidates = allCells(world) }) {
  const kept = [from, to, via].flat();
  return allCells(world).filter(
    (cell) =>
      world.costs[cell.y][cell.x] < Infinity &&
      candidates.some((other) => sameCell(cell, other)) &&
      !kept.some((other) => sameCell(cell, other)),
  );
}

export function pathCost(world, { from, to, via = [] }) {
  const stages = [from, ...via, to];
  return stages.slice(1).reduce((sum, stage, i) => sum + naiveCost(world, stages[i], stage), 0);
}

/** The cost of the path with `walls` built for a moment, by `findPath`: for maps too large for the naive search. */
export function searchedCost(grid, { from, to }, walls = []) {
  const before = walls.map((wall) => grid.costAt(wall));
  for (const wall of walls) editorOf(grid).setCost(wall, Infinity);
  const costs = [from].flat().map((start) => findPath(grid, { from: start, to }, { detail: 'cost' }).cost ?? Infinity);
  for (const [i, wall] of walls.entries()) editorOf(grid).setCost(wall, before[i]);
  return Math.min(...costs);
}

/** The starts that have a path. */
export const served = (world, query) =>
  [query.from].flat().filter((from) => pathCost(world, { ...query, from }) < Infinity);

/** The cost of the path once `walls` stand, or -1 if the query forbids them. */
export function score(world, query, walls) {
  const walled = withWalls(world, walls);
  const cost = pathCost(walled, query);
  if (query.keepAllStarts && served(walled, query).length < served(world, query).length) return -1;
  return cost < Infinity ? cost : -1;
}

/** Every choice of exactly `size` items. */
export function* choices(items, size) {
  if (size === 0) yield [];
  for (let i = 0; size > 0 && i < items.length; i++) {
    for (const rest of choices(items.slice(i + 1), size - 1)) yield [items[i], ...rest];
  }
}

export function bestScore(world, query) {
  const cells = freeCells(world, query);
  let best = -1;
  for (let size = 0; size <= Math.min(query.count ?? 1, cells.length); size++) {
    for (const walls of choices(cells, size)) best = Math.max(best, score(world, query, walls));
  }
  return best;
}
