import type { Task } from '../../core/job.js';
import { Random } from '../../core/random.js';
import type { BudgetShare } from '../problem/budget-share.js';
import { nearestSites } from '../problem/candidate-lists.js';
import type { Incumbent } from '../problem/incumbent.js';
import { findPrices, type Prices } from '../problem/prices.js';
import { runUntil } from '../problem/run.js';
import { prove } from './branch-and-cut/branch-and-cut.js';
import { Improver } from './local-search/improver.js';
import { Ascent } from './lower-bound/ascent.js';

const NEAREST = 8;
/** How many of the nearest sites stay on a list once the ascent has named the likely ones. */
const NEAREST_KEPT = 3;

/** The ascent ends once a round after the second closes less of the gap than this, or at this share of the effort. */
const ASCENT_GAIN = 0.03;
const ASCENT_SHARE = 0.7;
/** The first climbs are short, so that the steps that they lack are added before the penalties run away. */
const ASCENT_ROUNDS: readonly number[] = [30, 60, 100, 150, 200, 300, 300, 300, 300];

/** A proof is tried up to this many stops, and over at most this many steps. */
const MAX_PROVED_STOPS = 320;
const MAX_PROVED_STEPS = 20000;

/** Up to this many stops, with symmetric costs and no choices or order rules, the proof finds the best tour sooner than kicks do. */
const SMALL_STOPS = 40;
const SMALL_KICKS = 3;

/** The work for a problem when the caller sets no limit. For several thousand stops it grows again, as a scan does. */
function defaultWork(stops: number): number {
  return Math.max(Math.min(200 * stops ** 3 + 4e6, 7e7), 5 * stops ** 2);
}

function* ascend(ascent: Ascent, best: Incumbent, share: BudgetShare, small: boolean): Task<void> {
  const { count } = best.problem;
  const late = (): boolean => share.used >= ASCENT_SHARE;
  // Where a proof follows, the ascent has only to rule out most steps.
  const rounds = count <= 60 ? [small ? count >> 1 : 2 * count] : ASCENT_ROUNDS;
  for (const [round, steps] of rounds.entries()) {
    if (late()) return;
    const gain = yield* ascent.round(steps, late);
    if (round >= 2 && !(gain >= ASCENT_GAIN)) return;
  }
}

/** Shares the work between a proof and the search, which gets less the longer it has found nothing. */
function* proveAndImprove(
  prices: Prices,
  ascent: Ascent,
  improver: Improver,
  best: Incumbent,
  share: BudgetShare,
): Task<void> {
  let proof: Task<void> | null = null;
  let [triedAt, searchShare] = [Number.NaN, 0.5];
  for (let turn = 2000 * best.problem.count; ; turn *= 1.3) {
    const { cost } = best;
    if (!proof && cost !== triedAt) {
      const steps = yield* ascent.usefulSteps(MAX_PROVED_STEPS);
      proof = steps && prove(prices, best, steps);
      triedAt = cost;
    }
    const until = share.work + turn;
    if (proof && (yield* runUntil(proof, () => share.work >= until))) proof = null;
    yield* improver.runFor(turn * searchShare);
    searchShare = best.cost < cost ? 1 : Math.max(0.25, searchShare * 0.8);
  }
}

/**
 * Improves a tour of three stops or more, and its bound, for as long as it is run: a first local search, the ascent to
 * a bound, a search over the steps that the ascent favours, and for up to a few hundred stops a proof.
 */
export function* searchTour(best: Incumbent, share: BudgetShare): Task<void> {
  const { count, costs } = best.problem;
  share.defaultWork = defaultWork(count - 2);
  const random = new Random(share.budget.seed);
  const prices = yield* findPrices(best);
  const plain = prices.symmetric && costs.size === count && !best.problem.ordered;
  const small = plain && count - 2 <= SMALL_STOPS;
  const nearest = yield* nearestSites(prices, NEAREST);
  const sites = [...new Array(costs.size).keys()];
  const first = new Improver(
    prices,
    best,
    sites.map((site) => nearest.of(site)),
    random,
  );
  yield* first.runKicks(small ? SMALL_KICKS : Math.min(count / 2, 100));
  prices.ceiling = Math.min(prices.ceiling, 2 * best.cost);

  const ascent = new Ascent(prices, best);
  yield* ascent.begin(nearest);
  yield* ascend(ascent, best, share, small);
  yield* ascent.rescanIfWeak();
  const kept = plain ? NEAREST_KEPT : NEAREST;
  const lists = sites.map((site) => [...ascent.likely.of(site), ...nearest.of(site, kept)]);
  const improver = new Improver(prices, best, lists, random);
  if (count - 2 > MAX_PROVED_STOPS) return yield* improver.runFor(Infinity);
  yield* improver.runKicks(small ? SMALL_KICKS : (count * count) / (prices.symmetric ? 50 : 4));
  yield* proveAndImprove(prices, ascent, improver, best, share);
}
