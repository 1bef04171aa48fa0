import { findPath, gridFromText, smoothPath } from 'gridroute';
import { describe, expect, test } from 'vitest';
import { LEVEL, ROS_FILES, workspace } from './run.ts';

const open = (width, height) => `${'.'.repeat(width)}\n`.repeat(height);
const { run, json, expectRefusal } = workspace({
  ...ROS_FILES,
  'open.txt': open(5, 5),
  'line.txt': open(9, 1),
  'corner.txt': '.#\n#.\n',
  'gaps.txt': '..#..\n.....\n..#..\n..#..\n.....\n.....\n',
  'hills.txt': '031\n011\n',
  'bits.csv': '0,1,0\n0,0,0\n',
  'units.csv': 'name,x,y\ntank,1,0\n',
});
const at = (x, y) => ({ x, y });

test("--json is the library's answer", () => {
  const grid = gridFromText(LEVEL, { moves: 8, costs: { '~': 3 } });
  const answer = findPath(grid, { from: at(0, 0), to: at(9, 4) });
  expect(json("path level.txt --from S --to F --moves 8 --costs '~=3'")).toEqual(answer);
  const smoothed = smoothPath(grid, answer.path);
  expect(json("path level.txt --from S --to F --moves 8 --costs '~=3' --smooth")).toEqual({ ...answer, smoothed });
});

test.each([
  ['open.txt --from 0,0 --to 4,4 --turn-cost 10', { cost: 18 }],
  ['open.txt --from 0,0 --to 4,0 --turn-cost 10 --heading -1,0', { cost: 14 }],
  ['open.txt --from 0,0 --to 4,4 --moves 8 --diagonal-cost 1 --detail turns', { cost: 4, path: [at(0, 0), at(4, 4)] }],
  ['open.txt --from 0,0 --to 4,4 --prefer straight-line', { path: expect.arrayContaining([at(2, 2)]) }],
  ['open.txt --from 0,0 --to 4,4 2,0 --trace', { goal: 1, cost: 2, visited: expect.any(Array) }],
  ['open.txt --from 0,0 --to 4,0 --within 2', { cost: 2 }],
  ['open.txt --from 0,0 --to 2,0 --avoid units.csv 1,1', { cost: 6 }],
  ['open.txt --from 1,0 --to 0,0 --thin-wall 0,0 1,0', { cost: 3 }],
  ['open.txt --from 1,0 --to 0,0 --block-edge 0,0 1,0', { cost: 1 }],
  ['open.txt --from 0,0 --to 1,0 --block-edge 0,0 1,0', { cost: 3 }],
  ['line.txt --from 1,0 --to 8,0 --portal 0,0 8,0 1 --portal 4,0 5,0 0', { cost: 2 }],
  ['corner.txt --from 0,0 --to 1,1 --moves 8 --corner-cutting always', { cost: Math.SQRT2 }],
  ['corner.txt --from 0,0 --to 1,1 --closest', { status: 'partial', cost: 0 }],
  ['gaps.txt --from 0,0 --to 3,0 --unit-size 2', { cost: 11 }],
  ["--from S --to '0,2; 9,4' level.txt", { cost: 2 }],
])('path %s', (line, expected) => expect(json(`path ${line}`)).toMatchObject(expected));

test.each([
  ['corner.txt --from 0,0 --to 1,1', { status: 'unreachable', reason: 'no-way' }],
  ['open.txt --from 0,0 --to 2,2 --clearance 1', { status: 'unreachable', reason: 'start-blocked' }],
  ['open.txt --from 0,0 --to 4,4 --max-cost 7', { status: 'stopped', reason: 'max-cost' }],
  ['level.txt --from S --to F --line-of-sight', false],
])('path %s exits with 1', (line, expected) => expect(json(`path ${line}`, 1)).toEqual(expected));

test('a short cut does not cross an avoided cell', () => {
  expect(json('path open.txt --from 0,0 --to 4,4 --avoid 2,2 --smooth').smoothed.length).toBeGreaterThan(2);
});

test('a map from standard input gets a cost and a picture', () => {
  const { stdout, stderr, status } = run('path - --from S --to F', { input: '\ufeffS.#.\r\n...F\r\n\r\n' });
  expect(stdout).toMatch(/^Cost 4 from 0,0 to 3,1\.\nS.*██.*\n.*G/);
  expect([stderr, status]).toEqual(['', 0]);
});

test('what the reader assumed goes to standard error', () => {
  const { stdout, stderr } = run('path bits.csv --from 0,0 --to 2,0 --json');
  expect(JSON.parse(stdout).cost).toBe(4);
  expect(stderr).toMatch(/^note: .*1.*wall/);
});

describe('in metres', () => {
  test('places may be negative, and answers are at cell centres', () => {
    const { cost, path } = json('path room.yaml --metres --from -1.9,0.3 --to 0.6,0.3 -.1,-0.9');
    expect([cost, path[0], path.at(-1)]).toEqual([2.5, at(-1.75, 0.25), at(-0.25, -0.75)]);
  });

  test('lengths are in metres too', () => {
    const query = 'path room.yaml --metres --from -1.25,0.25 --to -1.25,-0.25';
    expect(json(`${query} --clearance 0.7 --max-cost 0.5`).cost).toBe(0.5);
    expect(json(`${query} --clearance 0.8`, 1).reason).toBe('start-blocked');
  });
});

test.each([
  ['level.txt --from 2,7 --to F', /--from: .*outside the 10×5 map; are x and y swapped/],
  ['level.txt --from S --to 1.5,2', /--to: .*whole numbers/],
  ['level.txt --from NaN,2 --to F', /--from: "NaN,2".*must be numbers/],
  ['level.txt --from Q --to F', /--from: "Q" is neither.*the markers are "S"/],
  ['level.txt --from H --to F', /--from takes one place, but "H" is at 3/],
  ['level.txt --from S --from 1,0 --to F', /given twice/],
  ['level.txt --from S', /required option '--to/],
  ['level.txt --from S --to F --turn-cost -1', /--turn-cost must be/],
  ['level.txt --from S --to F --max-cost ten', /must be a number/],
  ["level.txt --from S --to F --costs '~=0'", /BAD_COST/],
  ['level.txt --from S --to F --portal 0,0 1,1', /--portal FROM TO COST/],
  ['level.txt --from S --to F --thin-wall 0,0 5,0', /--thin-wall: an edge joins neighbours/],
  ['level.txt --from S --to F --layer walls', /--layer does not apply to a text map/],
  ['level.txt --from S --to F --metres', /--metres needs a map with a resolution/],
  ['level.txt --from S --to F --line-of-sight --closest', /cannot be used with/],
  ['room.yaml --from -1.5,0 --to 0,0', /add --metres/],
  ['gone.txt --from S --to F', /cannot read gone.txt/],
])('path %s is refused', (line, message) => expectRefusal(`path ${line}`, message));

test.each([
  ['open.txt --from 0,0 --to 2,4 --hex odd-r', 4],
  ['line.txt --from 0,0 --to 8,0 --wrap x', 1],
  ['line.txt --from 0,0 --to 2,0 --edge-cost 0,0 1,0 2.5 --edge-cost 2,0 1,0 inf', 4.5],
  ['hills.txt --from 0,0 --to 2,0 --heights --max-climb 1 --climb-cost 2', 6],
])('path %s costs %d', (line, cost) => {
  expect(json(`path ${line}`).cost).toBe(cost);
});
