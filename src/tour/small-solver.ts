import type { Movement } from '../movement/movement.js';
import { floods } from '../search/flood/flood.js';
import { type Cell, cellOf } from '../topology/cell.js';
import { measureByFlood } from './costs/measure.js';
import type { TourSolver } from './instances/tour-solver.js';

function pathByFlood(movement: Movement, from: number, to: number): { cost: number; path: Cell[] } | null {
  const flood = floods.take(movement);
  flood.start([to], 'backward');
  flood.run(movement.size);
  const cost = flood.dist[from];
  const path: Cell[] = [];
  if (cost < Infinity) for (let node = from; node >= 0; node = flood.parent[node]) path.push(cellOf(movement, node));
  floods.give(movement, flood);
  return cost < Infinity ? { cost, path } : null;
}

/** Floods and the table of subsets alone: exact for up to 16 stops on any map, in little code. */
export const SMALL_SOLVER: TourSolver = { measurerFor: measureByFlood, pathBetween: pathByFlood };
