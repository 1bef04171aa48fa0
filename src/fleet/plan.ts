import type { Problem } from './problem.js';

/** A trip as the solvers give it. `stops` and `sites` run side by side. */
export interface PlannedTrip {
  readonly stops: number[];
  readonly sites: number[];
}

/** By vehicle: its trips in sequence. */
export type Plan = PlannedTrip[][];

/** The best plan so far, which the solvers replace as they go. */
export interface Standing {
  /** Builds the plan. It is called only when someone asks. */
  plan: () => Plan;
  cost: number;
  optimal: boolean;
}

export interface Timetable {
  /** By visit: when service starts. */
  readonly times: number[];
  readonly end: number;
  readonly late: boolean;
}

/** The cost of each leg of a trip in the problem's matrix, the return included. */
export function legCosts({ matrix, siteCount }: Problem, { sites }: PlannedTrip): number[] {
  return [...sites, 0].map((site, i) => matrix[(i > 0 ? sites[i - 1] : 0) * siteCount + site]);
}

/** The earliest times of a trip that leaves at `start` and whose legs cost `legs`. */
export function timetable(problem: Problem, { stops }: PlannedTrip, legs: readonly number[], start: number): Timetable {
  let [time, due, late] = [start, Infinity, false];
  const times = stops.map((stop, i) => {
    const at = Math.max(time + legs[i], problem.opens[stop]);
    late = late || at > problem.closes[stop];
    due = Math.min(due, problem.due[stop]);
    time = at + problem.service[stop];
    return at;
  });
  const end = time + legs[stops.length];
  return { times, end, late: late || end > due };
}
