import { badArgument, checkKeys } from './check.js';
import { type Job, type Progress, SLICE } from './job.js';

declare const setImmediate: ((callback: () => void) => unknown) | undefined;
declare const setTimeout: (callback: () => void, delay: number) => unknown;

/** The part of an `AbortSignal` that {@link runAsync} reads. */
export interface AbortSignalLike {
  readonly aborted: boolean;
  readonly reason?: unknown;
}

export interface RunOptions {
  signal?: AbortSignalLike;
  /** Called after each turn of about 8 ms, the last one too. */
  onProgress?: (progress: Progress) => void;
}

/** Half a frame at 60 Hz. */
const TURN_MS = 8;

/** Lets timers, input and signals run. */
function breathe(): Promise<void> {
  return new Promise((resolve) =>
    typeof setImmediate === 'function' ? setImmediate(resolve) : setTimeout(resolve, 0),
  );
}

/** Runs a job in short turns between other events. An abort rejects with `signal.reason` and leaves `job.best`. */
export async function runAsync<Result>(job: Job<Result>, options: RunOptions = {}): Promise<Result> {
  if (typeof job?.step !== 'function') throw badArgument('job', 'a job, such as planTourJob returns', job);
  checkKeys(options, ['signal', 'onProgress'], 'the options of runAsync');
  const { signal, onProgress } = options;
  if (signal !== undefined && typeof signal?.aborted !== 'boolean')
    throw badArgument('signal', 'an AbortSignal', signal);
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    throw badArgument('onProgress', 'a function', onProgress);
  }
  for (;;) {
    if (signal?.aborted) throw signal.reason;
    const until = Date.now() + TURN_MS;
    let done: boolean;
    do done = job.step(SLICE);
    while (!done && Date.now() < until);
    onProgress?.(job.progress);
    if (done) return job.result as Result;
    await breathe();
  }
}
