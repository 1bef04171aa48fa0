import { detours, gridFromText, minimumCut, reachable, sealingCells, worstBlocks } from 'gridroute';
import { describe, expect, test } from 'vitest';
import { LEVEL, workspace } from './run.ts';

const { run, json, expectRefusal, read } = workspace({ 'shut.txt': 'S.#F\n' });
const grid = gridFromText(LEVEL);
const ends = { from: grid.markers('S'), to: grid.markers('F') };

describe('block', () => {
  test.each([
    ['', () => worstBlocks(grid, ends)],
    [
      '--count 2 --via 2,2 --candidates . --keep-all-starts',
      () => worstBlocks(grid, { ...ends, count: 2, via: [{ x: 2, y: 2 }], candidates: grid.markers('.') }),
    ],
    ['--detours', () => detours(grid, ends)],
    ['--sealing', () => sealingCells(grid, ends)],
    ['--cut', () => minimumCut(grid, ends)],
    ['--cut --candidates 1,0', () => ({ status: 'uncuttable' })],
    ['--would-seal 1,0 0,1', () => true],
  ])("'%s' gives the library's answer", (flags, answer) => {
    expect(json(`block level.txt --from S --to F ${flags}`)).toEqual(answer());
  });

  test('it draws the way before and after', () => {
    const { cost, baseCost } = worstBlocks(grid, { ...ends, to: { x: 5, y: 0 } });
    const { stdout } = run('block level.txt --from S --to 5,0');
    expect(stdout).toContain(`1 wall raises the cost from ${baseCost} to ${cost}, optimal.`);
    expect(stdout).toMatch(/way after.*way before/s);
  });

  test.each(['', '--sealing'])("'%s' with no way to begin with exits with 1", (flags) => {
    const { stdout, status } = run(`block shut.txt --from S --to F ${flags}`);
    expect([stdout.slice(0, 6), status]).toEqual(['No way', 1]);
  });

  test.each([
    ['--count 1.5', /--count must be a whole number/],
    ['--candidates 99,0', /--candidates: .*outside/],
    ['--detours --count 2', /cannot be used with/],
    ['--cut --sealing', /cannot be used with/],
  ])('%s is refused', (flags, message) => expectRefusal(`block level.txt --from S --to F ${flags}`, message));
});

describe('field', () => {
  test('--to gives a cost for each cell, null where there is no way', () => {
    expect(json('field shut.txt --to S --out field.csv')).toEqual({ width: 4, height: 1, costs: [[0, 1, null, null]] });
    expect(read('field.csv')).toBe('x,y,cost\n0,0,0\n1,0,1\n');
  });

  test("--from with --budget gives the library's answer", () => {
    expect(json('field level.txt --from S --budget 4')).toEqual(reachable(grid, { from: ends.from, budget: 4 }));
  });

  test('a goal in a wall exits with 1, and no question with 2', () => {
    expect(run('field shut.txt --to 2,0').status).toBe(1);
    expectRefusal('field shut.txt', /give --to .* or --from/);
  });
});
