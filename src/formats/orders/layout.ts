// The header of a list whose places are labels or coordinates, and the cells that each of its rows names.
import { badArgument } from '../../core/check.js';
import { GridrouteError, show } from '../../core/errors.js';
import type { Grid } from '../../grid/grid.js';
import type { Cell } from '../../topology/cell.js';
import { errorAt, listed } from '../common/faults.js';
import { NumberReader } from '../common/numbers.js';
import { filledCount, inCell, type Row } from '../common/table.js';
import { frameOf } from '../frame.js';
import { cellIn, checkHeader, checkWidth, findColumns, headingKey } from '../lists/columns.js';
import type { ListTable } from '../lists/list-table.js';
import { placeFrom } from '../lists/query-places.js';
import type { ListOptions } from '../lists/stop.js';
import type { FramedGrid } from '../types.js';
import type { Labels } from './labels.js';

const PLACE_HEADINGS =
  `bin binlocation bincode binid binno binnumber storagebin sourcebin picklocation pickface location
locationcode locationid storagelocation loc slot lagerplatz emplacement ubicación shelf rack place position address marker
label stop stopname name`.split(/\s/);

export const ORDER_HEADINGS: string[] =
  `orderid orderno ordernumber ordernr ordernum orderref orderreference order salesorder
salesorderno salesordernumber so sonumber auftrag auftragsnummer auftragsnr commande pedido shipmentid shipment deliveryno
delivery picklist picklistid ticket groupid groupname group`.split(/\s/);

const XY_HEADINGS = { x: ['x', 'col', 'column'], y: ['y', 'row'] };

/** A header is looked for in this many rows, and a column is judged by this many values. */
const SAMPLE = 50;

/** A row of sums, as "Total" or "SO-1000 Total". */
const SUMS = /(^|\s)(sub)?(totals?|sum|summe|gesamt|count):?$|^(sub)?total\b/i;

export interface Layout {
  header: Row;
  /** The column of labels, or those of x and y. */
  place: [number] | [number, number];
  /** The rows under the header. */
  rows: Row[];
}

export const COLUMN_OPTIONS = ['orderColumn', 'placeColumn', 'loadColumn', 'dueColumn'] as const;

/** Checks the options that choose a list's sheet and columns. */
export function checkListOptions(options: ListOptions & { loadColumn?: string; dueColumn?: string }): void {
  for (const name of COLUMN_OPTIONS) {
    const value = options[name];
    if (value !== undefined && (typeof value !== 'string' || value === '')) throw badArgument(name, 'a heading', value);
  }
  const { sheet = 0, metres } = options;
  if (typeof sheet !== 'string' && !(Number.isInteger(sheet) && sheet >= 0))
    throw badArgument('sheet', 'a name or a number', sheet);
  if (metres !== undefined) frameOf(metres);
}

/** Whether a row has one of the usual headings of a column of labels. */
export function namesPlaces({ cells }: Row): boolean {
  return cells.slice(0, 1000).some((cell) => PLACE_HEADINGS.includes(headingKey(cell)));
}

/** The column that an option names, in any letter case and with any punctuation. */
export function namedColumn({ cells }: Row, name: string): number | undefined {
  const exact = cells.indexOf(name.trim());
  const key = headingKey(name);
  const column = exact >= 0 || key === '' ? exact : cells.findIndex((cell) => headingKey(cell) === key);
  return column < 0 ? undefined : column;
}

export function noSuchColumn(header: Row, option: string, name: string): GridrouteError {
  const message = `\`${option}\` ${show(name)} is not a column; the columns are ${listed(header.cells.filter(Boolean), 30)}`;
  return errorAt('BAD_ARGUMENT', message, header.line);
}

/** The header is the first row that names a column of places. A column of the map's labels counts under any heading. */
export function findLayout(table: readonly Row[], labels: Labels, placeColumn: string | undefined): Layout | undefined {
  const known = (rows: readonly Row[], column: number): number =>
    rows.filter(({ cells }) => labels.spelling(cells[column] ?? '') !== undefined).length;
  const layoutAt = (index: number, place: Layout['place']): Layout => {
    const header = table[index];
    // Lists that were joined repeat their header.
    const rows = table.slice(index + 1).filter(({ cells }) => place.some((at) => cells[at] !== header.cells[at]));
    return { header, place, rows };
  };
  const candidates = table
    .slice(0, SAMPLE)
    .map((header, index) => ({ header, index, below: table.slice(index + 1, index + SAMPLE) }));
  for (const { header, index, below } of candidates) {
    // A caption such as "Location: Hall 1" above the header may start with a heading.
    if (below.slice(0, 5).some(({ cells }) => filledCount(cells) > 2 * filledCount(header.cells))) continue;
    if (placeColumn !== undefined) {
      const column = namedColumn(header, placeColumn);
      if (column === undefined) continue;
      return layoutAt(index, [column]);
    }
    const keys = header.cells.slice(0, 1000).map((cell) => (cell.endsWith(':') ? '' : headingKey(cell)));
    const usual = PLACE_HEADINGS.map((heading) => keys.indexOf(heading)).filter((column) => column >= 0);
    const { x, y } = findColumns(header, XY_HEADINGS);
    const best = usual.sort((a, b) => known(below, b) - known(below, a))[0];
    const isLabelled = best !== undefined && known(below, best) > 0;
    if (x !== undefined && y !== undefined && (!isLabelled || keys[x] === 'x')) return layoutAt(index, [x, y]);
    if (best !== undefined) return layoutAt(index, [best]);
  }
  if (placeColumn !== undefined) return undefined;
  for (const { header, index, below } of candidates) {
    // Small numbers and single letters are labels on many maps, and also quantities and classes in many lists.
    const holdsLabel = (at: number): boolean => below[0].cells[at]?.length > 2 && known([below[0]], at) > 0;
    const columns =
      below.length === 0
        ? []
        : header.cells.flatMap((_, at) => (holdsLabel(at) && known(below, at) * 2 > below.length ? [at] : []));
    if (columns.length === 1 && header.cells[columns[0]] && known([header], columns[0]) === 0)
      return layoutAt(index, [columns[0]]);
    if (columns.length > 0) break;
  }
  return undefined;
}

