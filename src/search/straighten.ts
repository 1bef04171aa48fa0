import type { IntList } from '../core/arrays.js';
import type { Movement } from '../movement/movement.js';
import { cellOf } from '../topology/cell.js';
import { DX, DY, NO_DIRECTION } from '../topology/directions.js';

/** Whether a diagonal is as short as a straight step, so that a search may stray from a line at no cost. */
export const mayZigzag = ({ rules }: Movement): boolean => rules.moves === 8 && rules.diagonalCost === 1;

/**
 * Replaces each stretch of a path that leaves a row or column and comes back to it, if the straight line costs no more.
 * `path` is in the encoding of path-builder.ts, and ends up with every node. O(length), as a rule.
 *
 *     · · ╱ ╲ · ·
 *     S ╱ · · ╲ F      becomes      S ─ ─ ─ ─ F
 */
export function straighten(movement: Movement, path: IntList): void {
  const { topology } = movement;
  const nodes = [path.items[0]];
  /** By index: the direction of the move to that node. */
  const directions = [NO_DIRECTION];
  for (const item of path.items.subarray(1, path.length)) {
    let node = nodes[nodes.length - 1];
    const d = item < 0 ? NO_DIRECTION : topology.bearing(node, item);
    for (const end = item < 0 ? ~item : item; node !== end; directions.push(d)) {
      node = item < 0 ? end : topology.neighbour(node, d);
      nodes.push(node);
    }
  }
  for (let d = 0; d < 4; d++) straightenAlong(movement, nodes, directions, d);
  path.length = 0;
  for (let i = 0; i < nodes.length; i++) path.push(i > 0 && directions[i] === NO_DIRECTION ? ~nodes[i] : nodes[i]);
}

function straightenAlong(movement: Movement, nodes: number[], directions: number[], d: number): void {
  // By index: the last node in the same row or column to which every step from there also advances in direction d.
  const lastInLine = new Int32Array(nodes.length);
  const byLine = new Map<number, number>();
  for (let i = nodes.length - 1; i >= 0; i--) {
    const line = cellOf(movement, nodes[i])[d & 1 ? 'x' : 'y'];
    lastInLine[i] = byLine.get(line) ?? i;
    const arrival = directions[i];
    if (arrival !== NO_DIRECTION && DX[arrival] * DX[d] + DY[arrival] * DY[d] > 0) byLine.set(line, lastInLine[i]);
    else if (byLine.size > 0) byLine.clear();
  }
  for (let i = 0; i < nodes.length - 1; i++) {
    if (directions[i + 1] === d) continue;
    // Follow the line while it is no more expensive, and keep it as far as it last met the path.
    const line = [nodes[i]];
    let met = i;
    for (let j = i + 1; j <= lastInLine[i]; j++) {
      const here = line[line.length - 1];
      const next = movement.step(here, d);
      if (next < 0 || movement.stepCost(here, d, next) > movement.stepCost(nodes[j - 1], directions[j], nodes[j]))
        break;
      line.push(next);
      if (next === nodes[j]) met = j;
    }
    for (let j = i + 1; j <= met; j++) {
      nodes[j] = line[j - i];
      directions[j] = d;
    }
  }
}
