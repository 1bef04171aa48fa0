import { GridrouteError, show } from '../../core/errors.js';
import { MAX_COST } from '../../core/limits.js';
import { checkLimit, MAX_STOPS } from '../limits.js';
import { MatrixCosts } from '../problem/problem.js';
import type { CostMatrix } from '../types.js';

const badMatrix = (message: string): GridrouteError => new GridrouteError('BAD_MATRIX', message);

/** Checks that a user's matrix is square and within the limit, and returns its size. */
export function checkShape(rows: CostMatrix): number {
  if (!Array.isArray(rows)) throw badMatrix(`costs must be a list of rows, not ${show(rows)}`);
  const size = rows.length;
  if (size === 0) throw badMatrix('costs has no rows');
  checkLimit(size, MAX_STOPS, 'stops');
  for (let from = 0; from < size; from++) {
    const row: ArrayLike<unknown> = rows[from];
    if (typeof row !== 'object' || typeof row?.length !== 'number') {
      throw badMatrix(`row ${from} of costs must be a list of numbers, not ${show(row)}`);
    }
    if (row.length === size) continue;
    const fault = row.length < size ? `column ${row.length} is missing` : `column ${size} is one too many`;
    throw badMatrix(`costs must be square, ${size}×${size}, but in row ${from}, ${fault}`);
  }
  return size;
}

export function checkEntry(cost: unknown, from: number, to: number): number {
  if (cost === null || cost === Infinity) return Infinity;
  // Adding 0 turns -0 into 0.
  if (typeof cost === 'number' && cost >= 0 && cost <= MAX_COST) return cost + 0;
  const wanted = `a number from 0 to ${MAX_COST}, or Infinity or null for no direct way`;
  throw badMatrix(`costs[${from}][${to}] (row ${from}, column ${to}) must be ${wanted}, not ${show(cost)}`);
}

/** Checks every entry, and copies them in the order of `indexes`, the index of each site. A site of -1 is anywhere. */
export function copyCosts(rows: CostMatrix, indexes: readonly number[]): MatrixCosts {
  const size = indexes.length;
  const matrix = new Float64Array(size * size);
  const siteOf = new Int32Array(rows.length);
  for (let site = size - 1; site >= 0; site--) if (indexes[site] >= 0) siteOf[indexes[site]] = site;
  const closed = indexes[0] === indexes[size - 1];
  for (let from = 0; from < rows.length; from++) {
    const row = rows[from];
    const first = siteOf[from] * size;
    for (let to = 0; to < row.length; to++) if (to !== from) matrix[first + siteOf[to]] = checkEntry(row[to], from, to);
    if (closed) matrix[first + size - 1] = matrix[first];
  }
  return new MatrixCosts(matrix, size);
}

/** `Problem.unit` for a matrix: 1 if its entries are whole, and otherwise the median of each row's least positive entry. */
export function unitOf({ matrix, size }: MatrixCosts): number {
  let whole = 0;
  while (whole < matrix.length && matrix[whole] === Math.floor(matrix[whole])) whole++;
  if (whole === matrix.length) return 1;
  const least = new Float64Array(size - 1).fill(Number.MAX_VALUE);
  for (let from = 0, at = 0; from < size - 1; from++) {
    for (let to = 0; to < size; to++, at++) if (matrix[at] > 0 && matrix[at] < least[from]) least[from] = matrix[at];
  }
  return least.sort()[least.length >> 1];
}
