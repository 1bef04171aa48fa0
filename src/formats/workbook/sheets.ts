// The sheets of an .xlsx workbook, read by hucre, as text and colours.
import type { Cell, CellValue, MergeRange, Sheet as StoredSheet, Workbook } from 'hucre';
import { GridrouteError, show } from '../../core/errors.js';
import { chooseSheet } from '../common/choose.js';
import { decoding, pastLimit, wrapError } from '../common/faults.js';
import { MAX_WORKBOOK_CELLS } from '../limits.js';
import { colourOf } from './colours.js';
import { checkWorkbookSize, columnOf } from './measure.js';

/** A block of cells. Rows and columns count from 0, and the ends are included. */
export type Range = MergeRange;

export interface Sheet {
  name: string;
  /** The text of each cell from A1 on. A merged cell has its text at its top left only. */
  rows: string[][];
  merges: Range[];
  /** The part that the user chose, if any. */
  range?: Range;
  /** Rows that a filter or the user has hidden. */
  hiddenRows: number;
  hasConditionalFormats: boolean;
  /** The cells whose formulas were saved without a result. Their text is the formula. */
  uncalculated: string[];
  fillAt(row: number, column: number): string | undefined;
  hasBorderAt(row: number, column: number): boolean;
}

type Format = (value: number, format: string) => string;

/** A sheet's name, a range such as B3:Z20, or both with ! between. */
const SHEET_AND_RANGE = /^(?:'?(.*?)'?!)?\$?([a-z]{1,3})\$?([1-9]\d{0,6}):\$?([a-z]{1,3})\$?([1-9]\d{0,6})$/is;

/** A number format that pads a code with zeros, such as 0000 or "A-"00-00, and does not round or group a quantity. */
const PADDED_CODE = /^[^.,#%;]*00[^.,#%;]*$/;

/** A cell's name, such as B4. */
export function cellName(row: number, column: number): string {
  let letters = '';
  for (let n = column + 1; n > 0; n = Math.floor((n - 1) / 26))
    letters = String.fromCharCode(65 + ((n - 1) % 26)) + letters;
  return `${letters}${row + 1}`;
}

function areaOf({ startRow, endRow, startCol, endCol }: Range): number {
  return (endRow - startRow + 1) * (endCol - startCol + 1);
}

/** The sheet that `wanted` names, even a hidden one; or else each visible sheet that holds anything. */
export async function readSheets(bytes: Uint8Array, wanted: string | number | undefined): Promise<Sheet[]> {
  decoding('the workbook is damaged', () => checkWorkbookSize(bytes));
  const { readXlsx, formatValue } = await import('./library.js');
  const read = (sheets: NonNullable<Parameters<typeof readXlsx>[1]>['sheets']): Promise<Workbook> =>
    readXlsx(bytes, { sheets, readStyles: true }).catch((error: Error) => {
      if (/ spans \d+ rows/.test(error.message))
        throw pastLimit('the used range of a sheet', MAX_WORKBOOK_CELLS, 'cells');
      throw wrapError('the workbook is damaged', error);
    });
  const { label, range } = splitRange(wanted);
  const listed: { name: string; path: string; isHidden: boolean }[] = [];
  await read(
    ({ name, hidden, veryHidden }) => listed.push({ name, path: name, isHidden: !!(hidden || veryHidden) }) < 0,
  );
  const chosen = label === undefined ? listed.filter(({ isHidden }) => !isHidden) : [chooseSheet(listed, label)];
  const book = await read(chosen.map(({ name }) => name));
  const used = book.sheets.filter(({ rows }) => rows.length > 0);
  if (used.length > 0) return used.map((stored) => ({ ...sheetOf(stored, book, formatValue), range }));
  const what = label === undefined ? 'every visible sheet of the workbook' : `the sheet ${show(chosen[0].name)}`;
  throw new GridrouteError('BAD_FORMAT', `${what} is empty`);
}

/** The only one of the sheets. Where there are several, the user must choose. */
export function onlySheet<Named extends { name: string }>(sheets: readonly Named[]): Named {
  const named = sheets.map((sheet) => ({ name: sheet.name, path: sheet.name, sheet }));
  return chooseSheet(named, undefined).sheet;
}

/** A sheet's name cannot hold a colon, so a range is never taken for one. */
function splitRange(wanted: string | number | undefined): { label?: string | number; range?: Range } {
  const parts = typeof wanted === 'string' ? SHEET_AND_RANGE.exec(wanted) : null;
  if (!parts) return { label: wanted };
  const [startCol, endCol] = [columnOf(parts[2]), columnOf(parts[4])].sort((a, b) => a - b);
  const [startRow, endRow] = [Number(parts[3]) - 1, Number(parts[5]) - 1].sort((a, b) => a - b);
  const range = { startRow, endRow, startCol, endCol };
  if (areaOf(range) > MAX_WORKBOOK_CELLS) throw pastLimit(`the range ${show(wanted)}`, MAX_WORKBOOK_CELLS, 'cells');
  return { label: parts[1], range };
}

function sheetOf(stored: StoredSheet, book: Workbook, format: Format): Sheet {
  const merges = (stored.merges ?? []).filter(
    (merge) => merge.startRow <= merge.endRow && merge.startCol <= merge.endCol,
  );
  const merged = merges.reduce((sum, merge) => sum + areaOf(merge), 0);
  const span = stored.rows.length * stored.rows[0].length;
  if (Math.max(merged, span) > MAX_WORKBOOK_CELLS)
    throw pastLimit('the used range of a sheet', MAX_WORKBOOK_CELLS, 'cells');
  const cellAt = (row: number, column: number): Cell | undefined => stored.cells?.get(`${row},${column}`);
  const dayZero = book.dateSystem === '1904' ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 31);
  const uncalculated: string[] = [];
  const textOf = (value: CellValue, row: number, column: number): string => {
    if (typeof value === 'string') return value.trim();
    if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
    if (value instanceof Date) return timeText(value.getTime(), dayZero);
    const { formula, style: { numFmt = '' } = {} } = cellAt(row, column) ?? {};
    if (typeof value === 'number') {
      return Number.isInteger(value) && PADDED_CODE.test(numFmt)
        ? format(value, numFmt).trim()
        : String(Number(value.toPrecision(15)));
    }
    if (formula === undefined) return '';
    uncalculated.push(cellName(row, column));
    return `=${formula}`;
  };
  const colours = new Map<object, string | undefined>();
  return {
    name: stored.name,
    rows: stored.rows.map((values, row) => values.map((value, column) => textOf(value, row, column))),
    merges,
    hiddenRows: [...(stored.rowDefs?.values() ?? [])].filter(({ hidden }) => hidden).length,
    hasConditionalFormats: (stored.conditionalRules?.length ?? 0) > 0,
    uncalculated,
    fillAt(row, column): string | undefined {
      const fill = cellAt(row, column)?.style?.fill;
      if (fill && !colours.has(fill)) colours.set(fill, colourOf(fill, book.themeColors));
      return fill && colours.get(fill);
    },
    hasBorderAt: (row, column) => Object.values(cellAt(row, column)?.style?.border ?? {}).some((side) => side?.style),
  };
}

