import { type Movement, moveCost } from '../../movement/movement.js';
import type { Moves } from '../../movement/moves.js';
import { isTwoWay } from '../../movement/symmetry.js';

/** Like `movement.expand`, but lists only the moves that can also be made backwards. Returns their number. */
export function expandTwoWay(movement: Movement, node: number, moves: Moves): number {
  const count = movement.expand(node, moves);
  if (isTwoWay(movement)) return count;
  const { nodes, costs, directions } = moves;
  moves.count = 0;
  for (let i = 0; i < count; i++) {
    if (moveCost(movement, nodes[i], node) < Infinity) moves.add(nodes[i], costs[i], directions[i]);
  }
  return moves.count;
}
