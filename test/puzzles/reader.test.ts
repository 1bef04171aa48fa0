import { GridrouteError } from 'gridroute';
import { puzzleExample, puzzleNames, solvePuzzle } from 'gridroute/puzzles';
import { describe, expect, it } from 'vitest';
import { forSeeds } from '../support/random.ts';

const SAVED = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'a byte order mark': (text) => `\ufeff${text}`,
  'trailing spaces': (text) => text.replaceAll('\n', ' \t\n'),
  'an indent': (text) => text.replace(/^/gm, '    '),
  'blank lines': (text) => `\n${text.replaceAll('\n', '\n\n')}\n`,
  'no last newline': (text) => text.trimEnd(),
  'spaces between cells': (text) => text.replace(/[^\s\d]/g, '$& '),
  'no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'Ctrl-Z at the end': (text) => `${text}\x1a`,
};

const board = (top) => [top, ...Array(7).fill('........')].join('\n');

describe.each(puzzleNames)('%s', (name) => {
  const example = puzzleExample(name);

  it.each(Object.entries(SAVED))('reads the same with %s', (_, save) => {
    expect(solvePuzzle(name, save(example))).toBe(solvePuzzle(name, example));
  });

  it('answers damaged input, or refuses it at a place inside it', () => {
    let refused = 0;
    forSeeds(400, (roll) => {
      const at = roll.below(example.length);
      const patch = roll.pick(['', '\n', ' ', '9', '0', 'H', 'X', '#', '.', '😀', '\0', '-1', '99999999999999999999']);
      const input = example.slice(0, at) + patch + example.slice(at + roll.pick([0, 1, 1, 9, 999]));
      try {
        expect(solvePuzzle(name, input)).toMatch(/^(\d+|Assassin|Healer|Mage|Tanker)$/);
      } catch (error) {
        if (!(error instanceof GridrouteError)) throw error;
        expect(error.column).toBeLessThanOrEqual(input.split('\n')[error.line - 1].length + 1);
        refused++;
      }
    });
    expect(refused).toBeGreaterThan(200);
  });
});

it.each([
  ['cookie-crew', ' \n', 1, 1, 'the input is empty'],
  ['cookie-crew', '3\nHJJ', 1, 1, 'the size N must be a whole number from 4 to 100, not "3"'],
  ['cookie-crew', '4.0\nHJJJ', 1, 1, 'not "4.0"'],
  ['cookie-crew', '4 4\nHJJJ', 1, 3, 'the header should end before "4"'],
  ['cookie-crew', '5\nHJJJ\nCCCX\nBBBX\nWWW#', 2, 5, 'this row has 4 cells, but the header says 5'],
  ['cookie-crew', '4\nHJJJ\nC C C X X\nBBBX\nWWW#', 3, 9, 'this row has 5 cells'],
  ['cookie-crew', '4\nHJJJ\nCCCX\nBBBX\n', 4, 5, 'ends before row 4 (the header says 4 rows)'],
  ['cookie-crew', '4\nHJJJ\nCCCX\nBBBX\nWWW#\nXXXX', 6, 1, "should end after the header's 4 rows"],
  ['cookie-crew', '4\nHJJJ\nCCCX\nBBB.\nWWW#', 4, 4, 'holds ".", but a cell is one of X H # J C B W'],
  ['cookie-crew', '4\nHJJJ\nCCCH\nBBBX\nWWW#', 3, 4, 'the map has 2 "H" (the start), but the puzzle has 1'],
  ['cookie-crew', '4\nHJJJ\nCCCX\nBBBX\nWWWX', 2, 1, 'the map has no "#" (the goal)'],
  ['cookie-crew', '4\nHJJJ\nCCCX\nBBXX\nWWW#', 2, 1, 'the map has 2 "B" (Mage), but the puzzle has 3'],
  ['hide-n-seek', '1 3\nG.H', 2, 1, 'the number of hiders T must be'],
  ['hide-n-seek', '1 21 1\nG.H', 1, 3, 'from 1 to 20, not "21"'],
  ['hide-n-seek', '1 3 2\nG.H', 2, 1, 'the map has 1 "H" (hiders), but the header says 2'],
  ['hide-n-seek', '\r\n1 3 1\r\n\r\n GHH', 4, 4, 'the map has 2 "H"'],
  ['hide-n-seek', '1 4 2\nHGXH', 2, 4, 'no way leads from "G" to this hider'],
  ['hide-n-seek', '1 3 1\nG\x1bH', 2, 2, 'holds "\\u001b"'],
  ['rook', board('$......?'), 8, 9, 'ends before the number of squares N'],
  ['rook', `${board('$......?').slice(0, -9)}\n0`, 8, 1, 'row 8 of 8 holds "0"'],
  ['rook', `${board('$......?')}\n2\n1 1`, 10, 4, 'ends before the row of square 2 of 2'],
  ['rook', `${board('$......?')}\n1\n1 1\n2 2`, 11, 1, 'should end after the squares (N is 1)'],
  ['rook', `${board('$......?')}\n1\n1 8`, 10, 3, 'the column of square 1 of 1 must be a whole number from 0 to 7'],
  ['rook', `${board('$..$...?')}\n0`, 1, 4, 'the map has 2 "$"'],
  ['rook', `$#?.....\n#${'.......\n.'.repeat(6)}.......\n0`, 1, 3, 'no way leads from "$"'],
])('%s refuses %j', (name, input, line, column, message) => {
  expect(() => solvePuzzle(name, input)).toThrow(`line ${line}, column ${column}: `);
  expect(() => solvePuzzle(name, input)).toThrow(message);
  expect(() => solvePuzzle(name, input)).toThrow(expect.objectContaining({ code: 'BAD_PUZZLE', line, column }));
});

it('refuses what is not text, and text past the limit', () => {
  expect(() => solvePuzzle('rook', new Uint8Array(4))).toThrow(expect.objectContaining({ code: 'BAD_ARGUMENT' }));
  expect(() => solvePuzzle('rook', '. '.repeat(600000))).toThrow(expect.objectContaining({ code: 'LIMIT_EXCEEDED' }));
});
