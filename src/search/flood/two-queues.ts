import type { Movement } from '../../movement/movement.js';
import { firstDirection } from '../../topology/directions.js';
import { onwardSteps } from './onward.js';
import type { FloodQueue, Tree } from './queue.js';

/**
 * Dijkstra's search for 8 moves or hexes at one cost and no links. Nodes reached by steps of one length arrive in order, so
 * two plain queues, merged, stand in for a heap (Orlin, Madduri, Subramani and Williamson, "A faster algorithm for the
 * single source shortest path problem with few distinct positive lengths", 2010).
 *
 * Only an entry of the diagonal queue can be beaten, and then by a straight step, which gives the node another parent.
 */
export class TwoQueues implements FloodQueue {
  /** Entries are `node << 3 | direction of arrival`. A node enters each queue once at most. */
  private readonly straight: Int32Array;
  private readonly diagonal: Int32Array;
  private straightHead = 0;
  private straightTail = 0;
  private diagonalHead = 0;
  private diagonalTail = 0;
  private sources = 0;

  constructor(movement: Movement) {
    this.straight = new Int32Array(movement.size);
    this.diagonal = new Int32Array(movement.size);
  }

  start({ order }: Tree, sources: number): void {
    for (let i = 0; i < sources; i++) this.straight[i] = order[i] << 3;
    this.straightTail = this.sources = sources;
  }

  run(tree: Tree, work: number, limit: number): boolean {
    const { movement, dist, parent, order } = tree;
    const { straight, diagonal, sources } = this;
    const { offsets } = movement;
    const steps = tree.backward ? movement.entries : movement.exits;
    const onward = onwardSteps(movement.lengths[4], movement.regular && movement.rules.cornerCutting === 'never');
    const straightCost = movement.minCost;
    const diagonalCost = movement.lengths[4] * straightCost;
    const stop = Math.min(tree.count + Math.ceil(work), movement.size) | 0;
    let { straightHead, straightTail, diagonalHead, diagonalTail } = this;
    let { count } = tree;
    let done = true;
    for (;;) {
      let entry = straight[straightHead];
      let cost = straightHead < straightTail ? dist[entry >> 3] : Infinity;
      let fromDiagonal = 0;
      if (diagonalHead < diagonalTail) {
        const rival = diagonal[diagonalHead];
        if (parent[rival >> 3] + offsets[rival & 7] !== rival >> 3) {
          diagonalHead++;
          continue;
        }
        if (dist[rival >> 3] < cost) {
          entry = rival;
          cost = dist[rival >> 3];
          fromDiagonal = 1;
        }
      }
      if (cost === Infinity || cost > limit) break;
      if (count >= stop) {
        done = false;
        break;
      }
      diagonalHead += fromDiagonal;
      straightHead += 1 - fromDiagonal;
      const node = entry >> 3;
      let bits = steps[node];
      if (count >= sources) bits &= onward[((entry & 7) << 8) | steps[parent[node]]];
      order[count++] = node;
      for (let left = bits & 15; left !== 0; left &= left - 1) {
        const d = firstDirection(left);
        const next = node + offsets[d];
        if (cost + straightCost >= dist[next]) continue;
        dist[next] = cost + straightCost;
        parent[next] = node;
        straight[straightTail++] = (next << 3) | d;
      }
      for (let left = bits & 240; left !== 0; left &= left - 1) {
        const d = firstDirection(left);
        const next = node + offsets[d];
        if (cost + diagonalCost >= dist[next]) continue;
        dist[next] = cost + diagonalCost;
        parent[next] = node;
        diagonal[diagonalTail++] = (next << 3) | d;
      }
    }
    tree.count = count;
    this.straightHead = straightHead;
    this.straightTail = straightTail;
    this.diagonalHead = diagonalHead;
    this.diagonalTail = diagonalTail;
    return done;
  }

  clear({ dist }: Tree): void {
    for (let i = this.straightHead; i < this.straightTail; i++) dist[this.straight[i] >> 3] = Infinity;
    for (let i = this.diagonalHead; i < this.diagonalTail; i++) dist[this.diagonal[i] >> 3] = Infinity;
    this.straightHead = this.straightTail = this.diagonalHead = this.diagonalTail = 0;
  }
}
