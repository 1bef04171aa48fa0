import { SLICE } from '../core/job.js';

/** Collects the work of the parts of one solver, for the task that runs them to yield. */
export class Meter {
  /** Since the last `take`. */
  work = 0;
  private taken = 0;

  get total(): number {
    return this.taken + this.work;
  }

  /** Whether it is time to pause. */
  get due(): boolean {
    return this.work >= SLICE;
  }

  /** Returns the work since the last call. */
  take(): number {
    const { work } = this;
    this.taken += work;
    this.work = 0;
    return work;
  }
}
