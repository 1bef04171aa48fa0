import type { Movement } from '../movement/movement.js';

/** The most that rounding can change `cost`, a sum of about `steps` terms. */
const worstError = (cost: number, steps: number): number => cost * Number.EPSILON * (steps + 64);

/**
 * How far two path costs near `cost` may differ and still count as equal. One huge cost on the path would make the
 * worst rounding error larger than a real detour. So the margin stops at a small share of the cheapest cell, or at the
 * last few bits of `cost` if those are more.
 */
export function tieMargin({ minCost }: Movement, cost: number, steps: number): number {
  return Math.min(worstError(cost, steps), Math.max(1e-4 * minCost, 4 * Number.EPSILON * cost));
}

/** Whether the same moves, added up in another order, may give a cost that is off by more than {@link tieMargin}. */
export function sumOrderMatters(movement: Movement, cost: number, steps: number): boolean {
  return worstError(cost, steps) > tieMargin(movement, cost, steps);
}

/**
 * What a move adds to the cheapest path, given the cost to the goals before and after it. 0 along that path, exactly.
 */
export function reducedCost(moveCost: number, before: number, after: number): number {
  return moveCost + after - before;
}
