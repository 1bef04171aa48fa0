/** Two sums this close, relative to their size, may differ only by the order in which they were added up. */
export const ROUNDING = 1e-12;

/**
 * The widest gap between two keys that a search may take for a tie, given the least cost of a cell. Each node that is
 * closed on a near-tie may add this much to the answer, so it must stay far below a step, however large the keys grow.
 */
export const widestTie = (minCost: number): number => 1e-9 * minCost;

/** Whether a path's cost is above a limit by more than rounding explains. */
export function exceeds(cost: number, limit: number, minCost: number): boolean {
  return cost > limit + Math.min(limit * ROUNDING, Math.max(widestTie(minCost), limit * 1e-14));
}
