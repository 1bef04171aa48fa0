import { IntList } from '../../core/arrays.js';
import { Heap } from '../../core/heap.js';
import { linksBack } from '../../movement/movement.js';
import { Moves } from '../../movement/moves.js';
import { firstDirection } from '../../topology/directions.js';
import { Band } from './band.js';
import type { FloodQueue, Tree } from './queue.js';

const RING = 128;
/** The ring jumps no further than this, so that slots stay exact whole numbers. Past it the heap does all. */
const LAST_SLOT = 2 ** 40;

/**
 * Dijkstra's search for any costs, and for links, by buckets as wide as the cheapest step (Dinitz, "Finding shortest
 * paths in a network", 1978). No step leads from a bucket into itself, so each is sorted once, when its turn comes.
 *
 * A node's *slot* is its cost in bucket widths. The ring holds the slots just after `cursor`. Whatever lands elsewhere,
 * as after a cheap portal or a very expensive cell, goes to a binary heap: no input is worse than O(n log n).
 */
export class Buckets implements FloodQueue {
  private readonly ring: IntList[] = Array.from({ length: RING }, () => new IntList());
  private readonly band: Band = new Band();
  private readonly heap: Heap = new Heap();
  private readonly moves: Moves = new Moves();
  /** Slots for one unit of cost. */
  private scale = 0.5;
  /** The slot of the band. */
  private cursor = 0;
  private inRing = 0;

  start({ movement, order }: Tree, sources: number): void {
    this.scale = Math.min(1 / movement.minCost, 1e300);
    this.cursor = -1;
    for (let i = 0; i < sources; i++) this.file(0, order[i]);
  }

  run(tree: Tree, work: number, limit: number): boolean {
    const { movement, dist, parent, order, backward } = tree;
    const { offsets, lengths, cost: costs } = movement;
    const { baseCost } = movement.terrain;
    const { band, heap } = this;
    const steps = backward ? movement.entries : movement.exits;
    const { hasLinks, edgeCosts } = movement;
    const stop = Math.min(tree.count + Math.ceil(work), movement.size) | 0;
    for (;;) {
      while (band.next === band.length && this.advance(dist));
      const inBand = band.next < band.length && (heap.size === 0 || band.keys[band.next] <= heap.leastKey);
      if (!inBand && heap.size === 0) return true;
      const cost = inBand ? band.keys[band.next] : heap.leastKey;
      if (cost > limit) return true;
      if (tree.count >= stop) return false;
      const node = inBand ? band.nodes[band.next++] : heap.pop();
      if (cost > dist[node]) continue;
      order[tree.count++] = node;
      for (let bits = steps[node]; bits !== 0; bits &= bits - 1) {
        const d = firstDirection(bits);
        const next = node + offsets[d];
        let step = lengths[d] * (costs === null ? baseCost : costs[backward ? node : next]);
        if (edgeCosts !== null) step += backward ? edgeCosts.get(next, d ^ 2) : edgeCosts.get(node, d);
        const total = cost + step;
        if (total >= dist[next]) continue;
        parent[next] = node;
        this.lower(dist, next, total);
      }
      if (hasLinks && movement.isLinked(node)) this.followLinks(tree, node);
    }
  }

  clear({ dist }: Tree): void {
    const { band, heap, ring } = this;
    while (heap.size > 0) dist[heap.pop()] = Infinity;
    while (band.next < band.length) dist[band.nodes[band.next++]] = Infinity;
    for (let slot = this.cursor + 1; this.inRing > 0; slot++) {
      const list = ring[slot & (RING - 1)];
      this.inRing -= list.length;
      while (list.length > 0) dist[list.items[--list.length]] = Infinity;
    }
  }

  /** Gives a node a lower cost, and queues it unless it is in the right bucket already. */
  private lower(dist: Float64Array, node: number, cost: number): void {
    const slot = Math.floor(cost * this.scale);
    const before = dist[node] * this.scale;
    dist[node] = cost;
    if (slot <= this.cursor || slot >= this.cursor + RING) this.heap.push(cost, node);
    else if (before >= slot + 1) this.file(slot, node);
  }

  private file(slot: number, node: number): void {
    this.ring[slot & (RING - 1)].push(node);
    this.inRing++;
  }

  /** Moves the band on to the next slot that is in use. False if the heap comes first, or nothing is left. */
  private advance(dist: Float64Array): boolean {
    const { band, heap, ring, scale } = this;
    let slot = heap.size > 0 ? Math.floor(heap.leastKey * scale) : Infinity;
    if (slot <= this.cursor || (this.inRing === 0 && slot > LAST_SLOT)) return false;
    if (this.inRing > 0) for (slot = this.cursor + 1; ring[slot & (RING - 1)].length === 0; ) slot++;
    this.cursor = slot;
    while (heap.size > 0 && heap.leastKey * scale < slot + RING) {
      const cost = heap.leastKey;
      const node = heap.pop();
      if (cost === dist[node]) this.file(Math.floor(cost * scale), node);
    }
    const list = ring[slot & (RING - 1)];
    this.inRing -= list.length;
    if (!band.load(list, dist, scale, slot)) {
      for (; band.next < band.length; band.next++) heap.push(band.keys[band.next], band.nodes[band.next]);
    }
    return true;
  }

  private followLinks({ movement, dist, parent, backward }: Tree, node: number): void {
    const { moves } = this;
    for (let i = 0, count = backward ? linksBack(movement, node, moves) : movement.links(node, moves); i < count; i++) {
      const next = moves.nodes[i];
      if (dist[node] + moves.costs[i] >= dist[next]) continue;
      parent[next] = node;
      this.lower(dist, next, dist[node] + moves.costs[i]);
    }
  }
}
