import { badArgument, checkFlag, checkKeys } from '../../core/check.js';
import { checkEffort, type Effort } from '../../core/effort.js';
import { type Cell, nodeOf, nodesOf, nodesOfList } from '../../grid/cell.js';
import { copyGraph } from '../../grid/copy.js';
import type { Graph } from '../../grid/graph.js';
import { checkLimit, MAX_STOP_CELLS, MAX_STOPS } from '../limits.js';
import type { Pair } from '../solve/problem.js';
import type { Stop, TourOptions, WalkQuery } from '../types.js';
import { servingNodes } from './adjacent.js';

/** The `end` of a tour that may end anywhere. */
export const ANYWHERE = -1;

/** A checked question about one list of stops or several, in nodes. */
export interface Request {
  /** The grid's own graph, or a copy in which the cells to avoid are shut. */
  readonly graph: Graph;
  readonly start: number;
  readonly end: number;
  /** By list and stop: the nodes that serve it. The unit may stand on each. */
  readonly lists: number[][][];
  readonly effort: Effort;
  /** These two apply to every list. */
  before: Pair[];
  skipUnreachable: boolean;
}

/** The graph, or a copy of it in which the cells of these lists are walls. */
export function avoiding(graph: Graph, ...lists: (readonly Cell[] | undefined)[]): Graph {
  let result = graph;
  for (const cells of lists) {
    for (const node of cells === undefined ? [] : nodesOfList(graph, cells, 'avoid')) {
      if (result === graph) result = copyGraph(graph);
      result.shut(node);
    }
  }
  return result;
}

function checkEnd(graph: Graph, { end = 'anywhere' }: WalkQuery, start: number): number {
  if (end === 'anywhere') return ANYWHERE;
  if (end === 'start') return start;
  if (typeof end === 'string') throw badArgument('end', 'a cell, "start" or "anywhere"', end);
  return nodeOf(graph, end, 'end');
}

function checkLists(graph: Graph, lists: NamedStops[], adjacent: boolean): number[][][] {
  let stopCount = 0;
  for (const [name, stops] of lists) {
    if (!Array.isArray(stops)) throw badArgument(name, 'a list of stops', stops);
    stopCount += stops.length;
  }
  checkLimit(stopCount, MAX_STOPS, 'stops');
  let cellCount = 0;
  const checkStop = (stop: Stop, name: string): number[] => {
    const serving = new Set<number>();
    for (const node of nodesOf(graph, stop, name)) {
      if (graph.stand[node]) serving.add(node);
      else if (adjacent) for (const near of servingNodes(graph, node)) serving.add(near);
    }
    cellCount += serving.size;
    checkLimit(cellCount, MAX_STOP_CELLS, 'cells that serve stops');
    return [...serving];
  };
  return lists.map(([name, stops]) => Array.from(stops, (stop, i) => checkStop(stop, `${name}[${i}]`)));
}

/** A list of stops, and what an error calls it. */
export type NamedStops = [name: string, stops: readonly Stop[]];

/** The keys of a {@link WalkQuery}. */
export const WALK_KEYS: readonly string[] = ['start', 'end', 'adjacent', 'avoid'];

export function checkRequest(own: Graph, query: WalkQuery, lists: NamedStops[], options: TourOptions = {}): Request {
  checkKeys(options, ['timeLimitMs', 'maxWork', 'seed', 'avoid'], 'the options of a tour');
  const effort = checkEffort({ timeLimitMs: options.timeLimitMs, maxWork: options.maxWork, seed: options.seed });
  const start = nodeOf(own, query.start, 'start');
  const end = checkEnd(own, query, start);
  const graph = avoiding(own, query.avoid, options.avoid);
  const adjacent = checkFlag(query.adjacent, 'adjacent');
  return { graph, start, end, lists: checkLists(graph, lists, adjacent), effort, before: [], skipUnreachable: false };
}
