import { createGrid, findPath, findPathJob, gridFromRows, gridFromText } from 'gridroute';
import { describe, expect, test } from 'vitest';
import { expectRefusal } from '../support/refusal.ts';

const at = (x, y) => ({ x, y });
const marked = (grid) => ({ from: grid.markers('S')[0], to: grid.markers('F') });

describe('faults reported of other libraries', () => {
  test.each([4, 8])('with %i moves, a query gives the same answer again, and after a failed one', (moves) => {
    const grid = gridFromText('S..#.\n.#.#.\n..F#.', { moves });
    const first = findPath(grid, marked(grid));
    expect(first.cost).toBe(4);
    expect(findPath(grid, { from: at(0, 0), to: at(4, 0) })).toEqual({ status: 'unreachable', reason: 'no-way' });
    expect(findPath(grid, marked(grid))).toEqual(first);
    grid.setCost(at(3, 0), 1);
    expect(findPath(grid, { from: at(0, 0), to: at(4, 0) }).cost).toBe(4);
  });

  test('an open row is walked straight', () => {
    const path = Array.from({ length: 8 }, (_, x) => at(x, 0));
    const answer = findPath(createGrid(10, 10, { moves: 8 }), { from: at(0, 0), to: at(7, 0) });
    expect(answer).toStrictEqual({ status: 'found', cost: 7, path, goal: 0 });
  });

  test('costs below 1 do not make the estimate too high', () => {
    const grid = gridFromRows([Array(5).fill(1), Array(5).fill(0.1)], { cost: (cost) => cost });
    expect(findPath(grid, { from: at(0, 0), to: at(4, 0) }).cost).toBe(1.5);
  });

  test.each([
    ['never', 'unreachable'],
    ['one-wall', 'unreachable'],
    ['always', 'found'],
  ])('between two corners, %s gives %s', (cornerCutting, status) => {
    expect(findPath(gridFromText('.#\n#.', { moves: 8, cornerCutting }), { from: at(0, 0), to: at(1, 1) }).status).toBe(
      status,
    );
  });

  test('a cell to itself, and ends in walls', () => {
    const grid = gridFromText('.#');
    expect(findPath(grid, { from: at(0, 0), to: at(0, 0) })).toEqual({
      status: 'found',
      cost: 0,
      path: [at(0, 0)],
      goal: 0,
    });
    expect(findPath(grid, { from: at(1, 0), to: at(1, 0) }).reason).toBe('start-blocked');
    expect(findPath(grid, { from: at(0, 0), to: at(1, 0) }).reason).toBe('goal-blocked');
  });

  test.each([4, 8])('with %i moves, long corridors overflow nothing', (moves) => {
    expect(findPath(createGrid(12000, 1, { moves }), { from: at(0, 0), to: at(11999, 0) }).path).toHaveLength(12000);
    expect(findPath(createGrid(1, 12000, { moves }), { from: at(0, 11999), to: at(0, 0) }).cost).toBe(11999);
  });
});

describe('movement', () => {
  test('a turn cost makes one turn of a staircase', () => {
    const answer = findPath(createGrid(5, 5), { from: at(0, 0), to: at(4, 4) }, { turnCost: 10, detail: 'turns' });
    expect([answer.cost, answer.path.length]).toEqual([18, 3]);
  });

  test('a portal is one way, may be worth walking back to, and keeps both its cells among the turns', () => {
    const grid = createGrid(9, 1);
    grid.addPortal(at(0, 0), at(8, 0), 1);
    expect(findPath(grid, { from: at(1, 0), to: at(8, 0) }).cost).toBe(2);
    expect(findPath(grid, { from: at(8, 0), to: at(1, 0) }).cost).toBe(7);
    const { path } = findPath(grid, { from: at(2, 0), to: at(7, 0) }, { detail: 'turns' });
    expect(path).toEqual([at(2, 0), at(0, 0), at(8, 0), at(7, 0)]);
  });

  test('a large unit takes the farther, wider gap', () => {
    const text = 'S.......\n........\n#.####..\nF.......\n........';
    const [small, large] = [1, 2].map((unitSize) => gridFromText(text, { unitSize }));
    expect([findPath(small, marked(small)).cost, findPath(large, marked(large)).cost]).toEqual([5, 15]);
  });

  test('a large unit neither squeezes through nor slides along a thin wall', () => {
    const grid = createGrid(6, 2, { unitSize: 2 });
    grid.blockEdge(at(3, 0), at(3, 1));
    expect(findPath(grid, { from: at(0, 0), to: at(4, 0) }).cost).toBe(4);
    grid.blockEdge(at(3, 1), at(3, 0));
    expect(findPath(grid, { from: at(0, 0), to: at(4, 0) }).reason).toBe('no-way');
  });

  test('a clearance of exactly the distance to a corner fits', () => {
    const rows = ['#......', ...Array(6).fill('.......')].join('\n');
    expect(gridFromText(rows, { clearance: Math.hypot(1.5, 1.5) }).canStand(at(2, 2))).toBe(true);
    expect(gridFromText(rows, { clearance: 2.13 }).canStand(at(2, 2))).toBe(false);
  });
});

