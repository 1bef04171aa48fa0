import { SLICE, type Task } from '../../core/job.js';
import { Random } from '../../core/random.js';
import { snapshot } from '../../grid/copy.js';
import type { Movement } from '../../movement/movement.js';
import type { Problem } from '../problem.js';
import { Annealer } from './annealer.js';
import type { WallRecord } from './best-walls.js';
import { countsSteps, StepPricer } from './bfs-evaluator.js';
import { BranchAndBound } from './branch-and-bound.js';
import { GeneralPricer, type Pricer } from './evaluator.js';
import { breed } from './memetic-search.js';

/** A proof is within reach if, with no pruning at all, it would price no more cells than this. */
const PROVABLE = 3e9;

/** So is a proof among this few candidates, however many walls there are: most choices shut the way. */
const FEW_CANDIDATES = 50;

/**
 * Raises the record with up to `count` walls, and ends only when it is proved best. The exact search and the anytime
 * search take turns, each on its own copy of the graph; a better record lets the exact one prune more.
 */
export function* searchManyWalls(
  movement: Movement,
  problem: Problem,
  record: WallRecord,
  count: number,
  seed: number,
): Task<void> {
  const Kind = countsSteps(movement) ? StepPricer : GeneralPricer;
  const pricer = new Kind(snapshot(movement), problem);
  yield* record.tryOneMore(pricer);
  const share = shareOfProof(pricer, count);
  const exact = new BranchAndBound(pricer, record);
  const proof = exact.search(count);
  const random = new Random(seed);
  const anytime = breed(new Annealer(new Kind(snapshot(movement), problem), count, record, random), movement, random);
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

/** The exact search's share of the work, by the ways to choose all walls but the last from the likely cells. */
function shareOfProof({ blockable, suspects, movement }: Pricer, count: number): number {
  let candidates = 0;
  for (let node = 0; node < blockable.length; node++) candidates += blockable[node];
  const cells = Math.min(candidates, suspects.length + count);
  const most = PROVABLE / movement.terrain.openCount;
  let choices = 1;
  for (let walls = 1, term = 1; walls < count && walls <= cells && choices <= most; walls++) {
    term *= (cells - walls + 1) / walls;
    choices += term;
  }
  if (choices > most && candidates > FEW_CANDIDATES) return 0.05;
  return count <= 3 ? 0.9 : 0.6;
}
