import { checkKeys } from '../core/check.js';
import type { Task } from '../core/job.js';
import type { Movement } from '../movement/movement.js';
import { type Cell, cellOf, nodesOf, nodesOfList } from '../topology/cell.js';
import type { BlockUnreachable, WorstBlocksQuery } from './types.js';

/** One part of the path: from any of `from` to any of `to`, whichever pair is cheapest. */
export interface Leg {
  readonly from: readonly number[];
  readonly to: readonly number[];
}

/** A checked query, in nodes. */
export interface Problem {
  /** One leg, and one more for each `via` cell. */
  readonly legs: readonly Leg[];
  /** By node: 1 where a wall may go. */
  readonly blockable: Uint8Array;
  /** A further rule: the cells where it forbids one more wall, or null if the view's trial walls break it already. */
  readonly forbiddenCells?: (movement: Movement, blockable: Uint8Array) => Task<Iterable<number> | null>;
}

/** Checks the query of `call`, which takes `from`, `to` and the keys in `others`. */
export function readProblem(movement: Movement, query: WorstBlocksQuery, call: string, others: string[] = []): Problem {
  checkKeys(query, ['from', 'to', ...others], `the query of ${call}`);
  const { via = [], candidates } = query;
  const stages = [
    nodesOf(movement, query.from, 'from'),
    ...nodesOfList(movement, via, 'via').map((node) => [node]),
    nodesOf(movement, query.to, 'to'),
  ];
  const { open } = movement;
  const blockable = candidates === undefined ? open.slice() : new Uint8Array(movement.size);
  if (candidates !== undefined) {
    for (const node of nodesOfList(movement, candidates, 'candidates')) blockable[node] = open[node];
  }
  for (const stage of stages) for (const node of stage) blockable[node] = 0;
  return {
    legs: stages.slice(1).map((to, i) => ({ from: stages[i], to })),
    blockable,
  };
}

/** The answer when there is no path to begin with. A `via` cell counts as a goal. */
export function unreachable({ stand }: Movement, legs: readonly Leg[]): BlockUnreachable {
  const blocked = (nodes: readonly number[]): boolean => nodes.every((node) => !stand[node]);
  if (blocked(legs[0].from)) return { status: 'unreachable', reason: 'start-blocked' };
  return { status: 'unreachable', reason: legs.some(({ to }) => blocked(to)) ? 'goal-blocked' : 'no-way' };
}

export function inReadingOrder(movement: Movement, nodes: ArrayLike<number>): Cell[] {
  return Array.from(Int32Array.from(nodes).sort(), (node) => cellOf(movement, node));
}
