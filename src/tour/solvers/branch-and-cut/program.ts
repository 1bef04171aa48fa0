/** A constraint in whole numbers: the sum of `weights[k] × x[columns[k]]` is `least`, or at least that. */
export interface Row {
  columns: Int32Array;
  weights: Int32Array;
  readonly least: number;
  readonly equality: boolean;
  /** For how many solutions in a row it has had room to spare. */
  idle: number;
}

/** The row with these weights by column. */
export function rowOf(dense: Int32Array, least: number, equality = false): Row {
  let length = 0;
  for (let column = 0; column < dense.length; column++) if (dense[column] !== 0) length++;
  const columns = new Int32Array(length);
  const weights = new Int32Array(length);
  for (let column = 0, k = 0; k < length; column++) {
    if (dense[column] === 0) continue;
    columns[k] = column;
    weights[k++] = dense[column];
  }
  return { columns, weights, least, equality, idle: 0 };
}

/** By how much a solution exceeds what a row asks for. */
export function surplus({ columns, weights, least }: Row, x: Float64Array): number {
  let sum = -least;
  for (let k = 0; k < columns.length; k++) sum += weights[k] * x[columns[k]];
  return sum;
}

/** Adds a multiple of a row's weights to a list by column. */
export function addMultiple({ columns, weights }: Row, factor: number, sums: Float64Array | Int32Array): void {
  for (let k = 0; k < columns.length; k++) sums[columns[k]] += factor * weights[k];
}

/**
 * The least that `costs · x` can be under some rows and bounds, from any multipliers by row: weak duality, in the safe
 * form of Neumaier and Shcherbina (2004). Poor multipliers give a weak bound, never a false one.
 * `reduced` holds the costs, and is left holding the reduced costs.
 */
export function dualBound(
  rows: readonly Row[],
  multipliers: Float64Array,
  reduced: Float64Array,
  box: { lower: Float64Array; upper: Float64Array },
): number {
  let bound = 0;
  let size = 0;
  rows.forEach((row, i) => {
    const multiplier = row.equality ? multipliers[i] : Math.max(0, multipliers[i]);
    if (multiplier !== 0) addMultiple(row, -multiplier, reduced);
    bound += multiplier * row.least;
    size += Math.abs(multiplier) * (1 + Math.abs(row.least));
  });
  for (let column = 0; column < reduced.length; column++) {
    const term = reduced[column] * (reduced[column] < 0 ? box.upper[column] : box.lower[column]);
    bound += term;
    size += Math.abs(term);
  }
  return Number.isFinite(bound) ? bound - 1e-12 * size : -Infinity;
}
