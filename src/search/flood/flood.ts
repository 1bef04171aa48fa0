import type { Movement } from '../../movement/movement.js';
import { ScratchPool } from '../../movement/scratch.js';
import { Buckets } from './buckets.js';
import { OneQueue } from './one-queue.js';
import type { FloodQueue, Tree } from './queue.js';
import { TwoQueues } from './two-queues.js';

/**
 * Dijkstra's search from several sources, forwards or backwards, under every rule. It can pause and go on.
 *
 *     flood.start([goal], 'backward');
 *     while (!flood.run(SLICE)) yield SLICE;      // dist[node] is now the cost from node to the goal
 *
 * `order[0 .. count)` lists the settled nodes, cheapest first; `dist` and `parent` are final for those. A caller that
 * wants to stop early runs small slices and reads the new part of `order`. Starting again costs O(nodes touched).
 *
 * Whichever queue serves, `dist` is the least sum along any path as floating point adds it up from the source, to the bit.
 */
export class Flood implements Tree {
  movement: Movement;
  /** By node; Infinity until reached. */
  readonly dist: Float64Array;
  /** By node: the next node towards the nearest source, or -1 at a source. */
  readonly parent: Int32Array;
  readonly order: Int32Array;
  count = 0;
  backward = false;
  private queue: FloodQueue = new OneQueue();

  constructor(movement: Movement) {
    this.movement = movement;
    this.dist = new Float64Array(movement.size).fill(Infinity);
    this.parent = new Int32Array(movement.size);
    this.order = new Int32Array(movement.size);
  }

  /** Sources where the unit may not stand are skipped. */
  start(sources: Iterable<number>, direction: 'forward' | 'backward'): void {
    const { movement, dist, parent, order, count } = this;
    this.queue.clear(this);
    if (count > movement.size >> 3) dist.fill(Infinity);
    else for (let i = 0; i < count; i++) dist[order[i]] = Infinity;
    this.count = 0;
    this.backward = direction === 'backward';
    let found = 0;
    for (const source of sources) {
      if (!movement.stand[source] || dist[source] === 0) continue;
      dist[source] = 0;
      parent[source] = -1;
      order[found++] = source;
    }
    const Kind =
      !movement.uniform || movement.hasLinks ? Buckets : movement.topology.directions === 4 ? OneQueue : TwoQueues;
    if (!(this.queue instanceof Kind)) this.queue = new Kind(movement);
    this.queue.start(this, found);
  }

  /** Settles up to `work` more nodes, none costing more than `limit`. Returns true when no such node is left. */
  run(work: number, limit = Infinity): boolean {
    return this.queue.run(this, work, limit);
  }
}

export const floods: ScratchPool<Flood> = /* @__PURE__ */ new ScratchPool((movement) => new Flood(movement));
