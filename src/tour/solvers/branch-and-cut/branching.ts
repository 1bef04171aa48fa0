// Strong branching (Applegate, Bixby, Chvátal and Cook, 1995): try a few splits briefly, and take the best.
import type { Task } from '../../../core/job.js';
import type { Model } from './model.js';
import type { Fixing, Simplex } from './simplex.js';

const TRIED_STEPS = 6;
const TRIED_SITES = 4;
const TRIAL_PIVOTS = 25;

/** Two lists of fixings, of which every tour meets one and the present solution neither. */
export type Split = [Fixing[], Fixing[]];

const doubt = (value: number): number => Math.min(value, 1 - value);

function mostDoubtful(values: Float64Array, count: number, weigh: (index: number) => number): number[] {
  const doubtful: number[] = [];
  for (let i = 0; i < values.length; i++) if (doubt(values[i]) > 1e-5) doubtful.push(i);
  return doubtful.sort((a, b) => doubt(values[b]) * weigh(b) - doubt(values[a]) * weigh(a) || a - b).slice(0, count);
}

/** A stop is served from a certain site, or it is not. */
function siteSplits({ from, to, problem }: Model, x: Float64Array): Split[] {
  const { stopOf, costs, count } = problem;
  if (costs.size === count) return [];
  const use = new Float64Array(costs.size);
  for (let column = 0; column < from.length; column++) {
    use[from[column]] += x[column] / 2;
    use[to[column]] += x[column] / 2;
  }
  return mostDoubtful(use, TRIED_SITES, () => 1).map((site) => {
    const split: Split = [[], []];
    for (let column = 0; column < from.length; column++) {
      const own = stopOf[from[column]] === stopOf[site] ? from[column] : to[column];
      if (stopOf[own] === stopOf[site]) split[+(own === site)].push(2 * column);
    }
    return split;
  });
}

/** The best split, with its likelier side first; or null if the solution is in whole numbers. */
export function* chooseSplit(model: Model, simplex: Simplex, gap: number): Task<Split | null> {
  const x = simplex.x.subarray(0, simplex.width);
  const steps = mostDoubtful(x, TRIED_STEPS, (column) => Math.sqrt(Math.abs(model.costs[column])) || 1e-9);
  const splits = [...siteSplits(model, x), ...steps.map((column): Split => [[2 * column + 1], [2 * column]])];
  if (splits.length === 0) return null;
  const rises = yield* simplex.probe(([] as Fixing[][]).concat(...splits), TRIAL_PIVOTS, gap);
  const score = (i: number): number => (rises[2 * i] + 1e-4) * (rises[2 * i + 1] + 1e-4);
  const best = [...splits.keys()].reduce((a, b) => (score(b) > score(a) ? b : a));
  const [one, other] = splits[best];
  return rises[2 * best] <= rises[2 * best + 1] ? [one, other] : [other, one];
}
