import { checkKeys, checkNumber, checkWhole } from './check.js';

/** How hard to try on a problem that may be too large to prove. */
export interface Effort {
  /** Stop after this long, counted from the first step. It replaces the default count of work. */
  timeLimitMs?: number;
  /** Stop after this many units of work: the same answer on every machine. */
  maxWork?: number;
  /** Seeds the random choices. Default 1. */
  seed?: number;
}

/** Checks an effort and returns a copy of it. */
export function checkEffort(effort: Effort = {}): Effort {
  checkKeys(effort, ['timeLimitMs', 'maxWork', 'seed'], 'the effort');
  const { timeLimitMs, maxWork, seed } = effort;
  if (timeLimitMs !== undefined) checkNumber(timeLimitMs, 'timeLimitMs');
  if (maxWork !== undefined) checkNumber(maxWork, 'maxWork');
  if (seed !== undefined) checkWhole(seed, 'seed', -Number.MAX_SAFE_INTEGER);
  return { timeLimitMs, maxWork, seed };
}

/** The stop rule of one run. Make it inside the task, so that its clock starts at the first step. */
export class Budget {
  readonly seed: number;
  /** Whether the caller set a limit, which then holds even where a proof is otherwise promised. */
  readonly limited: boolean;
  work = 0;
  private readonly maxWork: number;
  private readonly timeLimitMs: number;
  private readonly startedAt: number = Date.now();

  constructor(effort: Effort, defaultWork: number) {
    this.seed = effort.seed ?? 1;
    this.limited = effort.timeLimitMs !== undefined || effort.maxWork !== undefined;
    this.timeLimitMs = effort.timeLimitMs ?? Infinity;
    this.maxWork = effort.maxWork ?? (this.limited ? Infinity : defaultWork);
  }

  /** Counts `work` and returns it, for `yield budget.spend(work)`. */
  spend(work: number): number {
    this.work += work;
    return work;
  }

  /** The share of the budget that is gone: 1 or more when it is time to stop. */
  get used(): number {
    const byWork = this.maxWork > 0 ? this.work / this.maxWork : 1;
    if (this.timeLimitMs === Infinity) return byWork;
    return Math.max(byWork, this.timeLimitMs > 0 ? (Date.now() - this.startedAt) / this.timeLimitMs : 1);
  }

  get exhausted(): boolean {
    return this.used >= 1;
  }
}
