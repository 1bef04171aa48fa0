import { type Progress, SLICE, type Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import { Moves } from '../../movement/moves.js';
import { isReversible } from '../../movement/symmetry.js';
import { Flood } from '../../search/flood/flood.js';
import type { ComponentTables } from '../components/build.js';

/*
 * Landmarks (Goldberg and Harrelson, "Computing the Shortest Path: A* Search Meets Graph Theory", 2005): the cost
 * between every node and a few remote ones. They suit every movement. Each component has its own landmarks, one
 * in each column of the table, so islands cost nothing extra. O(columns × cells × log cells).
 */

export interface LandmarkTables {
  kind: 'landmarks';
  componentOf: Int32Array;
  /** An even number. */
  columns: number;
  /** At `node * columns + column`: a cost in units, rounded down and capped at `MAX_UNITS`, or `UNREACHED`. */
  table: Int32Array;
  /** A power of two. */
  unit: number;
  /** The units to take off a difference of two costs: 1 if any was rounded. */
  slack: number;
  /**
   * If the movement is reversible, every column holds costs from its landmark, and potentials give the costs to it.
   * Otherwise the columns alternate: from a landmark, then to one.
   */
  reversible: boolean;
  /** Set if the tables outlive edits (see changing.ts). Those have no `componentOf`. */
  changing?: boolean;
}

export const MAX_UNITS = 0x3fffffff;
export const UNREACHED = 0x7fffffff;

const MAX_COLUMNS = 12;
const MIN_COLUMNS = 2;
/** Large maps get fewer landmarks, to stay near this many entries. */
const MAX_ENTRIES = 70e6;

export function emptyLandmarks(movement: Movement, componentOf: Int32Array): LandmarkTables {
  const { size } = movement;
  const reversible = isReversible(movement);
  const columns = Math.max(MIN_COLUMNS, Math.min(MAX_COLUMNS, Math.floor(MAX_ENTRIES / size) & ~1));
  const table = new Int32Array(size * columns);
  return { kind: 'landmarks', componentOf, columns, table, unit: unitOf(movement), slack: 0, reversible };
}

export function* buildLandmarks(
  movement: Movement,
  { componentOf, firsts }: ComponentTables,
  progress: Progress,
): Task<LandmarkTables> {
  progress.phase = 'landmarks';
  progress.fraction = 0;
  const landmarks = firsts.slice();
  const tables = emptyLandmarks(movement, componentOf);
  const { columns, reversible } = tables;
  const flood = new Flood(movement);
  for (let column = 0; column < columns; column++) {
    flood.start(landmarks, reversible || column % 2 === 0 ? 'forward' : 'backward');
    while (!flood.run(SLICE)) yield SLICE;
    const farthest = new Int32Array(landmarks.length);
    for (let from = 0; from < movement.size; from += SLICE) {
      const to = Math.min(movement.size, from + SLICE);
      fillColumn(tables, column, flood.dist, from, to);
      pickFarthest(tables, column, from, to, landmarks, farthest);
      yield SLICE / 4;
    }
    progress.fraction = (column + 1) / columns;
  }
  return tables;
}

/**
 * A unit in which the longest likely path fits the table; a longer one is capped, which only weakens its bounds. The
 * unit stays far below the cheapest step, because coarser bounds would make the search reopen many nodes.
 */
function unitOf(movement: Movement): number {
  const samples: number[] = [];
  const moves = new Moves();
  for (let node = 0; node < movement.size; node += 1 + (movement.size >> 10)) {
    if (movement.stand[node] && movement.expand(node, moves) > 0) samples.push(moves.costs[0]);
  }
  const typical = Math.max(movement.minCost, samples.sort((a, b) => a - b)[samples.length >> 1] ?? 0);
  const longest = typical * Math.min(2 * movement.size, 1024 * (movement.width + movement.height));
  const unit = Math.min(longest / MAX_UNITS, movement.minCost / 32);
  return 2 ** Math.max(-1074, Math.ceil(Math.log2(unit)));
}

function fillColumn(tables: LandmarkTables, column: number, dist: Float64Array, from: number, to: number): void {
  const { table, columns, unit } = tables;
  for (let node = from; node < to; node++) {
    const units = Math.min(dist[node] / unit, MAX_UNITS);
    table[node * columns + column] = dist[node] === Infinity ? UNREACHED : units;
    if (units !== Math.floor(units)) tables.slack = 1;
  }
}

/** Picks each component's next landmark: of the nodes that the last one reached, the farthest from all so far. */
export function pickFarthest(
  { table, columns, componentOf }: LandmarkTables,
  last: number,
  from: number,
  to: number,
  landmarks: Int32Array,
  farthest: Int32Array,
): void {
  for (let node = from; node < to; node++) {
    let nearest = table[node * columns + last];
    if (nearest === UNREACHED) continue;
    const component = componentOf[node] - 1;
    for (let column = 0; column < last && nearest > farthest[component]; column++) {
      nearest = Math.min(nearest, table[node * columns + column]);
    }
    if (nearest <= farthest[component]) continue;
    farthest[component] = nearest;
    landmarks[component] = node;
  }
}
