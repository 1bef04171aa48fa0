// The rows of a list, whether it is a text table or a sheet of a workbook.
import { GridrouteError, show } from '../../core/errors.js';
import { checkData, toText } from '../common/decode.js';
import { badFormat } from '../common/faults.js';
import { filledCount, forEachRow, type Row, separatorOf } from '../common/table.js';
import type { FileData } from '../types.js';
import { isWorkbook } from '../workbook/signature.js';

export interface ListTable {
  /** Those that hold anything. In a sheet, a row's line is its number. */
  rows: Row[];
  separator: string;
  /** Whether it is a sheet, whose numbers have a decimal point whatever its text has. */
  isSheet: boolean;
  notes: string[];
}

export interface ListKind {
  /** For errors, such as "a stop list". */
  title: string;
  /** A header to suggest. */
  header: string;
  /** Of several sheets, the only one whose rows fit is read. */
  fits(rows: Row[]): boolean;
}

export async function readListTable(
  data: FileData,
  sheet: string | number | undefined,
  kind: ListKind,
): Promise<ListTable> {
  const content = checkData(data);
  if (isWorkbook(content)) return readSheet(content, sheet, kind);
  if (sheet !== undefined)
    throw new GridrouteError('CONFLICTING_OPTIONS', 'this is not a workbook, so it has no sheet to choose');
  const text = toText(content);
  if (/^\s*(\[\s*[[{]|\{\s*")/.test(text)) {
    throw badFormat(`this is JSON, but ${kind.title} is a table, with a header such as ${kind.header}`);
  }
  const separator = separatorOf(text);
  const rows: Row[] = [];
  await forEachRow(text, separator, (row) => {
    if (filledCount(row.cells) > 0) rows.push(row);
  });
  return { rows, separator, isSheet: false, notes: [] };
}

async function readSheet(bytes: Uint8Array, wanted: string | number | undefined, kind: ListKind): Promise<ListTable> {
  const { blockOf, formulaNotes, onlySheet, readSheets } = await import('../workbook/sheets.js');
  const tables = (await readSheets(bytes, wanted)).map((sheet) => {
    const range = sheet.range ?? {
      startRow: 0,
      startCol: 0,
      endRow: sheet.rows.length - 1,
      endCol: sheet.rows[0].length - 1,
    };
    // A value merged down a column belongs to each of those rows. One merged across a row, as a title is, stays one.
    const merges = sheet.merges.map((merge) => ({ ...merge, endCol: merge.startCol }));
    const rows = blockOf({ ...sheet, merges }, range, (row, column) => sheet.rows[row]?.[column] ?? '')
      .map((cells, y) => ({ cells, line: range.startRow + y + 1 }))
      .filter(({ cells }) => filledCount(cells) > 0);
    return { name: sheet.name, sheet, rows };
  });
  const fitting = tables.filter(({ rows }) => kind.fits(rows));
  const { sheet, rows } = onlySheet(fitting.length > 0 ? fitting : tables);
  const notes = formulaNotes(sheet);
  if (tables.length > 1) notes.push(`Read the sheet ${show(sheet.name)}.`);
  if (sheet.hiddenRows > 0) notes.push(`Rows that are hidden or filtered out (${sheet.hiddenRows}) are read too.`);
  return { rows, separator: ',', isSheet: true, notes };
}
