import {
  blockedEdgesOf,
  createGrid,
  findPath,
  gridFromRows,
  gridFromText,
  markerAt,
  markerNames,
  portalsOf,
  withRules,
} from 'gridroute';
import { describe, expect, test } from 'vitest';
import { canStand } from '../support/naive.ts';
import { forSeeds } from '../support/random.ts';
import { expectRefusal } from '../support/refusal.ts';
import { allCells, gridOf, randomEdit, randomWorld } from '../support/world.ts';

const at = (x, y) => ({ x, y });
const costsOf = (grid) =>
  Array.from({ length: grid.height }, (_, y) => Array.from({ length: grid.width }, (_, x) => grid.costAt({ x, y })));

describe('building', () => {
  test('rows are read as rows[y][x]', () => {
    expect(costsOf(gridFromRows([[0, 1, 0]]))).toEqual([[1, Infinity, 1]]);
    const rows = [Uint8Array.of(1, 2), Uint8Array.of(3, 4)];
    expect(costsOf(gridFromRows(rows, { cost: (value, x, y) => value + 10 * x + 100 * y })).flat()).toEqual([
      1, 12, 103, 114,
    ]);
  });

  test('text has walls, costs and markers, in walls too', () => {
    const grid = gridFromText('S#~\nX🌲S', { costs: { '~': 3, '🌲': 2 } });
    expect(costsOf(grid).flat()).toEqual([1, Infinity, 3, Infinity, 2, 1]);
    expect([grid.markers('S'), grid.markers('#'), grid.markers('🌲')]).toEqual([
      [at(0, 0), at(2, 1)],
      [at(1, 0)],
      [at(1, 1)],
    ]);
    expect(markerAt(grid, '~')).toEqual(at(2, 0));
    expect(grid.markers('S#')).toEqual([]);
    expect(costsOf(gridFromText('#X', { walls: '' }))).toEqual([[1, 1]]);
    expect(costsOf(gridFromText('#X', { costs: { X: 2 } }))).toEqual([[Infinity, 2]]);
  });

  test('added names come back in reading order, each cell once', () => {
    const grid = gridFromText('..\n..');
    for (const cell of [at(0, 1), at(1, 0), at(0, 1)]) grid.addMarker('door', cell);
    expect(grid.markers('door')).toEqual([at(1, 0), at(0, 1)]);
    expect(markerNames(grid)).toEqual(['.', 'door']);
  });

  test.each([
    ['S.#\n.#F', ['\ufeffS.#\r\n.#F\r\n', 'S.#  \n.#F \t\n\n  \n', '\nS.#\r.#F', 'S.# \n.#F \n']],
    ['S #\n#F ', ['S #   \n#F  \n', 'S #\r\n#F \r\n\r\n']],
  ])('%j reads the same however it was saved', (clean, variants) => {
    for (const text of variants) {
      expect(costsOf(gridFromText(text))).toEqual(costsOf(gridFromText(clean)));
      expect(gridFromText(text).markers('F')).toEqual(gridFromText(clean).markers('F'));
    }
  });

  test('a margin of spaces is part of the map when the legend lists the space', () => {
    const grid = gridFromText('\n     \r\n S#F \r\n     \r\n', { costs: { ' ': 2 } });
    expect([grid.width, grid.height, markerAt(grid, 'S')]).toEqual([5, 3, at(1, 1)]);
    expect(costsOf(gridFromText('. .  \n.. \n \n', { walls: ' ' })).flat()).toEqual([1, Infinity, 1, 1, 1, Infinity]);
  });

  test('withRules copies everything, and the two grids then go their own ways', () => {
    const grid = gridFromText('S..\n...', { diagonalCost: 1.5 });
    grid.addPortal(at(0, 0), at(2, 1), 9);
    grid.blockEdge(at(2, 0), at(2, 1));
    const copy = withRules(grid, { moves: 8 });
    grid.setCost(at(1, 1), Infinity);
    grid.removePortal(at(0, 0), at(2, 1));
    copy.setCost(at(0, 1), 4);
    expect(copy.rules).toMatchObject({ moves: 8, diagonalCost: 1.5 });
    expect([copy.costAt(at(1, 1)), grid.costAt(at(0, 1))]).toEqual([1, 1]);
    expect([portalsOf(copy), portalsOf(grid)]).toEqual([[{ from: at(0, 0), to: at(2, 1), cost: 9 }], []]);
    expect(blockedEdgesOf(copy)).toEqual([{ from: at(2, 0), to: at(2, 1) }]);
    expect(findPath(copy, { from: copy.markers('S')[0], to: at(2, 1) }).cost).toBe(2.5);
  });

  test('costs and standing room follow any edits', () => {
    forSeeds(150, (roll) => {
      const world = randomWorld(roll, { maxSide: 8, bigUnit: roll.chance(0.7) });
      const grid = gridOf(world);
      for (let left = 30; left > 0; left--) randomEdit(roll, world, grid, { costs: roll.pick([[Infinity, 2], [2]]) });
      expect(costsOf(grid)).toEqual(world.costs);
      expect(allCells(world).map((cell) => grid.canStand(cell))).toEqual(
        allCells(world).map((cell) => canStand(world, cell)),
      );
    });
  });
});

