import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LEVEL, ROS_FILES, workspace } from './run.ts';

const { cwd, run, json, expectRefusal, read } = workspace({
  ...ROS_FILES,
  'wide.txt': `${'.'.repeat(300)}\n`.repeat(200),
  'odd.csv': 'name,x,y\n<script>,1,0\n=1+1,2,0\n\x1b[2J\x9b1m,3,0\n',
});

test('the picture fits the window', () => {
  const { stdout } = run('path wide.txt --from 0,0 --to 299,199', { env: { COLUMNS: '50', LINES: '20' } });
  const lines = stdout.split('\n');
  expect(lines.length).toBeGreaterThan(10);
  expect(lines.length).toBeLessThanOrEqual(20);
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(50);
});

test.each([
  [{}, false],
  [{ FORCE_COLOR: '1' }, true],
  [{ FORCE_COLOR: '1', NO_COLOR: '1' }, false],
])('with %j, colour is %s', (env, colored) => {
  expect(run('path level.txt --from S --to F', { env }).stdout.includes('\x1b[')).toBe(colored);
});

test('--out writes each kind of file, and names stay text in all of them', () => {
  const { stdout, status } = run('tour level.txt --start S --stops odd.csv --out a.svg --out a.PNG --out a.csv');
  expect(status).toBe(0);
  expect(json('info a.PNG').format).toBe('png');
  expect(read('a.svg')).toMatch(/;script/);
  expect(read('a.csv')).toContain("'=1+1");
  for (const text of [stdout, read('a.svg'), read('a.csv')]) expect(text).not.toMatch(/(?![\r\n])\p{Cc}/u);
});

test.each(['path level.txt --\x1b[2J --from S --to F', 'info \x1b[2J', 'path level.txt --from \x9b2J --to F'])(
  'an error that quotes the user stays text (%#)',
  (line) => {
    const { stderr } = run(line);
    expect(stderr).toContain('2J');
    expect(stderr).not.toMatch(/(?!\n)\p{Cc}/u);
  },
);

test('--out never writes over an input, by whatever name', () => {
  symlinkSync('level.txt', join(cwd, 'link.svg'));
  symlinkSync('room.pgm', join(cwd, 'image.png'));
  const before = readdirSync(cwd);
  expectRefusal('path level.txt --from S --to F --out link.svg', /one of the inputs/);
  expectRefusal('info room.yaml --out image.png', /one of the inputs/);
  expectRefusal('tour level.txt --start S --stops odd.csv --out ./odd.csv', /one of the inputs/);
  expectRefusal('info level.txt --out map.gif', /must end in .svg, .png/);
  expectRefusal('info level.txt --out gone/map.svg', /cannot write gone\/map.svg/);
  expect([read('level.txt'), read('room.pgm'), readdirSync(cwd)]).toEqual([LEVEL, ROS_FILES['room.pgm'], before]);
});
