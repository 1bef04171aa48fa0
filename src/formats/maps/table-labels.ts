// What a spreadsheet or a data frame puts above and beside a map: titles, column labels and row labels.
import { show } from '../../core/errors.js';
import type { TextRow } from '../../map/markers.js';
import { errorAt } from '../common/faults.js';
import { isNumeric } from '../common/numbers.js';
import type { MapOptions } from '../types.js';
import { TITLE_ROWS_HINT, wallList } from './legend.js';
import type { ReadContext } from './reader.js';
import { SIZE_LINE, sizeNote, statesHeight } from './text-rows.js';
import { BLANK, isDefaultWall } from './values.js';

export interface MapRow {
  cells: TextRow;
  line: number;
  /** The first cell that holds anything, and the one after the last. Equal in an empty row. */
  start: number;
  end: number;
}

/** The rows of the map itself, and the number of columns on their left that hold labels. */
interface Body {
  rows: MapRow[];
  left: number;
}

/** What a data frame calls its column of row labels. */
const INDEX_HEADING = /^(unnamed: 0|index|id|row|rowname|y|y[\\/]x)$/i;

export const isFilled = ({ start, end }: MapRow): boolean => start < end;

const valuesOf = ({ cells, start, end }: MapRow): string[] => [...cells.slice(start, end)];

const isWord = (cell: string): boolean => /\p{L}/u.test(cell) && [...cell.slice(0, 3)].length > 1 && !isNumeric(cell);

/** Whether labels count up from 0 or 1. */
function counts(labels: readonly string[]): boolean {
  return /^[01]$/.test(labels[0]) && labels.every((label, i) => label === String(Number(labels[0]) + i));
}

/** A sample of the values in some rows, from a column on. */
function sampleOf(rows: readonly MapRow[], left: number): Set<string> {
  const values = new Set(rows.slice(0, 50).flatMap(({ cells }) => [...cells.slice(left, left + 200)]));
  values.delete(BLANK);
  return values;
}

/** On a plan whose walls are found by their labels, a code such as DOCK or A-01 is a place and not a heading. */
function isPlaceCode(value: string, { wallsMatching }: MapOptions): boolean {
  return wallsMatching !== undefined && /^(?=.*\p{Lu})[^\s\p{Ll}]{2,12}$/u.test(value.slice(0, 13));
}

function isInLegend(value: string, { walls, costs = {} }: MapOptions): boolean {
  return Object.hasOwn(costs, value) || wallList(walls).includes(value);
}

/** Takes the titles and labels off a table: as `titleRows` says, or else by their looks, with a note. */
export function withoutLabels(rows: MapRow[], { options, notes }: ReadContext): Body {
  const { titleRows } = options;
  if (titleRows === undefined) {
    const earlier = notes.length;
    const body = withoutHeader(withoutTitles(withoutSize(rows, notes), options, notes), options, notes);
    if (notes.length > earlier) notes.push(TITLE_ROWS_HINT);
    return body;
  }
  const header = rows.filter((row) => row.line <= titleRows && isFilled(row)).pop();
  const body = rows.filter(({ line }) => line > titleRows);
  const side = header && body.some(isFilled) ? rowLabelsUnder(header, body.filter(isFilled)) : undefined;
  if (!side?.areNumbers) return { rows: body, left: 0 };
  notes.push('Took the first column for row numbers.');
  return { rows: body, left: side.left };
}

/** Drops the short rows of numbers above a map, if they give its height. */
function withoutSize(rows: MapRow[], notes: string[]): MapRow[] {
  const filled = rows.filter(isFilled);
  const lineOf = (row: MapRow): string => valuesOf(row).join(' ');
  const least = Math.min(...filled.slice(-2).map(({ start, end }) => end - start));
  // A row that is indented or counts up holds the labels of columns.
  const isHeader = (row: MapRow): boolean =>
    row.start > filled[filled.length - 1].start || (row.end - row.start > 1 && counts(valuesOf(row)));
  const isSize = (row: MapRow): boolean => row.end - row.start < least && SIZE_LINE.test(lineOf(row)) && !isHeader(row);
  const count = filled.findIndex((row, i) => i > 4 || !isSize(row));
  const sizes = filled.slice(0, Math.max(0, count)).map(lineOf);
  if (!statesHeight(sizes, filled.length - count) || filled.slice(count).some(({ end }) => end !== filled[count].end))
    return rows;
  notes.push(sizeNote(sizes));
  return rows.slice(rows.indexOf(filled[count]));
}

