// Text maps whose lines are not all rows of one length: sizes, titles, and rows that end at their last wall.
import { show } from '../../core/errors.js';
import { checkSize } from '../../map/terrain.js';
import { nonBlankLines } from '../common/decode.js';
import { listed } from '../common/faults.js';
import { skipRows } from '../common/table.js';
import { TITLE_ROWS_HINT } from './legend.js';

const MOST_TITLES = 5;

/** What follows a Sokoban level, as `Author: …` does, or closes a string in source code. */
const FOOTER = /^(\p{L}{3,20}: |; |("{3}|'{3}|`);?$)/u;

/** One to four whole numbers, as in `6`, `5 10`, `5,10` or `5x10`. */
export const SIZE_LINE = /^\d{1,7}(?:[ \t,;x×]{1,3}\d{1,7}){0,3}$/;

/** Whether lines of numbers give the number of rows under them. */
export function statesHeight(lines: readonly string[], height: number): boolean {
  return lines.some((line) => line.split(/\D+/).map(Number).includes(height));
}

export const sizeNote = (lines: readonly string[]): string =>
  `Took ${listed(lines)} for a header that gives the map's size.`;

/** The map without the lines of numbers above it, if they give its height. */
export function withoutSize(text: string, notes: string[]): string {
  if (!/^\s*\d/.test(text.slice(0, 100))) return text;
  const lines = [...nonBlankLines(text)];
  const last = lines[lines.length - 1].content;
  // In a map of digits, a line that is as long as the last is a row, unless it has a separator that the last lacks.
  const isRow = (line: string): boolean =>
    line.length === last.length && /\d/.test(last) && [...line].every((c) => /\d/.test(c) || last.includes(c));
  const isSize = (line: string): boolean => SIZE_LINE.test(line) && !isRow(line);
  const count = lines.findIndex(({ content }, i) => i === MOST_TITLES || !isSize(content));
  const sizes = lines.slice(0, Math.max(0, count)).map(({ content }) => content);
  if (!statesHeight(sizes, lines.length - count)) return text;
  notes.push(sizeNote(sizes), TITLE_ROWS_HINT);
  return skipRows(text, lines[count - 1].line).rest;
}

/**
 * The rows without titles and empty lines, and with walls after those that end at a wall, if that leaves rows of one
 * length. Any other short row is a mistake.
 */
export function evenRows(text: string, walls: string, findTitles: boolean, notes: string[]): string | undefined {
  const lines = Array.from(nonBlankLines(text), ({ content, line, end }) => {
    const row = text.slice(text.lastIndexOf('\n', end - 1) + 1, end);
    return { row, content, line, width: [...row.trimEnd()].length };
  });
  let last = lines.length;
  while (last > Math.max(2, lines.length - MOST_TITLES) && FOOTER.test(lines[last - 1].content)) last--;
  for (let first = findTitles ? Math.min(MOST_TITLES, last - 1) : 0; first >= 0; first--) {
    const [titles, body] = [lines.slice(0, first), lines.slice(first, last)];
    const sample = body.map(({ row }) => row).join('\n');
    const width = body.reduce((widest, line) => Math.max(widest, line.width), 0);
    const short = body.filter((line) => line.width < width);
    const hasGaps = body[body.length - 1].line - body[0].line >= body.length;
    const endsAtWall = ({ content }: (typeof body)[0]): boolean => walls.includes([...content].pop() as string);
    if (!titles.every(({ content }) => isTitle(content, sample)) || !short.every(endsAtWall)) continue;
    // An empty line among uneven rows more likely parts two levels.
    if (hasGaps && short.length > 0) return undefined;
    checkSize(width, body.length);
    notes.push(...titles.map(({ content }) => `Took ${show(content)} for a title; \`titleRows\` says otherwise.`));
    if (last < lines.length) notes.push(`Left out the text under the map, from line ${lines[last].line}.`);
    if (hasGaps) notes.push('Skipped the empty lines between rows.');
    if (short.length === 0) return sample;
    notes.push(`Padded the rows that end early with walls: line ${listed(short.map(({ line }) => line))}.`);
    return body.map((line) => line.row.trimEnd() + ([...walls][0] ?? '').repeat(width - line.width)).join('\n');
  }
  return undefined;
}

/** A title has a word in it, and letters that the map lacks, or it is a comment of Sokoban's. */
function isTitle(line: string, map: string): boolean {
  const start = line.slice(0, 200);
  if (start[0] === ';' && !map.includes(';')) return true;
  return /\p{Ll}{2}/u.test(start) && [...new Set(start.match(/\p{L}/gu))].filter((c) => !map.includes(c)).length >= 3;
}
