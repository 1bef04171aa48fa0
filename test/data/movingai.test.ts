import { readdirSync, readFileSync } from 'node:fs';
import { findPath } from 'gridroute';
import { describe, expect, test } from 'vitest';
import { hasShared, sharedPath } from '../support/shared.ts';
import { expectRoute } from '../support/validate.ts';
import { gridOf, worldOf } from '../support/world.ts';

const present = hasShared('movingai');
const linesOf = (file) =>
  readFileSync(sharedPath(`movingai/${file}`), 'utf8')
    .trim()
    .split(/\r?\n/);

describe.skipIf(!present)('Moving AI', () => {
  const maps = present ? readdirSync(sharedPath('movingai')).filter((file) => file.endsWith('.map')) : [];

  test.each(maps)('%s: every length is matched by a valid path', (file) => {
    const costs = linesOf(file)
      .slice(4)
      .map((line) => Array.from(line, (character) => ('.GS'.includes(character) ? 1 : Infinity)));
    const world = worldOf(costs, { moves: 8 });
    const grid = gridOf(world);
    const scenarios = linesOf(`${file}.scen`).slice(1);
    expect(scenarios.length).toBeGreaterThan(100);
    for (const scenario of scenarios) {
      const [x, y, toX, toY, length] = scenario.trim().split(/\s+/).slice(4).map(Number);
      const query = { from: { x, y }, to: { x: toX, y: toY } };
      const { cost, path } = findPath(grid, query);
      expect(Math.abs(cost - length), scenario).toBeLessThan(0.01);
      expectRoute(world, path, { ...query, cost });
    }
  });
});
