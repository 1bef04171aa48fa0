import { Heap } from '../../../core/heap.js';
import type { Prices } from '../../problem/prices.js';

/**
 * The cheapest spanning tree of the stops between the ends, over a growing set of steps, by Prim's method.
 * A step from site a to site b weighs its cost plus `leave[a] + enter[b]`, and may join its stops either way round.
 */
export class SpanningTree {
  /** By step. */
  readonly from: number[] = [];
  readonly to: number[] = [];
  /** The stops as they joined the tree; and by stop, the stop and the step that it hangs from, and its weight. */
  readonly order: Int32Array;
  readonly parent: Int32Array;
  readonly step: Int32Array;
  readonly weight: Float64Array;
  private readonly prices: Prices;
  private readonly known: Set<number> = new Set();
  private readonly heap: Heap = new Heap();
  private readonly joined: Uint8Array;
  private indexed = false;
  private costs: Float64Array = new Float64Array(0);
  private weights: Float64Array = new Float64Array(0);
  /** By stop: its range of `links`, which holds pairs of a step and the stop at its other end. */
  private first: Int32Array = new Int32Array(0);
  private links: Int32Array = new Int32Array(0);

  constructor(prices: Prices) {
    const { count } = prices.problem;
    this.prices = prices;
    this.order = new Int32Array(count - 2);
    this.parent = new Int32Array(count);
    this.step = new Int32Array(count);
    this.weight = new Float64Array(count);
    this.joined = new Uint8Array(count);
  }

  /** Adds a step at its exact cost, unless it touches an end. */
  add(from: number, to: number): void {
    const end = this.prices.problem.costs.size - 1;
    if (from % end === 0 || to % end === 0) return;
    this.prices.makeExact(from, to, false);
    this.addUnpriced(from, to);
  }

  /** Adds a step between the ends at what is known of its cost. */
  addUnpriced(from: number, to: number): void {
    const { size } = this.prices.problem.costs;
    const key = this.prices.symmetric && from > to ? to * size + from : from * size + to;
    this.indexed = false;
    if (this.known.has(key)) return;
    this.known.add(key);
    this.from.push(from);
    this.to.push(to);
  }

  /** Builds the tree and returns its weight. The steps must connect the stops. */
  build(leave: Float64Array, enter: Float64Array): number {
    if (!this.indexed) this.index();
    const { from, to, costs, weights, first, links, heap, joined, order, parent, step, weight } = this;
    for (let i = 0; i < weights.length; i++) weights[i] = costs[i] + leave[from[i]] + enter[to[i]];
    joined.fill(0);
    weight.fill(Infinity);
    weight[1] = heap.size = 0;
    heap.push(0, 1);
    let total = 0;
    for (let count = 0; count < order.length; ) {
      const stop = heap.pop();
      if (joined[stop]) continue;
      joined[stop] = 1;
      order[count++] = stop;
      total += weight[stop];
      for (let slot = first[stop]; slot < first[stop + 1]; slot += 2) {
        const other = links[slot + 1];
        if (joined[other] || weights[links[slot]] >= weight[other]) continue;
        weight[other] = weights[links[slot]];
        parent[other] = stop;
        step[other] = links[slot];
        heap.push(weight[other], other);
      }
    }
    return total;
  }

  /** By stop: the heaviest weight on the tree's path from `stop`, which a new step between them would replace. */
  heaviestFrom(stop: number, heaviest: Float64Array): void {
    const { order, parent, weight, joined: above } = this;
    above.fill(0);
    above[stop] = 1;
    heaviest[stop] = -Infinity;
    for (let at = stop; at !== order[0]; at = parent[at]) {
      heaviest[parent[at]] = Math.max(heaviest[at], weight[at]);
      above[parent[at]] = 1;
    }
    for (let i = 1; i < order.length; i++) {
      const at = order[i];
      if (!above[at]) heaviest[at] = Math.max(heaviest[parent[at]], weight[at]);
    }
  }

  private index(): void {
    const { from, to } = this;
    const { count, stopOf } = this.prices.problem;
    const first = new Int32Array(count + 1);
    const links = new Int32Array(4 * from.length);
    for (const ends of [from, to]) for (const site of ends) first[stopOf[site]] += 2;
    for (let stop = 1; stop <= count; stop++) first[stop] += first[stop - 1];
    const link = (step: number, site: number, other: number): void => {
      links[--first[stopOf[site]]] = stopOf[other];
      links[--first[stopOf[site]]] = step;
    };
    for (let step = 0; step < from.length; step++) {
      link(step, from[step], to[step]);
      link(step, to[step], from[step]);
    }
    this.first = first;
    this.links = links;
    this.weights = new Float64Array(from.length);
    this.costs = this.weights.map((_, step) => this.prices.step(from[step], to[step]));
    this.indexed = true;
  }
}
