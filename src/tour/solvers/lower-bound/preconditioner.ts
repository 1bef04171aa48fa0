import type { SpanningTree } from './spanning-tree.js';

/** A single stop's penalty moves at least as if the gap around it were this share of the median gap. */
const LEAST_WIDTH = 0.5;

/** How much branches count beside clusters. */
const BRANCH_WEIGHT = 2;

/**
 * Turns slopes into a direction for the penalties, from the shape of a spanning tree. Where stops lie in tight groups
 * far apart, or along the dead ends of a maze, the penalties of many stops must move far together while neighbours
 * differ little. So each *cluster* that forms as the tree's steps are joined, lightest first, moves by the sum of its
 * slopes, in proportion to the gap around it; and so does each *branch*, in proportion to the step that it hangs from.
 */
export class Preconditioner {
  /** The tree, with the length of each stop's step to its parent. */
  private readonly order: Int32Array;
  private readonly hangsFrom: Int32Array;
  private readonly lengths: Float64Array;
  /** By cluster, the stops first: the cluster that it joins, which comes later, or -1; and the gap around it. */
  private readonly parent: Int32Array;
  private readonly width: Float64Array;
  private readonly sums: Float64Array;
  private readonly count: number;

  constructor({ order, parent: hangsFrom, weight }: SpanningTree) {
    const count = weight.length;
    const parent = new Int32Array(2 * count).fill(-1);
    const width = new Float64Array(2 * count);
    const joinWeight = new Float64Array(2 * count);
    const top = parent.map((_, cluster) => cluster);
    const topOf = (stop: number): number => {
      let cluster = stop;
      for (; top[cluster] !== cluster; cluster = top[cluster]) top[cluster] = top[top[cluster]];
      return cluster;
    };
    const stops = Array.from(order.subarray(1)).sort((a, b) => weight[a] - weight[b] || a - b);
    for (const [i, stop] of stops.entries()) {
      joinWeight[count + i] = Math.max(0, weight[stop]);
      for (const part of [topOf(stop), topOf(hangsFrom[stop])]) {
        parent[part] = top[part] = count + i;
        width[part] = joinWeight[count + i] - joinWeight[part];
      }
    }
    const apart = joinWeight.filter((value) => value > 0);
    const median = apart[apart.length >> 1] ?? 1;
    for (let stop = 0; stop < count; stop++) width[stop] = Math.max(width[stop], LEAST_WIDTH * median);
    this.parent = parent;
    this.width = width.map((value) => value / median);
    this.sums = joinWeight;
    this.count = count;
    this.order = order.slice();
    this.hangsFrom = hangsFrom.slice();
    this.lengths = weight.map((value) => (BRANCH_WEIGHT * Math.max(0, value)) / median);
  }

  /** The direction in which to move the penalties, given their slopes. Those of the sites are left as they are. */
  apply(slope: Float64Array, direction: Float64Array): void {
    const { parent, width, sums, count } = this;
    sums.fill(0, count).set(slope.subarray(0, count));
    for (let cluster = 0; cluster < parent.length; cluster++)
      if (parent[cluster] >= 0) sums[parent[cluster]] += sums[cluster];
    for (let cluster = parent.length - 1; cluster >= 0; cluster--) {
      sums[cluster] = parent[cluster] < 0 ? 0 : sums[parent[cluster]] + width[cluster] * sums[cluster];
    }
    direction.set(slope);
    direction.set(sums.subarray(0, count));
    this.addBranches(slope, direction);
  }

  private addBranches(slope: Float64Array, direction: Float64Array): void {
    const { order, hangsFrom, lengths, sums } = this;
    sums.set(slope.subarray(0, this.count));
    for (let i = order.length - 1; i > 0; i--) sums[hangsFrom[order[i]]] += sums[order[i]];
    sums[order[0]] = 0;
    for (let i = 1; i < order.length; i++) {
      const stop = order[i];
      sums[stop] = sums[hangsFrom[stop]] + lengths[stop] * sums[stop];
      direction[stop] += sums[stop];
    }
  }
}
