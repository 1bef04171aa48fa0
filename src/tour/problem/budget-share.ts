import type { Budget } from '../../core/effort.js';

/** The share of a caller's limit that the solvers may use. The rest is kept for writing out the answer. */
const SOLVING_SHARE = 0.98;

/** The part of a call's budget that one problem may use. */
export class BudgetShare {
  readonly budget: Budget;
  /** The work allowed when the caller sets no limit. The solver sets it once it knows the problem. */
  defaultWork = Infinity;
  private readonly workBefore: number;
  private readonly usedBefore: number;
  private readonly size: number;

  /** Takes one of `parts` equal parts of what is left. */
  constructor(budget: Budget, parts = 1) {
    this.budget = budget;
    this.workBefore = budget.work;
    this.usedBefore = budget.used;
    this.size = (SOLVING_SHARE - this.usedBefore) / parts;
  }

  /** The work done since this share began. */
  get work(): number {
    return this.budget.work - this.workBefore;
  }

  /** The part of this share that is gone: 1 or more when it is time to stop. */
  get used(): number {
    if (!this.budget.limited) return this.work / this.defaultWork;
    return this.size > 0 ? (this.budget.used - this.usedBefore) / this.size : 1;
  }
}
