import type { Task } from '../../core/job.js';
import type { Random } from '../../core/random.js';
import type { Path, Problem } from '../problem.js';
import { FIRST, FOREVER, Reservations, UNIT } from './reservations.js';
import { Sipp } from './sipp.js';

/** The share of the units that may have to be planned a second time before the attempt is given up. */
const MOST_REPEATS = 0.1;

/** The share of the effort that the attempt gets whatever its pace. */
const HEAD_START = 0.05;

/**
 * Prioritized planning: each unit in turn takes its cheapest path among those before it. The units with the shortest
 * paths go first, so that hardly any must wait for another to cross its goal. Where the map is not crowded, one such
 * pass does what would take thousands of neighbourhoods. Returns null if it finds no plan with less than `delay`,
 * or falls behind: `used` tells what share of the effort is gone.
 */
export function* planInTurn(problem: Problem, delay: number, random: Random, used: () => number): Task<Path[] | null> {
  const { movement, distances, starts, meter } = problem;
  const reservations = new Reservations(movement.size, []);
  const sipp = new Sipp(problem, reservations, random);
  const waiting = [...distances.keys()].sort((a, b) => distances[b] - distances[a] || a - b);
  const paths: Path[] = waiting.map(() => []);
  const delays = new Float64Array(paths.length);
  let slack = delay;
  for (let repeats = 0; waiting.length > 0; ) {
    if (meter.due) yield meter.take();
    // Later units have longer paths among more others, so the work grows at least with the square of those that are done.
    if (used() > HEAD_START + (1 - waiting.length / paths.length) ** 2) return null;
    const unit = waiting.pop() as number;
    const path = sipp.find(unit, slack);
    if (path) {
      meter.work += 2 * reservations.add(unit, path);
      paths[unit] = path;
      delays[unit] = sipp.delay;
      slack -= sipp.delay;
      continue;
    }
    // The unit is run over before it can get away, or is shut in. The first to come to its start must go after it.
    const stay = reservations.after(starts[unit], 0);
    if (reservations.records[stay + FIRST] > FOREVER || ++repeats > MOST_REPEATS * paths.length) return null;
    const other = reservations.records[stay + UNIT];
    reservations.remove(paths[other]);
    slack += delays[other];
    waiting.push(other, unit);
  }
  return paths;
}
