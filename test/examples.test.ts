// Runs each example as a user would, against the built package, in a folder that it may write to.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from 'vitest';

const root = fileURLToPath(new URL('..', import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), 'gridroute-examples-'));
afterAll(() => rmSync(cwd, { recursive: true }));

function run(name) {
  const args = [join(root, 'node_modules/tsx/dist/cli.mjs'), join(root, 'examples', name)];
  return execFileSync(process.execPath, args, { cwd, encoding: 'utf8' });
}

test('the warehouse plan has each line of the orders on a list, and a page for each trip', () => {
  const printed = run('warehouse.ts');
  const written = (name) => readFileSync(join(cwd, name), 'utf8');
  const items = (text) => text.match(/SKU\d+/g).sort();
  const ordered = items(readFileSync(join(root, 'examples/data/orders.csv'), 'utf8'));
  expect([items(written('picks.html')), items(written('picks.csv'))]).toEqual([ordered, ordered]);
  expect(written('picks.html').match(/class="trip"/g)).toHaveLength(printed.match(/^Picker/gm).length);
  expect(written('warehouse.svg')).toContain('picker 6');
});

test('the tower that would block every path is refused, and every creep arrives', () => {
  const printed = run('tower-defence.ts');
  expect(printed.match(/^Tower.*refused.*/gm)).toEqual(['Tower at 13,7: refused, it blocks every path']);
  expect(printed).toContain('10 creeps reached the base');
});

test('the courier plans again when the bridge goes up, and reaches the inn', () => {
  expect(run('tiled-game.ts')).toMatch(/a path of.*goes up.*a path of.*stands at 17,3, and the inn at 17,3/s);
});

test('the robot takes the wide door, and smoothing shortens its path', () => {
  const printed = run('robot.ts');
  const [smoothed, onGrid] = /([\d.]+) m, against ([\d.]+) m/.exec(printed).slice(1).map(Number);
  expect(smoothed).toBeGreaterThan(10);
  expect(smoothed).toBeLessThan(onGrid);
  expect(readFileSync(join(cwd, 'robot.png')).toString('latin1', 1, 4)).toBe('PNG');
});

test('three kinds of unit cross one wrapped hex map, and all notice the flood', () => {
  expect(run('hex-strategy.ts').match(/cost \d+|no path/g)).toEqual([
    'cost 13',
    'cost 8',
    'cost 17',
    'no path',
    'cost 8',
    'cost 12',
  ]);
  expect(readFileSync(join(cwd, 'hex-strategy.svg'), 'utf8')).toMatch(/edge cost 3.*wraps round/s);
});

test('the archer walks round the wall before it shoots', () => {
  expect(run('tactics.ts')).toMatch(/^Turn 1: 0,0 → .*Turn [3-6]: the archer shoots the orc/s);
});

test('the robots get a plan with an animation, and keep working round the fallen pallet', () => {
  const printed = run('warehouse-robots.ts');
  const [before, after] = [/after (\d+) trips/, /(\d+) trips in 500/].map((pattern) =>
    Number(pattern.exec(printed)[1]),
  );
  expect(before).toBeGreaterThan(120);
  expect(after).toBeGreaterThan(2.3 * before);
  expect(readFileSync(join(cwd, 'warehouse-robots.svg'), 'utf8').match(/<animateTransform/g)).toHaveLength(20);
});
