import { detours, gridFromText, minimumCut, sealingCells, worstBlocks, worstBlocksJob, wouldSeal } from 'gridroute';
import { expect, test } from 'vitest';

const grid = gridFromText('....\n.#..\n..#.\n...#');
const at = (x, y) => ({ x, y });
const ends = { from: at(0, 0), to: at(3, 0) };
const refusal = (code, words) => expect.objectContaining({ code, message: expect.stringContaining(words) });
const withBuilding = (map, query) => wouldSeal(map, { cells: [], ...query });

test.each([detours, sealingCells, withBuilding, worstBlocks, worstBlocksJob, minimumCut])(
  '%o checks its ends',
  (call) => {
    expect(() => call({}, ends)).toThrow(refusal('BAD_ARGUMENT', 'grid'));
    expect(() => call(grid, { ...ends, from: [] })).toThrow(refusal('BAD_ARGUMENT', 'from'));
    expect(() => call(grid, { from: ends.from })).toThrow(refusal('BAD_CELL', 'to'));
    expect(() => call(grid, { ...ends, to: [ends.to, at(4, 0)] })).toThrow(refusal('OUT_OF_BOUNDS', 'to[1]'));
    expect(() => call(grid, { ...ends, avoid: [] })).toThrow(refusal('UNKNOWN_OPTION', 'avoid'));
  },
);

test.each([detours, sealingCells, wouldSeal, minimumCut])('%o refuses the options of findPath', (call) => {
  const query = call === wouldSeal ? { ...ends, cells: [] } : ends;
  expect(() => call(grid, query, { avoid: [at(1, 0)] })).toThrow(refusal('UNKNOWN_OPTION', call.name));
  expect(call(grid, query, {})).toEqual(call(grid, query));
});

test.each([-1, 1.5, Number.NaN, '2', null])('a count of %o is refused', (count) => {
  expect(() => worstBlocks(grid, { ...ends, count })).toThrow(refusal('BAD_ARGUMENT', 'count'));
});

test('other options are checked, and none is ignored', () => {
  expect(() => worstBlocks(grid, { ...ends, keepAllStarts: 1 })).toThrow(refusal('BAD_ARGUMENT', 'keepAllStarts'));
  expect(() => worstBlocks(grid, { ...ends, via: at(1, 0) })).toThrow(refusal('BAD_ARGUMENT', 'via'));
  expect(() => worstBlocks(grid, ends, { turnCost: 1 })).toThrow(refusal('UNKNOWN_OPTION', 'turnCost'));
  expect(() => detours(grid, { ...ends, via: [] })).toThrow(refusal('UNKNOWN_OPTION', 'via'));
  expect(() => wouldSeal(grid, ends)).toThrow(refusal('BAD_ARGUMENT', 'cells'));
  expect(() => wouldSeal(grid, { ...ends, cells: [at(1, 0), at(9, 9)] })).toThrow(refusal('OUT_OF_BOUNDS', 'cells[1]'));
  expect(grid.costAt(at(1, 0))).toBe(1);
});

test.each([worstBlocks, minimumCut])('%o refuses a candidate outside the map and ignores one in a wall', (call) => {
  expect(() => call(grid, { ...ends, candidates: [at(0, -1)] })).toThrow(refusal('OUT_OF_BOUNDS', 'candidates[0]'));
  const candidates = [at(1, 0)];
  expect(call(grid, { ...ends, candidates: [at(1, 1), ...candidates] })).toEqual(call(grid, { ...ends, candidates }));
});

test('no path to begin with is an answer, with its reason', () => {
  const split = gridFromText('.#.');
  const cases = { 'start-blocked': [1, 1], 'goal-blocked': [0, 1], 'no-way': [0, 2] };
  for (const [reason, [from, to]] of Object.entries(cases)) {
    const query = { from: at(from, 0), to: at(to, 0) };
    for (const call of [detours, worstBlocks, minimumCut]) {
      expect(call(split, query)).toEqual({ status: 'unreachable', reason });
    }
    expect(sealingCells(split, query)).toEqual([]);
    expect(wouldSeal(split, { ...query, cells: [at(2, 0)] })).toBe(false);
  }
});
