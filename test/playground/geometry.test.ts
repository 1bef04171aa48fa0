import { createGrid, findPath } from 'gridroute';
import { expect, test } from 'vitest';
import { cellAt, centreOf, joinsNeighbours, lineOf } from '../../playground/scene/geometry.js';
import { changeRules } from '../../playground/scene/rules.js';
import { withMap } from '../../playground/scene/scene.js';
import { at, sceneOf } from './support.js';

const LAYOUTS = ['odd-r', 'even-r', 'odd-q', 'even-q'] as const;
const SIZE = { width: 6, height: 6 };
const CELLS = Array.from({ length: 36 }, (_, i) => at(i % 6, Math.floor(i / 6)));
const PAIRS = CELLS.flatMap((from) => CELLS.map((to) => ({ from, to })));

function stepsBetween(grid, query) {
  const result = findPath(grid, query);
  return result.status === 'found' ? result.path.length - 1 : Infinity;
}

test.each(LAYOUTS)('%s: a point near a centre lies in that hex', (hex) => {
  for (const cell of CELLS) {
    const { x, y } = centreOf(hex, cell);
    const around = [0, 1, 2, 3, 4, 5, 6].map((angle) => at(x + 0.49 * Math.cos(angle), y + 0.49 * Math.sin(angle)));
    expect(around.map((point) => cellAt(hex, point))).toEqual(Array(7).fill(cell));
  }
});

test.each([...LAYOUTS.map((hex) => ({ hex })), { moves: 8 as const }])('%j: neighbours are the library’s', (kind) => {
  for (const wrap of [undefined, 'x', 'both'] as const) {
    const grid = createGrid(6, 6, { ...kind, wrap });
    const neighbours = PAIRS.filter((pair) => joinsNeighbours({ terrain: SIZE, rules: grid.rules }, pair));
    expect(neighbours).toEqual(PAIRS.filter((pair) => stepsBetween(grid, pair) === 1));
  }
});

test.each(LAYOUTS)('%s: a stroke has no gaps, and no more cells than a shortest path', (hex) => {
  const grid = createGrid(6, 6, { hex });
  for (const { from, to } of PAIRS) {
    const line = lineOf(from, to, hex);
    const gaps = line
      .slice(1)
      .filter((cell, i) => !joinsNeighbours({ terrain: SIZE, rules: { hex } }, { from: line[i], to: cell }));
    expect([line[0], line.at(-1), line.length - 1, gaps]).toEqual([from, to, stepsBetween(grid, { from, to }), []]);
  }
});

test('a change of rules counts the edges that it takes away', () => {
  const plain = sceneOf('S..\n..G');
  const [across, inside] = [at(2, 0), at(1, 0)].map((to) => ({ from: at(0, 0), to }));
  const scene = withMap(plain, { rules: { ...plain.map.rules, wrap: 'x' }, blockedEdges: [across, inside] });
  expect(changeRules(scene, {})).toMatchObject({ dropped: 1, scene: { map: { blockedEdges: [inside] } } });
  expect(() => changeRules(scene, { wrap: 'y' })).toThrow(/at least 3/);
});
