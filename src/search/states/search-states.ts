import { badArgument, checkFlag, checkKeys, checkNumber } from '../../core/check.js';
import { createJob, type Job, NO_PAUSE, type Task } from '../../core/job.js';
import { StateSearch } from './state-search.js';
import type { StateOptions, StateProblem, StatesResult } from './types.js';

const DEFAULT_MAX_STATES = 5e6;

/** A Map holds fewer than 2²⁴ keys. */
const MOST_STATES = 16e6;

/** The user's callbacks may be slow, so the job pauses often. */
const STATES_SLICE = 64;

/**
 * A* over any states: the cheapest path from `start` to a state that `isGoal` accepts. The answer is exact provided
 * that `estimate` is never too high. O(m log m) for the m moves that it looks at.
 */
export function searchStates<State>(problem: StateProblem<State>, options?: StateOptions): StatesResult<State> {
  // Making a job would take longer than a short search.
  const search = readSearch(problem, options);
  search.start();
  while (!search.run(NO_PAUSE));
  return search.finish();
}

/** {@link searchStates} as a job, in which a unit of work is a state expanded. Bad arguments throw at once. */
export function searchStatesJob<State>(problem: StateProblem<State>, options?: StateOptions): Job<StatesResult<State>> {
  const search = readSearch(problem, options);
  return createJob(function* ({ progress }): Task<StatesResult<State>> {
    progress.phase = 'searching';
    search.start();
    while (!search.run(STATES_SLICE)) yield STATES_SLICE;
    return search.finish();
  });
}

function readSearch<State>(problem: StateProblem<State>, options: StateOptions = {}): StateSearch<State> {
  checkKeys(problem, ['start', 'next', 'isGoal', 'key', 'estimate'], 'the problem of searchStates');
  checkKeys(options, ['maxStates', 'allBest'], 'the options of searchStates');
  if (problem.start === undefined) throw badArgument('start', 'a state', undefined);
  checkFunction(problem.next, 'next');
  checkFunction(problem.isGoal, 'isGoal');
  if (problem.key !== undefined) checkFunction(problem.key, 'key');
  if (problem.estimate !== undefined) checkFunction(problem.estimate, 'estimate');
  const { maxStates = DEFAULT_MAX_STATES } = options;
  const most = Math.min(checkNumber(maxStates, 'maxStates', 1), MOST_STATES);
  return new StateSearch(problem, most, checkFlag(options.allBest, 'allBest'));
}

function checkFunction(value: unknown, name: string): void {
  if (typeof value !== 'function') throw badArgument(name, 'a function', value);
}
