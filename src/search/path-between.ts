import type { Movement } from '../movement/movement.js';
import type { Cell } from '../topology/cell.js';
import { answerRequest } from './find-path.js';
import type { PathResult } from './path-types.js';
import { plainRequest } from './request.js';

// Point-to-point paths for the other algorithms, by the quickest search that the movement allows. These use its index
// and remember failures, so call them on a view with trial walls only if those walls stay.

/** The cheapest path between two nodes, cell by cell, or null. */
export function pathBetween(movement: Movement, from: number, to: number): { cost: number; path: Cell[] } | null {
  const answer = answerRequest(movement, plainRequest(from, to, 'cells')) as PathResult;
  return answer.status === 'found' ? { cost: answer.cost, path: answer.path } : null;
}

/** The cost of that path, or Infinity. */
export function costBetween(movement: Movement, from: number, to: number): number {
  const answer = answerRequest(movement, plainRequest(from, to, 'cost'));
  return answer.status === 'found' ? answer.cost : Infinity;
}
