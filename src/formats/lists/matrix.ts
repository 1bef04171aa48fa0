// Square tables of costs, for orderStops: TSPLIB files, and CSV or JSON with or without names.
import { GridrouteError, show } from '../../core/errors.js';
import { toText } from '../common/decode.js';
import { errorAt, pastLimit, within } from '../common/faults.js';
import { isNumeric, NumberReader } from '../common/numbers.js';
import { isSourceArray, parseArrays } from '../common/source-array.js';
import { filledCount, forEachRow, inCell, type Row, separatorOf } from '../common/table.js';
import { MAX_MATRIX_SIDE } from '../limits.js';
import { checkFileOptions } from '../options.js';
import type { FileData, FileOptions } from '../types.js';
import { TOTAL } from './columns.js';
import { alignTriangle, clearMissingHalf, isZero, lacksDiagonal, mirrorHalf, withDiagonal } from './half-matrix.js';
import { tableInJson } from './json-matrix.js';
import { isTsplib, readTsplib } from './tsplib.js';

export interface Matrix {
  format: 'tsplib' | 'csv' | 'json';
  /** `costs[from][to]`, with Infinity where there is no direct path and 0 on the diagonal. */
  costs: number[][];
  /** The name of each place, if the file has them. */
  names?: string[];
  /** What the reader assumed, a sentence each. Absent if it assumed nothing. */
  notes?: string[];
}

const NO_PATH = /^(|\+?inf|\+?infinity|∞|null|-|–|—)$/i;

const isName = (cell: string): boolean => !NO_PATH.test(cell) && !isNumeric(cell) && !/^nan$/i.test(cell);

