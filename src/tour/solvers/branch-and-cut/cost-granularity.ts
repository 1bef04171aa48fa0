import type { Model } from './model.js';

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}

/** Whether the sites can be coloured so that the odd columns are just those that join different colours. */
function isBipartiteByParity({ from, to, problem }: Model, odd: readonly number[]): boolean {
  const colours = new Int8Array(problem.costs.size).fill(-1);
  colours[0] = 0;
  for (let changed = true; changed; ) {
    changed = false;
    for (let column = 0; column < from.length; column++) {
      const [a, b] = [colours[from[column]], colours[to[column]]];
      // The column that closes a path is in every tour, so it does not matter.
      if (to[column] === 0 || (a < 0 && b < 0)) continue;
      if (a < 0) colours[from[column]] = b ^ odd[column];
      else if (b < 0) colours[to[column]] = a ^ odd[column];
      else if ((a ^ b) !== odd[column]) return false;
      changed = changed || a < 0 || b < 0;
    }
  }
  return true;
}

/**
 * A number that divides the difference between the costs of any two tours of a model, or 0. Costs in whole or half
 * units have their common divisor, and twice that if all tours have the same parity, as on a grid with four moves.
 */
export function costGranularity(model: Model): number {
  const halves = Array.from(model.costs, (cost) => Math.abs(2 * cost));
  if (!halves.every((cost) => Number.isInteger(cost) && cost < 2 ** 38)) return 0;
  const unit = halves.reduce(greatestDivisor, 0);
  if (unit === 0) return 0;
  return isBipartiteByParity(
    model,
    halves.map((cost) => (cost / unit) % 2),
  )
    ? unit
    : unit / 2;
}