/** A spreadsheet stores a time as a fraction of a day after its day zero. This gives 9:00, or 2026-12-25 09:00. */
function timeText(milliseconds: number, dayZero: number): string {
  if (Number.isNaN(milliseconds)) return '#NUM!';
  const seconds = Math.round((milliseconds - dayZero) / 1000);
  const [date, time] = new Date(dayZero + seconds * 1000).toISOString().split(/[T.]/);
  const clock = time.replace(/:00$/, '');
  if (seconds >= 0 && seconds < 7 * 86400) return `${Math.floor(seconds / 3600)}${clock.slice(2)}`;
  return clock === '00:00' ? date : `${date} ${clock}`;
}

/** The part of a sheet from one corner to the other, with each merged cell's value in all the cells that it covers. */
export function blockOf<Value>(
  { merges }: Sheet,
  range: Range,
  valueAt: (row: number, column: number) => Value,
): Value[][] {
  const { startRow, endRow, startCol, endCol } = range;
  const block = Array.from({ length: endRow - startRow + 1 }, (_, y) =>
    Array.from({ length: endCol - startCol + 1 }, (_, x) => valueAt(startRow + y, startCol + x)),
  );
  for (const merge of merges) {
    const value = valueAt(merge.startRow, merge.startCol);
    const [from, to] = [Math.max(merge.startCol, startCol), Math.min(merge.endCol, endCol)];
    for (let row = Math.max(merge.startRow, startRow); from <= to && row <= Math.min(merge.endRow, endRow); row++) {
      block[row - startRow].fill(value, from - startCol, to - startCol + 1);
    }
  }
  return block;
}

/** The note for formulas that have no result, as a program that is no spreadsheet writes them. */
export function formulaNotes({ uncalculated }: Sheet): string[] {
  if (uncalculated.length === 0) return [];
  const cells = `${uncalculated[0]}${uncalculated.length > 1 ? ` and ${uncalculated.length - 1} more` : ''}`;
  return [`Formulas were saved without their results (${cells}); open the workbook in a spreadsheet and save it.`];
}
