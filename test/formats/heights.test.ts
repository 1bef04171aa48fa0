import { edgeCostsOf, findPath, markerAt } from 'gridroute';
import { readMap } from 'gridroute/formats';
import { expect, test } from 'vitest';

const at = (x, y) => ({ x, y });

async function bothWays(data, options, from = at(0, 0), to = at(2, 0)) {
  const { grid } = await readMap(data, { heights: true, ...options });
  return [findPath(grid, { from, to }).cost, findPath(grid, { from: to, to: from }).cost];
}

test.each([
  ['digits', '031\n011'],
  ['small letters', 'adb\nabb'],
  ['capitals', 'WZX\nWXX'],
  ['a table', '10,13,11\n10,11,11'],
  ['JSON', '[[-1,2,0],[-1,0,0]]'],
  ['grey levels', 'P2\n3 2\n255\n0 3 1\n0 1 1\n'],
])('%s are heights, which cost only uphill', async (_, data) => {
  expect(await bothWays(data, { climbCost: 0.5 })).toEqual([3.5, 3]);
  expect(await bothWays(data, { maxClimb: 1 })).toEqual([4, 4]);
  expect(await bothWays(data, { maxClimb: 0 })).toEqual([undefined, 4]);
});

test('zeros and ones are heights too, and walls stay walls', async () => {
  expect(await bothWays('0#0\n010', { climbCost: 10 })).toEqual([14, 14]);
  expect(await bothWays('0,#,0\n0,1,0', { climbCost: 10 })).toEqual([14, 14]);
});

test('a marker has no height of its own, and the notes say what it got', async () => {
  const { grid, notes } = await readMap('Sbcdefghijklm\nEyxwvutsrqpon', { heights: true, maxClimb: 1 });
  expect(findPath(grid, { from: markerAt(grid, 'S'), to: markerAt(grid, 'E') }).cost).toBe(25);
  expect(notes).toEqual(['Took S to be as low as a, and E as high as z.']);
  const digits = await readMap('5S6\n566', { heights: true, climbCost: 1 });
  expect(digits.notes.join()).toMatch(/"S" have no height/);
  expect(edgeCostsOf(digits.grid).filter(({ from }) => from.x === 1 && from.y === 0)).toHaveLength(2);
});

test('heights follow hexes and the seam', async () => {
  expect(await bothWays('092\n999', { climbCost: 1, wrap: 'x', hex: 'odd-r' })).toEqual([3, 1]);
});

test.each([
  ['012', { maxClimb: 1 }, '`maxClimb` needs `heights`'],
  ['012', { heights: true, digits: true }, 'not both'],
  ['012', { heights: true, climbCost: -1 }, 'climbCost must be'],
  ['...', { heights: true }, 'no open cell holds one'],
  ['1..', { heights: true }, '(2, 0) has no height'],
])('%s with %o is refused', async (data, options, message) => {
  await expect(readMap(data, options)).rejects.toThrow(message);
});
