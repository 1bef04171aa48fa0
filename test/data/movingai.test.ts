import { readdirSync, readFileSync } from 'node:fs';
import { findPath } from 'gridroute';
import { describe, expect, test } from 'vitest';
import { stepCost } from '../support/naive.ts';
import { hasShared, sharedPath } from '../support/shared.ts';
import { expectCost } from '../support/validate.ts';
import { gridOf, worldOf } from '../support/world.ts';

const present = hasShared('movingai');
const linesOf = (file) =>
  readFileSync(sharedPath(`movingai/${file}`), 'utf8')
    .trim()
    .split(/\r?\n/);

/** Prices paths by the naive rules, Infinity for an illegal one. The paths share most steps, so each is judged once. */
function pricerOf(world) {
  const { width, height } = world;
  const known = new Float64Array(9 * width * height);
  return (path) => {
    let sum = 0;
    for (let i = 1; i < path.length; i++) {
      const from = path[i - 1];
      const dx = path[i].x - from.x;
      const dy = path[i].y - from.y;
      if (Math.abs(dx) > 1 || Math.abs(dy) > 1) return Infinity;
      const step = 9 * (from.y * width + from.x) + 3 * dy + dx + 4;
      known[step] ||= stepCost(world, from, path[i]);
      sum += known[step];
    }
    return sum;
  };
}

describe.skipIf(!present)('Moving AI', () => {
  const maps = present ? readdirSync(sharedPath('movingai')).filter((file) => file.endsWith('.map')) : [];

  test.each(maps)('%s: every length is matched by a valid path', (file) => {
    const costs = linesOf(file)
      .slice(4)
      .map((line) => Array.from(line, (character) => ('.GS'.includes(character) ? 1 : Infinity)));
    const world = worldOf(costs, { moves: 8 });
    const grid = gridOf(world);
    const priceOf = pricerOf(world);
    const scenarios = linesOf(`${file}.scen`).slice(1);
    expect(scenarios.length).toBeGreaterThan(100);
    for (const scenario of scenarios) {
      const [x, y, toX, toY, length] = scenario.trim().split(/\s+/).slice(4).map(Number);
      const query = { from: { x, y }, to: { x: toX, y: toY } };
      const { cost, path } = findPath(grid, query);
      expect(Math.abs(cost - length), scenario).toBeLessThan(0.01);
      expectCost(priceOf(path), cost, `the price of the path of ${scenario}`);
      expect([path[0], path.at(-1)], scenario).toEqual([query.from, query.to]);
    }
  });
});
