import type { Movement } from '../movement/movement.js';
import { moveCost } from '../movement/movement.js';
import type { DistanceTable } from './distances/distance-table.js';
import type { Meter } from './meter.js';

/** Units with distinct starts and distinct goals, each of which has a path of its own. */
export interface Problem {
  readonly movement: Movement;
  readonly starts: Int32Array;
  /** By unit: the distances to its goal. */
  readonly tables: readonly DistanceTable[];
  /** By unit: the cost of its cheapest path, were it alone. */
  readonly distances: Float64Array;
  readonly meter: Meter;
}

/** A unit's node at each tick, until it arrives for good. A path is never changed once it is in a plan. */
export type Path = readonly number[];

/** The cost of one tick: a move, or a wait. */
export function tickCost(movement: Movement, from: number, to: number): number {
  return from === to ? movement.enterCost(to) : moveCost(movement, from, to);
}

/** Whether every step and every wait costs the same, so that cost is time. */
export function ticksCostAlike(movement: Movement): boolean {
  return movement.uniform && !movement.hasPortals && (movement.topology.directions === 4 || movement.lengths[4] === 1);
}

export function pathCost(movement: Movement, path: Path): number {
  if (ticksCostAlike(movement)) return (path.length - 1) * movement.minCost;
  let cost = 0;
  for (let tick = 1; tick < path.length; tick++) cost += tickCost(movement, path[tick - 1], path[tick]);
  return cost;
}

/** Turns every unit's node at each tick into a path for each unit. A row may have more entries after the units'. */
export function pathsOf(configurations: readonly Int32Array[], count: number): Path[] {
  const last = configurations.length - 1;
  return Array.from({ length: count }, (_, unit) => {
    let arrival = last;
    while (arrival > 0 && configurations[arrival - 1][unit] === configurations[last][unit]) arrival--;
    const path: number[] = [];
    for (let tick = 0; tick <= arrival; tick++) path.push(configurations[tick][unit]);
    return path;
  });
}
