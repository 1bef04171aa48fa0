import { badArgument, checkKeys } from '../core/check.js';
import { GridrouteError, show } from '../core/errors.js';
import { MAX_SIDE } from '../core/limits.js';
import type { TextRow } from '../map/markers.js';
import { badCost, checkSize, isCost } from '../map/terrain.js';
import { RULE_NAMES, type Rules } from '../movement/rules.js';
import { buildGrid } from './create.js';
import type { Grid } from './grid.js';

export interface TextOptions extends Rules {
  /** The characters that are walls. Default '#X', less those in `costs`; '' means none. */
  walls?: string;
  /** The cost of each listed character. All others cost 1. */
  costs?: Readonly<Record<string, number>>;
}

/**
 * A grid from text, one character to a cell; each character is also a marker. O(cells).
 * A byte order mark, the kind of line ending, trailing spaces and blank lines around the map change nothing.
 */
export function gridFromText(text: string, options: TextOptions = {}): Grid {
  if (typeof text !== 'string') throw badArgument('text', 'a string', text);
  checkKeys(options, ['walls', 'costs', ...RULE_NAMES], 'the options of gridFromText');
  const legend = readLegend(options);
  const rows = splitRows(text, legend.has(' '));
  const ascii = Array.from({ length: 128 }, (_, code) => legend.get(String.fromCharCode(code)) ?? 1);
  const costOf = (x: number, y: number): number => {
    const character = rows[y][x];
    const code = character.charCodeAt(0);
    return code < 128 ? ascii[code] : (legend.get(character) ?? 1);
  };
  return buildGrid(rows[0].length, rows.length, costOf, options, rows);
}

function readLegend({ walls, costs = {} }: TextOptions): Map<string, number> {
  if (walls !== undefined && typeof walls !== 'string') throw badArgument('walls', 'a string of characters', walls);
  if (Object.prototype.toString.call(costs) !== '[object Object]') throw badArgument('costs', 'a plain object', costs);
  const legend = new Map<string, number>();
  for (const character of walls ?? '#X') legend.set(character, Infinity);
  for (const [character, cost] of Object.entries(costs)) {
    if ([...character].length !== 1) throw badArgument('each key of costs', 'one character', character);
    if (!isCost(cost)) throw badCost(cost, `of ${show(character)}`);
    if (walls?.includes(character) && cost < Infinity) {
      throw new GridrouteError('CONFLICTING_OPTIONS', `${show(character)} is in both walls and costs`);
    }
    legend.set(character, cost);
  }
  return legend;
}

function characters(line: string): TextRow {
  return /[\ud800-\udbff]/.test(line) ? [...line] : line;
}

/**
 * Cuts text into rows of one width: that of the longest row without its trailing spaces. Where a space is a kind of
 * cell, a row may need some of its trailing spaces to reach that width, and keeps them. Where the legend lists the
 * space and the lines are all of one length, every space is a cell, so a margin of spaces is part of the map.
 */
function splitRows(text: string, spaceInLegend: boolean): TextRow[] {
  const whole = text.replace(/^\ufeff/, '');
  const first = whole.search(spaceInLegend ? /[^\r\n]/ : /\S/);
  const skipped = countLines(whole.slice(0, Math.max(0, first))) - 1;
  let end = spaceInLegend ? whole.length : whole.trimEnd().length;
  while (end > 0 && '\r\n'.includes(whole[end - 1])) end--;
  const count = first < 0 ? 0 : countLines(whole.slice(0, end));
  checkSize(1, count - skipped);
  const lines = whole.split(/\r\n?|\n/, count).slice(skipped);
  // A character takes at most two UTF-16 units, so this refuses a huge line before it is split into characters.
  for (const line of lines) if (line.length > 2 * MAX_SIDE) checkSize(line.length, lines.length);
  const rows = lines.map(characters);
  if (spaceInLegend && rows.every((row) => row.length === rows[0].length)) return rows;
  while (rows.length > 1 && lines[rows.length - 1].trim() === '') rows.pop();
  const widths = rows.map((_, y) => characters(lines[y].trimEnd()).length);
  const width = widths.reduce((widest, next) => Math.max(widest, next));
  const spaceIsCell = spaceInLegend || lines.some((line) => line.trimEnd().includes(' '));
  if (rows.some((row, y) => (spaceIsCell ? row.length : widths[y]) < width)) {
    const lengths = rows.map((row, y) => (spaceIsCell ? Math.min(row.length, width) : widths[y]));
    const y = lengths.findIndex((length) => length !== lengths[0]);
    const line = skipped + y + 1;
    const column = Math.min(lengths[y], lengths[0]) + 1;
    throw new GridrouteError(
      'RAGGED_ROWS',
      `line ${line}, column ${column}: this row has ${lengths[y]} cells, but line ${skipped + 1} has ${lengths[0]}`,
      { line, column },
    );
  }
  return rows.map((row) => row.slice(0, width));
}

function countLines(text: string): number {
  const lineEnd = /\r\n?|\n/g;
  let count = 1;
  while (lineEnd.test(text)) count++;
  return count;
}
