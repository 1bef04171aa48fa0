import type { FloodQueue, Tree } from './queue.js';

/** Breadth-first search, for 4 moves at one cost and no links. The queue is `order[count .. tail)` itself. */
export class OneQueue implements FloodQueue {
  private tail = 0;

  start(_: Tree, sources: number): void {
    this.tail = sources;
  }

  run(tree: Tree, work: number, limit: number): boolean {
    const { movement, dist, parent, order } = tree;
    const { stride } = movement;
    const steps = tree.backward ? movement.entries : movement.exits;
    const stepCost = movement.minCost;
    const stop = Math.min(tree.count + Math.ceil(work), movement.size) | 0;
    let head = tree.count;
    let tail = this.tail;
    for (; head < tail && head < stop; head++) {
      const node = order[head];
      if (dist[node] > limit) break;
      const cost = dist[node] + stepCost;
      const bits = steps[node];
      if (bits & 1 && cost < dist[node + 1]) {
        dist[node + 1] = cost;
        parent[node + 1] = node;
        order[tail++] = node + 1;
      }
      if (bits & 2 && cost < dist[node + stride]) {
        dist[node + stride] = cost;
        parent[node + stride] = node;
        order[tail++] = node + stride;
      }
      if (bits & 4 && cost < dist[node - 1]) {
        dist[node - 1] = cost;
        parent[node - 1] = node;
        order[tail++] = node - 1;
      }
      if (bits & 8 && cost < dist[node - stride]) {
        dist[node - stride] = cost;
        parent[node - stride] = node;
        order[tail++] = node - stride;
      }
    }
    tree.count = head;
    this.tail = tail;
    return head === tail || dist[order[head]] > limit;
  }

  clear({ dist, order, count }: Tree): void {
    for (let i = count; i < this.tail; i++) dist[order[i]] = Infinity;
    this.tail = 0;
  }
}
