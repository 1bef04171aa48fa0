// Tables of any separator, as spreadsheets save them. Papa Parse does the quoting.

import { GridrouteError } from '../../core/errors.js';
import { MAX_FIELDS, MAX_LINES, MAX_VALUES } from '../limits.js';
import { loadCsvLibrary } from './csv-library.js';
import { nonBlankLines } from './decode.js';
import { errorAt, pastLimit } from './faults.js';
import { isNumeric } from './numbers.js';

/** A row's trimmed cells, and the line on which it starts. */
export interface Row {
  cells: string[];
  line: number;
}

/** The separators other than spaces, preferred first: where semicolons and commas both fit, the commas are decimal. */
export const SEPARATORS: readonly string[] = ['\t', ';', '|', ','];

/** The first line with which Excel states the separator. */
export const SEPARATOR_LINE = /^"?sep=(.)"?$/i;

/** A row of a table or a text. A quoted cell may hold line breaks. */
const ROW = /(?:(?<![^\n,;|\t])"(?:[^"]|""){0,2000}"(?![^\n,;|\t])|[^\n"]+|")*\n?/y;

/** Blanks the first rows, as a spreadsheet counts them, so that the lines of the rest keep their numbers. */
export function skipRows(text: string, count = 0): { rest: string; lines: number } {
  if (count === 0) return { rest: text, lines: 0 };
  const [first] = text.slice(0, 20).split('\n');
  const kept = SEPARATOR_LINE.test(first) ? first : '';
  const head = text.slice(0, 2 ** 22);
  ROW.lastIndex = kept ? kept.length + 1 : 0;
  for (let i = 0; i < count && ROW.lastIndex < head.length; i++) ROW.test(head);
  const lines = head.slice(0, ROW.lastIndex - 1).split('\n').length;
  return { rest: kept + '\n'.repeat(lines) + text.slice(ROW.lastIndex), lines };
}

/** The first lines that hold anything, each cut to a length that is quick to study. */
export function sampleLines(text: string): string[] {
  const lines: string[] = [];
  for (const { content } of nonBlankLines(text.slice(0, 2 ** 22))) {
    if (lines.push(content.slice(0, 2000)) === 50) break;
  }
  return lines;
}

/** The separator that occurs, outside quotes, on most lines; of several, the one that sets most numbers apart. */
export function separatorOf(text: string): string {
  const stated = SEPARATOR_LINE.exec(text.slice(0, 20).split('\n')[0]);
  if (stated) return stated[1];
  const lines = sampleLines(text.slice(0, 2 ** 22).replace(/"[^"]{0,2000}"/g, '_'));
  const counts = SEPARATORS.map((separator) => lines.filter((line) => line.includes(separator)).length);
  const most = Math.max(...counts);
  if (most === 0 || (most * 2 < lines.length && lines.slice(1).every(isSpaced))) return ' ';
  // A title may hold a comma, and a sparse row may lose its tabs to trimming.
  const likely = SEPARATORS.filter((_, index) => counts[index] >= (most > 2 ? most * 0.66 : most));
  if (likely.length === 1) return likely[0];
  const numbers = likely.map(
    (separator) => lines.flatMap((line) => splitPlain(line, separator)).filter(isNumeric).length,
  );
  return likely[numbers.indexOf(Math.max(...numbers))];
}

/** Whether a line is values between spaces: mostly numbers, and else single characters. */
export function isSpaced(line: string): boolean {
  const cells = line
    .replace(/^"[^"]*"/, '_')
    .split(/ +/)
    .slice(0, 100);
  const others = cells.filter((cell) => !isNumeric(cell));
  return cells.length > 1 && others.length * 2 <= cells.length && others.every((cell) => /^(.|inf)$/iu.test(cell));
}

/** Refuses a table that is too large, before any of it is split. */
function checkLimits(text: string, separator: string): void {
  const code = separator.charCodeAt(0);
  for (let i = 0, lines = 0, fields = 0, values = 0; i < text.length; i++) {
    const character = text.charCodeAt(i);
    if (character === 10) {
      fields = 0;
      if (++lines > MAX_LINES) throw pastLimit('the table', MAX_LINES, 'lines');
    } else if (character === code) {
      if (++fields > MAX_FIELDS) throw pastLimit(`line ${lines + 1}`, MAX_FIELDS, 'cells');
      if (++values > MAX_VALUES) throw pastLimit('the table', MAX_VALUES, 'cells');
    }
  }
}

/** The cells of a line without quotes. */
export function splitPlain(line: string, separator: string): string[] {
  return separator === ' ' ? line.trim().split(/ +/) : line.split(separator).map((cell) => cell.trim());
}

/** Lets a quoted cell follow a space, as in `1, "a, b"`, which is not CSV but is what people type. */
export function tightenQuotes(text: string, separator: string): string {
  if (separator === ' ' || !text.includes(' "')) return text;
  return text.replace(/"[^"]{0,10000}"|(?<![^\n,;|\t]) {1,100}(?=")/g, (match) => (match[0] === '"' ? match : ''));
}

/** Calls `visit` with each row, skipping blank lines. */
export async function forEachRow(text: string, separator: string, visit: (row: Row) => void): Promise<void> {
  checkLimits(text, separator);
  const papa = await loadCsvLibrary();
  let next = 1;
  papa.parse<string[]>(tightenQuotes(text, separator), {
    delimiter: separator,
    newline: '\n',
    fastMode: false,
    step: ({ data, errors }) => {
      const line = next++;
      if (line === 1 && SEPARATOR_LINE.test(data.join(separator))) return;
      if (errors.length > 0) throw errorAt('BAD_FORMAT', 'a quoted cell is not closed where it should be', line);
      for (let i = 0; i < data.length; i++) {
        const cell = data[i];
        for (let at = cell.indexOf('\n'); at >= 0; at = cell.indexOf('\n', at + 1)) next++;
        data[i] = cell.trim();
      }
      const cells = separator === ' ' ? data.filter((cell) => cell !== '') : data;
      if (cells.length > 1 || cells[0]) visit({ cells, line });
    },
  });
}

export function filledCount(cells: readonly string[]): number {
  return cells.reduce((count, cell) => (cell === '' ? count : count + 1), 0);
}

/** Reads one cell, and adds its line and column to any error. The column counts cells, not characters. */
export function inCell<Result>(line: number, index: number, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof GridrouteError ? errorAt(error.code, error.message, line, index + 1) : error;
  }
}
