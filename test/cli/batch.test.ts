import { once } from 'node:events';
import { findPath, gridFromText } from 'gridroute';
import { expect, test } from 'vitest';
import { dice } from '../support/random.ts';
import { LEVEL, ROS_FILES, workspace } from './run.ts';

const roll = dice(3);
const cell = () => ({ x: roll.below(10), y: roll.below(5) });
const queries = Array.from({ length: 1500 }, () => ({ from: cell(), to: cell() }));
const rows = queries.map(({ from, to }) => `${from.x},${from.y},${to.x},${to.y}\n`).join('');
const scenarios = (...lines) => `version 1\n${lines.map((line) => `0 maps/tiny.map ${line}\n`).join('')}`;

const { run, expectRefusal, start } = workspace({
  ...ROS_FILES,
  'queries.csv': `from_x,from_y,to_x,to_y\n${rows}`,
  'long.csv': `from_x,from_y,to_x,to_y\n${rows.repeat(60)}`,
  'tiny.map': 'type octile\nheight 2\nwidth 3\nmap\n...\n..@\n',
});

test.each(['--workers 1', '--workers 2 --prepare'])("%s gives the library's costs, in order", (flags) => {
  const { stdout, status } = run(`batch level.txt queries.csv --json ${flags}`);
  const grid = gridFromText(LEVEL);
  const lines = stdout.trimEnd().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toEqual(
    queries.map((query, i) => ({ line: i + 2, ...findPath(grid, query, { detail: 'cost' }) })),
  );
  expect(status).toBe(0);
});

test('a bad line is reported, and loses no other', () => {
  const input = [
    '{"id":"=1+1","from":"S","to":{"x":2,"y":0}}',
    '{"from":',
    '{"from":{"x":0,"y":0},"to":{"x":99,"y":0}}',
    '{"from":"Q","to":"F"}',
    '{"from":"S","to":{"x":4,"y":0}}',
  ].join('\n');
  const { stdout, stderr, status } = run('batch level.txt - --detail turns', { input });
  expect(stdout.trimEnd().split('\n')).toEqual([
    'line,id,status,cost,expected,note,path',
    `1,"'=1+1",found,2,,,"0,0 2,0"`,
    expect.stringMatching(/^2,,error,/),
    expect.stringMatching(/^3,,error,.*outside/),
    expect.stringMatching(/^4,,error,.*marker/),
    '5,,unreachable,,,goal-blocked,',
  ]);
  expect(stderr).toMatch(/line 2.*\n.*line 3.*\n.*line 4.*\n5 queries: 1 found, 3 refused, 1 unreachable/);
  expect(status).toBe(2);
});

test.each([
  [['3 2 0 0 1 1 1.41', '3 2 0 1 2 0 2.41421'], 0, /2 of 2 lengths match/],
  [['3 2 0 0 1 1 1.43', '3 2 0 0 2 0 2'], 1, /line 2: expected 1.43, but found 1.414.*1 of 2 lengths match/s],
  [['30 20 0 0 1 1 1.41'], 2, /for a 30×20 map, but this one is 3×2/],
])('the scenarios %j exit with %i', (lines, status, message) => {
  const result = run('batch tiny.map - --workers 1', { input: scenarios(...lines) });
  expect(result.stderr).toMatch(message);
  expect(result.status).toBe(status);
});

test('queries and answers may be in metres', () => {
  const input = 'from_x,from_y,to_x,to_y\n-1.9,0.9,0.9,0.9\n';
  expect(run('batch room.yaml - --metres --workers 1', { input }).stdout).toContain('2,,found,2.5,');
});

test('an answer comes while standard input is still open', async () => {
  const { child, ended } = start('batch level.txt - --json');
  child.stdin.write('{"from":"S","to":{"x":3,"y":0}}\n');
  const [first] = await once(child.stdout, 'data');
  child.stdin.end();
  expect(JSON.parse(first).cost).toBe(3);
  expect((await ended).status).toBe(0);
});

test('a closed pipe ends it quietly', async () => {
  const { child, ended } = start('batch level.txt long.csv');
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
});

test.each([
  ['- -', /only one input/],
  ['level.txt gone.csv', /cannot read gone.csv/],
  ['level.txt queries.csv --workers 0', /--workers must be/],
])('batch %s is refused', (line, message) => expectRefusal(`batch ${line}`, message, { input: LEVEL }));
