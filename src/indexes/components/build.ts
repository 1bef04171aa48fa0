import { IntList } from '../../core/arrays.js';
import { SLICE, type Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import { expandBack } from '../../movement/movement.js';
import { Moves } from '../../movement/moves.js';
import { isTwoWay } from '../../movement/symmetry.js';

export interface ComponentTables {
  kind: 'components';
  /** By node: its component, from 1; 0 where the unit may not stand. */
  componentOf: Int32Array;
  /** The first node of each component, in order. */
  firsts: Int32Array;
}

/** Labels the weakly connected components: no move joins two of them, in either direction. O(cells). */
export function* findComponents(movement: Movement): Task<ComponentTables> {
  const { size, stand } = movement;
  const twoWay = isTwoWay(movement);
  const componentOf = new Int32Array(size);
  const firsts = new IntList();
  const stack = new IntList();
  const moves = new Moves();
  const label = (node: number): void => {
    if (componentOf[node]) return;
    componentOf[node] = firsts.length;
    stack.push(node);
  };
  const labelNeighbours = (node: number): void => {
    for (let i = movement.expand(node, moves); i-- > 0; ) label(moves.nodes[i]);
    if (!twoWay) for (let i = expandBack(movement, node, moves); i-- > 0; ) label(moves.nodes[i]);
  };
  for (let node = 0; node < size || stack.length > 0; yield SLICE / 4) {
    for (let left = SLICE; left > 0; left--) {
      if (stack.length > 0) labelNeighbours(stack.items[--stack.length]);
      else if (node < size && stand[node++] && !componentOf[node - 1]) {
        firsts.push(node - 1);
        label(node - 1);
      }
    }
  }
  return { kind: 'components', componentOf, firsts: firsts.items.slice(0, firsts.length) };
}
