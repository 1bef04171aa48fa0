import { IntList } from '../core/arrays.js';
import { checkWhole } from '../core/check.js';
import { Budget, checkEffort, type Effort } from '../core/effort.js';
import { type Board, createJob, drain, type Job, type Task } from '../core/job.js';
import type { Graph } from '../grid/graph.js';
import { editGuard, type Grid, graphOf } from '../grid/grid.js';
import { Flood } from '../search/flood.js';
import { searchManyWalls } from './many-walls.js';
import { GeneralPricer } from './pricer.js';
import { type Problem, readProblem, unreachable } from './problem.js';
import { WallRecord } from './record.js';
import type { WorstBlocksFound, WorstBlocksQuery, WorstBlocksResult } from './types.js';
import { finish, spread, walk } from './way.js';

/** The work that a search for several walls may do, unless the caller sets a limit. */
const DEFAULT_WORK = 60e6;

/**
 * The walls, at most `count` of them, that make the cheapest way dearest and still leave one. One wall takes a
 * `detours` for each leg and is exact; several are searched for until they are proved best or the effort is spent.
 */
export function worstBlocks(grid: Grid, query: WorstBlocksQuery, effort?: Effort): WorstBlocksResult {
  return drain(worstBlocksJob(grid, query, effort));
}

/** {@link worstBlocks} in slices. `best` and `progress.cost` rise as it runs. */
export function worstBlocksJob(grid: Grid, query: WorstBlocksQuery, effort?: Effort): Job<WorstBlocksResult> {
  const graph = graphOf(grid);
  const problem = readProblem(graph, query, 'worstBlocks', ['via', 'candidates', 'count', 'keepAllStarts']);
  const count = query.count === undefined ? 1 : checkWhole(query.count, 'count');
  const checked = checkEffort(effort);
  return createJob((board) => solve(graph, problem, count, checked, board), editGuard(graph));
}

function* solve(
  usersGraph: Graph,
  query: Problem,
  count: number,
  effort: Effort,
  board: Board<WorstBlocksResult>,
): Task<WorstBlocksResult> {
  const { progress } = board;
  const budget = new Budget(effort, count > 1 ? DEFAULT_WORK : Infinity);
  // A copy, so that `best` stays right after the grid is edited.
  const graph = usersGraph.clone();
  const flood = new Flood(graph);
  const path = new IntList();
  progress.phase = 'finding the way';
  const baseCost = yield* walk(flood, query.legs, path);
  if (baseCost === Infinity) return unreachable(graph, query.legs);
  const problem = query.keepAllStarts ? yield* withServedStarts(flood, query) : query;
  const record = new WallRecord(baseCost, path.length);
  board.best = bestOf(record, graph, problem);
  progress.cost = baseCost;
  progress.phase = 'placing walls';

  const search = count > 1 ? searchManyWalls(graph, problem, count, record) : searchOneWall(graph, problem, record);
  let optimal = count === 0;
  while (!optimal && !budget.exhausted) {
    const slice = search.next();
    optimal = slice.done === true;
    progress.cost = record.cost;
    yield budget.spend(slice.value ?? 0);
  }
  progress.phase = 'checking walls';
  const answer = yield* record.answer(graph, problem.legs, optimal);
  progress.cost = answer.cost;
  if (optimal) progress.bound = answer.cost;
  return answer;
}

/** The problem without the starts that have no way to keep. */
function* withServedStarts(flood: Flood, problem: Problem): Task<Problem> {
  const [{ from, to }, ...later] = problem.legs;
  flood.start(to, 'backward');
  yield* spread(flood);
  return { ...problem, legs: [{ from: from.filter((start) => flood.dist[start] < Infinity), to }, ...later] };
}

function* searchOneWall(graph: Graph, problem: Problem, record: WallRecord): Task<void> {
  const pricer = new GeneralPricer(graph, problem);
  yield* pricer.price();
  const cell = pricer.dearest();
  record.offer(pricer.cost + pricer.added[cell], [], cell);
}

/** Reads the record as an answer, which is built once for each new record. */
function bestOf(record: WallRecord, graph: Graph, { legs }: Problem): () => WorstBlocksFound {
  let walls: readonly number[] | undefined;
  let answer: WorstBlocksFound;
  return () => {
    if (walls !== record.walls) answer = finish(record.answer(graph, legs, false));
    walls = record.walls;
    return answer;
  };
}
