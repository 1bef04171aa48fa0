import { chooseGroup, createGrid, distanceTable, gridFromText, orderStops, planTour } from 'gridroute';
import { describe, expect, it } from 'vitest';

const at = (x, y = 0) => ({ x, y });
const start = at(0);

function refusal(call) {
  try {
    call();
  } catch (error) {
    return `${error.code}: ${error.message}`;
  }
  return 'accepted';
}

describe('planTour', () => {
  it('takes no stops, repeated stops and a stop on the start', () => {
    const grid = createGrid(5, 1);
    const still = {
      status: 'found',
      cost: 0,
      order: [],
      legs: [],
      path: [start],
      skipped: [],
      optimal: true,
      lowerBound: 0,
    };
    expect(planTour(grid, { start, stops: [] })).toEqual(still);
    const tour = planTour(grid, { start, stops: [at(3), start, at(3)], end: at(4) });
    expect(tour.legs.map(({ stop, cost }) => `${stop}:${cost}`)).toEqual(['1:0', '0:3', '2:0', 'null:1']);
    expect(planTour(grid, { start, stops: new Array(5000).fill(at(2)) })).toMatchObject({ cost: 2, optimal: true });
  });

  it('names the stops that it cannot serve, and why', () => {
    const grid = gridFromText('..#.');
    const ask = (query) => planTour(grid, { start, stops: [at(1), at(3)], ...query });
    expect(ask({})).toEqual({ status: 'unreachable', reason: 'no-way', stops: [1] });
    expect(ask({ stops: [at(2), at(1), at(3)] })).toMatchObject({ reason: 'goal-blocked', stops: [0, 2] });
    expect(ask({ start: at(2) })).toMatchObject({ reason: 'start-blocked', stops: [0, 1] });
    expect(ask({ end: at(2), skipUnreachable: true })).toMatchObject({ reason: 'goal-blocked', stops: [] });
    expect(ask({ skipUnreachable: true })).toMatchObject({ cost: 1, order: [0], skipped: [1] });
  });

  it('keeps the longer side of a one-way fork, with many stops too', () => {
    const grid = createGrid(61, 1);
    grid.blockEdge(at(19), at(20));
    grid.blockEdge(at(21), at(20));
    const query = { start: at(20), stops: Array.from({ length: 61 }, (_, x) => at(x)) };
    const west = [...new Array(20).keys()];
    expect(planTour(grid, query)).toEqual({ status: 'unreachable', reason: 'no-order', stops: west });
    expect(planTour(grid, { ...query, skipUnreachable: true })).toMatchObject({
      cost: 40,
      skipped: west,
      optimal: true,
    });
  });

  it('serves a stop in a wall from any side with a large unit', () => {
    const grid = gridFromText(['.......', '.......', '...#...', '.......', '.......'].join('\n'), { unitSize: 2 });
    for (const corner of [at(0, 1), at(5, 1)]) {
      expect(planTour(grid, { start: corner, stops: [at(3, 2)], adjacent: true }).cost).toBe(1);
    }
  });

  it('takes the cells to avoid in either argument, and leaves the grid as it was', () => {
    const grid = createGrid(3, 3);
    const query = { start, stops: [at(2)] };
    expect(planTour(grid, query, { avoid: [at(1)] }).cost).toBe(4);
    expect(planTour(grid, { ...query, avoid: [at(1, 1)] }, { avoid: [at(1)] }).cost).toBe(6);
    expect(distanceTable(grid, [start, at(2)], { avoid: [at(1)] })[0]).toEqual([0, 4]);
    expect(planTour(grid, query).cost).toBe(2);
  });
});

describe('bad input', () => {
  const grid = createGrid(4, 2);
  const stops = [at(1), at(2), at(3)];
  const tour = (query, options = {}) => planTour(grid, { start, stops, ...query }, options);
  const pair = (entry) =>
    orderStops([
      [0, 1],
      [entry, 0],
    ]);

  it.each([
    [
      () =>
        tour({
          before: [
            [0, 1],
            [1, 2],
            [2, 1],
          ],
        }),
      /^ORDER_CYCLE.*1 → 2 → 1$/,
    ],
    [() => tour({ before: [[0, 0]] }), /^ORDER_CYCLE.*0 → 0$/],
    [() => tour({ before: [[0, 3]] }), /^BAD_ARGUMENT: before\[0\]\[1\]/],
    [() => tour({ before: [0, 1] }), /^BAD_ARGUMENT: before\[0\]/],
    [() => tour({ stops: [at(1), [at(1), at(9)]] }), /^OUT_OF_BOUNDS: stops\[1\]\[1\]/],
    [() => tour({ stops: [[]] }), /^BAD_ARGUMENT: stops\[0\] is an empty list/],
    [() => tour({ stops: undefined }), /^BAD_ARGUMENT: stops/],
    [() => tour({ end: 'home' }), /^BAD_ARGUMENT: end/],
    [() => tour({ adjacent: 1 }), /^BAD_ARGUMENT: adjacent/],
    [() => tour({ turnCost: 1 }), /^UNKNOWN_OPTION.*turnCost/],
    [() => tour({}, { closest: true }), /^UNKNOWN_OPTION.*closest/],
    [() => tour({}, { timeLimitMs: -1 }), /^BAD_ARGUMENT: timeLimitMs/],
    [() => tour({ stops: new Array(10001).fill(start) }), /^LIMIT_EXCEEDED.*10000/],
    [() => chooseGroup(grid, { start, groups: [] }), /^BAD_ARGUMENT: groups is an empty list/],
    [() => chooseGroup(grid, { start, groups: stops }), /^BAD_ARGUMENT: groups\[0\]/],
    [() => chooseGroup(grid, { start, groups: [stops], before: [] }), /^UNKNOWN_OPTION.*before/],
    [() => distanceTable(grid, new Array(5001).fill(start)), /^LIMIT_EXCEEDED/],
    [() => pair(Number.NaN), /^BAD_MATRIX.*row 1, column 0.*NaN/],
    [() => pair(-1), /^BAD_MATRIX.*row 1, column 0.*-1/],
    [() => pair('3'), /^BAD_MATRIX.*row 1, column 0/],
    [() => orderStops([[0, 1], [1]]), /^BAD_MATRIX.*row 1, column 1 is missing/],
    [() => orderStops([]), /^BAD_MATRIX/],
    [() => orderStops([[0]], { start: 1 }), /^BAD_ARGUMENT: start/],
    [() => orderStops(new Array(10001).fill([])), /^LIMIT_EXCEEDED/],
  ])('is refused with its cause and place (%#)', (call, message) => {
    expect(refusal(call)).toMatch(message);
  });
});
