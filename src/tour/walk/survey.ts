import type { Progress, Task } from '../../core/job.js';
import { checkLimit, MAX_TABLE_CELLS } from '../limits.js';
import { type Costs, MatrixCosts } from '../solve/problem.js';
import type { TourUnreachable } from '../types.js';
import { type Errand, sitesOf, startErrand, unreachable, type Visit, visitsOf } from './errand.js';
import { fillTables, isReversible, measure, type Table } from './measure.js';
import { ANYWHERE, type Request } from './request.js';

/** By node of a stop, and for the end: the cost from the start, and the cost to the end. */
export type EndCosts = Map<number, { fromStart: number; toEnd: number }>;

/** The stops of one list that lie on some way from the start to the end, and the others. */
interface Draft {
  readonly visits: Visit[];
  readonly skipped: number[];
}

function* measureEnds({ graph, start, end, lists }: Request): Task<EndCosts> {
  const distinct = new Set<number>(end === ANYWHERE ? [] : [end]);
  for (const stops of lists) for (const nodes of stops) for (const node of nodes) distinct.add(node);
  const nodes = [...distinct];
  const there = yield* measure(graph, start, nodes, 'forward');
  let back = there.map(() => 0);
  if (end === start && isReversible(graph, nodes)) {
    back = there.map((cost, i) => cost + (graph.enterCost(start) - graph.enterCost(nodes[i])));
  } else if (end !== ANYWHERE) back = yield* measure(graph, end, nodes, 'backward');
  const ends: EndCosts = new Map(nodes.map((node, i) => [node, { fromStart: there[i], toEnd: back[i] }]));
  return ends.set(ANYWHERE, { fromStart: 0, toEnd: 0 });
}

const indexesOf = (stops: number[][], test: (nodes: number[]) => boolean): number[] =>
  [...stops.keys()].filter((stop) => test(stops[stop]));

function draft(request: Request, stops: number[][], ends: EndCosts): Draft | TourUnreachable {
  const { graph, start, end, before, skipUnreachable } = request;
  const onTheWay = (node: number): boolean => {
    const costs = ends.get(node);
    return !!costs && costs.fromStart + costs.toEnd < Infinity;
  };
  const serving = stops.map((nodes) => nodes.filter(onTheWay));
  const skipped = indexesOf(serving, (nodes) => nodes.length === 0);
  if (onTheWay(end) && (skipUnreachable || skipped.length === 0)) {
    return { visits: visitsOf(serving, before, start === end || graph.isTwoWay()), skipped };
  }
  return unreachable(
    !skipUnreachable && stops.some((nodes) => nodes.length === 0) ? 'goal-blocked' : 'no-way',
    skipped,
  );
}

/** A table with its first row and last column filled. Its ends are on the border, so that no search starts there. */
function emptyTable(sites: number[], ends: EndCosts): Table {
  const size = sites.length;
  checkLimit(size - 2, MAX_TABLE_CELLS, 'cells in a table');
  const matrix = new Float64Array(size * size).fill(Infinity);
  for (let site = 1; site < size; site++) {
    const { fromStart = Infinity, toEnd = Infinity } = ends.get(sites[site]) ?? {};
    matrix[site] = fromStart;
    matrix[site * size + size - 1] = toEnd;
  }
  return { nodes: [0, ...sites.slice(1, -1), 0], matrix };
}

/** Measures what each list of a request needs, sharing the searches, and finds a first tour for each. */
export function* survey(request: Request, progress: Progress): Task<(Errand | TourUnreachable)[]> {
  const { graph, start, end, lists } = request;
  if (!graph.stand[start]) return lists.map((stops) => unreachable('start-blocked', [...stops.keys()]));
  if (end !== ANYWHERE && !graph.stand[end]) {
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
    const sites = sitesOf(request, list.visits);
    const table = emptyTable(sites, ends);
    tables.push(table);
    drafts.push({ ...list, costs: new MatrixCosts(table.matrix, sites.length) });
  }
  yield* fillTables(graph, tables, onProgress);
  const errands: (Errand | TourUnreachable)[] = [];
  for (const list of drafts) {
    errands.push('status' in list ? list : yield* startErrand(request, list.visits, list.costs, list.skipped));
  }
  return errands;
}
