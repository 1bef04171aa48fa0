import { Heap } from '../core/heap.js';
import type { Graph } from '../grid/graph.js';
import { ScratchPool } from '../grid/scratch.js';

/**
 * Dijkstra's search from several sources, forwards or backwards, under every rule. It can pause and go on.
 *
 *     flood.start([goal], 'backward');
 *     while (!flood.run(SLICE)) yield SLICE;      // dist[node] is now the cost from node to the goal
 *
 * `order[0 .. count)` lists the settled nodes, cheapest first; `dist` and `parent` are final for those. A caller that
 * wants to stop early runs small slices and reads the new part of `order`. Starting again costs O(nodes touched).
 */
export class Flood {
  /** By node; Infinity until reached. */
  readonly dist: Float64Array;
  /** By node: the next node towards the nearest source, or -1 at a source. */
  readonly parent: Int32Array;
  readonly order: Int32Array;
  count = 0;
  private readonly graph: Graph;
  private readonly heap: Heap = new Heap();
  private backward = false;

  constructor(graph: Graph) {
    this.graph = graph;
    this.dist = new Float64Array(graph.size).fill(Infinity);
    this.parent = new Int32Array(graph.size);
    this.order = new Int32Array(graph.size);
  }

  /** Sources where the unit may not stand are skipped. */
  start(sources: Iterable<number>, direction: 'forward' | 'backward'): void {
    const { dist, heap, order } = this;
    for (let i = 0; i < this.count; i++) dist[order[i]] = Infinity;
    while (heap.size > 0) dist[heap.pop()] = Infinity;
    this.count = 0;
    this.backward = direction === 'backward';
    for (const source of sources) if (this.graph.stand[source]) this.reach(source, 0, -1);
  }

  /** Settles up to `work` more nodes, none dearer than `limit`. Returns true when no such node is left. */
  run(work: number, limit = Infinity): boolean {
    const { graph, dist, heap, backward } = this;
    const { offsets, lengths, stand } = graph;
    const steps = backward ? graph.entries : graph.exits;
    const portals = backward ? graph.portalsTo : graph.portalsFrom;
    for (let left = work; heap.size > 0 && heap.leastKey <= limit; ) {
      if (left <= 0) return false;
      const cost = heap.leastKey;
      const node = heap.pop();
      if (cost > dist[node]) continue;
      left--;
      this.order[this.count++] = node;
      for (let bits = steps[node]; bits !== 0; bits &= bits - 1) {
        const d = 31 - Math.clz32(bits & -bits);
        const next = node + offsets[d];
        this.reach(next, cost + lengths[d] * graph.enterCost(backward ? node : next), node);
      }
      if (portals.size === 0) continue;
      for (const portal of portals.get(node) ?? []) {
        const next = backward ? portal.from : portal.to;
        if (stand[next]) this.reach(next, cost + portal.cost, node);
      }
    }
    return true;
  }

  private reach(node: number, cost: number, parent: number): void {
    if (cost >= this.dist[node]) return;
    this.dist[node] = cost;
    this.parent[node] = parent;
    this.heap.push(cost, node);
  }
}

export const floods: ScratchPool<Flood> = /* @__PURE__ */ new ScratchPool((graph) => new Flood(graph));
