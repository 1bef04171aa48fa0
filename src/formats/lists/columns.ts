// What stop lists and query files share: columns found by name, and places in cells or in metres.
import { GridrouteError, show } from '../../core/errors.js';
import type { Cell } from '../../topology/cell.js';
import { errorAt, listed } from '../common/faults.js';
import type { NumberReader } from '../common/numbers.js';
import { inCell, type Row } from '../common/table.js';
import { frameOf, metresToCell } from '../frame.js';
import { checkFileOptions } from '../options.js';
import type { FramedGrid, PlaceFileOptions } from '../types.js';

/** For each role, the headings that can mean it, the most specific first. */
export type Headings<Role extends string> = Readonly<Record<Role, readonly string[]>>;

export type Columns<Role extends string> = Partial<Record<Role, number>>;

export function checkPlaceFileOptions(options: PlaceFileOptions, call: string): void {
  checkFileOptions(options, ['metres'], call);
  if (options.metres !== undefined) frameOf(options.metres);
}

/** What a spreadsheet calls its row of sums. */
export const TOTAL = /^(grand )?(totals?|sum):?$/i;

const IN_METRES = /(?:[_ ]|\s?[([])(?:m|metres|meters)[)\]]?$/i;

/** A heading without its letter case, its punctuation and its unit: "Start X (m)" is startx. */
export function headingKey(heading: string): string {
  return heading
    .slice(0, 100)
    .replace(IN_METRES, '')
    .replace(/\(.*\)|\[.*\]/, '')
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '');
}

/** The column of each role that a row's cells name. */
export function findColumns<Role extends string>({ cells }: Row, headings: Headings<Role>): Columns<Role> {
  const keys = cells.slice(0, 1000).map(headingKey);
  const columns: Columns<Role> = {};
  for (const role of Object.keys(headings) as Role[]) {
    const heading = headings[role].find((candidate) => keys.includes(candidate));
    if (heading !== undefined) columns[role] = keys.indexOf(heading);
  }
  return columns;
}

/** Refuses a header that has a column twice, or whose unit is not the one asked for. */
export function checkHeader({ cells, line }: Row, columns: Columns<string>, metres: FramedGrid | undefined): void {
  for (const column of Object.values(columns) as number[]) {
    const twin = cells.findIndex((cell, index) => index > column && headingKey(cell) === headingKey(cells[column]));
    if (twin >= 0) throw errorAt('AMBIGUOUS', `two columns are called ${show(cells[twin])}`, line, twin + 1);
    if (!metres && IN_METRES.test(cells[column]) && /[xy]/.test(headingKey(cells[column]))) {
      throw errorAt('AMBIGUOUS', `${show(cells[column])} is in metres; read it with \`metres\``, line, column + 1);
    }
  }
}

/** Checks one coordinate, which was written as `given`. */
export function checkCoordinate(value: unknown, given: unknown, metres: FramedGrid | undefined): number {
  if (metres ? Number.isFinite(value) : Number.isInteger(value)) return (value as number) + 0;
  const wanted = metres ? 'a number' : 'a whole number';
  const hint = Number.isFinite(value) ? '; places in metres need `metres`' : '';
  const cause = given === '' || given === undefined ? 'is missing' : `must be ${wanted}, not ${show(given)}${hint}`;
  throw new GridrouteError('BAD_CELL', `a coordinate ${cause}`);
}

/** The cell that two columns of a row give. */
export function cellIn(row: Row, x: number, y: number, numbers: NumberReader, metres: FramedGrid | undefined): Cell {
  const coordinate = (column: number): number =>
    inCell(row.line, column, () => checkCoordinate(numbers.read(row.cells[column] ?? ''), row.cells[column], metres));
  const point = { x: coordinate(x), y: coordinate(y) };
  return metres ? inCell(row.line, x, () => metresToCell(metres, point)) : point;
}

/** Refuses cells beyond the header, which most often come from a separator inside a name or a number. */
export function checkWidth({ cells, line }: Row, width: number): void {
  if (cells.length <= width) return;
  const extra = cells.findIndex((cell, index) => index >= width && cell !== '');
  if (extra < 0) return;
  const message = `this row has more than ${width} cells; a name or a decimal with the separator in it needs quotes`;
  throw errorAt('BAD_FORMAT', message, line, extra + 1);
}

/**
 * Merged cells are saved with their value in the first row alone. Copies it into the empty cells below, unless the
 * column repeats a value from row to row, which shows that its cells were not merged. Notes either case.
 */
export function fillDown(rows: readonly Row[], column: number, role: string, notes: string[]): void {
  const labels = rows.map(({ cells }) => cells[column] ?? '');
  if (!labels.some(Boolean)) return;
  const isMerged = labels.every((label, i) => label === '' || label !== labels[i - 1]);
  const [filled, left]: number[][] = [[], []];
  let above = '';
  for (const [i, { cells, line }] of rows.entries()) {
    if (labels[i] !== '') above = labels[i];
    else if (isMerged && above !== '') {
      cells[column] = above;
      filled.push(line);
    } else left.push(line);
  }
  const lines = (numbers: number[]): string => `line${numbers.length > 1 ? 's' : ''} ${listed(numbers)}`;
  if (filled.length > 0)
    notes.push(`Filled the ${role} down from the row above, as for merged cells, on ${lines(filled)}.`);
  if (left.length > 0) notes.push(`There is no ${role} on ${lines(left)}.`);
}
