import { BitSet } from '../../core/bit-set.js';
import type { Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import { Moves } from '../../movement/moves.js';
import type { Meter } from '../meter.js';
import { expandTwoWay } from './two-way-moves.js';

/**
 * The nodes on which a unit would cut its region in two, for the regions that hold some nodes: the articulation points
 * of Hopcroft and Tarjan (1973). Only moves that go both ways count. O(cells).
 */
export function* cutNodes(movement: Movement, meter: Meter, roots: Int32Array): Task<BitSet> {
  const cuts = new BitSet(movement.size);
  const moves = new Moves();
  /** By node: its number in the order of the search, from 1. */
  const numbers = new Int32Array(movement.size);
  /** By depth: the node, and the lowest number that one move from it or from its subtree reaches. */
  const stack: number[] = [];
  const lows: number[] = [];
  let count = 0;
  const enter = (node: number): void => {
    numbers[node] = ++count;
    stack.push(node);
    lows.push(count);
  };
  for (const root of roots) {
    if (numbers[root] === 0) enter(root);
    for (let subtrees = 0; stack.length > 0; meter.work++) {
      if (meter.due) yield meter.take();
      const depth = stack.length - 1;
      let left = expandTwoWay(movement, stack[depth], moves);
      for (; left > 0 && numbers[moves.nodes[left - 1]] > 0; left--) {
        lows[depth] = Math.min(lows[depth], numbers[moves.nodes[left - 1]]);
      }
      if (left > 0) {
        enter(moves.nodes[left - 1]);
        continue;
      }
      stack.pop();
      const low = lows.pop() as number;
      if (depth === 0) break;
      const parent = stack[depth - 1];
      lows[depth - 1] = Math.min(lows[depth - 1], low);
      if (parent === root ? ++subtrees > 1 : low >= numbers[parent]) cuts.add(parent);
    }
  }
  return cuts;
}
