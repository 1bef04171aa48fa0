import { IntList } from '../../core/arrays.js';
import type { Movement } from '../../movement/movement.js';
import { firstDirection } from '../../topology/directions.js';

const RING = 256;

/** Buckets are narrower than the cheapest step by this factor, so that rounding never puts both its ends in one. */
const NARROWER = 1.001;

/** Slots stay small integers, and rounding stays far below a bucket's width. */
const LAST_SLOT = 2 ** 29;

/** The goals of a field, each once and where the unit may stand, with their start costs, lowest first. */
export interface Seeds {
  readonly nodes: ArrayLike<number> & Iterable<number>;
  readonly costs: ArrayLike<number>;
}

/** Whether a bucket fill is possible. It knows no links or edge costs, and no step may go round its ring. */
export function bucketsSuit({ hasLinks, edgeCosts, minCost, maxCost, lengths }: Movement, { costs }: Seeds): boolean {
  const scale = NARROWER / minCost;
  const farthest = Math.max(-costs[0], costs[costs.length - 1]);
  return !hasLinks && !edgeCosts && scale * lengths[4] * maxCost < RING - 2 && farthest * scale < LAST_SLOT;
}

/**
 * Fills `dist` with the cost from each node to its best seed: to the bit what Dijkstra's search finds. O(cells).
 *
 * Nodes wait in buckets by cost, and no step leads from a bucket into itself, so its nodes may be taken in any order
 * (Dinitz, "Finding shortest paths in a network", 1978). Taken as they came, neighbours stay together in memory.
 * A flood cannot do that, since it lists its nodes cheapest first.
 */
export function bucketFill(movement: Movement, { nodes, costs }: Seeds, dist: Float64Array): void {
  const ring = Array.from({ length: RING }, () => new IntList());
  const scale = NARROWER / movement.minCost;
  dist.fill(Infinity);
  for (let i = 0; i < nodes.length; i++) dist[nodes[i]] = costs[i];
  for (let slot = 0, seed = 0, waiting = 0; waiting > 0 || seed < nodes.length; slot++) {
    if (waiting === 0) slot = Math.floor(costs[seed] * scale) | 0;
    const bucket = ring[slot & (RING - 1)];
    for (; seed < nodes.length && costs[seed] * scale < slot + 1; waiting++) bucket.push(nodes[seed++]);
    if (bucket.length > 0) waiting += expand(movement, dist, ring, slot);
  }
}

/** Empties one bucket into the later ones, and returns by how many the waiting nodes grew. */
function expand(movement: Movement, dist: Float64Array, ring: readonly IntList[], slot: number): number {
  const { offsets, entries } = movement;
  const scale = NARROWER / movement.minCost;
  const diagonal = movement.lengths[4];
  const bucket = ring[slot & (RING - 1)];
  const { items, length } = bucket;
  bucket.length = 0;
  let added = 0;
  for (let i = 0; i < length; i++) {
    const node = items[i];
    if (dist[node] * scale < slot) continue;
    const straightCost = dist[node] + movement.enterCost(node);
    const diagonalCost = dist[node] + diagonal * movement.enterCost(node);
    for (let bits = entries[node]; bits !== 0; bits &= bits - 1) {
      const d = firstDirection(bits);
      const next = node + offsets[d];
      const cost = d < 4 ? straightCost : diagonalCost;
      const before = dist[next];
      if (cost >= before) continue;
      dist[next] = cost;
      const target = Math.floor(cost * scale);
      if (before * scale < target + 1) continue;
      ring[target & (RING - 1)].push(next);
      added++;
    }
  }
  return added - length;
}
