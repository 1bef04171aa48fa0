import { createGrid, gridFromText, inflate } from 'gridroute';
import { keepOut } from 'gridroute/formats';
import { expect, it } from 'vitest';
import { sketch } from '../formats/support.js';

it('inflates as a search over all walls does', () => {
  let seed = 1;
  const below = (n) => {
    seed = (seed * 48271) % 2147483647;
    return seed % n;
  };
  let raised = 0;
  for (let round = 0; round < 200; round++) {
    const [width, height, wrap] = [5 + below(12), 5 + below(12), [undefined, 'x', 'y', 'both'][below(4)]];
    const [clearance, radius, scale] = [below(3) / 2, below(20) / 2, below(4) / 2];
    const grid = createGrid(width, height, { wrap, clearance });
    const walls = Array.from({ length: below(12) }, () => ({ x: below(width), y: below(height) }));
    grid.setCost({ x: 0, y: 0 }, 4);
    for (const wall of walls) grid.setCost(wall, Infinity);
    const gap = (a, b, size, axis) =>
      Math.min(Math.abs(a - b), [axis, 'both'].includes(wrap) ? size - Math.abs(a - b) : 99);
    const inflated = inflate(grid, { radius, scale, peak: 3 });
    expect(inflated.rules).toEqual(grid.rules);
    for (let i = 0; i < width * height; i++) {
      const cell = { x: i % width, y: Math.floor(i / width) };
      const away = Math.min(
        ...walls.map(({ x, y }) => Math.sqrt(gap(x, cell.x, width, 'x') ** 2 + gap(y, cell.y, height, 'y') ** 2)),
      );
      const extra = away <= radius ? 3 * Math.exp(-scale * Math.max(0, away - clearance)) : 0;
      if (extra > 0) raised++;
      if (inflated.costAt(cell) !== grid.costAt(cell) + extra) expect.fail(`round ${round}, cell ${i}`);
    }
  }
  expect(raised).toBeGreaterThan(5000);
});

it('refuses bad options', () => {
  expect(() => inflate(createGrid(2, 2), { radius: -1, scale: 1 })).toThrow('radius');
  expect(() => inflate(createGrid(2, 2, { hex: 'odd-r' }), { radius: 1, scale: 1 })).toThrow('square cells');
});

it('lays a keep-out mask over a map by their frames', () => {
  const map = { grid: createGrid(6, 2), frame: { resolution: 0.5, origin: [0, 0, 0] } };
  const mask = { grid: gridFromText('#~', { costs: { '~': 9 } }), frame: { resolution: 1, origin: [1, 0.5, 0] } };
  expect(sketch(keepOut(map, mask))).toBe('..##(9)(9)/......');
  expect(() => keepOut(map, { grid: mask.grid })).toThrow('2×1');
});
