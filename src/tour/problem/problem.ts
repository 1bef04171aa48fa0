/** The costs between sites. Some may be unknown until they are asked for. */
export interface Costs {
  readonly size: number;
  /** Every cost, row by row, if all are known. */
  readonly matrix: Float64Array | null;
  /**
   * If they are known to exist: potentials by site such that `at(a, b) - at(b, a)` is
   * `potentials[b] - potentials[a]`, so that the direction of a tour matters only at its ends.
   */
  readonly potentials: Float64Array | null;
  /** The exact cost, or Infinity. */
  at(from: number, to: number): number;
  /** A lower bound on `at` that takes no search. */
  least(from: number, to: number): number;
  /** Quick lower bounds on `least` from a site. They are valid until the next call. */
  row(from: number): Float64Array;
  /** The work that the calls above have done since this was last asked. */
  takeWork(): number;
}

export class MatrixCosts implements Costs {
  readonly size: number;
  readonly matrix: Float64Array;
  readonly potentials: Float64Array | null;

  constructor(matrix: Float64Array, size: number, potentials: Float64Array | null = null) {
    this.size = size;
    this.potentials = potentials;
    this.matrix = matrix;
  }

  at(from: number, to: number): number {
    return this.matrix[from * this.size + to];
  }

  least(from: number, to: number): number {
    return this.matrix[from * this.size + to];
  }

  row(from: number): Float64Array {
    return this.matrix.subarray(from * this.size, (from + 1) * this.size);
  }

  takeWork(): number {
    return 0;
  }
}

/**
 * What every solver sees: a path from the first stop to the last, through one *site* of each stop between.
 *
 *     stop    0   1      2   3         The start and the end are stops of one site. An end that may be anywhere
 *     site    0   1 2 3  4   5         costs nothing to reach; the end of a closed tour is a copy of the start.
 *
 * A *tour* is a list of sites, one for each stop.
 */
export interface Problem {
  readonly costs: Costs;
  /** The number of stops, the start and the end included. */
  readonly count: number;
  /** By stop: its first site. One more entry closes the last stop's range. */
  readonly firstSite: Int32Array;
  readonly stopOf: Int32Array;
  /** By stop: the stops that must come before it, and after it. */
  readonly earlier: readonly number[][];
  readonly later: readonly number[][];
  /** Whether any stop must come before another. */
  readonly ordered: boolean;
  readonly closed: boolean;
  /** The cost of a cheap step. However much a tour costs, a saving of this size is never put down to rounding. */
  readonly unit: number;
}

export type Pair = readonly [number, number];

/** `sizes` counts the sites of each stop but the ends, and `before` holds indexes into it. */
export function createProblem(
  costs: Costs,
  sizes: number[],
  before: readonly Pair[],
  closed: boolean,
  unit: number = Number.MAX_VALUE,
): Problem {
  const all = [1, ...sizes, 1];
  const firstSite = new Int32Array(all.length + 1);
  const stopOf = new Int32Array(costs.size);
  all.forEach((size, stop) => {
    firstSite[stop + 1] = firstSite[stop] + size;
    stopOf.fill(stop, firstSite[stop], firstSite[stop + 1]);
  });
  const earlier = all.map((): number[] => []);
  const later = all.map((): number[] => []);
  for (const [first, second] of before) {
    later[first + 1].push(second + 1);
    earlier[second + 1].push(first + 1);
  }
  return { costs, count: all.length, firstSite, stopOf, earlier, later, ordered: before.length > 0, closed, unit };
}

export function tourCost(costs: Costs, tour: ArrayLike<number>): number {
  let cost = 0;
  for (let i = 1; i < tour.length; i++) cost += costs.at(tour[i - 1], tour[i]);
  return cost;
}
