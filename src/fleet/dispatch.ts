import { legCosts, type Plan, type PlannedTrip, timetable } from './plan.js';
import type { Problem } from './problem.js';

interface Timed {
  readonly trip: PlannedTrip;
  readonly legs: number[];
  /** When it leaves in the solver's plan, and how long it takes there. */
  readonly start: number;
  readonly duration: number;
  readonly deadline: number;
}

/** List scheduling (Graham, 1969): each trip in turn goes to the vehicle that is free first. */
function listSchedule(problem: Problem, queue: readonly Timed[]): { plan: Plan; finish: number } {
  const { vehicles, shiftStart } = problem.request;
  const free: number[] = new Array(Math.min(vehicles, queue.length)).fill(shiftStart);
  const plan: Plan = free.map(() => []);
  for (const { trip, legs } of queue) {
    const vehicle = free.indexOf(Math.min(...free));
    const { end, late } = timetable(problem, trip, legs, free[vehicle]);
    if (late) return { plan, finish: Infinity };
    free[vehicle] = end;
    plan[vehicle].push(trip);
  }
  return { plan: plan.filter((trips) => trips.length > 0), finish: Math.max(...free) };
}

/** Shares a plan's trips among the vehicles so that they finish early. The trips and their cost stay as they are. */
export function dispatch(problem: Problem, plan: Plan): Plan {
  const { vehicles, shiftStart } = problem.request;
  const all: Timed[] = [];
  let finish = shiftStart;
  for (const trips of plan) {
    let start = shiftStart;
    for (const trip of trips) {
      const legs = legCosts(problem, trip);
      const { end } = timetable(problem, trip, legs, start);
      const deadline = Math.min(...trip.stops.map((stop) => Math.min(problem.closes[stop], problem.due[stop])));
      all.push({ trip, legs, start, duration: end - start, deadline });
      start = end;
    }
    finish = Math.max(finish, start);
  }
  if (all.length <= vehicles) return all.map(({ trip }) => [trip]);
  let best = { plan, finish: plan.length <= vehicles ? finish : Infinity };
  const longestFirst = (a: Timed, b: Timed): number => b.duration - a.duration;
  for (const rule of [
    (a: Timed, b: Timed): number => (a.deadline === b.deadline ? longestFirst(a, b) : a.deadline - b.deadline),
    (a: Timed, b: Timed): number => a.start - b.start,
    longestFirst,
  ]) {
    const other = listSchedule(problem, [...all].sort(rule));
    if (other.finish < best.finish) best = other;
  }
  return best.plan;
}
