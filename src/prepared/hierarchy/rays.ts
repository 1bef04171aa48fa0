import { SLICE, type Task } from '../../core/job.js';
import type { Graph } from '../../grid/graph.js';

/*
 * A ray is how far a leg can go straight from a node: twice its steps, plus 1 if it ends on a subgoal rather than
 * before an obstacle. A table holds four for each node, or with 4 moves only south and north.
 */

/** A ray too long for the table: take `STRIDE` steps, which stay short of its end, and look again. */
const ONWARD = 0xfffe;
const STRIDE = 0x7ffe;

/** What to shift `4 * node + direction` right by, to find a ray in its table. */
export function rayShift(graph: Graph): number {
  return graph.rules.moves === 4 ? 1 : 0;
}

export function readRay(rays: Uint16Array, shift: number, node: number, d: number, offset: number): number {
  for (let taken = 0, at = node; ; taken += STRIDE, at += STRIDE * offset) {
    const ray = rays[(4 * at + d) >> shift];
    if (ray !== ONWARD) return 2 * taken + ray;
  }
}

/** The rays along `steps`, which are the graph's exits or its entries. `idOf` is -1 but at subgoals. O(cells). */
export function* castRays(graph: Graph, steps: Uint8Array, idOf: Int32Array): Task<Uint16Array> {
  const { size, offsets } = graph;
  const shift = rayShift(graph);
  const rays = new Uint16Array((4 * size) >> shift);
  const sweep = (d: number, from: number, to: number): void => {
    const offset = offsets[d];
    for (let i = from; i < to; i++) {
      // Each ray extends that of the node ahead, so the sweep runs against the direction.
      const node = offset < 0 ? i : size - 1 - i;
      if (!(steps[node] & (1 << d))) continue;
      const ray = idOf[node + offset] >= 0 ? 3 : rays[(4 * (node + offset) + d) >> shift] + 2;
      rays[(4 * node + d) >> shift] = Math.min(ray, ONWARD);
    }
  };
  for (let d = shift; d < 4; d += 1 + shift) {
    for (let from = 0; from < size; from += 4 * SLICE) {
      sweep(d, from, Math.min(size, from + 4 * SLICE));
      yield SLICE / 2;
    }
  }
  return rays;
}
