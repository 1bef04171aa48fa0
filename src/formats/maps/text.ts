// Text maps: one character to a cell.

import { badArgument } from '../../core/check.js';
import { GridrouteError, show } from '../../core/errors.js';
import { MAX_SIDE } from '../../core/limits.js';
import { gridFromText } from '../../grid/from-text.js';
import type { Grid } from '../../grid/grid.js';
import { nonBlankLines } from '../common/decode.js';
import { pastLimit } from '../common/faults.js';
import { skipRows } from '../common/table.js';
import { MAX_LINES } from '../limits.js';
import { rulesOf } from '../options.js';
import type { MapOptions } from '../types.js';
import { readHeightText } from './heights.js';
import { ONE_IS_WALL, ZERO_IS_WALL } from './legend.js';
import type { ReadContext } from './reader.js';

/** `walls` as gridFromText takes it. */
export function wallCharacters(walls: MapOptions['walls']): string | undefined {
  if (walls === undefined) return undefined;
  if (typeof walls === 'string') return withoutSelectors(walls);
  const long = walls.find((wall) => [...withoutSelectors(String(wall))].length !== 1);
  if (long !== undefined) throw badArgument('each of the walls of a text map', 'one character', long);
  return withoutSelectors(walls.join(''));
}

export function readTextMap(text: string, context: ReadContext): Grid {
  if (text.length > MAX_LINES) checkLimits(text);
  const { titleRows } = context.options;
  if (titleRows !== undefined) return withLegend(skipRows(text, titleRows).rest, context);
  const earlier = context.notes.length;
  try {
    return withLegend(text, context);
  } catch (error) {
    if (!(error instanceof GridrouteError) || error.code !== 'RAGGED_ROWS') throw error;
    const bare = withoutTitles(text);
    if (!bare) throw error;
    context.notes.splice(earlier, Infinity, ...bare.notes);
    return withLegend(bare.text, context);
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

function withLegend(source: string, { options, notes }: ReadContext): Grid {
  const text = withoutSelectors(source);
  const walls = wallCharacters(options.walls);
  const costs = Object.fromEntries(
    Object.entries(options.costs ?? {}).map(([key, cost]) => [withoutSelectors(key), cost]),
  );
  if (options.format === undefined && isSpacedOut(text)) {
    notes.push('Took the spaces between the characters for cells; with `format` csv they only set cells apart.');
  }
  if (options.heights) return readHeightText(text, { ...rulesOf(options), walls, costs }, { options, notes });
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
  return gridFromText(text, { ...rulesOf(options), walls, costs });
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

/** The map without its title and its empty lines, if that leaves rows of one length. */
function withoutTitles(text: string): { text: string; notes: string[] } | undefined {
  const lines = Array.from(nonBlankLines(text), ({ content, line, end }) => ({
    row: text.slice(text.lastIndexOf('\n', end - 1) + 1, end),
    content,
    line,
  }));
  const width = (index: number): number => [...lines[index].row.trimEnd()].length;
  const last = lines.length - 1;
  let first = last;
  while (first > 0 && width(first - 1) === width(last)) first--;
  const rows = lines.slice(first).map(({ row }) => row);
  const body = rows.join('\n');
  const titles = lines.slice(0, first).map(({ content }) => content);
  if (titles.length > 5 || !titles.every((title) => isTitle(title, body))) return undefined;
  const notes = titles.map((title) => `Took ${show(title)} for a title.`);
  if (lines[last].line - lines[first].line >= rows.length) notes.push('Skipped the empty lines between rows.');
  return { text: body, notes };
}

/** A title has a word in it, and letters that the map lacks. Any other odd line is a ragged row. */
function isTitle(line: string, map: string): boolean {
  const start = line.slice(0, 200);
  return /\p{Ll}{2}/u.test(start) && [...new Set(start.match(/\p{L}/gu))].filter((c) => !map.includes(c)).length >= 3;
}
