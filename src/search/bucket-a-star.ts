import { Heap } from '../core/heap.js';
import { firstDirection } from '../topology/directions.js';
import { AStar } from './a-star.js';
import { CLOSED } from './search.js';

// This file spells out `costSlot`, `markSlot` and `parentSlot`: with their calls, V8 would not inline every `offer`.

const RING = 32;

/** Where costs differ by more than this factor, one bucket would hold too many cheap steps. */
const WIDEST_RATIO = 256;

/** Records the step from `node` to `next` if it is the cheapest path there so far. Returns the new end of `improved`. */
const offer = (
  costs: Float64Array,
  marks: Int32Array,
  stamp: number,
  improved: Int32Array,
  end: number,
  node: number,
  next: number,
  cost: number,
): number => {
  if (marks[(next << 2) | 2] >= stamp && cost >= costs[next << 1]) return end;
  costs[next << 1] = cost;
  marks[(next << 2) | 2] = stamp;
  marks[(next << 2) | 3] = node;
  improved[end] = next;
  return (end + 1) | 0;
};

/**
 * A* for weighted ground, where the estimate is weak and a search expands much of the map.
 *
 * Open nodes are sorted only into buckets, a few cheap steps wide, and a bucket is expanded in the order that
 * it was filled, which keeps neighbours together in memory (Meyer and Sanders, "Δ-stepping", 2003). A node may so be
 * expanded too early; it is then opened again. The search ends when no bucket is left below the best goal's cost.
 *
 * It starts as plain A*, which crosses the cheapest ground in a line where a bucket would take in every tie.
 * On uniform ground it stays so.
 */
export class BucketAStar extends AStar {
  private readonly capacity: number = Math.sqrt(this.space.movement.size) << 1;
  /** The nearest buckets, as a ring: bucket b holds `counts[b]` nodes from `ring[b * capacity]`. */
  private readonly ring: Int32Array = new Int32Array(RING * this.capacity);
  private readonly counts: Int32Array = new Int32Array(RING);
  /** The open nodes that lie beyond the ring, or whose bucket is full. */
  private readonly overflow: Heap = new Heap();
  /** The nodes to which the last bucket found a cheaper path. */
  private readonly improved: Int32Array = new Int32Array(8 * this.capacity);
  private width = 0.5;
  private inRing = 0;
  private current = 0;
  /** The key at which the current bucket begins. */
  private floor = 0.5;
  /** The cost of `space.reached`. */
  private best = 0.5;
  /** How many more nodes plain A* expands. Later it is 0, less the work that the last bucket did beyond its slice. */
  private credit = 0;

  override start(from: number): void {
    super.start(from);
    const { goals, movement } = this.space;
    const { uniform, edgeCosts, minCost } = movement;
    const maxCost = movement.maxCost + (edgeCosts?.highest ?? 0);
    const staysSorted = uniform || maxCost > WIDEST_RATIO * minCost;
    this.credit = staysSorted ? 1 << 30 : (128 + goals.estimateAt(from) / minCost) | 0;
    // No step raises the key by more than the ring spans.
    this.width = 1.5 * minCost + maxCost / 16;
    this.inRing = this.overflow.size = 0;
    this.best = Infinity;
  }

  override run(work: number): boolean {
    const { space, counts, overflow, width } = this;
    const { hasLinks, edgeCosts } = space.movement;
    if (this.credit > 0) {
      const share = Math.min(work, this.credit);
      this.credit -= share;
      if (super.run(share)) return true;
      if (this.credit > 0) return false;
      counts.fill(0);
      this.floor = space.open.level;
    }
    for (let done = -this.credit; ; done++) {
      if (done >= work) {
        this.credit = work - done;
        return false;
      }
      // What plain A* left open, and the far ends of links.
      for (let node = space.open.pop(); node >= 0; node = space.open.pop()) {
        this.improved[0] = node;
        this.enqueue(1);
      }
      if (this.inRing === 0) {
        if (overflow.size === 0) break;
        this.floor = overflow.leastKey;
      }
      if (this.floor >= this.best || this.floor > space.limit) break;
      const { current, capacity, ring } = this;
      const first = current * capacity;
      let count = counts[current];
      this.inRing -= count;
      counts[current] = 0;
      while (overflow.size > 0 && overflow.leastKey <= this.floor + width && count < capacity) {
        ring[first + count++] = overflow.pop();
      }
      for (let i = first; (hasLinks || space.trace) && i < first + count; i++) {
        space.trace?.push(ring[i]);
        if (space.movement.isLinked(ring[i])) space.followLinks(ring[i]);
      }
      done += count;
      if (count > 0)
        this.enqueue(edgeCosts ? this.expand(first, first + count) : this.expandUnrolled(first, first + count));
      else {
        this.current = (current + 1) & (RING - 1);
        this.floor += width;
      }
    }
    space.cutShort = this.inRing + overflow.size > 0;
    if (space.reached >= 0) space.trace?.push(space.reached);
    return true;
  }

