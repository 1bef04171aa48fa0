import {
  type Cell,
  chooseGroupJob,
  detours,
  type FleetResult,
  fieldOfView,
  findPath,
  findPathJob,
  type Grid,
  type GroupResult,
  type Job,
  type PathResult,
  type Progress,
  pathLength,
  planFleetJob,
  planTour,
  planTourJob,
  sealingCells,
  smoothPath,
  type TourResult,
  type WorstBlocksResult,
  worstBlocksJob,
} from 'gridroute';
import { type Schedule, scheduleOf } from 'gridroute/formats';
import type { Mode } from '../scene/scene.js';
import type { CrowdAnswer } from './crowd.js';
import {
  blockQuery,
  fleetQuery,
  groupQuery,
  orderListOf,
  pathOptions,
  pathQuery,
  pickingOf,
  type Question,
  rivalsOf,
  tourQuery,
} from './queries.js';

export interface PathAnswer {
  mode: 'path';
  result: PathResult;
  smoothed?: Cell[];
  smoothedLength?: number;
  /** The cells that the search expanded, in order, each as y × width + x. */
  visited?: Uint32Array;
  /** The field of view from the start. */
  seen?: Cell[];
}

export interface TourAnswer {
  mode: 'tour';
  result: TourResult;
}

export interface GroupAnswer {
  mode: 'group';
  /** Absent while no group has a stop. Its group numbers are indexes into `rivals`. */
  result?: GroupResult;
  /** The scene's index of each group that was asked about. */
  rivals: number[];
  /** The paths of the groups that lost. */
  others?: { group: number; path: Cell[] }[];
}

export interface BlockAnswer {
  mode: 'block';
  /** The path as it is, before any wall is placed. */
  before: PathResult;
  /** What a single wall on each cell would add to the cost. */
  detours: { cell: Cell; extra: number }[];
  sealing: Cell[];
  /** Absent until the job has a first answer. */
  result?: WorstBlocksResult;
}

export interface FleetAnswer {
  mode: 'fleet';
  result: FleetResult;
  schedule: Schedule;
}

export type Answer = PathAnswer | TourAnswer | GroupAnswer | BlockAnswer | CrowdAnswer | FleetAnswer;

/** A pause, in which the worker can read its messages. */
interface Pause {
  progress: Progress;
  best(): Answer | undefined;
}

const STEP_WORK = 2000;

/** On a map up to this size a path is too quick to need pauses. */
const QUICK_CELLS = 1024 * 1024;

/** A losing group's path is drawn if the group has at most this many stops, which is quick to solve. */
const MAX_DRAWN_STOPS = 10;

function* drive<Result>(job: Job<Result>, wrap: (result: Result) => Answer, early?: Answer): Generator<Pause, Answer> {
  const best = (): Answer | undefined => {
    const result = job.best;
    return result === undefined ? early : wrap(result);
  };
  while (!job.step(STEP_WORK)) yield { progress: job.progress, best };
  return wrap(job.result as Result);
}

function* solvePath(grid: Grid, question: Question): Generator<Pause, Answer> {
  const wrap = (result: PathResult): Answer => ({ mode: 'path', result });
  const query = pathQuery(question);
  const options = pathOptions(question);
  if (grid.width * grid.height <= QUICK_CELLS) return wrap(findPath(grid, query, options));
  return yield* drive(findPathJob(grid, query, options), wrap);
}

function solveTour(grid: Grid, question: Question): Generator<Pause, Answer> {
  return drive(planTourJob(grid, tourQuery(question)), (result) => ({ mode: 'tour', result }));
}

function* solveGroup(grid: Grid, question: Question): Generator<Pause, Answer> {
  const bare: GroupAnswer = { mode: 'group', rivals: rivalsOf(question) };
  if (bare.rivals.length === 0) return bare;
  return yield* drive(chooseGroupJob(grid, groupQuery(question)), (result) => ({ ...bare, result }));
}

function* solveBlock(grid: Grid, question: Question): Generator<Pause, Answer> {
  const query = pathQuery(question);
  const bare: BlockAnswer = { mode: 'block', before: findPath(grid, query), detours: [], sealing: [] };
  const priced = detours(grid, query);
  if (priced.status !== 'found') return bare;
  bare.detours = priced.cells.flatMap(({ cell, cost }) =>
    cost === null ? [] : { cell, extra: cost - priced.baseCost },
  );
  bare.sealing = sealingCells(grid, query);
  return yield* drive(worstBlocksJob(grid, blockQuery(question)), (result) => ({ ...bare, result }), bare);
}

function solveFleet(grid: Grid, question: Question): Generator<Pause, Answer> {
  const [list, picking] = [orderListOf(question), pickingOf(grid, question)];
  const wrap = (result: FleetResult): Answer => ({
    mode: 'fleet',
    result,
    schedule: scheduleOf(grid, list, result, picking),
  });
  return drive(planFleetJob(grid, fleetQuery(grid, question)), wrap);
}

const SOLVERS = { path: solvePath, tour: solveTour, group: solveGroup, block: solveBlock, fleet: solveFleet };

/** Answers the question of the scene's mode, pausing every few thousand units of work. A crowd is run instead. */
export function solve(grid: Grid, question: Question): Generator<Pause, Answer> {
  return SOLVERS[question.mode as Exclude<Mode, 'crowd'>](grid, question);
}

function illustratePath(grid: Grid, question: Question, answer: PathAnswer, trace: boolean): PathAnswer {
  const { result } = answer;
  const smoothed = question.path.smooth && 'path' in result ? smoothPath(grid, result.path) : undefined;
  const smoothedLength = smoothed && pathLength(grid, smoothed);
  const { radius } = question.sight;
  const seen = radius > 0 ? fieldOfView(grid, { from: question.start, radius }) : undefined;
  const shown = { ...answer, smoothed, smoothedLength, seen };
  if (!trace) return shown;
  const { visited = [] } = findPath(grid, pathQuery(question), { ...pathOptions(question), trace });
  return { ...shown, visited: Uint32Array.from(visited, ({ x, y }) => y * grid.width + x) };
}

function illustrateGroup(grid: Grid, question: Question, answer: GroupAnswer): GroupAnswer {
  const { result, rivals } = answer;
  if (result?.status !== 'found') return answer;
  const { groups, ...ends } = groupQuery(question);
  const others = groups.flatMap((stops, index) => {
    if (index === result.group || stops.length > MAX_DRAWN_STOPS) return [];
    const tour = planTour(grid, { ...ends, stops });
    return tour.status === 'found' ? { group: rivals[index], path: tour.path } : [];
  });
  return { ...answer, others };
}

/** Adds what only the picture needs, and so is not timed. */
export function illustrate(grid: Grid, question: Question, answer: Answer, trace: boolean): Answer {
  if (answer.mode === 'path') return illustratePath(grid, question, answer, trace);
  return answer.mode === 'group' ? illustrateGroup(grid, question, answer) : answer;
}
