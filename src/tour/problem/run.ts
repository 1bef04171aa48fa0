import type { Budget } from '../../core/effort.js';
import type { Task } from '../../core/job.js';

/** Runs a task to its end, and counts its work against a budget. */
export function* charged<Result>(task: Task<Result>, budget: Budget): Task<Result> {
  for (;;) {
    const slice = task.next();
    if (slice.done) return slice.value;
    yield budget.spend(slice.value);
  }
}

/** Runs a task until it ends, and returns true, or until `stop` holds at a pause. It can then be taken up again. */
export function* runUntil(task: Task<unknown>, stop: () => boolean): Task<boolean> {
  while (!stop()) {
    const slice = task.next();
    if (slice.done) return true;
    yield slice.value;
  }
  return false;
}

/** Runs a task to its end, and calls `look` before it, at every pause and after it. */
export function* watched(task: Task<void>, look: () => void): Task<void> {
  look();
  for (const work of task) {
    look();
    yield work;
  }
  look();
}
