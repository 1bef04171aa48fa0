import { SLICE, type Task } from '../../core/job.js';
import { Random } from '../../core/random.js';
import type { Movement } from '../../movement/movement.js';
import { fork } from '../../movement/movement.js';
import type { Problem } from '../problem.js';
import { Annealer } from './annealer.js';
import type { BestWalls } from './best-walls.js';
import { BfsEvaluator, suitsBfs } from './bfs-evaluator.js';
import { BranchAndBound } from './branch-and-bound.js';
import { GeneralEvaluator, type WallEvaluator } from './evaluator.js';
import { memeticSearch } from './memetic-search.js';

/** A proof is within reach if, with no pruning at all, it would evaluate no more cells than this. */
const MAX_PROOF_WORK = 3e9;

/** So is a proof among this few blockable cells, however many walls there are: most choices block every path. */
const FEW_BLOCKABLE = 50;

/**
 * Raises the record with up to `count` walls, and ends only when it is proved best. The exact search and the anytime
 * search take turns, each on its own view of the map; a better record lets the exact one prune more.
 */
export function* searchManyWalls(
  movement: Movement,
  problem: Problem,
  record: BestWalls,
  count: number,
  seed: number,
): Task<void> {
  const Kind = suitsBfs(movement) ? BfsEvaluator : GeneralEvaluator;
  const evaluator = new Kind(fork(movement), problem);
  yield* record.tryOneMore(evaluator);
  const share = shareOfProof(evaluator, count);
  const exact = new BranchAndBound(evaluator, record);
  const proof = exact.search(count);
  const random = new Random(seed);
  const annealer = new Annealer(new Kind(fork(movement), problem), count, record, random);
  const anytime = memeticSearch(annealer, movement, random);
  // What the exact search may do before the other's next turn.
  for (let credit = 0; ; ) {
    const proving = credit >= 0 && exact.complete;
    const search = proving ? proof : anytime;
    let work = 0;
    while (work < SLICE) {
      const slice = search.next();
      if (slice.done && exact.complete) return;
      work += 1 + (slice.value ?? SLICE);
    }
    credit += work * (proving ? share - 1 : share);
    yield work;
  }
}

/** The exact search's share of the work: large if there are few enough choices of all walls but the last. */
function shareOfProof({ blockable, candidates, movement }: WallEvaluator, count: number): number {
  let free = 0;
  for (let node = 0; node < blockable.length; node++) free += blockable[node];
  const cells = Math.min(free, candidates.length + count);
  const most = MAX_PROOF_WORK / movement.openCount;
  let choices = 1;
  for (let walls = 1, term = 1; walls < count && walls <= cells && choices <= most; walls++) {
    term *= (cells - walls + 1) / walls;
    choices += term;
  }
  if (choices > most && free > FEW_BLOCKABLE) return 0.05;
  return count <= 3 ? 0.9 : 0.6;
}