/** Reads a TSPLIB file, or a matrix in CSV or JSON. O(places²). */
export async function readMatrix(data: FileData, options: FileOptions = {}): Promise<Matrix> {
  checkFileOptions(options, [], 'readMatrix');
  return within(options.name, () => {
    const text = toText(data);
    if (/^\s*(\{|\[\s*[[\]{])/.test(text) || isSourceArray(text)) return readJsonMatrix(text);
    return isTsplib(text) ? { format: 'tsplib', costs: readTsplib(text) } : readCsvMatrix(text);
  });
}

async function readJsonMatrix(text: string): Promise<Matrix> {
  const notes: string[] = [];
  // Python's json module writes Infinity, which JSON lacks.
  const json = await parseArrays(text.replace(/([[,:]\s{0,99})Infinity(?=\s{0,99}[,\]}])/g, '$1"inf"'), notes);
  const { rows, names } = tableInJson(json, notes);
  try {
    const matrix = matrixIn(rows, ',', notes);
    if (!names || names.length === matrix.costs.length) return { format: 'json', ...matrix, ...(names && { names }) };
    throw new GridrouteError('BAD_MATRIX', `there are ${names.length} names, but ${matrix.costs.length} places`);
  } catch (error) {
    if (!(error instanceof GridrouteError)) throw error;
    // The rows of JSON are not its lines.
    throw new GridrouteError(error.code, error.message.replace(/^line \d+(, column \d+)?: /, ''));
  }
}

async function readCsvMatrix(text: string): Promise<Matrix> {
  const separator = separatorOf(text);
  const { rows, title } = await readRows(text, separator);
  const notes: string[] = [];
  return { format: 'csv', ...matrixIn(withoutPreface(rows, notes), separator, notes, title) };
}

/** Above a square of costs may stand its size, or NumPy's comments, of which the last may name the places. */
function withoutPreface(rows: Row[], notes: string[]): Row[] {
  const size = rows[rows.length - 1]?.cells.length ?? 0;
  const [above, square] = [rows.slice(0, -size), rows.slice(-size)];
  const isPreface = ({ cells }: Row): boolean => /^#( |$)/.test(cells[0]) || cells.join(' ').trim() === String(size);
  if (above.length === 0 || !above.every(isPreface) || square.some(({ cells }) => cells.length !== size)) return rows;
  const { cells, line } = above[above.length - 1];
  const names = [cells[0].replace(/^#\s*/, ''), ...cells.slice(1)].filter((name) => name !== '');
  if (names.length === size) return [{ cells: names, line }, ...square];
  notes.push(`The costs start on line ${square[0].line}; took what is above them for a size or a comment.`);
  return square;
}

/** `title` is the name on a row of its own above the table, which may be the first place of a lower triangle. */
function matrixIn(table: Row[], separator: string, notes: string[], title?: string): Omit<Matrix, 'format'> {
  const { header, rows, first } = findLabels(inRowOrder(table), notes);
  const size = rows.length;
  if (size === 0) throw new GridrouteError('BAD_MATRIX', 'the matrix is empty');
  if (size > MAX_MATRIX_SIDE) throw pastLimit('the matrix', MAX_MATRIX_SIDE, 'places');
  const rowNames = first > 0 && rows[0].cells[first - 1] ? rows.map(({ cells }) => cells[first - 1]) : undefined;
  const numbers = new NumberReader(separator);
  for (const { cells } of rows) for (let i = first; i < cells.length; i++) numbers.learn(cells[i]);
  checkNoTotal(rows, first, numbers);
  for (const row of rows) row.cells = row.cells.slice(first);
  alignTriangle(rows);
  rows.forEach((row, index) => {
    checkLength(row, index, first, size);
  });
  clearMissingHalf(rows);
  const half = lacksDiagonal(rows);
  const columnNames = header && namesIn(header, size, half !== undefined && !rowNames);
  let names = rowNames ?? columnNames;
  if (half && names) {
    const others = columnNames ?? (title ? [title] : []);
    names = [...new Set(half === 'lower' ? [...others, ...names] : [...names, ...others])];
    if (names.length !== size + 1) {
      const message = `half a matrix without its diagonal needs ${size + 1} names here, but there are ${names.length}`;
      throw errorAt('BAD_MATRIX', message, rows[0].line);
    }
  } else if (rowNames && columnNames) checkNames(rowNames, columnNames, rows);
  const square = half ? withDiagonal(rows, half, notes) : rows;
  const costs = square.map(({ cells, line }, from) =>
    square.map((_, to) => (from === to ? 0 : costIn(cells[to] ?? '', numbers, line, from, to))),
  );
  mirrorHalf(square, costs, notes);
  return { costs, ...(names && { names }), ...(notes.length > 0 && { notes }) };
}

/** The rows from the header on. Empty rows are dropped, unless the matrix needs them to be square. */
async function readRows(text: string, separator: string): Promise<{ rows: Row[]; title?: string }> {
  const rows: Row[] = [];
  let title: string | undefined;
  await forEachRow(text, separator, (row) => {
    const filled = filledCount(row.cells);
    if (filled === 1 && rows.every(({ cells }) => filledCount(cells) === 0) && isName(row.cells[0])) {
      [rows.length, title] = [0, row.cells[0]];
    } else if (filled > 0 || (rows.length > 0 && rows.length < row.cells.length * 2)) rows.push(row);
    if (rows.length > MAX_MATRIX_SIDE * 2 || row.cells.length > MAX_MATRIX_SIDE * 2) {
      throw pastLimit('the matrix', MAX_MATRIX_SIDE, 'places');
    }
  });
  const filled = rows.filter(({ cells }) => filledCount(cells) > 0);
  const isBare = !filled.some(({ cells }) => isName(cells[0]) || isName(cells[1] ?? ''));
  const needed = isBare && rows.every(({ cells }) => cells.length === rows.length);
  const fillsLastColumn = filled.some(({ cells }) => cells[rows.length - 1]);
  return { rows: needed && fillsLastColumn ? rows : filled, title };
}

/** Refuses a spreadsheet's row of sums, which with its column of sums would pass for one more place. */
function checkNoTotal(rows: readonly Row[], first: number, numbers: NumberReader): void {
  const { cells, line } = rows[rows.length - 1];
  if (rows.length < 3 || !TOTAL.test(cells[first - 1] ?? '')) return;
  const sumOf = (some: readonly Row[]): number =>
    some.reduce((sum, row) => sum + (numbers.guess(row.cells[first] ?? '') || 0), 0);
  if (Math.abs(sumOf(rows.slice(0, -1)) - sumOf(rows.slice(-1))) > 0.01 * rows.length) return;
  throw errorAt('AMBIGUOUS', `the row ${show(cells[first - 1])} holds the sums of the others; remove it`, line);
}

/** Names match whatever their letter case, their spacing and the form of their accents. */
function keyOf(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]+/g, '');
}

/** If rows and columns have the same names, sorts the columns into the rows' order and drops any other column. */
function inRowOrder(table: Row[]): Row[] {
  const [top, ...rest] = table;
  if (rest.length < 2) return table;
  const headings = top.cells.map(keyOf);
  const columns = new Map(headings.map((key, column) => [key, column]));
  const side = rest[0].cells.findIndex((cell) => isName(cell) && columns.has(keyOf(cell)));
  const order = rest.map(({ cells }) => (isName(cells[side] ?? '') ? columns.get(keyOf(cells[side])) : undefined));
  const isComplete = rest.every(({ cells }) => cells.length === top.cells.length);
  if (!isComplete || order.includes(undefined) || new Set(order).size < rest.length) return table;
  const kept = new Set([side, ...order]);
  // A column of numbers that no row names is a row that is missing.
  if (top.cells.some((_, at) => !kept.has(at) && rest.every(({ cells }) => isNumeric(cells[at])))) return table;
  const picked = [side, ...(order as number[])];
  return table.map(({ cells, line }) => ({ cells: picked.map((column) => cells[column]), line }));
}

/** Tells the header from the rows, and finds the column of the first cost. */
function findLabels(table: Row[], notes: string[]): { header?: Row; rows: Row[]; first: number } {
  if (table.length === 0) return { rows: table, first: 0 };
  const [top, ...rest] = table;
  const start = Math.min(...table.map(({ cells }) => cells.findIndex((cell) => cell !== '')).filter((at) => at >= 0));
  const topLabels = top.cells.slice(start + 1).filter((cell) => cell !== '');
  const sideLabels = rest.map(({ cells }) => cells[start] ?? '');
  // Labels may be numbers, as a data frame's are. Then top and side labels match, and the corner holds no cost.
  const mirrored = rest.length > 1 && topLabels.join('\n') === sideLabels.join('\n');
  const counts = sideLabels.every((label, i) => Number(label) === Number(sideLabels[0]) + i);
  const hasDiagonal = rest.every(({ cells }, i) => cells[start + i + 1]);
  const corner = top.cells[start] ?? '';
  // A symmetric matrix has matching sides too, so n/a on its diagonal must not pass for a corner.
  const isLabelled =
    mirrored &&
    ((isName(corner) && !/^n\/?a$/i.test(corner) && corner !== rest[0].cells[start + 1]) ||
      (corner === '' && (hasDiagonal || (counts && rest.length > 3))));
  if (isLabelled) return { header: top, rows: rest, first: start + 1 };
  // Numbers along one side only are labels if the zeros of the diagonal start after them.
  const isSquare = (rows: Row[], first: number): boolean =>
    rows.length > 1 && rows.every(({ cells }, i) => isZero(cells[first + i]) && !cells[first + rows.length]);
  if (isNumeric(corner) && filledCount(top.cells) === rest.length && isSquare(rest, start)) {
    notes.push(`Took the numbers on line ${top.line} for the names of the places.`);
    return { header: top, rows: rest, first: start };
  }
  if (isNumeric(corner) && isSquare(table, start + 1) && filledCount(table[table.length - 1].cells) > table.length) {
    notes.push('Took the numbers in the first column for the names of the places.');
    return { rows: table, first: start + 1 };
  }
  const header = topLabels.filter(isName).length * 2 > topLabels.length && !isNumeric(corner) ? top : undefined;
  const rows = header ? rest : table;
  const named = rows.filter(({ cells }) => isName(cells[start] ?? '')).length * 2 > rows.length;
  if (named) return { header, rows, first: start + 1 };
  // The first column may be empty because no path leads to the first place.
  const fits = rows.every(({ cells }) => cells.length >= start + rows.length);
  return { header, rows, first: fits ? start : 0 };
}

function checkLength({ cells, line }: Row, index: number, first: number, size: number): void {
  let count = cells.length;
  while (count > size && cells[count - 1] === '') count--;
  if (count === size) return;
  const message = `the matrix is not square: it has ${size} rows, but row ${index + 1} has ${count} columns`;
  throw errorAt('BAD_MATRIX', message, line, first + Math.min(count, size) + 1);
}

/** The header's names, less the label in its corner, unless that `isPlace` too. */
function namesIn({ cells, line }: Row, size: number, isPlace: boolean): string[] {
  const names = cells.filter((cell) => cell !== '');
  if (names.length === size || names.length === size + 1) return isPlace ? names : names.slice(-size);
  throw errorAt('BAD_MATRIX', `the header has ${names.length} names, but there are ${size} rows`, line);
}

/** Rows and columns that both have names must have the same ones. */
function checkNames(rowNames: string[], columnNames: string[], rows: Row[]): void {
  const odd = rowNames.findIndex((name, index) => keyOf(name) !== keyOf(columnNames[index]));
  if (odd < 0) return;
  const message = `this row is called ${show(rowNames[odd])}, but its column ${show(columnNames[odd])}`;
  throw errorAt('BAD_MATRIX', message, rows[odd].line);
}

function costIn(cell: string, numbers: NumberReader, line: number, row: number, column: number): number {
  if (NO_PATH.test(cell)) return Infinity;
  const cost = inCell(line, column, () => numbers.read(cell));
  if (cost >= 0) return cost;
  const place = `row ${row + 1}, column ${column + 1} of the matrix`;
  throw errorAt('BAD_MATRIX', `${place} must be a cost of 0 or more, or empty or inf, not ${show(cell)}`, line);
}
