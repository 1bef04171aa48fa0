import type { Budget } from '../../core/effort.js';
import type { Progress, Task } from '../../core/job.js';
import { isTwoWay } from '../../movement/symmetry.js';
import { canReverse, fillTables, type Measure, potentialsOf, reverseCost, type Table } from '../costs/measure.js';
import { checkLimit, MAX_TABLE_CELLS } from '../limits.js';
import { MatrixCosts } from '../problem/problem.js';
import { runUntil } from '../problem/run.js';
import type { TourUnreachable } from '../types.js';
import { ANYWHERE, type TourRequest } from './request.js';
import { type Draft, detourBound, type Entry, sitesOf, startInstance, unreachable, visitsOf } from './tour-instance.js';
import type { TourSolver } from './tour-solver.js';

/** With several lists, measuring ends at this share of a limit, which leaves time to solve those that are measured. */
const MEASURING_SHARE = 0.9;

/** By node of a stop, and for the end: the cost from the start, and the cost to the end. */
type EndCosts = Map<number, { fromStart: number; toEnd: number }>;

/** The nodes of all stops, and the end, each once. */
function targetsOf({ end, lists }: TourRequest): number[] {
  const distinct = new Set<number>(end === ANYWHERE ? [] : [end]);
  for (const stops of lists) for (const nodes of stops) for (const node of nodes) distinct.add(node);
  return [...distinct];
}

function* measureEnds({ movement, start, end }: TourRequest, nodes: number[], measure: Measure): Task<EndCosts> {
  const there = yield* measure(start, nodes, 'forward');
  let back = there.map(() => 0);
  if (end === start && canReverse(movement, nodes)) {
    back = there.map((cost, i) => reverseCost(movement, start, nodes[i], cost));
  } else if (end !== ANYWHERE) back = yield* measure(end, nodes, 'backward');
  const ends: EndCosts = new Map(nodes.map((node, i) => [node, { fromStart: there[i], toEnd: back[i] }]));
  return ends.set(ANYWHERE, { fromStart: 0, toEnd: 0 });
}

const indexesOfEmpty = (stops: number[][]): number[] => [...stops.keys()].filter((stop) => stops[stop].length === 0);

function draftOf(request: TourRequest, list: number[][], ends: EndCosts): Draft | TourUnreachable {
  const { movement, start, end, before, skipUnreachable } = request;
  const isOnSomePath = (node: number): boolean => {
    const costs = ends.get(node);
    return !!costs && costs.fromStart + costs.toEnd < Infinity;
  };
  const serving = list.map((nodes) => nodes.filter(isOnSomePath));
  const skipped = indexesOfEmpty(serving);
  if (!isOnSomePath(end) || (!skipUnreachable && skipped.length > 0)) {
    return unreachable(!skipUnreachable && indexesOfEmpty(list).length > 0 ? 'goal-blocked' : 'no-way', skipped);
  }
  const visits = visitsOf(serving, before, start === end || isTwoWay(movement));
  const { nodes, stops } = sitesOf(request, visits);
  const [fromStart, toEnd] = (['fromStart', 'toEnd'] as const).map((key) =>
    new Float64Array(nodes.length).map((_, site) => (site > 0 && ends.get(nodes[site])?.[key]) || 0),
  );
  const bound = detourBound(stops, (site) => fromStart[site] + toEnd[site]);
  return { visits, skipped, nodes, stops, fromStart, toEnd, bound };
}

/** A table with its first row and last column filled. Its ends are node 0, a wall, so that no search starts there. */
function emptyTable({ nodes, fromStart, toEnd }: Draft): Table {
  const size = nodes.length;
  checkLimit(size - 2, MAX_TABLE_CELLS, 'cells that serve stops, on a map whose one-way moves keep some apart,');
  const matrix = new Float64Array(size * size).fill(Infinity);
  for (let site = 1; site < size; site++) matrix[site * size + size - 1] = toEnd[site];
  matrix.set(fromStart);
  return { nodes: [0, ...nodes.slice(1, -1), 0], matrix };
}

/** What is done of some lists: each has an entry, or a table that is being filled, or neither yet. */
interface Measured {
  readonly entries: Map<Draft, Entry>;
  readonly tables: Map<Draft, Table>;
}

