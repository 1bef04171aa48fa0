/**
 * Sums of the same steps in another order differ in their last bits, so costs within this share of each other count as
 * equal. That hides no real step, because a hierarchy is built only where costs are within MAX_COST_RATIO (build.ts).
 */
export const ROUNDING_MARGIN = 1e-14;