/** The error for a table in which `findLayout` finds nothing. */
export function noPlaces(table: readonly Row[], placeColumn: string | undefined): GridrouteError {
  if (table.length === 0) return new GridrouteError('BAD_FORMAT', 'the list is empty: it has not even a header');
  const header = table.slice(0, SAMPLE).reduce((a, b) => (filledCount(b.cells) > filledCount(a.cells) ? b : a));
  if (placeColumn !== undefined) return noSuchColumn(header, 'placeColumn', placeColumn);
  const found = listed(header.cells.filter(Boolean), 30);
  return errorAt(
    'BAD_FORMAT',
    `no column is called Bin, Location, or x and y; choose with \`placeColumn\` among ${found}`,
    header.line,
  );
}

/** A reader of the numbers in some columns. */
export function numbersOf({ separator, isSheet }: ListTable, rows: readonly Row[]): NumberReader {
  const numbers = new NumberReader(separator);
  if (!isSheet) for (const { cells } of rows) for (const cell of cells) numbers.learn(cell);
  return numbers;
}

export interface PlacedRow extends Row {
  /** As the map spells it. Absent where the row gives coordinates. */
  label?: string;
  place: Cell[];
}

/** The rows with their cells. Rows of units, sums and lone remarks are left out, with a note. */
export function placeRows(
  table: ListTable,
  { header, place, rows }: Layout,
  { grid, labels, metres }: { grid: Grid; labels: Labels; metres?: FramedGrid },
): PlacedRow[] {
  const [column, y] = place;
  checkHeader(header, { column, ...(y === undefined ? {} : { y }) }, metres);
  const numbers = numbersOf(
    table,
    rows.map(({ cells, line }) => ({ cells: place.map((at) => cells[at] ?? ''), line })),
  );
  const isKnown = ({ cells }: Row): boolean => labels.spelling(cells[column] ?? '') !== undefined;
  const isRemark = (row: Row): boolean => {
    if (y === undefined && isKnown(row)) return false;
    const texts = row.cells.filter(Boolean);
    const isUnits =
      row === rows[0] && !row.cells[column] && texts.every((text) => /^[([]?[\p{L}:%-]{1,5}[23³]?[)\]]?$/u.test(text));
    if (isUnits && rows.length > 1) return true;
    const isProse = texts.length === 1 && filledCount(header.cells) > 1 && /^#|\s\S+\s|:/.test(texts[0]);
    const where = row.cells[y ?? column] ?? '';
    return isProse || (SUMS.test(texts[0]) && (where === '' || where === texts[0]));
  };
  const remarks = new Set(rows.filter(isRemark));
  if (remarks.size > 0)
    table.notes.push(`Left out units, sums or remarks, on line ${listed([...remarks].map(({ line }) => line))}.`);
  const body = rows.filter((row) => !remarks.has(row));
  const onMap = (cell: Cell): Cell[] => {
    grid.costAt(cell);
    return [cell];
  };
  return body.map((row): PlacedRow => {
    checkWidth(row, header.cells.length);
    if (y !== undefined) {
      const cell = cellIn(row, column, y, numbers, metres);
      return { ...row, place: inCell(row.line, column, () => onMap(cell)) };
    }
    return inCell(row.line, column, () => {
      const text = row.cells[column] ?? '';
      const label = labels.spelling(text);
      if (label !== undefined) return { ...row, label, place: labels.cellsOf(label) };
      const given = placeFrom(text, header.cells[column], metres);
      if (typeof given !== 'string') return { ...row, place: onMap(given) };
      const others = body.filter((other) => other !== row && !isKnown(other)).map(({ line }) => line);
      throw labels.unknown(text, others.length > 0 ? `. Other unknown places are on line ${listed(others)}` : '');
    });
  });
}