/** Measures the lists that have no entry, in their order. */
function* measureAll(
  request: TourRequest,
  solver: TourSolver,
  measure: Measure,
  drafts: Draft[],
  { entries, tables }: Measured,
  onProgress: (share: number) => void,
): Task<void> {
  for (const draft of drafts) {
    if (entries.has(draft)) continue;
    const costs = solver.large ? yield* solver.large.lazyCosts(request.movement, draft, onProgress) : null;
    if (costs) entries.set(draft, yield* startInstance(request, draft, costs));
    else tables.set(draft, emptyTable(draft));
    yield 16 * draft.nodes.length;
  }
  yield* fillTables(request.movement, [...tables.values()], measure, onProgress);
}

/** Finds a first tour for each list. Once `isLate`, those that are not measured get tours that need few searches. */
function* startAll(
  request: TourRequest,
  solver: TourSolver,
  measure: Measure,
  drafts: Draft[],
  isLate: () => boolean,
  onProgress: (share: number) => void,
): Task<Map<Draft, Entry>> {
  const { large } = solver;
  const entries = new Map<Draft, Entry>();
  const tables = new Map<Draft, Table>();
  const fromTable = (draft: Draft, { matrix, nodes }: Table): Task<Entry> =>
    startInstance(request, draft, new MatrixCosts(matrix, nodes.length, potentialsOf(request.movement, draft.nodes)));
  // A list without stops needs no more than the costs of the ends.
  for (const draft of drafts) if (!draft.visits.length) entries.set(draft, yield* fromTable(draft, emptyTable(draft)));
  const measuring = measureAll(request, solver, measure, drafts, { entries, tables }, onProgress);
  const isMeasured = (draft: Draft): boolean => entries.has(draft) || !!tables.get(draft)?.filled;
  if (!(yield* runUntil(measuring, () => !!large && isLate())) && large) {
    if (!drafts.some(isMeasured)) {
      const first = yield* large.nearestNeighbourTour(request, drafts[0]);
      if (first) entries.set(drafts[0], first);
      // One-way moves keep the stops apart, and only the table shows whether some order serves them all.
      else yield* runUntil(measuring, () => isMeasured(drafts[0]));
    }
    const left = drafts.filter((draft) => !isMeasured(draft));
    // QuickJS cannot compile a `yield*` in the head of a for-of loop.
    const estimates = yield* large.toursViaStart(request, left);
    for (const [i, entry] of estimates.entries()) entries.set(left[i], entry);
  }
  for (const [draft, table] of tables) {
    if (table.filled) entries.set(draft, yield* fromTable(draft, table));
    yield 32 * table.nodes.length;
  }
  return entries;
}

/** Measures what each list of a request needs, sharing the searches, and finds a first tour for each. */
export function* buildInstances(
  request: TourRequest,
  solver: TourSolver,
  budget: Budget,
  progress: Progress,
): Task<Entry[]> {
  const { movement, start, end, lists } = request;
  if (!movement.stand[start]) return lists.map((stops) => unreachable('start-blocked', [...stops.keys()]));
  if (end !== ANYWHERE && !movement.stand[end]) {
    return lists.map((stops) => unreachable('goal-blocked', indexesOfEmpty(stops)));
  }
  progress.phase = 'measuring';
  const targets = targetsOf(request);
  const measure = solver.measurerFor(movement, targets);
  const ends = yield* measureEnds(request, targets, measure);
  const drafts: (Draft | TourUnreachable)[] = [];
  for (const stops of lists) {
    drafts.push(draftOf(request, stops, ends));
    yield 64 * (stops.length + 1);
  }
  const likeliestFirst = drafts.filter((draft): draft is Draft => 'bound' in draft).sort((a, b) => a.bound - b.bound);
  const isLate = (): boolean => likeliestFirst.length > 0 && budget.used >= (lists.length > 1 ? MEASURING_SHARE : 1);
  const entries = yield* startAll(request, solver, measure, likeliestFirst, isLate, (share) => {
    progress.fraction = share;
  });
  return drafts.map((draft) => ('bound' in draft ? (entries.get(draft) as Entry) : draft));
}
