import { readdirSync, readFileSync } from 'node:fs';
import { findPath, gridFromData, gridToData, prepare, withRules } from 'gridroute';
import { readScenarios } from 'gridroute/formats';
import { describe, expect, test } from 'vitest';
import { hasShared, sharedPath } from '../support/shared.ts';
import { expectRoute } from '../support/validate.ts';
import { gridOf, worldOf } from '../support/world.ts';

const present = hasShared('movingai');
const files = present ? readdirSync(sharedPath('movingai')).filter((file) => file.endsWith('.map')) : [];
const read = (file) => readFileSync(sharedPath(`movingai/${file}`), 'utf8');

function worldIn(file, rules, costAt = (_x, _y) => 1) {
  const rows = read(file).trim().split(/\r?\n/).slice(4);
  const costs = rows.map((row, y) => Array.from(row, (cell, x) => ('.GS'.includes(cell) ? costAt(x, y) : Infinity)));
  return worldOf(costs, rules);
}

const patches = (x, y) => [1, 2, 3, 5][((x >> 4) ** 2 + 3 * (y >> 4) + (y >> 6)) % 4];

function checkMap(file) {
  const scenarios = readScenarios(read(`${file}.scen`));

  test('matches every length by a valid path, after a trip through its data', () => {
    const world = worldIn(file, { moves: 8 });
    const source = gridOf(world);
    prepare(source);
    const grid = gridFromData(structuredClone(gridToData(source)));
    expect(grid.prepared && scenarios.length > 100).toBe(true);
    scenarios.forEach(({ from, to, length, line }, i) => {
      const { cost, path } = findPath(grid, { from, to });
      expect(Math.abs(cost - length), `line ${line}`).toBeLessThan(0.01);
      if (i % 10 === 0) expectRoute(world, path, { from, to, cost });
    });
  });

  test.each([
    ['4 moves', { moves: 4 }, undefined],
    ['patches of cost', { moves: 4 }, patches],
    ['patches of cost and cut corners', { moves: 8, cornerCutting: 'one-wall' }, patches],
  ])('equals the unprepared search with %s', (_, rules, costAt) => {
    const world = worldIn(file, rules, costAt);
    const plain = gridOf(world);
    const grid = withRules(plain);
    prepare(grid);
    for (const { from, to } of scenarios.filter((_, i) => i % Math.ceil(scenarios.length / 30) === 0)) {
      const { cost } = findPath(plain, { from, to }, { detail: 'cost' });
      expectRoute(world, findPath(grid, { from, to }).path, { from, to, cost });
    }
  });
}

describe.skipIf(!present)('prepared', () => {
  describe.each(files)('%s', checkMap);
});
