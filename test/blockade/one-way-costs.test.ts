import { detours, minimumCut, sealingCells, worstBlocks } from 'gridroute';
import { expect, test } from 'vitest';
import { forSeeds } from '../support/random.ts';
import { allCells, gridOf, randomOpenCell, randomWorld, withWalls } from '../support/world.ts';
import { bestScore, choices, freeCells, pathCost } from './oracle.ts';

/** A map whose opposite edges are joined, and on which each move has a cost of its own. Portals make both. */
function torus(roll) {
  const [width, height] = [4, 3];
  const world = randomWorld(roll, { width, height, plain: true, density: 0.2 });
  world.costs = world.costs.map((row) => row.map((cost) => (cost < Infinity ? 20 : cost)));
  for (const a of allCells(world)) {
    for (const b of [
      { x: (a.x + 1) % width, y: a.y },
      { x: a.x, y: (a.y + 1) % height },
    ]) {
      world.portals.push({ from: a, to: b, cost: roll.between(1, 19) }, { from: b, to: a, cost: roll.between(1, 19) });
    }
  }
  return world;
}

test('every call is right where all moves are two-way at unrelated costs, and the edge is no barrier', () => {
  forSeeds(25, (roll) => {
    const world = torus(roll);
    const grid = gridOf(world);
    const ends = { from: randomOpenCell(roll, world), to: randomOpenCell(roll, world) };
    const costWith = (walls) => pathCost(withWalls(world, walls), ends);
    if (costWith([]) === Infinity) return;
    const free = freeCells(world, ends);
    const raised = free.map((cell) => ({ cell, cost: costWith([cell]) })).filter(({ cost }) => cost > costWith([]));
    expect(detours(grid, ends).cells.map(({ cell, cost }) => ({ cell, cost: cost ?? Infinity }))).toEqual(raised);
    expect(sealingCells(grid, ends)).toEqual(free.filter((cell) => costWith([cell]) === Infinity));
    expect(worstBlocks(grid, { ...ends, count: 2 }).cost).toBeCloseTo(bestScore(world, { ...ends, count: 2 }), 9);
    const { cells = free } = minimumCut(grid, ends);
    expect(costWith(cells)).toBe(costWith(free));
    expect([...choices(free, cells.length - 1)].some((walls) => costWith(walls) === Infinity)).toBe(false);
  });
});
