import type { Movement } from '../movement/movement.js';
import { expandBack } from '../movement/movement.js';
import { Moves } from '../movement/moves.js';
import { isTwoWay } from '../movement/symmetry.js';

/** Lists some nodes and then those that moves in either direction join to them, by their number of moves. */
export function* nodesAround(movement: Movement, from: readonly number[]): Generator<number, void, void> {
  const moves = new Moves();
  const found = new Set(from);
  for (const node of found) {
    yield node;
    for (let i = movement.expand(node, moves) - 1; i >= 0; i--) found.add(moves.nodes[i]);
    for (let i = isTwoWay(movement) ? 0 : expandBack(movement, node, moves); i > 0; i--) found.add(moves.nodes[i - 1]);
  }
}
