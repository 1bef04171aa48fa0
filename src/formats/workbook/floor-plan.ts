// A map from a sheet: a table of values, or a floor plan drawn with fills and merged cells.
import { GridrouteError, show } from '../../core/errors.js';
import type { Grid } from '../../grid/grid.js';
import { listed } from '../common/faults.js';
import { inCell } from '../common/table.js';
import { readCsvMap } from '../maps/csv.js';
import type { ReadContext } from '../maps/reader.js';
import { gridFromValues, rowPacker } from '../maps/values.js';
import { asCsv } from './as-csv.js';
import { colourName, colourTest } from './colours.js';
import { blockOf, cellName, formulaNotes, onlySheet, type Range, readSheets, type Sheet } from './sheets.js';

type Fills = (string | undefined)[][];

/** Titles are looked for in this many rows. */
const TITLE_ROWS = 8;

export async function readFloorPlan(bytes: Uint8Array, context: ReadContext): Promise<Grid> {
  const { options, notes } = context;
  const wanted = [options.wallFill ?? []].flat().map((name) => ({ name, test: colourTest(name) }));
  const sheet = onlySheet(await readSheets(bytes, options.sheet));
  notes.push(...formulaNotes(sheet));
  const used = usedRange(sheet);
  const { titleRows } = options;
  if (titleRows && sheet.range) {
    throw new GridrouteError(
      'CONFLICTING_OPTIONS',
      'a range in `sheet` says where the map starts, so it takes no `titleRows`',
    );
  }
  if (titleRows && titleRows > used.endRow)
    throw new GridrouteError('BAD_ARGUMENT', '`titleRows` leaves no row of the sheet');
  const range = sheet.range ?? usedRange(sheet, titleRows ?? countTitleRows(sheet, used));
  const textAt = (row: number, column: number): string => sheet.rows[row]?.[column] ?? '';
  const values = blockOf(sheet, range, textAt);
  const fills = blockOf(sheet, range, sheet.fillAt);
  const colours = countColours(fills);
  const unused = wanted.find(({ test }) => ![...colours.keys()].some(test));
  if (unused) throw noSuchFill(unused.name, colours, sheet);
  if (wanted.length === 0) noteFills(colours, context);
  else if (sheet.hasConditionalFormats) notes.push('Colours that come from conditional formatting are not read.');

  // A plain table of values reads as its CSV does, without the labels and the margins around it.
  if (wanted.length === 0 && !sheet.range && sheet.merges.length === 0)
    return readCsvMap(asCsv(blockOf(sheet, used, textAt)), context);

  const titles =
    sheet.range || titleRows
      ? []
      : sheet.rows.slice(0, range.startRow).flatMap((row) => row.find((text) => text) ?? []);
  for (const title of titles) notes.push(`Took ${show(title)} for a title.`);
  const [first, last] = [cellName(range.startRow, range.startCol), cellName(range.endRow, range.endCol)];
  notes.push(`The map is ${first}:${last} of the sheet ${show(sheet.name)}, so ${first} is the cell 0,0.`);
  const walls = new Set([...colours.keys()].filter((colour) => wanted.some(({ test }) => test(colour))));
  return gridFromValues(
    {
      rows: values.map(rowPacker()),
      separator: ',',
      inCell: (x, y, read) => inCell(range.startRow + y + 1, range.startCol + x, read),
      isWall: (x, y) => walls.has(fills[y][x] ?? ''),
    },
    context,
  );
}

/** From column A of the row `top` to the last cell that shows anything: a value, a fill, a border or a merge. */
function usedRange(sheet: Sheet, top = 0): Range {
  const range = { startRow: top, startCol: 0, endRow: top, endCol: 0 };
  const include = (row: number, column: number): void => {
    range.endRow = Math.max(range.endRow, row);
    range.endCol = Math.max(range.endCol, column);
  };
  for (const [row, texts] of sheet.rows.entries()) {
    if (row < top) continue;
    for (let column = texts.length - 1; column >= 0 && (row > range.endRow || column > range.endCol); column--) {
      if (texts[column] || sheet.fillAt(row, column) || sheet.hasBorderAt(row, column)) include(row, column);
    }
  }
  // A merge past the stored cells holds nothing.
  for (const { startRow, startCol, endRow, endCol } of sheet.merges) {
    if (startRow >= top && startRow <= range.endRow && startCol <= range.endCol) include(endRow, endCol);
  }
  return range;
}

/** A title stands above all that is drawn, and is a sentence, a caption such as "Scale:", or a heading set apart. */
function countTitleRows(sheet: Sheet, used: Range): number {
  const isColoured = (row: number, column: number): boolean =>
    colourName(sheet.fillAt(row, column) ?? 'FFFFFF') !== 'white';
  const isBare = (row: number): boolean =>
    (sheet.rows[row] ?? []).every((text, column) => !text && !isColoured(row, column));
  let count = 0;
  for (let row = 0; row < Math.min(TITLE_ROWS, used.endRow); row++) {
    if (row < count || isBare(row)) continue;
    const texts = (sheet.rows[row] ?? []).filter((text) => text);
    const column = sheet.rows[row]?.indexOf(texts[0]) ?? -1;
    if (column < 0 || texts.length > 3) break;
    const merge = sheet.merges.find(({ startRow, startCol }) => startRow === row && startCol === column);
    const next = (merge?.endRow ?? row) + 1;
    const isProse = /\p{L}{3}/u.test(texts[0]) && /:(\s|$)|\s\S+\s/.test(texts[0]);
    const isHeading = texts.length === 1 && row < 2 && column < 2 && /\p{Ll}{3}/u.test(texts[0]) && isBare(next);
    // A colour elsewhere in the row is a wall, unless the row is a banner in the title's own colour.
    const isBesideWalls = sheet.rows[row].some(
      (_, at) => isColoured(row, at) && sheet.fillAt(row, at) !== sheet.fillAt(row, column),
    );
    if (!(isProse || isHeading) || isBesideWalls || next > used.endRow) break;
    count = next;
  }
  return count;
}

function countColours(fills: Fills): Map<string, number> {
  const counts = new Map<string, number>();
  for (const row of fills) for (const colour of row) if (colour) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  return counts;
}

function describe(colours: Iterable<[string, number]>): string {
  const commonest = [...colours].sort((a, b) => b[1] - a[1]);
  return listed(commonest.map(([colour, count]) => `${colour} (${colourName(colour)}, ${count})`)).replaceAll('"', '');
}

function noSuchFill(name: string, colours: Map<string, number>, { hasConditionalFormats }: Sheet): GridrouteError {
  const found = colours.size > 0 ? `the fills are ${describe(colours)}` : 'no cell has a fill of its own';
  const hint = hasConditionalFormats
    ? '; colours from conditional formatting are not read, so use `wallsMatching`'
    : '';
  return new GridrouteError('BAD_ARGUMENT', `\`wallFill\` ${show(name)} matches no cell: ${found}${hint}`);
}

function noteFills(colours: Map<string, number>, { notes }: ReadContext): void {
  const shown = [...colours].filter(([colour]) => colourName(colour) !== 'white');
  if (shown.length > 0) notes.push(`Cells are filled with ${describe(shown)}; \`wallFill\` makes such cells walls.`);
}
