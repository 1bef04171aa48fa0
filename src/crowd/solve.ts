import { Budget, type Effort } from '../core/effort.js';
import type { Board, Progress, Task } from '../core/job.js';
import { Random } from '../core/random.js';
import { ROUNDING } from '../core/tolerance.js';
import type { Movement } from '../movement/movement.js';
import { cellOf } from '../topology/cell.js';
import { Tables } from './distances/tables.js';
import { FirstPlan } from './first-plan/first-plan.js';
import { Improver } from './improve/improver.js';
import { Meter } from './meter.js';
import type { Path, Problem } from './problem.js';
import type { CrowdFailure, CrowdFound, CrowdResult, CrowdUnreachable } from './types.js';

/** Unless the caller sets a limit: the work of looking for a first plan. */
const searchWork = (units: number): number => 100e6 + 20e3 * units;

/** Likewise the work of improving it. Measuring counts against it, so the largest crowds get their first plan alone. */
const improveWork = (units: number, measuring: number): number =>
  Math.max(units <= 1000 ? 4e6 + 10e3 * units : 0, 4e6 + 22e3 * Math.min(units, 1500) - measuring);

const STOPPED = Symbol('stopped');

/** Runs the phases of `planCrowd`: 'measuring', 'searching' and 'improving'. */
export function* solve(
  movement: Movement,
  starts: Int32Array,
  goals: Int32Array,
  effort: Effort,
  board: Board<CrowdResult>,
): Task<CrowdResult> {
  const { progress } = board;
  const whole = new Budget(effort, Infinity);
  const budgetOr = (work: number): Budget => (whole.limited ? whole : new Budget({}, work));
  const random = new Random(whole.seed);
  const fault = faultOf(movement, starts, goals);
  if (fault) return fault;

  progress.phase = 'measuring';
  const problem = yield* within(whole, measure(movement, starts, goals, progress));
  const unitsWhere = (test: (unit: number) => boolean): number[] => [...starts.keys()].filter(test);
  if (problem === STOPPED)
    return failure(
      'none-found',
      unitsWhere((unit) => starts[unit] !== goals[unit]),
    );
  const cutOff = unitsWhere((unit) => problem.distances[unit] === Infinity);
  if (cutOff.length > 0) return failure('no-way', cutOff);

  progress.phase = 'searching';
  progress.fraction = undefined;
  const lowerBound = problem.distances.reduce((sum, distance) => sum + distance, 0);
  progress.bound = lowerBound;
  const first = new FirstPlan(problem, random);
  const paths = yield* within(budgetOr(searchWork(starts.length)), first.search());
  if (paths === STOPPED) return failure('none-found', first.late);
  if (paths === null) return failure('no-plan', first.atFault);

  progress.phase = 'improving';
  const improver = new Improver(problem, paths, random);
  let answer: CrowdFound | undefined;
  const best = (): CrowdFound => {
    const { cost, optimal } = improver;
    if (answer?.cost !== cost || answer.optimal !== optimal) answer = found(movement, improver, lowerBound);
    return answer;
  };
  board.best = best;
  const budget = budgetOr(improveWork(starts.length, whole.work));
  const usedBefore = budget.used;
  const report = (): void => {
    progress.cost = improver.cost;
    progress.fraction = usedBefore < 1 ? Math.min(1, (budget.used - usedBefore) / (1 - usedBefore)) : 1;
  };
  report();
  // A pause of its own, so that whoever waits for the first plan has it now.
  yield budget.spend(problem.meter.take());
  if (!budget.exhausted)
    yield* within(
      budget,
      improver.run(() => progress.fraction ?? 0),
      report,
    );
  report();
  return best();
}

/** Runs a task while the budget lasts, and calls `look` at each pause. */
function* within<Result>(budget: Budget, task: Task<Result>, look?: () => void): Task<Result | typeof STOPPED> {
  for (;;) {
    const slice = task.next();
    if (slice.done) return slice.value;
    budget.spend(slice.value);
    look?.();
    yield slice.value;
    if (budget.exhausted) return STOPPED;
  }
}

const failure = (reason: CrowdFailure, units: number[]): CrowdUnreachable => ({ status: 'unreachable', reason, units });

/** What is wrong with the starts and goals themselves, or null. */
function faultOf(movement: Movement, starts: Int32Array, goals: Int32Array): CrowdUnreachable | null {
  const blocked = (nodes: Int32Array): number[] => [...nodes.keys()].filter((unit) => !movement.stand[nodes[unit]]);
  const shared = (nodes: Int32Array): number[] => {
    const counts = new Map<number, number>();
    for (const node of nodes) counts.set(node, (counts.get(node) ?? 0) + 1);
    return [...nodes.keys()].filter((unit) => counts.get(nodes[unit]) !== 1);
  };
  const faults = [
    failure('start-blocked', blocked(starts)),
    failure('goal-blocked', blocked(goals)),
    failure('shared-start', shared(starts)),
    failure('shared-goal', shared(goals)),
  ];
  return faults.find(({ units }) => units.length > 0) ?? null;
}

function* measure(movement: Movement, starts: Int32Array, goals: Int32Array, progress: Progress): Task<Problem> {
  const meter = new Meter();
  const maker = new Tables(movement, meter);
  const tables = [];
  const distances = new Float64Array(starts.length);
  for (let unit = 0; unit < starts.length; unit++) {
    progress.fraction = unit / starts.length;
    tables.push(maker.make(starts[unit], goals[unit]));
    distances[unit] = yield* tables[unit].measure();
    meter.work += 16 + (movement.size >> 10);
    if (meter.due) yield meter.take();
  }
  return { movement, starts, tables, distances, meter };
}

function found(movement: Movement, { paths, cost, optimal }: Improver, lowerBound: number): CrowdFound {
  const cellsOf = (path: Path) => path.map((node) => cellOf(movement, node));
  return {
    status: 'found',
    paths: paths.map(cellsOf),
    cost,
    // The two are added up in different orders, and rounding must not set them apart.
    lowerBound: cost <= lowerBound * (1 + ROUNDING) ? cost : lowerBound,
    ticks: paths.reduce((most, path) => Math.max(most, path.length - 1), 0),
    optimal,
  };
}
