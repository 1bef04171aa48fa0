import { nearestFirst } from '../../src/tour/problem/first-tour.ts';
import { Incumbent } from '../../src/tour/problem/incumbent.ts';
import { createProblem, MatrixCosts, tourCost } from '../../src/tour/problem/problem.ts';
import { solveBySubsets } from '../../src/tour/solvers/subsets.ts';
import { randomBefore } from './oracle.ts';

/** Runs a task to its end, calling `look` at every pause. */
export function finish(task, look = () => {}) {
  for (let pauses = 0; pauses < 50000; pauses++) {
    const slice = task.next();
    if (slice.done) return slice.value;
    look();
  }
  throw new Error('the task does not end');
}

const KINDS = {
  plane: () => (a, b) => Math.hypot(a.x - b.x, a.y - b.y),
  blocks: () => (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y),
  hills: () => (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) + (b.noise % 5),
  scrambled: () => (a, b) => (a.noise * b.noise) % 23,
  lopsided: (roll) => () => roll.below(30),
  gappy: (roll) => () => (roll.chance(0.55) ? Infinity : roll.fraction()),
  gappyBothWays: () => (a, b) => ((a.noise * b.noise) % 101 < 55 ? Infinity : 1 + ((a.noise + b.noise) % 9)),
  steep: () => (a, b) => 10 ** (((a.noise * b.noise) % 13) - 4),
};

/** A problem of any kind that the solvers meet. */
export function randomProblem(roll, stops, traits = {}) {
  const { choices = roll.chance(0.35), pairs = roll.pick([0, 0, 0, 5]), kind = roll.pick(Object.keys(KINDS)) } = traits;
  const sizes = Array.from({ length: stops }, () => (choices ? roll.between(1, 3) : 1));
  const size = sizes.reduce((sum, sites) => sum + sites, 2);
  const points = Array.from({ length: size }, () => ({
    x: roll.below(20),
    y: roll.below(20),
    noise: roll.between(1, 999),
  }));
  const end = roll.pick(['start', 'fixed', 'anywhere']);
  if (end === 'start') points[size - 1] = points[0];
  const cost = KINDS[kind](roll);
  const matrix = new Float64Array(size * size).map((_, at) =>
    end === 'anywhere' && at % size === size - 1 ? 0 : cost(points[Math.floor(at / size)], points[at % size]),
  );
  return createProblem(new MatrixCosts(matrix, size), sizes, randomBefore(roll, stops, pairs), end === 'start');
}

/** By the table of subsets, which brute-force.test.ts checks. */
export function optimumOf(problem) {
  const tour = finish(solveBySubsets(problem, Infinity));
  return tour ? tourCost(problem.costs, tour) : Infinity;
}

export function firstTour(problem) {
  const best = new Incumbent(problem);
  best.offer(finish(nearestFirst(problem)));
  return best;
}

/** Throws unless a list of sites serves each stop once, between the ends and within the order rules. */
export function expectLegal({ count, stopOf, later }, tour) {
  const stops = Array.from(tour, (site) => stopOf[site]);
  const whole = stops.length === count && new Set(stops).size === count && !stops.includes(undefined);
  const ordered = stops.every((stop, place) => later[stop].every((next) => stops.indexOf(next) > place));
  if (!whole || !ordered || stops[0] !== 0 || stops.at(-1) !== count - 1) throw new Error(`no tour: ${stops}`);
}
