import { badArgument, checkFlag, checkKeys } from '../../core/check.js';
import { checkEffort, type Effort } from '../../core/effort.js';
import type { Movement } from '../../movement/movement.js';
import { fork } from '../../movement/movement.js';
import { positionsBeside } from '../../movement/steps.js';
import { type Cell, nodeOf, nodesOf, nodesOfList } from '../../topology/cell.js';
import { checkLimit, MAX_STOP_CELLS, MAX_STOPS } from '../limits.js';
import type { Pair } from '../problem/problem.js';
import type { Stop, TourOptions, WalkQuery } from '../types.js';

/** The `end` of a tour that may end anywhere. */
export const ANYWHERE = -1;

/** A checked question about one list of stops or several, in nodes. */
export interface TourRequest {
  /** The grid's own movement, or a fork of it in which the cells to avoid are shut. */
  readonly movement: Movement;
  readonly start: number;
  readonly end: number;
  /** By list and stop: the nodes that serve it. The unit may stand on each. */
  readonly lists: number[][][];
  readonly effort: Effort;
  /** These two apply to every list. */
  before: Pair[];
  skipUnreachable: boolean;
}

/** The movement, or a fork of it in which the cells of these lists are walls. */
export function avoiding(movement: Movement, ...lists: (readonly Cell[] | undefined)[]): Movement {
  let result = movement;
  for (const cells of lists) {
    for (const node of cells === undefined ? [] : nodesOfList(movement, cells, 'avoid')) {
      if (result === movement) result = fork(movement);
      result.shut(node);
    }
  }
  return result;
}

function checkEnd(movement: Movement, { end = 'anywhere' }: WalkQuery, start: number): number {
  if (end === 'anywhere') return ANYWHERE;
  if (end === 'start') return start;
  if (typeof end === 'string') throw badArgument('end', 'a cell, "start" or "anywhere"', end);
  return nodeOf(movement, end, 'end');
}

function checkLists(movement: Movement, lists: NamedStops[], adjacent: boolean): number[][][] {
  let stopCount = 0;
  for (const [name, stops] of lists) {
    if (!Array.isArray(stops)) throw badArgument(name, 'a list of stops', stops);
    stopCount += stops.length;
  }
  checkLimit(stopCount, MAX_STOPS, 'stops');
  let cellCount = 0;
  const checkStop = (stop: Stop, name: string): number[] => {
    const serving = new Set<number>();
    for (const node of nodesOf(movement, stop, name)) {
      if (movement.stand[node]) serving.add(node);
      else if (adjacent) for (const near of positionsBeside(movement, node)) serving.add(near);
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

export function checkRequest(
  own: Movement,
  query: WalkQuery,
  lists: NamedStops[],
  options: TourOptions = {},
): TourRequest {
  checkKeys(options, ['timeLimitMs', 'maxWork', 'seed', 'avoid'], 'the options of a tour');
  const effort = checkEffort({ timeLimitMs: options.timeLimitMs, maxWork: options.maxWork, seed: options.seed });
  const start = nodeOf(own, query.start, 'start');
  const end = checkEnd(own, query, start);
  const movement = avoiding(own, query.avoid, options.avoid);
  const adjacent = checkFlag(query.adjacent, 'adjacent');
  return {
    movement,
    start,
    end,
    lists: checkLists(movement, lists, adjacent),
    effort,
    before: [],
    skipUnreachable: false,
  };
}
