import { settings } from './settings.ts';

/** The milliseconds that one call takes. */
export function timeOnce(action: () => unknown): number {
  const start = performance.now();
  action();
  return performance.now() - start;
}

/** The lesser of two overestimates: the clock also counts other programs, and processor time V8's other threads. */
export function busyMs(action: () => unknown): number {
  const start = process.cpuUsage();
  const elapsed = timeOnce(action);
  const { user, system } = process.cpuUsage(start);
  return Math.min(elapsed, (user + system) / 1000);
}

export function median(values: readonly number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

/** The median milliseconds of a call: after a warm-up, at least three runs, and as many as fit in `budgetMs`. */
export function timeWarm(action: () => unknown, budgetMs = 300): number {
  const budget = settings.quick ? budgetMs / 20 : budgetMs;
  let warmed = 0;
  while (warmed < budget / 3) warmed += timeOnce(action);
  const times: number[] = [];
  for (let spent = 0; times.length < (settings.quick ? 1 : 3) || spent < budget; spent += times[times.length - 1]) {
    times.push(timeOnce(action));
  }
  return median(times);
}

/** The bytes of heap and typed arrays that stay in use while the value that `make` returns is held. */
export function retainedBytes<Value>(make: () => Value): { bytes: number; value: Value } {
  const inUse = (): number => {
    if (!globalThis.gc) throw new Error('measuring memory needs node --expose-gc');
    // The second collection waits for the first one's sweep of array buffers.
    globalThis.gc();
    globalThis.gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const before = inUse();
  const value = make();
  return { bytes: inUse() - before, value };
}
