import { movementOf } from '../../src/grid/grid.ts';
import { nodesOf } from '../../src/indexes/cch/allocate.ts';
import { BLOCK, columnStart, OWNED, rootsOf, subtreeOf } from '../../src/indexes/cch/fronts.ts';
import { Moves } from '../../src/movement/moves.ts';
import { currentIndex } from '../../src/movement/path-index.ts';

/** Throws unless every weight is what contracting the cells one by one, in the hierarchy's order, gives. */
export function expectSoundHierarchy(grid) {
  const movement = movementOf(grid);
  const { tables } = currentIndex(movement);
  const { records, weights, frontOf } = tables;
  const expected = new Map();
  const key = (from, to) => from * movement.size + to;
  const offer = (from, to, cost) => {
    if (cost < (expected.get(key(from, to)) ?? Infinity)) expected.set(key(from, to), cost);
  };
  const moves = new Moves();
  for (let node = 0; node < movement.size; node++) {
    for (let i = movement.expand(node, moves); i-- > 0; ) offer(node, moves.nodes[i], moves.costs[i]);
  }
  const take = (from, to, stored) => {
    const cost = expected.get(key(from, to)) ?? Infinity;
    expected.delete(key(from, to));
    if (cost === stored || Math.abs(cost - stored) <= 1e-13 * Math.min(cost, stored)) return cost;
    throw new Error(`the arc from ${from} to ${to} weighs ${stored}, not ${cost}`);
  };
  for (const front of rootsOf(tables).flatMap((root) => subtreeOf(records, root).reverse())) {
    const nodes = Array.from(nodesOf(tables, front));
    const owned = records[front + OWNED];
    for (let row = 0; row < owned; row++) {
      if (nodes[row] !== 0 && frontOf[nodes[row]] !== front) throw new Error(`node ${nodes[row]} has the wrong front`);
      const later = nodes.slice(row + 1);
      const at = (i) => records[front + BLOCK] + columnStart(row + 1 + i, owned) + row;
      const ups = later.map((node, i) => take(nodes[row], node, weights[at(i)]));
      const downs = later.map((node, i) => take(node, nodes[row], weights[at(i) + columnStart(nodes.length, owned)]));
      for (let i = 0; i < later.length; i++) {
        for (let j = 0; j < later.length; j++) if (i !== j) offer(later[i], later[j], downs[i] + ups[j]);
      }
    }
  }
  if (expected.size > 0) throw new Error(`${expected.size} moves or shortcuts have no arc`);
}