describe('the work of a query', () => {
  const visits = (grid, query, options = {}) => findPath(grid, query, { ...options, trace: true }).visited.length;

  test.each([4, 8])('with %i moves, does not grow with the map', (moves) => {
    const [small, large] = [100, 700].map((side) => {
      const grid = createGrid(side, side, { moves });
      for (let y = 47; y <= 53; y++) grid.setCost(at(50, y), Infinity);
      const query = { from: at(46, 50), to: at(55, 51) };
      return [visits(grid, query), visits(grid, { ...query, to: at(50, 50) }, { closest: true })];
    });
    expect(large).toEqual(small);
  });

  test('stays small for closest with maxCost, when the goal is in reach', () => {
    const job = findPathJob(createGrid(200, 200), { from: at(0, 0), to: at(9, 9) }, { closest: true, maxCost: 5 });
    job.step(Infinity);
    expect(job.result).toEqual({ status: 'stopped', reason: 'max-cost' });
    expect(job.progress.work).toBeLessThan(10000);
  });

  test.each([false, true])(
    'is none for a goal known to be out of reach, after more walls too (one-way: %s)',
    (oneWay) => {
      const grid = createGrid(90, 90);
      for (let y = 0; y < 90; y++) grid.setCost(at(45, y), Infinity);
      if (oneWay) grid.blockEdge(at(3, 3), at(3, 4));
      const workOf = (from, to) => {
        const job = findPathJob(grid, { from, to });
        job.step(Infinity);
        expect(job.result.reason).toBe('no-way');
        return job.progress.work;
      };
      expect(workOf(at(0, 0), at(89, 0))).toBeGreaterThan(3000);
      workOf(at(89, 0), at(0, 0));
      grid.setCost(at(1, 1), Infinity);
      expect([workOf(at(9, 9), at(80, 80)), workOf(at(80, 80), at(9, 9))]).toEqual([0, 0]);
    },
  );
});

describe('bad input', () => {
  const grid = createGrid(3, 3);
  const query = { from: at(0, 0), to: at(1, 1) };

  test.each([
    [{ from: at(0, 0), to: [] }, {}, 'BAD_ARGUMENT', /to is an empty list/],
    [{ from: at(0, 0), to: [at(0, 0), at(3, 0)] }, {}, 'OUT_OF_BOUNDS', /to\[1\] \(3, 0\)/],
    [{ to: at(0, 0) }, {}, 'BAD_CELL', /from must be/],
    [{ ...query, closest: true }, {}, 'UNKNOWN_OPTION', /"closest" in the query/],
    [query, { diagonal: true }, 'UNKNOWN_OPTION', /"diagonal"/],
    [query, { detail: 'all' }, 'BAD_ARGUMENT', /detail must be/],
    [query, { avoid: [at(9, 9)] }, 'OUT_OF_BOUNDS', /avoid\[0\]/],
    [query, { within: -1 }, 'BAD_ARGUMENT', /within/],
    [query, { maxCost: Number.NaN }, 'BAD_ARGUMENT', /maxCost/],
    [query, { turnCost: Infinity }, 'BAD_ARGUMENT', /turnCost/],
    [query, { turnCost: 1, heading: at(2, 0) }, 'BAD_ARGUMENT', /heading.x/],
    [query, { heading: at(1, 0) }, 'CONFLICTING_OPTIONS', /without turnCost/],
    [query, { closest: 'yes' }, 'BAD_ARGUMENT', /closest/],
  ])('%j with %j', (badQuery, options, code, message) => {
    expectRefusal(() => findPath(grid, badQuery, options), code, message);
  });

  test('rows are not a grid', () => {
    expectRefusal(() => findPath([[0]], query), 'BAD_ARGUMENT', /grid must be/);
  });
});
