import { type Progress, SLICE, type Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import { Flood } from '../../search/flood/flood.js';
import type { Regions } from '../components/build.js';

/*
 * Landmarks (Goldberg and Harrelson, "Computing the Shortest Path: A* Search Meets Graph Theory", 2005): the cost
 * between every node and a few far-flung ones. They serve under every rule. Each region has landmarks of its own, one
 * in each column of the table, so islands cost nothing extra. O(columns × cells × log cells).
 */

export interface Landmarks {
  /** An even number. */
  columns: number;
  /** At `node * columns + column`: a cost in units, rounded down and capped at `FARTHEST`, or `UNREACHED`. */
  table: Int32Array;
  /** A power of two. */
  unit: number;
  /** The units to take off a difference of two costs: 1 if any was rounded. */
  slack: number;
  /**
   * Whether each column, a cost from its landmark, gives the cost to it too: on a two-way grid that is even or has
   * 4 moves, the two differ by the costs of their ends. Otherwise the odd columns hold costs to their landmarks.
   */
  mirrored: boolean;
}

export const FARTHEST = 0x3fffffff;
const UNREACHED = 0x7fffffff;

const MOST_COLUMNS = 12;
const FEWEST_COLUMNS = 2;
/** Large maps get fewer landmarks, to stay near this many entries. */
const MOST_ENTRIES = 70e6;

export function* buildLandmarks(movement: Movement, regions: Regions, progress: Progress): Task<Landmarks> {
  progress.phase = 'landmarks';
  progress.fraction = 0;
  const landmarks = regions.firsts.slice();
  const columns = Math.max(FEWEST_COLUMNS, Math.min(MOST_COLUMNS, Math.floor(MOST_ENTRIES / movement.size) & ~1));
  const mirrored = movement.reversible;
  const table = new Int32Array(movement.size * columns);
  const tables: Landmarks = { columns, table, unit: unitOf(movement), slack: 0, mirrored };
  const flood = new Flood(movement);
  for (let column = 0; column < columns; column++) {
    flood.start(landmarks, mirrored || column % 2 === 0 ? 'forward' : 'backward');
    while (!flood.run(SLICE)) yield SLICE;
    const remoteness = new Int32Array(landmarks.length);
    for (let from = 0; from < movement.size; from += SLICE) {
      const to = Math.min(movement.size, from + SLICE);
      fillColumn(tables, column, flood.dist, from, to);
      pickRemotest(tables, regions.regionOf, column, from, to, landmarks, remoteness);
      yield SLICE / 4;
    }
    progress.fraction = (column + 1) / columns;
  }
  return tables;
}

/**
 * A unit in which the longest likely way fits a table; a longer one is capped, which only weakens its bounds. It stays
 * far below the cheapest step, or rounding would lead the search astray.
 */
function unitOf(movement: Movement): number {
  const samples: number[] = [];
  for (let node = 0; node < movement.size; node += 1 + (movement.size >> 10)) {
    if (movement.stand[node]) samples.push(movement.enterCost(node));
  }
  const typical = samples.sort((a, b) => a - b)[samples.length >> 1] ?? movement.terrain.baseCost;
  const longest = typical * Math.min(2 * movement.size, 1024 * (movement.width + movement.height));
  const unit = Math.min(longest / FARTHEST, movement.terrain.minCost / 32);
  return 2 ** Math.max(-1074, Math.ceil(Math.log2(unit)));
}

function fillColumn(tables: Landmarks, column: number, dist: Float64Array, from: number, to: number): void {
  const { table, columns, unit } = tables;
  for (let node = from; node < to; node++) {
    const units = Math.min(dist[node] / unit, FARTHEST);
    table[node * columns + column] = dist[node] === Infinity ? UNREACHED : units;
    if (units !== Math.floor(units)) tables.slack = 1;
  }
}

/** Moves each region's landmark to the node, of those that the last one reached, farthest from all so far. */
function pickRemotest(
  { table, columns }: Landmarks,
  regionOf: Int32Array,
  last: number,
  from: number,
  to: number,
  landmarks: Int32Array,
  remoteness: Int32Array,
): void {
  for (let node = from; node < to; node++) {
    let nearest = table[node * columns + last];
    if (nearest === UNREACHED) continue;
    const region = regionOf[node] - 1;
    for (let column = 0; column < last && nearest > remoteness[region]; column++) {
      nearest = Math.min(nearest, table[node * columns + column]);
    }
    if (nearest <= remoteness[region]) continue;
    remoteness[region] = nearest;
    landmarks[region] = node;
  }
}
