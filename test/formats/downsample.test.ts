import { createGrid, gridFromText } from 'gridroute';
import { cellToMetres, downsample, metresToCell } from 'gridroute/formats';
import { expect, test } from 'vitest';
import { forSeeds } from '../support/random.ts';
import { expectRefusal } from '../support/refusal.ts';
import { allCells, gridOf, randomWorld } from '../support/world.ts';

test('a cell costs the most of the cells under it, and is a wall if it hangs over the edge', () => {
  forSeeds(100, (roll) => {
    const size = { width: roll.between(4, 14), height: roll.between(4, 14) };
    const world = randomWorld(roll, { ...size, plain: true, density: 0.04 });
    const frame = roll.chance(0.5) ? { resolution: 0.05, origin: [-3, 1.5, roll.pick([0, 0.7])] } : undefined;
    const fine = { grid: gridOf(world), frame };
    const factor = roll.between(1, 4);
    const coarse = downsample(fine, factor);
    const under = new Map();
    for (const { x, y } of allCells(world)) {
      const block = { x: Math.floor(x / factor), y: Math.floor(y / factor) };
      const key = JSON.stringify(frame ? metresToCell(coarse, cellToMetres(fine, { x, y })) : block);
      under.set(key, [...(under.get(key) ?? []), world.costs[y][x]]);
    }
    expect(under.size).toBe(coarse.grid.width * coarse.grid.height);
    for (const [key, costs] of under) {
      expect(coarse.grid.costAt(JSON.parse(key))).toBe(costs.length === factor ** 2 ? Math.max(...costs) : Infinity);
    }
    expect(coarse.grid.rules).toEqual(fine.grid.rules);
  });
});

test('markers move with their cells', () => {
  expect(downsample({ grid: gridFromText('....\n....\n..DD\n....') }, 2).grid.markers('D')).toEqual([{ x: 1, y: 1 }]);
});

test('what has no coarser form is refused', () => {
  const grid = createGrid(4, 4);
  expectRefusal(() => downsample({ grid }, 1.5), 'BAD_ARGUMENT', /whole number/);
  expectRefusal(() => downsample({ grid }, 5), 'BAD_ARGUMENT', /at most a side of the 4×4 map/);
  expectRefusal(() => downsample({ grid: createGrid(4, 4, { hex: 'odd-r' }) }, 2), 'UNSUPPORTED', /hexes/);
  grid.blockEdge({ x: 0, y: 0 }, { x: 1, y: 0 });
  expectRefusal(() => downsample({ grid }, 2), 'UNSUPPORTED', /blocked edges/);
});
