import { naiveCosts } from '../support/naive.ts';
import { allCells, randomOpenCell, worldOf } from '../support/world.ts';

/** A world from rows of '#' and other characters, and its units: each goes from a capital letter to the small one. */
export function drawn(text, rules = {}) {
  const rows = text.trim().split(/\s+/);
  const world = worldOf(
    rows.map((row) => [...row].map((character) => (character === '#' ? Infinity : 1))),
    rules,
  );
  const find = (character) => allCells(world).find(({ x, y }) => rows[y][x] === character);
  const letters = [...new Set(text.match(/[A-Z]/g))].sort();
  return {
    world,
    units: letters.map((letter) => ({ from: find(letter), to: find(letter.toLowerCase()) ?? find(letter) })),
  };
}

/** A maze with corridors one cell wide, `side` junctions a side. It is a tree but for `loops` more openings. */
export function maze(roll, side, loops = 0) {
  const size = 2 * side - 1;
  const costs = Array.from({ length: size }, () => Array(size).fill(Infinity));
  const carve = (x, y) => {
    costs[y][x] = 1;
    const turns = [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ];
    while (turns.length > 0) {
      const [[dx, dy]] = turns.splice(roll.below(turns.length), 1);
      if (costs[y + 2 * dy]?.[x + 2 * dx] !== Infinity) continue;
      costs[y + dy][x + dx] = 1;
      carve(x + 2 * dx, y + 2 * dy);
    }
  };
  carve(2 * roll.below(side), 2 * roll.below(side));
  for (let left = loops; left > 0; left--) costs[2 * roll.below(side)][2 * roll.below(side - 1) + 1] = 1;
  return worldOf(costs);
}

/** `count` by `count` rooms of `side` cells a side, with one doorway in each wall between two. */
export function rooms(roll, count, side, rules = {}) {
  const pitch = side + 1;
  const line = (cost) => Array.from({ length: count * pitch - 1 }, (_, i) => cost(i));
  const costs = line((y) => line((x) => (x % pitch === side || y % pitch === side ? Infinity : 1)));
  for (let wall = side; wall < costs.length; wall += pitch) {
    for (let start = 0; start < costs.length; start += pitch) {
      costs[wall][start + roll.below(side)] = costs[start + roll.below(side)][wall] = 1;
    }
  }
  return worldOf(costs, rules);
}

/** The cells that a random open cell leads to. */
export function someRegion(roll, world) {
  const costs = naiveCosts(world, randomOpenCell(roll, world));
  return allCells(world).filter(({ x, y }) => costs[y][x] < Infinity);
}

/** Units that start packed round one cell of a region, and must end packed round another in a random order. */
export function packedUnits(roll, world, region, count) {
  const packed = () => {
    const costs = naiveCosts(world, roll.pick(region));
    return [...region].sort((a, b) => costs[a.y][a.x] - costs[b.y][b.x]).slice(0, count);
  };
  const goals = packed();
  return packed().map((from) => ({ from, to: goals.splice(roll.below(goals.length), 1)[0] }));
}
