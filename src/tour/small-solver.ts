import type { Task } from '../core/job.js';
import type { Movement } from '../movement/movement.js';
import { expandBack } from '../movement/movement.js';
import { Moves } from '../movement/moves.js';
import { type Cell, cellOf } from '../topology/cell.js';
import type { Measure } from './costs/measure.js';
import type { TourSolver } from './instances/tour-solver.js';

/**
 * The cheapest paths from a node, or backwards to it, by Moore's queue (1959): a node is queued again whenever its cost
 * falls. That is right on any map, and on uniform costs it is a breadth-first search.
 */
function pathTree(movement: Movement, root: number, backward: boolean): { costs: Float64Array; parents: Int32Array } {
  const costs = new Float64Array(movement.size).fill(Infinity);
  const parents = new Int32Array(movement.size).fill(-1);
  const moves = new Moves();
  costs[root] = 0;
  for (let queue = [root], head = 0; head < queue.length; head++) {
    const node = queue[head];
    for (
      let i = 0, count = backward ? expandBack(movement, node, moves) : movement.expand(node, moves);
      i < count;
      i++
    ) {
      const next = moves.nodes[i];
      if (costs[node] + moves.costs[i] >= costs[next]) continue;
      costs[next] = costs[node] + moves.costs[i];
      parents[next] = node;
      queue.push(next);
    }
  }
  return { costs, parents };
}

function measurerFor(movement: Movement): Measure {
  return function* (source, targets, direction): Task<number[]> {
    if (targets.length === 0) return [];
    const { costs } = pathTree(movement, source, direction === 'backward');
    yield movement.size;
    return targets.map((target) => costs[target]);
  };
}

function pathBetween(movement: Movement, from: number, to: number): { cost: number; path: Cell[] } | null {
  const { costs, parents } = pathTree(movement, to, true);
  const path: Cell[] = [];
  for (let node = from; node >= 0; node = parents[node]) path.push(cellOf(movement, node));
  return costs[from] < Infinity ? { cost: costs[from], path } : null;
}

/** One plain search and the table of subsets: exact for up to 16 stops, in little code. It is meant for small maps. */
export const SMALL_SOLVER: TourSolver = { measurerFor, pathBetween };
