// CSV and TSV maps: one value to a cell, perhaps with a title, labels or margins that a spreadsheet put around them.
import type { Grid } from '../../grid/grid.js';
import { checkSize } from '../../map/terrain.js';
import { errorAt } from '../common/faults.js';
import { isNumeric } from '../common/numbers.js';
import { forEachRow, inCell, type Row, separatorOf, skipRows } from '../common/table.js';
import type { ReadContext } from './reader.js';
import { isFilled, type MapRow, withoutLabels } from './table-labels.js';
import { BLANK, gridFromValues, rowPacker } from './values.js';

export async function readCsvMap(text: string, context: ReadContext): Promise<Grid> {
  const { options } = context;
  const { rest, lines } = skipRows(text, options.titleRows);
  const separator = separatorOf(rest);
  const pack = rowPacker();
  const rows: MapRow[] = [];
  await forEachRow(text, separator, (row) => rows.push(mapRowOf(row, pack)));
  return gridFromTable(rows, separator, { ...context, options: { ...options, titleRows: options.titleRows && lines } });
}

function mapRowOf({ cells, line }: Row, pack: ReturnType<typeof rowPacker>): MapRow {
  let [start, end] = [0, cells.length];
  while (end > 0 && cells[end - 1] === '') end--;
  while (start < end && cells[start] === '') start++;
  return { cells: pack(cells), line, start, end };
}

/** The map in a table. `titleRows` is compared with the `line` of each row. */
function gridFromTable(table: MapRow[], separator: string, context: ReadContext): Grid {
  const { rows: body, left: labels } = withoutLabels(table, context);
  if (body.length === 0) checkSize(0, 0);
  // Around and between racks, empty rows and columns are aisles.
  const { rows, left, right } = context.isWallLabel
    ? { rows: body, left: labels, right: ({ cells }: MapRow): number => cells.length }
    : withoutMargins(body, labels);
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
