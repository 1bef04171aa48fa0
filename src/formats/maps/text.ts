// Text maps: one character to a cell.

import { badArgument } from '../../core/check.js';
import { GridrouteError } from '../../core/errors.js';
import { MAX_SIDE } from '../../core/limits.js';
import { gridFromText } from '../../grid/from-text.js';
import { type Grid, movementOf } from '../../grid/grid.js';
import { nonBlankLines } from '../common/decode.js';
import { listed, pastLimit } from '../common/faults.js';
import { skipRows } from '../common/table.js';
import { MAX_LINES } from '../limits.js';
import { rulesOf } from '../options.js';
import type { MapOptions } from '../types.js';
import { readHeightText } from './heights.js';
import { ONE_IS_WALL, ZERO_IS_WALL } from './legend.js';
import type { ReadContext } from './reader.js';
import { evenRows, withoutSize } from './text-rows.js';
import { unmatchedNotes } from './unmatched.js';

const DEFAULT_WALLS = '#X';

/** So few of those characters, inside a border of others, are more likely marks than the map's walls. */
const MOST_MARKS = 3;

/** In a map without walls, a letter that occurs more often than this may be meant for them. */
const MOST_LETTER_MARKS = 20;

/** Box-drawing characters and blocks. A maze may use each kind of corner only once. */
const DRAWN = /[\u2500-\u2590]/;

/** `walls` as gridFromText takes it. */
export function wallCharacters(walls: MapOptions['walls']): string | undefined {
  if (walls === undefined) return undefined;
  if (typeof walls === 'string') return withoutSelectors(walls);
  const long = walls.find((wall) => [...withoutSelectors(String(wall))].length !== 1);
  if (long !== undefined) throw badArgument('each of the walls of a text map', 'one character', long);
  return withoutSelectors(walls.join(''));
}