/** A title is a comment, or a short row of words above rows that are longer and do not hold those words. */
function withoutTitles(rows: MapRow[], options: MapOptions, notes: string[]): MapRow[] {
  const filled = rows.filter(isFilled);
  const widest = filled.reduce((most, { start, end }) => Math.max(most, end - start), 0);
  const last = filled[filled.length - 1];
  let count = 0;
  for (; count < Math.min(5, filled.length - 1); count++) {
    const [row, below] = [filled[count], filled.slice(count + 1, count + 51)];
    const first = row.cells[row.start];
    if (isInLegend(first, options) || isPlaceCode(first, options)) break;
    if (!isComment(row, below)) {
      const isProse = isWord(first) && (row.end - row.start === 1 || /\s|:$/.test(first));
      if (!isProse || row.end - row.start >= widest || filled.slice(5, 50).some(({ cells }) => cells.includes(first)))
        break;
      if (row.cells.length === last.cells.length && standsOnGround(row, below)) {
        notes.push(`Took ${show(first)} on line ${row.line} for a cell of the map, not for a title.`);
        break;
      }
    }
    notes.push(`Took ${show(first)} for a title.`);
  }
  return count === 0 ? rows : rows.slice(rows.indexOf(filled[count - 1]) + 1);
}

/** NumPy starts its header with #. Between spaces that is a cell of its own, in a row of words or of another length. */
function isComment({ cells }: MapRow, below: readonly MapRow[]): boolean {
  const last = below[below.length - 1];
  const isUnlike =
    cells.length !== last.cells.length || [...cells.slice(1)].every((cell) => isWord(cell) && !isDefaultWall(cell));
  const isMarked = cells[0] === '#' ? isUnlike : /^#\s*[\p{L}\d]/u.test(cells[0]);
  const isError = /^#(DIV\/0!|N\/A|[A-Z]+[!?])$/.test(cells[0]);
  return (
    isMarked &&
    !isError &&
    valuesOf(last).slice(0, 200).every(isNumeric) &&
    [...cells].some((cell) => /[^#01 ]/.test(cell))
  );
}

/** Where empty cells are ground, words are a label on that ground, unless they sit where a title would. */
function standsOnGround(row: MapRow, below: readonly MapRow[]): boolean {
  const body = below.slice(Math.min(below.length - 1, Math.max(1, below.length >> 2)));
  const left = Math.min(...below.map(({ start }) => start));
  const right = Math.max(...body.map(({ end }) => end));
  const isSparse = body.some((other) => other.start > left || other.end < right || valuesOf(other).includes(BLANK));
  const isHeading = /\s/.test(row.cells[row.start]) && below[0].line > row.line + 1;
  return isSparse && (valuesOf(row).includes(BLANK) || (row.start > left && !isHeading));
}

/**
 * The column of row labels, if the header leaves room for one: it has an empty corner, no corner at all as R writes
 * it, or a corner that names the index. `from` is where the column labels start in the header.
 */
function rowLabelsUnder(top: MapRow, body: MapRow[]): { left: number; from: number; areNumbers: boolean } | undefined {
  const { start } = body[0];
  const isNamed = top.start === start && INDEX_HEADING.test(top.cells[start]);
  const lacksCorner = top.start === start && !isNamed && body.every(({ end }) => end === top.end + 1);
  if (!isNamed && !lacksCorner && top.start !== start + 1) return undefined;
  const labels = body.map(({ cells }) => cells[start]);
  if (labels.includes(BLANK) || new Set(labels).size < labels.length) return undefined;
  return { left: start + 1, from: lacksCorner ? start : start + 1, areNumbers: counts(labels) };
}

/** Whether a first row labels the columns: with words, with letters, or by counting. `below` are values under it. */
function areLabels(labels: string[], below: Set<string>, options: MapOptions): boolean {
  if (labels.every((label) => isWord(label) && !below.has(label)))
    return [...below].filter(isWord).length * 2 < below.size;
  if (labels.length > 7 && labels.slice(0, 26).every((label, i) => label === String.fromCharCode(65 + i))) return true;
  if (labels.every((label) => /^\p{L}/u.test(label) && !isInLegend(label, options))) {
    const areMarkers = labels.includes('S') && labels.some((label) => /^[FGE]$/.test(label)) && labels.length < 4;
    return labels.length > 2 && !areMarkers && [...below].every(isNumeric);
  }
  if (labels[0] !== '0' || !counts(labels)) return false;
  // The ids of tiles may count on from row to row.
  if (labels.length >= 8) return !below.has(String(labels.length)) || !below.has(String(2 * labels.length - 1));
  // A short row such as 0,1,2 may be cells, if a legend gives those numbers a meaning.
  const hasLegend = options.walls !== undefined || options.costs !== undefined || options.digits;
  return labels.length >= 3 && !hasLegend && [...below].every((value) => /^[01]$/.test(value));
}

/** Drops a header of column labels and a first column of row labels, as data frames write them. */
function withoutHeader(rows: MapRow[], options: MapOptions, notes: string[]): Body {
  const [top, ...body] = rows.filter(isFilled);
  const whole = { rows, left: 0 };
  if (body.length === 0 || top.end - top.start < 2 || new Set(valuesOf(top)).size < top.end - top.start) return whole;
  checkNotRecords(top, body);
  if (valuesOf(top).every((value) => isPlaceCode(value, options))) return whole;
  const side = rowLabelsUnder(top, body);
  const labels = [...top.cells.slice(side?.from ?? top.start, top.end)];
  const below = sampleOf(body, side?.left ?? top.start);
  if (!(side?.areNumbers && counts(labels)) && !areLabels(labels, below, options)) {
    const isUnlike = !labels.some(isNumeric) && [...below].every(isNumeric);
    if (isUnlike || (labels.length > 2 && counts(labels)))
      notes.push(`Took line ${top.line} for cells, not for labels.`);
    return whole;
  }
  const hasSide = side && (side.areNumbers || [...below].every(isNumeric));
  const beside = hasSide ? `, and the first column for row ${side.areNumbers ? 'numbers' : 'labels'}` : '';
  notes.push(`Took line ${top.line} for column labels${beside}.`);
  return { rows: rows.slice(rows.indexOf(top) + 1), left: hasSide ? side.left : 0 };
}

/** Refuses a table with a row for each cell. Read as a picture of the map, it would give answers without meaning. */
function checkNotRecords(top: MapRow, body: readonly MapRow[]): void {
  const headings = valuesOf(top).map((heading) => heading.toLowerCase());
  if (body.length < 4 || !headings.every((heading) => /^\p{L}/u.test(heading))) return;
  const axes = [/^(x|col|column)$/, /^(y|row)$/].map((axis) => headings.findIndex((heading) => axis.test(heading)));
  const columns = axes.includes(-1) ? [0] : axes;
  const places = body.slice(0, 50).map(({ cells }) => columns.map((at) => cells[top.start + at]).join());
  if (new Set(places).size < places.length || !places.every((place) => /^[([]?\d+, ?\d+[)\]]?$/.test(place))) return;
  if (axes.includes(-1) && places.some(isNumeric)) return;
  const message = 'this table lists places, one to a row, but a map has a row of values for each row of cells';
  throw errorAt('AMBIGUOUS', `${message}; if it is a map, give \`titleRows\``, top.line);
}
