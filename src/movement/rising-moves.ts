import type { Movement } from './movement.js';
import { Moves } from './moves.js';

/** Takes the moves that `listRisingMoves` finds. */
export interface MoveSink {
  takeMove(from: number, to: number, cost: number): void;
}

/**
 * Lists the moves that lead to a node with a higher label. Ranges of nodes that do not overlap list each move once.
 * A kernel for labels that few neighbours differ in: it compares each pair once, and asks for a cost only then.
 */
export function listRisingMoves(
  movement: Movement,
  labels: Int32Array,
  first: number,
  end: number,
  sink: MoveSink,
): void {
  const { exits, entries, offsets, hasLinks } = movement;
  // One of each two opposite directions.
  const offset0 = offsets[0];
  const offset1 = offsets[1];
  const offset4 = offsets[4];
  const offset5 = offsets[5];
  for (let node = first; node < end; node++) {
    const steps = exits[node] | entries[node];
    if (steps === 0) continue;
    const label = labels[node];
    if (steps & (1 << 0) && labels[node + offset0] !== label) listStep(movement, labels, node, 0, sink);
    if (steps & (1 << 1) && labels[node + offset1] !== label) listStep(movement, labels, node, 1, sink);
    if (steps & (1 << 4) && labels[node + offset4] !== label) listStep(movement, labels, node, 4, sink);
    if (steps & (1 << 5) && labels[node + offset5] !== label) listStep(movement, labels, node, 5, sink);
  }
  if (!hasLinks) return;
  const links = new Moves();
  for (let node = first; node < end; node++) {
    for (let i = movement.isLinked(node) ? movement.links(node, links) - 1 : -1; i >= 0; i--) {
      if (labels[links.nodes[i]] > labels[node]) sink.takeMove(node, links.nodes[i], links.costs[i]);
    }
  }
}

/** Of the two steps between a node and its neighbour in direction `d`, lists the one to the higher label. */
function listStep(movement: Movement, labels: Int32Array, node: number, d: number, sink: MoveSink): void {
  const neighbour = node + movement.offsets[d];
  const forward = labels[node] < labels[neighbour];
  const from = forward ? node : neighbour;
  const direction = forward ? d : d ^ 2;
  if (movement.exits[from] & (1 << direction))
    sink.takeMove(from, forward ? neighbour : node, movement.stepCost(from, direction));
}