  /** Takes the steps out of a stretch of the ring, and returns the number of `improved` nodes. */
  private expand(first: number, last: number): number {
    const { ring, improved } = this;
    const { movement, costs, marks, stamp } = this.space;
    let end = 0;
    for (let i = first; i < last; i++) {
      const node = ring[i];
      if (marks[(node << 2) | 2] & CLOSED) continue;
      marks[(node << 2) | 2] |= CLOSED;
      const here = costs[node << 1];
      for (let steps = movement.exits[node]; steps !== 0; steps &= steps - 1) {
        const d = firstDirection(steps);
        const to = node + movement.offsets[d];
        end = offer(costs, marks, stamp, improved, end, node, to, here + movement.stepCost(node, d, to));
      }
    }
    return end;
  }

  /** The same without edge costs. It is quicker, because each direction has branches of its own. */
  private expandUnrolled(first: number, last: number): number {
    const { ring, improved } = this;
    const { movement, costs, marks, stamp } = this.space;
    const { exits, stride } = movement;
    const enter = movement.cost as Float64Array;
    const diagonal = movement.lengths[4];
    let end = 0;
    for (let i = first; i < last; i++) {
      const node = ring[i];
      if (marks[(node << 2) | 2] & CLOSED) continue;
      marks[(node << 2) | 2] |= CLOSED;
      const here = costs[node << 1];
      const steps = exits[node];
      let to = (node + 1) | 0;
      if (steps & 1) end = offer(costs, marks, stamp, improved, end, node, to, here + enter[to]);
      to = (node + stride) | 0;
      if (steps & 2) end = offer(costs, marks, stamp, improved, end, node, to, here + enter[to]);
      to = (node - 1) | 0;
      if (steps & 4) end = offer(costs, marks, stamp, improved, end, node, to, here + enter[to]);
      to = (node - stride) | 0;
      if (steps & 8) end = offer(costs, marks, stamp, improved, end, node, to, here + enter[to]);
      to = (node + stride + 1) | 0;
      if (steps & 16) end = offer(costs, marks, stamp, improved, end, node, to, here + diagonal * enter[to]);
      to = (node + stride - 1) | 0;
      if (steps & 32) end = offer(costs, marks, stamp, improved, end, node, to, here + diagonal * enter[to]);
      to = (node - stride - 1) | 0;
      if (steps & 64) end = offer(costs, marks, stamp, improved, end, node, to, here + diagonal * enter[to]);
      to = (node - stride + 1) | 0;
      if (steps & 128) end = offer(costs, marks, stamp, improved, end, node, to, here + diagonal * enter[to]);
    }
    return end;
  }

  /** Puts the first `count` nodes of `improved` in their buckets. */
  private enqueue(count: number): void {
    const { ring, counts, improved, current, capacity, floor, space } = this;
    const { goals, costs } = space;
    const perKey = 1 / this.width;
    let rare = 0;
    for (let i = 0; i < count; i++) {
      const node = improved[i];
      const estimate = goals.estimateAt(node);
      const ahead = (costs[node << 1] + estimate - floor) * perKey;
      const bucket = (current + (ahead | 0)) & (RING - 1);
      const place = counts[bucket];
      if (ahead < RING && ahead > -1 && place < capacity && (estimate > 0 || !goals.has(node))) {
        ring[(Math.imul(bucket, capacity) + place) | 0] = node;
        counts[bucket] = place + 1;
      } else improved[rare++] = node;
    }
    this.inRing += count - rare;
    // Goals, and the overflow. Its calls would slow the loop above.
    while (rare > 0) {
      const node = improved[--rare];
      const cost = costs[node << 1];
      if (!goals.has(node)) this.overflow.push(cost + goals.estimateAt(node), node);
      else if (cost < this.best) {
        this.best = cost;
        space.reached = node;
      }
    }
  }
}
