import { distanceField, distanceTable, gridFromRows } from 'gridroute';
import { describe, expect, it } from 'vitest';
import { Random } from '../../src/core/random.js';

describe('distanceTable on uniform costs with four moves', () => {
  it.each([9, 29, 30, 31, 32, 33, 62, 63, 64, 130])('agrees with a flood at width %i', (width) => {
    const random = new Random(width);
    for (const walls of [0, 0.03, 0.1, 0.25, 0.4]) {
      const rows = Array.from({ length: 24 }, () => Array.from({ length: width }, () => random.fraction() < walls));
      const grid = gridFromRows(rows, { cost: (wall) => (wall ? Infinity : 2.5) });
      const edges = [0, 29, 30, 31, 32, 63, width - 1].filter((x) => x < width);
      const columns = [...edges, ...Array.from({ length: 12 }, () => random.below(width))];
      const cells = columns.map((x) => ({ x, y: random.below(24) })).filter(({ x, y }) => !rows[y][x]);
      const fields = cells.map((to) => distanceField(grid, { to }));
      expect(distanceTable(grid, cells)).toEqual(cells.map((from) => fields.map((field) => field.costAt(from))));
    }
  });
});
