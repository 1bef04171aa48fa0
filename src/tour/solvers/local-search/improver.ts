import type { Task } from '../../../core/job.js';
import type { Random } from '../../../core/random.js';
import type { Incumbent } from '../../problem/incumbent.js';
import type { Prices } from '../../problem/prices.js';
import { runUntil } from '../../problem/run.js';
import { Chain, type LocalSearch } from './chain.js';
import { LinKernighan } from './lin-kernighan.js';
import { OrOpt } from './or-opt.js';

/** The share of a turn that Lin–Kernighan keeps beside Or-opt, however long it has found nothing. */
const LEAST_SHARE = 0.05;

/** Whether the steps of a tour cost within a quarter of their reverses, on the whole. */
function isNearlySymmetric(prices: Prices, tour: Int32Array): boolean {
  let [cost, difference] = [0, 0];
  for (let i = 2; i < tour.length - 1 && !prices.symmetric; i++) {
    const step = prices.step(tour[i - 1], tour[i]);
    cost += step;
    difference += Math.abs(step - prices.step(tour[i], tour[i - 1]));
  }
  return difference <= cost / 4;
}

/**
 * The searches that suit a problem, taking turns on the best tour. Lin–Kernighan is the stronger, but it sees neither
 * direction, order rules nor other sites. Where those matter Or-opt joins it, or replaces it.
 */
export class Improver {
  private readonly best: Incumbent;
  private readonly chains: { chain: Chain; task: Task<void> }[] = [];
  /** The first chain's share of a turn. */
  private share = 1;

  /** `lists` holds, by site, the sites to try joining it to. */
  constructor(prices: Prices, best: Incumbent, lists: readonly number[][], random: Random) {
    const { ordered, count, costs } = best.problem;
    const searches: LocalSearch[] = [];
    if (!ordered && isNearlySymmetric(prices, best.tour)) searches.push(new LinKernighan(prices, lists, random));
    if (ordered || !prices.symmetric || costs.size > count) searches.push(new OrOpt(prices, lists, random));
    this.best = best;
    for (const search of searches) {
      const chain = new Chain(search, prices, best, random);
      this.chains.push({ chain, task: chain.run() });
    }
  }

  *runKicks(kicks: number): Task<void> {
    for (const { chain, task } of this.chains) {
      const until = chain.kicks + kicks;
      yield* runUntil(task, () => chain.kicks >= until);
    }
  }

  *runFor(work: number): Task<void> {
    const { chains, best } = this;
    const turn = Math.min(work, 3000 * best.problem.count);
    for (let done = 0; done < work; ) {
      for (const [i, { task }] of chains.entries()) {
        const { cost } = best;
        for (const until = done + turn * (i === 0 ? this.share : 1); done < until; ) {
          const slice = task.next().value ?? 0;
          done += slice;
          yield slice;
        }
        if (i === 0 && chains.length > 1) this.share = best.cost < cost ? 1 : Math.max(LEAST_SHARE, this.share * 0.7);
      }
    }
  }
}