export function readTextMap(source: string, context: ReadContext): Grid {
  const { options, notes } = context;
  if (source.length > MAX_LINES) checkLimits(source);
  const guesses = options.titleRows === undefined;
  const text = withoutSelectors(guesses ? withoutSize(source, notes) : skipRows(source, options.titleRows).rest);
  const earlier = notes.length;
  try {
    return withLegend(text, context);
  } catch (error) {
    if (!(error instanceof GridrouteError) || error.code !== 'RAGGED_ROWS') throw error;
    notes.length = earlier;
    const legend = Object.entries(options.costs ?? {});
    const defaults = [...DEFAULT_WALLS].filter((wall) => !legend.some(([key]) => key === wall)).join('');
    const priced = legend.flatMap(([key, cost]) => (cost === Infinity ? withoutSelectors(key) : [])).join('');
    const rows = evenRows(text, (wallCharacters(options.walls) ?? defaults) + priced, guesses, notes);
    if (rows !== undefined) return withLegend(rows, context);
    if (options.walls === undefined && !/[#X]/.test(text))
      error.message += '; a row may end early only at one of `walls`';
    throw error;
  }
}

/** Refuses lines too many or too long to be split into characters. Each takes at most two UTF-16 units. */
function checkLimits(text: string): void {
  for (const { content, line } of nonBlankLines(text)) {
    if (line > MAX_LINES) throw pastLimit('the map', MAX_LINES, 'lines');
    if (content.length > 2 * MAX_SIDE) throw pastLimit(`line ${line}`, MAX_SIDE, 'cells');
  }
}

/** Whether a space follows each character but the last of its line, as far as the start of the map shows. */
function isSpacedOut(text: string): boolean {
  return text[1] === ' ' && text[3] === ' ' && !/\S\S| {2}/.test(text.slice(0, 4096));
}

/** Keyboards put an invisible variation selector after some emoji. It must not count as a cell. */
function withoutSelectors(text: string): string {
  return text.replace(/[\ufe0e\ufe0f]/g, '');
}

function withLegend(text: string, { options, notes }: ReadContext): Grid {
  const walls = wallCharacters(options.walls);
  const costs = Object.fromEntries(
    Object.entries(options.costs ?? {}).map(([key, cost]) => [withoutSelectors(key), cost]),
  );
  if (options.format === undefined && isSpacedOut(text)) {
    notes.push('Took the spaces between the characters for cells; with `format` csv they only set cells apart.');
  }
  if (options.heights) return readHeightText(text, { ...rulesOf(options), walls, costs }, { options, notes });
  const named = [...(walls ?? ''), ...Object.keys(costs)];
  const earlier = notes.length;
  const isFree = (character: string): boolean => !(character in costs) && !walls?.includes(character);
  if (options.digits) {
    if (isFree('0') && text.includes('0')) notes.push(ZERO_IS_WALL);
    for (const digit of [...'0123456789'].filter(isFree)) costs[digit] = Number(digit) || Infinity;
  } else if (walls === undefined && isZerosAndOnes(text, costs)) {
    costs[1] = Infinity;
    notes.push(ONE_IS_WALL);
  } else if (walls === undefined && !options.costs && /\d/.test(text) && !/[^\d\s]/.test(text)) {
    notes.push('Every cell is open and costs 1; `digits` reads the digits as costs.');
  }
  const grid = gridFromText(text, { ...rulesOf(options), walls, costs });
  const isExplained = walls !== undefined || options.digits || notes.length > earlier;
  const blocked = grid.width * grid.height - movementOf(grid).map.terrain.openCount;
  if (!isExplained && blocked <= MOST_MARKS) notes.push(...noteOnNoWalls(text, costs, blocked));
  const missing = named.filter((character) => !text.includes(character));
  if (missing.length > 0) notes.push(...unmatchedNotes(missing, charactersIn(text)));
  return grid;
}

/** The different characters at the start of a map. */
function charactersIn(text: string): string[] {
  return [...new Set(text.slice(0, 2 ** 16))].filter((character) => character !== '\n');
}

/** Names the likely walls of a map that has none: symbols and letters that are too many to be markers. */
function noteOnNoWalls(text: string, costs: Readonly<Record<string, number>>, blocked: number): string[] {
  const start = text.slice(0, 2 ** 16);
  const repeated = charactersIn(start).filter(
    (character) => !/[\s.]/.test(character) && !(character in costs) && start.split(character, 3).length > 2,
  );
  const symbols = repeated.filter((character) => !/[\p{L}\d]/u.test(character));
  const isCommon = (letter: string): boolean =>
    letter === 'x' || start.split(letter).length > Math.min(start.length / 10, MOST_LETTER_MARKS + 1);
  const common = symbols.length > 0 ? symbols : repeated.filter(isCommon);
  // Walls reach the top or the left side of a map, and a symbol for its floor seldom does.
  const top = start.trimStart().split('\n', 1)[0];
  const outer = common.filter((character) => top.includes(character) || start.includes(`\n${character}`));
  const likely = charactersIn(start).filter(
    (character) =>
      (outer.length > 0 ? outer : common).includes(character) || (DRAWN.test(character) && !(character in costs)),
  );
  if (likely.length === 0 || (blocked > 0 && ![...top].every((character) => likely.includes(character)))) return [];
  const walls =
    blocked > 0
      ? `Only # and X are walls, and the map has just ${blocked}`
      : 'The map has no # or X, so it has no walls';
  return [`${walls}; if they are ${listed([likely.join('')])}, give that as \`walls\`.`];
}

/** Whether, but for a few letters as markers and the characters that have costs, the map holds only 0 and 1. */
function isZerosAndOnes(text: string, costs: Readonly<Record<string, number>>): boolean {
  if ('0' in costs || '1' in costs || !text.includes('0')) return !/[^1\s]/.test(text) && !('1' in costs);
  if ([...'.#X'].some((mark) => text.includes(mark) && !(mark in costs))) return false;
  let letters = 0;
  for (const [other] of text.matchAll(/[^01\s]/gu)) {
    if (other in costs) continue;
    if (!/\p{L}/u.test(other) || ++letters * 2 > text.length) return false;
  }
  return true;
}
