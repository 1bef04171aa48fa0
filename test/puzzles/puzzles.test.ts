import { explainPuzzle, puzzleExample, puzzleNames, solvePuzzle } from 'gridroute/puzzles';
import { renderTerminal } from 'gridroute/render';
import { describe, expect, it } from 'vitest';
import { anyCase, largestCase } from '../../bench/puzzles/cases.ts';
import { bruteForce } from './brute-force.ts';

const WALLS = Array(5).fill('########');
const rookCase = (top, ...squares) => [...top, ...WALLS, squares.length, ...squares].join('\n');

describe.each(puzzleNames)('%s', (name) => {
  it('agrees with brute force', () => {
    const inputs = [
      puzzleExample(name),
      largestCase(name, 1),
      ...Array.from({ length: 200 }, (_, seed) => anyCase(name, seed + 1)),
    ];
    const answers = inputs.map((input) => solvePuzzle(name, input));
    expect(answers).toEqual(inputs.map((input) => bruteForce(name, input)));
    expect(new Set(answers).size).toBeGreaterThan(3);
  });

  it('explains its answer with a legal walk of the stated length', () => {
    for (let seed = 1; seed <= 40; seed++) {
      const { answer, scene, figures } = explainPuzzle(name, anyCase(name, seed));
      const { grid, path, from, to, stops = [], blocks = [] } = scene;
      const length = name === 'cookie-crew' ? figures[0].value : Number(answer);
      expect(path.length - 1).toBe(length);
      expect(figures.map(({ value }) => value)).toContain(length);
      expect([path[0], path.at(-1)]).toEqual([from, to ?? stops.at(-1)]);
      expect(path).toEqual(expect.arrayContaining(stops));
      for (const block of blocks) expect(path).not.toContainEqual(block);
      expect(path.every((cell) => grid.costAt(cell) === 1)).toBe(true);
      expect(path.slice(1).every(({ x, y }, i) => Math.abs(x - path[i].x) + Math.abs(y - path[i].y) === 1)).toBe(true);
      expect(renderTerminal(scene)).toContain('S start');
    }
  });
});

it('picks the earliest name on a tie', () => {
  expect(solvePuzzle('cookie-crew', '4\nHWWW\nBBBX\nCCCX\nJJJ#')).toBe('Assassin');
  expect(solvePuzzle('cookie-crew', '4\nHWWW\nBBBJ\nCCCX\nJJX#')).toBe('Healer');
});

it('does not go to the nearest hider first', () => {
  expect(solvePuzzle('hide-n-seek', '1 9 3\nH..GH...H')).toBe('11');
});

describe('the king', () => {
  const loop = ['$.?.####', '.#.#####', '...#####'];
  it.each([
    ['blocks the short way', rookCase(loop, '2 2', '0 1'), '6'],
    ['takes row first, then column', rookCase(loop, '1 0'), '2'],
    ['may stay away', rookCase(loop), '2'],
    ['changes nothing on a bomb, the start or the goal', rookCase(loop, '1 1', '0 0', '0 2'), '2'],
    ['does not cut the only way', rookCase(['$..?####', '########', '########'], '0 1'), '3'],
  ])('%s', (_, input, answer) => {
    expect(solvePuzzle('rook', input)).toBe(answer);
  });

  it('is shown with the way before', () => {
    const { scene, figures } = explainPuzzle('rook', rookCase(loop, '2 2', '0 1'));
    expect([scene.blocks, scene.before.length]).toEqual([[{ x: 1, y: 0 }], 3]);
    expect(figures.map(({ value }) => value)).toEqual([2, 'row 0, column 1', 6]);
  });
});

it('lists the names when given another', () => {
  for (const name of ['chess', 'constructor', undefined]) {
    expect(() => solvePuzzle(name, '')).toThrow(/"cookie-crew" or "hide-n-seek" or "rook"/);
  }
});
