import { badArgument, checkKeys } from '../core/check.js';
import { checkEffort, type Effort } from '../core/effort.js';
import { GridrouteError } from '../core/errors.js';
import { createJob, drain, type Job } from '../core/job.js';
import { editGuard, type Grid } from '../grid/grid.js';
import { nodeOf } from '../topology/cell.js';
import { crowdMovementOf, MAX_UNIT_CELLS } from './limits.js';
import { solve } from './solve.js';
import type { CrowdQuery, CrowdResult } from './types.js';

/**
 * A path for every unit, such that no two share a cell, swap places or cross diagonals. It finds a first plan fast, and
 * improves it until the effort is spent or the plan is proved optimal.
 */
export function planCrowd(grid: Grid, query: CrowdQuery, effort?: Effort): CrowdResult {
  return drain(planCrowdJob(grid, query, effort));
}

/** {@link planCrowd} as a job. Its `best` is a whole plan as soon as `progress.cost` is set. */
export function planCrowdJob(grid: Grid, query: CrowdQuery, effort?: Effort): Job<CrowdResult> {
  const movement = crowdMovementOf(grid);
  checkKeys(query, ['units'], 'the query of planCrowd');
  const { units } = query;
  if (!Array.isArray(units)) throw badArgument('units', 'a list of { from, to }', units);
  if (units.length * grid.width * grid.height > MAX_UNIT_CELLS) {
    const most = Math.floor(MAX_UNIT_CELLS / (grid.width * grid.height));
    throw new GridrouteError(
      'LIMIT_EXCEEDED',
      `a plan on a ${grid.width}×${grid.height} map may have at most ${most} units, not ${units.length}; use createCrowd, or larger cells`,
    );
  }
  const starts = new Int32Array(units.length);
  const goals = new Int32Array(units.length);
  for (let i = 0; i < units.length; i++) {
    checkKeys(units[i], ['from', 'to'], `units[${i}]`);
    starts[i] = nodeOf(movement, units[i].from, `units[${i}].from`);
    goals[i] = nodeOf(movement, units[i].to, `units[${i}].to`);
  }
  const checked = checkEffort(effort);
  return createJob((board) => solve(movement, starts, goals, checked, board), editGuard(movement));
}
