import { expect, test } from 'vitest';
import { workspace } from './run.ts';

const { run, json } = workspace({
  'keys.txt': 'b.AaS.BF\n',
  'line.txt': 'G.....H\n',
  'cover.txt': '..#..\n..#..\n.....\n',
});
const xs = (cells) => cells.map(({ x }) => x);

test('--lock sends the path for its keys, smoothed too', () => {
  const answer = json('path keys.txt --from S --to F --lock a A --lock b B --smooth');
  expect([answer.cost, xs(answer.smoothed)]).toEqual([11, [4, 3, 0, 7]]);
  expect(json("path keys.txt --from S --to F --lock 3,0 '2,0 6,0'").cost).toBe(5);
});

test.each([
  ['path keys.txt --from S --to F --lock a', 'each --lock takes two places'],
  ['path keys.txt --from S --to F --lock a 1,0 2,0 5,0', 'each --lock takes two places'],
  ['path keys.txt --from S --to F --in-sight', '--in-sight needs --within'],
  ['field line.txt --to G H --start-costs 1', '--start-costs takes 2 numbers'],
  ['field line.txt --from G --factor 2', '--factor needs --flee'],
])('%s is refused', (command, message) => {
  expect(run(command)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test('ranges take a metric and sight, and a line of sight takes --avoid', () => {
  expect(json('path cover.txt --from 1,0 --to 4,0 --within 4 --in-sight').cost).toBe(3);
  expect(json('path cover.txt --from 0,0 --to 2,2 --within 2 --metric chebyshev').cost).toBe(0);
  expect(run('path line.txt --from G --to H --line-of-sight --avoid 3,0').stdout).toContain('blocked');
});

test('field takes start costs, other units, and pursuers', () => {
  expect(json('field line.txt --to G H --start-costs -2 1').costs).toEqual([[-2, -1, 0, 1, 2, 2, 1]]);
  expect(json('field line.txt --to G --avoid 2,0').costs[0].slice(0, 4)).toEqual([0, 1, null, null]);
  const range = json('field line.txt --from G --pass-only 1,0 --stop-at 3,0 --paths');
  expect(range.map(({ path }) => xs(path))).toEqual([[0], [0, 1, 2], [0, 1, 2, 3]]);
  expect(json('field line.txt --from G --flee --factor 2').costs).toEqual([[-6, -7, -8, -9, -10, -11, -12]]);
});
