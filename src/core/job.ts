import { checkNumber } from './check.js';

/** How far a job has come. */
export interface Progress {
  /** Units of work done. A unit is about one cell expanded or one move priced. */
  work: number;
  /** What the job is doing, in a word or two. */
  phase: string;
  /** The share of this phase that is done, from 0 to 1, where the job can tell. */
  fraction?: number;
  /** The cost of the best answer so far. */
  cost?: number;
  /** A proved bound on the cost of the best answer there is. */
  bound?: number;
}

/** A long call that runs in slices. */
export interface Job<Result> {
  /** Does about `work` units of work (default 10,000), and returns true when the job is done. */
  step(work?: number): boolean;
  readonly done: boolean;
  /** The answer, once the job is done. */
  readonly result: Result | undefined;
  /** The best answer so far, if there is one. It stays readable after an abort. */
  readonly best: Result | undefined;
  readonly progress: Progress;
}

/** An algorithm that pauses every few thousand units of work, yielding how many it did since the last pause. */
export type Task<Result> = Generator<number, Result, void>;

/** Where a task posts its state for the job to show. */
export interface Board<Result> {
  readonly progress: Progress;
  /** Builds the best answer so far. It is called only between slices, and only when someone asks. */
  best?: () => Result | undefined;
}

/** The work that a task does between two pauses. */
export const SLICE = 4096;

/** A slice for work that need not pause: no search outlasts it for long, and it is still a small integer. */
export const NO_PAUSE = 1 << 26;

const DEFAULT_STEP = 10000;

/**
 * Wraps a task as a job. `guard` runs before each step and throws if the job may not go on.
 * A job that has thrown throws the same error from every later step.
 */
export function createJob<Result>(start: (board: Board<Result>) => Task<Result>, guard?: () => void): Job<Result> {
  const board: Board<Result> = { progress: { work: 0, phase: 'starting' } };
  const task = start(board);
  let done = false;
  let result: Result | undefined;
  let failure: unknown;
  return {
    step(work: number = DEFAULT_STEP): boolean {
      const until = board.progress.work + checkNumber(work, 'work');
      if (failure) throw failure;
      if (done) return true;
      try {
        guard?.();
        while (!done && board.progress.work < until) {
          const slice = task.next();
          if (slice.done) {
            done = true;
            result = slice.value;
          } else board.progress.work += Math.max(1, slice.value);
        }
      } catch (error) {
        failure = error;
        throw error;
      }
      return done;
    },
    get done(): boolean {
      return done;
    },
    get result(): Result | undefined {
      return result;
    },
    get best(): Result | undefined {
      return done ? result : board.best?.();
    },
    get progress(): Progress {
      return { ...board.progress };
    },
  };
}

/** Runs a job to its end. */
export function drain<Result>(job: Job<Result>): Result {
  job.step(Infinity);
  return job.result as Result;
}

/** Runs a task that pauses often, but pauses only after each `slice` of work. */
export function* inSlices<Result>(task: Task<Result>, slice: number): Task<Result> {
  for (let work = 0; ; ) {
    const next = task.next();
    if (next.done) return next.value;
    work += next.value;
    if (work < slice) continue;
    yield work;
    work = 0;
  }
}

/** Runs a task to its end. */
export function finish<Result>(task: Task<Result>): Result {
  for (;;) {
    const next = task.next();
    if (next.done) return next.value;
  }
}
