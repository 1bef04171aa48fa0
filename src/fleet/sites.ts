import type { Task } from '../core/job.js';

/** The costs among some places. A site is an index into `places`, and site 0 is the depot. */
export interface SiteCosts {
  readonly places: readonly number[];
  /** Row by row, with 0 on the diagonal. */
  readonly matrix: Float64Array;
}

/** The sites in a chain from the depot, each followed by the nearest that is left. */
function* nearestChain({ places, matrix }: SiteCosts): Task<Int32Array> {
  const size = places.length;
  const chain = Int32Array.from(places, (_, site) => site);
  for (let done = 1; done < size; done++) {
    const row = chain[done - 1] * size;
    let nearest = done;
    for (let i = done + 1; i < size; i++) if (matrix[row + chain[i]] < matrix[row + chain[nearest]]) nearest = i;
    [chain[done], chain[nearest]] = [chain[nearest], chain[done]];
    yield (size - done) >> 1;
  }
  return chain;
}

/**
 * Renumbers the sites so that close ones have close numbers, and the entries that a search reads together share lines
 * of the processor's cache. The matrix is rearranged in place.
 */
export function* clusterSites(costs: SiteCosts): Task<SiteCosts> {
  const { places, matrix } = costs;
  const size = places.length;
  const source = yield* nearestChain(costs);
  const isMoved = new Uint8Array(size);
  for (let first = 0; first < size; first++) {
    if (isMoved[first]) continue;
    // Each row of a cycle is overwritten just after it is read, except the first.
    const firstRow = matrix.slice(first * size, (first + 1) * size);
    for (let site = first; !isMoved[site]; site = source[site]) {
      const row = source[site] === first ? firstRow : matrix.subarray(source[site] * size, (source[site] + 1) * size);
      for (let to = 0; to < size; to++) matrix[site * size + to] = row[source[to]];
      isMoved[site] = 1;
      yield size >> 1;
    }
  }
  return { places: Array.from(source, (site) => places[site]), matrix };
}
