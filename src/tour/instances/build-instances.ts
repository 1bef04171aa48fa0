import type { Progress, Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import { sweeperFor } from '../costs/bit-parallel-bfs.js';
import { fillTables, heightsOf, isReversible, measure, pairWork, type Sites, type Table } from '../costs/measure.js';
import { checkLimit, MAX_TABLE_CELLS } from '../limits.js';
import { type Costs, MatrixCosts } from '../problem/problem.js';
import { nearCosts } from '../solvers/index.js';
import { fitsSubsets } from '../solvers/subsets.js';
import type { TourUnreachable } from '../types.js';
import { ANYWHERE, type Request } from './request.js';
import { type Errand, sitesOf, startErrand, unreachable, type Visit, visitsOf } from './tour-instance.js';

/** Up to the first number of sites every cost is measured, and beyond the second never. Between, the work decides. */
const FEW_SITES = 100;
const MANY_SITES = 1000;
const MAX_TABLE_WORK = 1e7;

/** By node of a stop, and for the end: the cost from the start, and the cost to the end. */
type EndCosts = Map<number, { fromStart: number; toEnd: number }>;

/** The stops of one list that lie on some way from the start to the end, and the others. */
interface Draft {
  readonly visits: Visit[];
  readonly skipped: number[];
}

function* measureEnds({ movement, start, end, lists }: Request): Task<EndCosts> {
  const distinct = new Set<number>(end === ANYWHERE ? [] : [end]);
  for (const stops of lists) for (const nodes of stops) for (const node of nodes) distinct.add(node);
  const nodes = [...distinct];
  const sweeper = sweeperFor(movement, nodes);
  const there = yield* measure(movement, start, nodes, 'forward', sweeper);
  let back = there.map(() => 0);
  if (end === start && isReversible(movement, nodes)) {
    back = there.map((cost, i) => cost + (movement.enterCost(start) - movement.enterCost(nodes[i])));
  } else if (end !== ANYWHERE) back = yield* measure(movement, end, nodes, 'backward', sweeper);
  const ends: EndCosts = new Map(nodes.map((node, i) => [node, { fromStart: there[i], toEnd: back[i] }]));
  return ends.set(ANYWHERE, { fromStart: 0, toEnd: 0 });
}

const indexesOf = (stops: number[][], test: (nodes: number[]) => boolean): number[] =>
  [...stops.keys()].filter((stop) => test(stops[stop]));

function draft(request: Request, stops: number[][], ends: EndCosts): Draft | TourUnreachable {
  const { movement, start, end, before, skipUnreachable } = request;
  const onTheWay = (node: number): boolean => {
    const costs = ends.get(node);
    return !!costs && costs.fromStart + costs.toEnd < Infinity;
  };
  const serving = stops.map((nodes) => nodes.filter(onTheWay));
  const skipped = indexesOf(serving, (nodes) => nodes.length === 0);
  if (onTheWay(end) && (skipUnreachable || skipped.length === 0)) {
    return { visits: visitsOf(serving, before, start === end || movement.twoWay), skipped };
  }
  return unreachable(
    !skipUnreachable && stops.some((nodes) => nodes.length === 0) ? 'goal-blocked' : 'no-way',
    skipped,
  );
}

/** A table with its first row and last column filled. Its ends are on the border, so that no search starts there. */
function emptyTable({ nodes, fromStart, toEnd }: Sites): Table {
  const size = nodes.length;
  checkLimit(size - 2, MAX_TABLE_CELLS, 'cells that serve stops, on a map whose one-way moves keep some apart,');
  const matrix = new Float64Array(size * size).fill(Infinity);
  for (let site = 1; site < size; site++) matrix[site * size + size - 1] = toEnd[site];
  matrix.set(fromStart);
  return { nodes: [0, ...nodes.slice(1, -1), 0], matrix };
}

function locate(request: Request, visits: Visit[], ends: EndCosts): Sites {
  const nodes = sitesOf(request, visits);
  const stops = [-1];
  for (const [stop, visit] of visits.entries()) for (const _ of visit.nodes) stops.push(stop);
  const along = (way: 'fromStart' | 'toEnd'): Float64Array =>
    Float64Array.from(nodes, (node, site) => (site > 0 && ends.get(node)?.[way]) || 0);
  return {
    nodes,
    stops,
    fromStart: along('fromStart'),
    toEnd: along('toEnd'),
    heights: heightsOf(request.movement, nodes),
  };
}

/** Whether to measure only between near stops at first. A table of subsets needs every cost. */
function isSprawling(movement: Movement, stops: number, sites: number): boolean {
  if (sites <= FEW_SITES || (fitsSubsets(stops, sites) && sites <= MANY_SITES)) return false;
  return sites > MANY_SITES || sites * Math.min(movement.size, (sites * pairWork(movement)) / 2) > MAX_TABLE_WORK;
}

/** Measures what each list of a request needs, sharing the searches, and finds a first tour for each. */
export function* survey(request: Request, progress: Progress): Task<(Errand | TourUnreachable)[]> {
  const { movement, start, end, lists } = request;
  if (!movement.stand[start]) return lists.map((stops) => unreachable('start-blocked', [...stops.keys()]));
  if (end !== ANYWHERE && !movement.stand[end]) {
    return lists.map((stops) =>
      unreachable(
        'goal-blocked',
        indexesOf(stops, (nodes) => nodes.length === 0),
      ),
    );
  }
  progress.phase = 'measuring';
  const onProgress = (share: number): void => {
    progress.fraction = share;
  };
  const ends = yield* measureEnds(request);
  const tables: Table[] = [];
  const drafts: ((Draft & { costs: Costs }) | TourUnreachable)[] = [];
  for (const stops of lists) {
    const list = draft(request, stops, ends);
    if ('status' in list) {
      drafts.push(list);
      continue;
    }
    const sites = locate(request, list.visits, ends);
    const sprawling = isSprawling(movement, list.visits.length, sites.nodes.length - 2);
    let costs = sprawling ? yield* nearCosts(movement, sites, onProgress) : null;
    if (!costs) {
      const table = emptyTable(sites);
      tables.push(table);
      costs = new MatrixCosts(table.matrix, sites.nodes.length, sites.heights);
    }
    drafts.push({ ...list, costs });
  }
  yield* fillTables(movement, tables, onProgress);
  const errands: (Errand | TourUnreachable)[] = [];
  for (const list of drafts) {
    errands.push('status' in list ? list : yield* startErrand(request, list.visits, list.costs, list.skipped));
  }
  return errands;
}
