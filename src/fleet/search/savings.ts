import type { Task } from '../../core/job.js';
import type { Problem } from '../problem.js';
import type { Neighbours } from './neighbours.js';
import { NONE } from './routes.js';

const NEIGHBOURS_TRIED = 40;

/**
 * Trips by the savings of Clarke and Wright (1964), as lists of stops: it joins the ends of two trips wherever that saves
 * most. It minds only the capacity, serves each stop from its first site, and needs orders of one stop.
 */
export function* savingsTrips(problem: Problem, neighbours: Neighbours): Task<number[][]> {
  const { stopCount, matrix, siteCount, choices, firstChoice, symmetric, capacity } = problem;
  const cost = (from: number, to: number): number =>
    matrix[(from === NONE ? 0 : choices[firstChoice[from]]) * siteCount + (to === NONE ? 0 : choices[firstChoice[to]])];
  const joins: { from: number; to: number; saving: number }[] = [];
  for (let from = 0; from < stopCount; from++) {
    const first = neighbours.listOf(from);
    for (const to of neighbours.stops.subarray(first + 1, first + Math.min(neighbours.count, NEIGHBOURS_TRIED))) {
      const saving = cost(from, NONE) + cost(NONE, to) - cost(from, to);
      if (saving > 0) joins.push({ from, to, saving });
    }
    yield 16 * neighbours.count;
  }
  joins.sort((a, b) => b.saving - a.saving || a.from - b.from || a.to - b.to);
  const tripOf = Array.from(problem.load, (load, stop) => ({ stops: [stop], load }));
  for (const { from, to } of joins) {
    const [head, tail] = [tripOf[from], tripOf[to]];
    if (head === tail || head.load + tail.load > capacity) continue;
    if (symmetric && head.stops[0] === from) head.stops.reverse();
    if (symmetric && tail.stops[tail.stops.length - 1] === to) tail.stops.reverse();
    if (head.stops[head.stops.length - 1] !== from || tail.stops[0] !== to) continue;
    for (const stop of tail.stops) {
      head.stops.push(stop);
      tripOf[stop] = head;
    }
    head.load += tail.load;
    yield 8 * head.stops.length;
  }
  return [...new Set(tripOf)].map(({ stops }) => stops);
}
