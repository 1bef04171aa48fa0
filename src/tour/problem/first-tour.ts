import type { Task } from '../../core/job.js';
import { type Incumbent, TOLERANCE } from './incumbent.js';
import type { Problem } from './problem.js';

/** Always goes to the nearest stop that the order rules allow. O(stops × sites). */
export function* nearestFirst({ costs, count, stopOf, earlier, later }: Problem): Task<Int32Array> {
  const end = costs.size - 1;
  const tour = new Int32Array(count);
  // By stop: how many others it waits for, or -1 once it is served.
  const waiting = Int32Array.from(earlier, (stops) => stops.length);
  for (let i = 1; i < count - 1; i++) {
    const row = costs.row(tour[i - 1]);
    let nearest = -1;
    let least = Infinity;
    for (let site = 1; site < end; site++) {
      if (waiting[stopOf[site]] !== 0 || (nearest >= 0 && row[site] >= least)) continue;
      const cost = costs.least(tour[i - 1], site);
      if (nearest >= 0 && cost >= least) continue;
      nearest = site;
      least = cost;
    }
    tour[i] = nearest;
    waiting[stopOf[nearest]] = -1;
    for (const stop of later[stopOf[nearest]]) waiting[stop]--;
    // Pricing each step as it is taken spreads any searches over the slices.
    costs.at(tour[i - 1], nearest);
    yield (end >> 2) + costs.takeWork();
  }
  tour[count - 1] = end;
  return tour;
}

/** By stop: the cheapest step into it. O(sites²). */
export function* cheapestEntries({ costs, count, stopOf }: Problem): Task<Float64Array> {
  const end = costs.size - 1;
  const entries = new Float64Array(count).fill(Infinity, 1);
  for (let from = 0; from < end; from++) {
    const row = costs.row(from);
    const own = stopOf[from];
    const last = from === 0 && count > 2 ? end - 1 : end;
    for (let to = 1; to <= last; to++) {
      const stop = stopOf[to];
      if (row[to] < entries[stop] && stop !== own) entries[stop] = row[to];
    }
    yield (end >> 2) + costs.takeWork();
  }
  return entries;
}

/** The simplest bound: every stop is entered once. */
export function* boundByEntries(best: Incumbent): Task<void> {
  const entries = yield* cheapestEntries(best.problem);
  best.raise(entries.reduce((sum, cost) => sum + cost, 0) * (1 - TOLERANCE / 2));
}
