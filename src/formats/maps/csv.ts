// CSV and TSV maps: one value to a cell, perhaps with a title, labels or margins that a spreadsheet put around them.
import { show } from '../../core/errors.js';
import type { Grid } from '../../grid/grid.js';
import type { TextRow } from '../../map/markers.js';
import { checkSize } from '../../map/terrain.js';
import { errorAt } from '../common/faults.js';
import { isNumeric } from '../common/numbers.js';
import { forEachRow, inCell, separatorOf } from '../common/table.js';
import type { MapOptions } from '../types.js';
import type { ReadContext } from './reader.js';
import { BLANK, gridFromValues, rowPacker } from './values.js';

interface MapRow {
  cells: TextRow;
  line: number;
  /** The first cell that holds anything, and the one after the last. Equal in an empty row. */
  start: number;
  end: number;
}

const isFilled = ({ start, end }: MapRow): boolean => start < end;

const isWord = (cell: string): boolean => /\p{L}/u.test(cell) && [...cell.slice(0, 3)].length > 1 && !isNumeric(cell);

export async function readCsvMap(text: string, context: ReadContext): Promise<Grid> {
  const separator = separatorOf(text);
  const all = withoutTitles(await readRows(text, separator), context.notes);
  const { rows: body, left: labels } = withoutLabels(all, context);
  const { rows, left, right } = withoutMargins(body, labels);
  const width = right(rows[0]) - left;
  const odd = rows.find((row) => right(row) - left !== width);
  if (odd) {
    const message = `this row has ${right(odd) - left} cells, but line ${rows[0].line} has ${width}`;
    throw errorAt('RAGGED_ROWS', message, odd.line, Math.min(right(odd), left + width) + 1);
  }
  const margin = rows[0].cells.length - labels - width;
  if (margin > 0) context.notes.push(`Left out the empty columns (${margin}) beside the map.`);
  const values = rows.map(({ cells }) => (cells.length === width ? cells : cells.slice(left, left + width)));
  return gridFromValues(
    { rows: values, separator, inCell: (x, y, read) => inCell(rows[y].line, left + x, read) },
    context,
  );
}

/** The rows of the file. A file without any is refused. */
async function readRows(text: string, separator: string): Promise<MapRow[]> {
  const pack = rowPacker();
  const rows: MapRow[] = [];
  await forEachRow(text, separator, ({ cells, line }) => {
    let [start, end] = [0, cells.length];
    while (end > 0 && cells[end - 1] === '') end--;
    while (start < end && cells[start] === '') start++;
    rows.push({ cells: pack(cells), line, start, end });
  });
  if (rows.length === 0) checkSize(0, 0);
  return rows;
}

/** A title is a short row of words, above rows that are longer and do not hold those words. */
function withoutTitles(rows: MapRow[], notes: string[]): MapRow[] {
  const filled = rows.filter(isFilled);
  const widest = filled.reduce((most, { start, end }) => Math.max(most, end - start), 0);
  const isTitle = ({ cells, start, end }: MapRow): boolean => {
    const isProse = isWord(cells[start]) && (end - start === 1 || /\s|:$/.test(cells[start]));
    return isProse && end - start < widest && !filled.slice(5, 50).some((row) => row.cells.includes(cells[start]));
  };
  let count = 0;
  while (count < Math.min(5, filled.length - 1) && isTitle(filled[count])) count++;
  if (count === 0) return rows;
  for (const { cells, start } of filled.slice(0, count)) notes.push(`Took ${show(cells[start])} for a title.`);
  return rows.slice(rows.indexOf(filled[count - 1]) + 1);
}

/** Whether labels count up from 0 or 1. */
function counts(labels: readonly string[]): boolean {
  return /^[01]$/.test(labels[0]) && labels.every((label, i) => label === String(Number(labels[0]) + i));
}

/** Whether a first row labels the columns: with words, with A, B, C, or by counting. `below` are values under it. */
function areLabels(labels: string[], below: Set<string>, { walls, costs, digits }: MapOptions): boolean {
  const numbers = [...below].filter(isNumeric).length;
  if (labels.every((label) => isWord(label) && !below.has(label)))
    return [...below].filter(isWord).length * 2 < below.size;
  if (labels.slice(0, 26).every((label, i) => label === String.fromCharCode(65 + i))) {
    return labels.length > 7 || (labels.length > 2 && numbers === below.size);
  }
  // A short row such as 0,1,2 may be cells and not labels, if a legend gives those numbers a meaning.
  const least = walls === undefined && costs === undefined && !digits ? 3 : 8;
  return (
    labels.length >= least && labels[0] === '0' && counts(labels) && [...below].every((value) => /^[01]$/.test(value))
  );
}

/** Drops a header of column labels and a first column of row numbers, as data frames write them. */
function withoutLabels(rows: MapRow[], { options, notes }: ReadContext): { rows: MapRow[]; left: number } {
  const [top, ...body] = rows.filter(isFilled);
  if (body.length === 0) return { rows, left: 0 };
  const labels = [...top.cells.slice(top.start, top.end)];
  if (labels.length < 2 || new Set(labels).size < labels.length) return { rows, left: 0 };
  const hasCorner = top.start === body[0].start + 1 && counts(body.map(({ cells }) => cells[top.start - 1]));
  const below = new Set(body.slice(0, 50).flatMap(({ cells }) => [...cells.slice(top.start, top.start + 200)]));
  below.delete(BLANK);
  if (!(hasCorner && counts(labels)) && !areLabels(labels, below, options)) return { rows, left: 0 };
  notes.push(`Took line ${top.line} for column labels${hasCorner ? ', and the first column for row numbers' : ''}.`);
  return { rows: rows.slice(rows.indexOf(top) + 1), left: hasCorner ? top.start : 0 };
}

/**
 * Where every cell of the map holds a value, empty rows and columns are margins. Where some are empty, emptiness is a
 * kind of ground, and every cell counts. Returns the rows, their first column, and where each of them ends.
 */
function withoutMargins(
  rows: MapRow[],
  labels: number,
): { rows: MapRow[]; left: number; right: (row: MapRow) => number } {
  const filled = rows.filter(isFilled);
  const left = Math.max(labels, filled[0]?.start ?? 0);
  const isSolid = ({ cells, start, end }: MapRow): boolean =>
    Math.max(start, labels) === left && !cells.slice(left, end).includes(BLANK);
  const endsAlike =
    filled.every(({ end }) => end === filled[0].end) ||
    filled.some(({ cells }) => cells.length !== filled[0].cells.length);
  // A block of walls on empty ground also has no gaps. To count as the whole map, it needs numbers or varied values.
  const first = filled[0]?.cells[left];
  const isVaried =
    first !== undefined &&
    (isNumeric(first) || filled.some(({ cells, end }) => [...cells.slice(left, end)].some((cell) => cell !== first)));
  const fillsMost = filled.length > 0 && (filled[0].end - left) * 2 >= filled[0].cells.length - labels;
  if (endsAlike && isVaried && fillsMost && filled.every(isSolid))
    return { rows: filled, left, right: ({ end }) => end };
  return { rows, left: labels, right: ({ cells }) => cells.length };
}