describe('bad input', () => {
  const grid = createGrid(5, 2);

  test.each([
    [() => gridFromRows([[0, 0], [0]]), 'RAGGED_ROWS', /rows\[1\] has 1 cells/],
    [() => gridFromRows([[0, 2]]), 'BAD_COST', /rows\[0\]\[1\] is 2/],
    [() => gridFromRows([]), 'EMPTY_MAP', /empty/],
    [() => gridFromRows([[]]), 'EMPTY_MAP', /empty/],
    [() => gridFromRows([0, 1]), 'BAD_ARGUMENT', /rows\[0\]/],
    [() => gridFromText(' \n\n'), 'EMPTY_MAP', /empty/],
    [() => gridFromText('..', { costs: { ab: 2 } }), 'BAD_ARGUMENT', /one character/],
    [() => gridFromText('..', { walls: '~', costs: { '~': 2 } }), 'CONFLICTING_OPTIONS', /"~"/],
    [() => gridFromText('..', { wall: '~' }), 'UNKNOWN_OPTION', /"wall"/],
    [() => gridFromText('🌲'.repeat(3e6)), 'LIMIT_EXCEEDED', /a side/],
    [() => markerAt(gridFromText('S.S'), 'S'), 'BAD_MARKER', /2 times, first at \(0, 0\), \(2, 0\)/],
    [() => markerAt(gridFromText('S.S'), 'F'), 'BAD_MARKER', /"F" is not on the map/],
    [() => createGrid(2.5, 2), 'BAD_ARGUMENT', /width/],
    [() => createGrid(1e9, 1e9), 'LIMIT_EXCEEDED', /8192²/],
    [() => createGrid(2, 2, { moves: 6 }), 'BAD_ARGUMENT', /moves must be 4 or 8/],
    [() => createGrid(2, 2, { diagonalCost: 3 }), 'BAD_ARGUMENT', /from 1 to 2/],
    [() => createGrid(2, 2, { unitSize: 2, clearance: 1 }), 'CONFLICTING_OPTIONS', /not both/],
    [() => grid.costAt(at(1, 4)), 'OUT_OF_BOUNDS', /swapped\? \(4, 1\)/],
    [() => grid.costAt(at(5, 0)), 'OUT_OF_BOUNDS', /outside the 5×2 map$/],
    [() => grid.costAt(at(0.5, 0)), 'BAD_CELL', /x 0.5/],
    [() => grid.costAt(at(0, Number.NaN)), 'BAD_CELL', /y NaN/],
    [() => grid.costAt([0, 0]), 'BAD_CELL', /a list/],
    [() => grid.addPortal(at(0, 0), at(1, 1), -1), 'BAD_ARGUMENT', /portal's cost/],
    [() => grid.addPortal(at(0, 0), at(0, 0), 1), 'BAD_ARGUMENT', /two cells/],
    [() => grid.blockEdge(at(0, 0), at(2, 0)), 'BAD_ARGUMENT', /not next to/],
  ])('%s', (action, code, message) => {
    expectRefusal(action, code, message);
  });

  test.each([0, -1, Number.NaN, '2', undefined, 1e300])('a cost of %s is refused wherever it comes in', (cost) => {
    expectRefusal(() => grid.setCost(at(1, 0), cost), 'BAD_COST', /\(1, 0\)/);
    expectRefusal(() => gridFromRows([[1, cost]], { cost: (value) => value }), 'BAD_COST', /\(1, 0\)/);
    expectRefusal(() => gridFromText('~', { costs: { '~': cost } }), 'BAD_COST', /"~"/);
    expect(grid.costAt(at(1, 0))).toBe(1);
  });

  test.each([
    ['...\n..\n...', 2, 3],
    ['\n...\n...\n....', 4, 4],
    ['...\n\n...', 2, 1],
    ['...\n.. \n...', 2, 3],
  ])('ragged text %j names its line and column', (text, line, column) => {
    const error = expectRefusal(() => gridFromText(text), 'RAGGED_ROWS', `line ${line}, column ${column}`);
    expect(error).toMatchObject({ line, column });
  });
});
