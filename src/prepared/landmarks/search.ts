import type { IntList } from '../../core/arrays.js';
import { Heap } from '../../core/heap.js';
import type { Graph } from '../../grid/graph.js';
import type { RouteIndex } from '../../grid/route-index.js';
import { FARTHEST, type LandmarkTables } from './build.js';

export class LandmarkIndex implements RouteIndex {
  readonly instant: boolean = false;
  readonly tables: LandmarkTables;
  private readonly graph: Graph;
  private readonly heap: Heap = new Heap();
  private readonly dist: Float64Array;
  private readonly parent: Int32Array;
  private readonly stamps: Int32Array;
  private stamp = 0;
  private goal = 0;

  constructor(graph: Graph, tables: LandmarkTables) {
    this.graph = graph;
    this.tables = tables;
    this.dist = new Float64Array(graph.size);
    this.parent = new Int32Array(graph.size);
    this.stamps = new Int32Array(graph.size);
  }

  cost(from: number, to: number): number {
    const { graph, heap, dist, stamps } = this;
    if (this.tables.regionOf[from] !== this.tables.regionOf[to]) return Infinity;
    this.stamp += 2;
    this.goal = to;
    heap.size = 0;
    this.reach(from, 0, 0);
    while (heap.size > 0) {
      const node = heap.pop();
      if (node === to) return dist[node];
      if (stamps[node] !== this.stamp) continue;
      stamps[node]++;
      for (let bits = graph.exits[node]; bits !== 0; bits &= bits - 1) {
        const d = 31 - Math.clz32(bits & -bits);
        const next = node + graph.offsets[d];
        this.reach(next, dist[node] + graph.lengths[d] * graph.enterCost(next), node);
      }
      if (graph.portalsFrom.size === 0) continue;
      for (const portal of graph.portalsFrom.get(node) ?? []) {
        if (graph.stand[portal.to]) this.reach(portal.to, dist[node] + portal.cost, ~node);
      }
    }
    return Infinity;
  }

  route(from: number, to: number, route: IntList): number {
    const cost = this.cost(from, to);
    if (cost === Infinity) return cost;
    for (let node = to; node !== from; ) {
      const parent = this.parent[node];
      route.push(parent < 0 ? ~node : node);
      node = parent < 0 ? ~parent : parent;
    }
    route.push(from);
    route.reverse();
    return cost;
  }

  private reach(node: number, cost: number, parent: number): void {
    if (this.stamps[node] >= this.stamp && cost >= this.dist[node] * (1 - 1e-14)) return;
    const { costs, columns, mirrored, unit, slack } = this.tables;
    let ahead = 0;
    let behind = 0;
    for (let column = 0; column < columns; column++) {
      const gap = costs[this.goal * columns + column] - costs[node * columns + column];
      if (mirrored || column % 2 === 0) ahead = Math.max(ahead, gap);
      if (mirrored || column % 2 === 1) behind = Math.max(behind, -gap);
    }
    if (ahead > FARTHEST || behind > FARTHEST) return;
    const lean = mirrored ? this.graph.enterCost(this.goal) - this.graph.enterCost(node) : 0;
    const bound = Math.max(0, (ahead - slack) * unit, (behind - slack) * unit + lean);
    this.stamps[node] = this.stamp;
    this.dist[node] = cost;
    this.parent[node] = parent;
    this.heap.push(cost + bound, node);
  }
}
