// Distance tables of which only one half is filled in, since each cost holds both ways.
import { looseNumber } from '../common/numbers.js';
import type { Row } from '../common/table.js';

type Half = 'lower' | 'upper';

export const isZero = (cell: string | undefined): boolean => looseNumber(cell ?? '') === 0;

/** Whether `test` holds for every cell on one side of the diagonal. */
function everyCell(rows: readonly Row[], half: Half, test: (cell: string) => boolean): boolean {
  return rows.every(({ cells }, i) =>
    (half === 'lower' ? cells.slice(0, i) : cells.slice(i + 1, rows.length)).every(test),
  );
}

const isEmpty = (cell: string): boolean => cell === '';

/** The half that holds all the costs, if the other is empty. */
function onlyHalf(rows: readonly Row[]): Half | undefined {
  const [lower, upper] = [everyCell(rows, 'lower', isEmpty), everyCell(rows, 'upper', isEmpty)];
  return lower === upper ? undefined : lower ? 'upper' : 'lower';
}

/** Empties a half that holds only what R and NumPy write for a missing value. */
export function clearMissingHalf(rows: Row[]): void {
  const isMissing = (cell: string): boolean => /^(nan?|#?n\/a)$/i.test(cell);
  const half = (['lower', 'upper'] as const).find((side) => rows.length > 2 && everyCell(rows, side, isMissing));
  for (const [i, row] of half ? rows.entries() : []) {
    row.cells = row.cells.map((cell, j) => ((half === 'lower' ? j < i : j > i) && isMissing(cell) ? '' : cell));
  }
}

/** Gives the rows of a triangle the empty cells that were not saved with them. */
export function alignTriangle(rows: Row[]): void {
  const size = rows.length;
  const isStaircase = (length: (row: number) => number): boolean =>
    rows.every(({ cells }, i) => cells.length === length(i));
  const isLower = isStaircase((i) => i + 1) || isStaircase((i) => i);
  if (!isLower && !isStaircase((i) => size - i)) return;
  for (const row of rows) {
    const padding = new Array(size - row.cells.length).fill('');
    row.cells = isLower ? [...row.cells, ...padding] : [...padding, ...row.cells];
  }
}

/** The half of a triangle whose edge holds costs. Then the diagonal was left out, and with it a row and a column. */
export function lacksDiagonal(rows: readonly Row[]): Half | undefined {
  const edge = rows.map(({ cells }, i) => looseNumber(cells[i]));
  return edge.every((cost) => cost > 0) && edge.some((cost) => cost < 9999) ? onlyHalf(rows) : undefined;
}

export function withDiagonal(rows: readonly Row[], half: Half, notes: string[]): Row[] {
  notes.push(`The table has no diagonal, so its ${rows.length} rows give the costs between ${rows.length + 1} places.`);
  const empty = { cells: [], line: rows[0].line };
  if (half === 'lower') return [empty, ...rows];
  return [...rows.map(({ cells, line }) => ({ cells: ['', ...cells], line })), empty];
}

/** What programs write into a half that was left empty, and what it means here. */
const FILLERS: readonly (readonly [string, (cell: string) => boolean])[] = [
  ['costs 0', isZero],
  ['is null, which means no path', (cell) => cell === 'null'],
];

/** Copies the costs of the only half into the other. A gap in that half is no path either way. */
export function mirrorHalf(rows: readonly Row[], costs: number[][], notes: string[]): void {
  const size = rows.length;
  const half = onlyHalf(rows);
  if (!half) {
    for (const [filler, isFiller] of FILLERS) {
      const [side, both] = (['lower', 'upper'] as const).filter((side) => size > 2 && everyCell(rows, side, isFiller));
      if (side && !both)
        notes.push(`The ${side} half of the table ${filler}; if it is meant to mirror the other, leave it empty.`);
    }
    return;
  }
  const other = half === 'lower' ? 'upper' : 'lower';
  if (size === 2 && rows[0].cells[0] === '') {
    notes.push(`The ${other} half of the table is empty, which means no path.`);
    return;
  }
  for (let i = 0; i < size; i++) {
    for (let j = 0; j < i; j++) costs[i][j] = costs[j][i] = half === 'lower' ? costs[i][j] : costs[j][i];
  }
  notes.push(`The ${other} half of the table is empty, so took each cost to hold both ways; - or inf means no path.`);
}
