import { IntList } from '../core/arrays.js';
import { checkFlag, checkWhole } from '../core/check.js';
import { Budget, checkEffort, type Effort } from '../core/effort.js';
import { type Board, createJob, drain, finish, type Job, type Progress, type Task } from '../core/job.js';
import { snapshot } from '../grid/copy.js';
import { editGuard, type Grid, movementOf } from '../grid/grid.js';
import type { Movement } from '../movement/movement.js';
import { Flood } from '../search/flood/flood.js';
import { findFullPath } from './cheapest-path.js';
import { keepingAllStarts } from './connectivity/cut-cells.js';
import { type Problem, readProblem, unreachable } from './problem.js';
import type { MinimumCutQuery, WorstBlocksFound, WorstBlocksQuery, WorstBlocksResult } from './types.js';
import { BestWalls } from './walls/best-walls.js';
import { GeneralEvaluator } from './walls/evaluator.js';
import { searchManyWalls } from './walls/many-walls.js';

/** The work that a search for several walls may do, unless the caller sets a limit. */
const DEFAULT_WORK = 40e6;

/** On a very large map it may do the work of this many whole searches, which is enough to place a few walls. */
const MIN_SEARCHES = 12;

/**
 * The walls, at most `count` of them, that make the cheapest path most expensive and still leave one. One wall takes a
 * `detours` for each leg and is exact; several are searched for until they are proved best or the effort is spent.
 */
export function worstBlocks(grid: Grid, query: WorstBlocksQuery, effort?: Effort): WorstBlocksResult {
  return drain(worstBlocksJob(grid, query, effort));
}

/** {@link worstBlocks} in slices. `best` and `progress.cost` rise as it runs. */
export function worstBlocksJob(grid: Grid, query: WorstBlocksQuery, effort?: Effort): Job<WorstBlocksResult> {
  const keepAllStarts = checkFlag(query?.keepAllStarts, 'keepAllStarts');
  const search: WallSearch = function* (movement, asked, record, count, seed) {
    const problem = keepAllStarts ? yield* keepingAllStarts(movement, asked) : asked;
    yield* (count > 1 ? searchManyWalls : searchOneWall)(movement, problem, record, count, seed);
  };
  return jobWith(search, grid, query, effort);
}

/** {@link worstBlocks} for one wall or none, without `keepAllStarts`. A bundle that calls only this is much smaller. */
export function worstSingleBlock(grid: Grid, query: MinimumCutQuery & { count?: 0 | 1 }): WorstBlocksResult {
  return drain(jobWith(searchOneWall, grid, query));
}

/** Raises `record` with up to `count` walls, and ends once the record is proved best. */
type WallSearch = (movement: Movement, problem: Problem, record: BestWalls, count: number, seed: number) => Task<void>;

const searchOneWall: WallSearch = (movement, problem, record) =>
  record.tryOneMore(new GeneralEvaluator(movement, problem));

function jobWith(search: WallSearch, grid: Grid, query: WorstBlocksQuery, effort?: Effort): Job<WorstBlocksResult> {
  const movement = movementOf(grid);
  const problem = readProblem(movement, query, 'worstBlocks', ['via', 'candidates', 'count', 'keepAllStarts']);
  const count = query.count === undefined ? 1 : checkWhole(query.count, 'count');
  const checked = checkEffort(effort);
  return createJob((board) => solve(search, movement, problem, count, checked, board), editGuard(movement));
}

function* solve(
  search: WallSearch,
  usersMovement: Movement,
  problem: Problem,
  count: number,
  effort: Effort,
  board: Board<WorstBlocksResult>,
): Task<WorstBlocksResult> {
  const { progress } = board;
  const searchWork = problem.legs.length * usersMovement.openCount;
  const budget = new Budget(effort, count > 1 ? Math.max(DEFAULT_WORK, MIN_SEARCHES * searchWork) : Infinity);
  // A copy, so that `best` stays right after the grid is edited.
  const movement = snapshot(usersMovement);
  const flood = new Flood(movement);
  const path = new IntList();
  progress.phase = 'finding the way';
  const baseCost = yield* findFullPath(flood, problem.legs, path);
  if (baseCost === Infinity) return unreachable(movement, problem.legs);
  const record = new BestWalls(movement, baseCost, path.length);
  board.best = bestOf(record, problem);
  progress.cost = baseCost;
  progress.phase = 'placing walls';

  const task = search(movement, problem, record, count, budget.seed);
  const optimal = count === 0 || (yield* runWithin(budget, task, record, searchWork, progress));
  progress.phase = 'checking walls';
  progress.fraction = undefined;
  if (optimal) progress.bound = record.cost;
  return yield* record.answer(problem.legs, optimal);
}

/** Runs a search while the budget lasts, and returns whether it ended. It keeps back the work of checking each wall. */
function* runWithin(
  budget: Budget,
  search: Task<void>,
  record: BestWalls,
  searchWork: number,
  progress: Progress,
): Task<boolean> {
  for (let used = budget.used; used < 1; ) {
    const slice = search.next();
    progress.cost = record.cost;
    if (slice.done) return true;
    yield budget.spend(slice.value);
    used = budget.used * (1 + (record.walls.length * searchWork) / (budget.work + 1));
    if (used > 0) progress.fraction = Math.min(1, used);
  }
  return false;
}

/** Reads the record as an answer, which is built once for each new record. */
function bestOf(record: BestWalls, { legs }: Problem): () => WorstBlocksFound {
  let walls: readonly number[] | undefined;
  let answer: WorstBlocksFound;
  return () => {
    if (walls !== record.walls) answer = finish(record.answer(legs, false));
    walls = record.walls;
    return answer;
  };
}
