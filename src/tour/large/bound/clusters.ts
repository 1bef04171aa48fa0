import type { SpanningTree } from './spanning-tree.js';

/** A lone stop's penalty moves at least at this share of the median pace. */
const LEAST_WIDTH = 0.5;

/**
 * The nested clusters that a spanning tree forms as its steps are joined, lightest first. Where stops lie in tight
 * groups far apart, the penalties of a whole group must move far together, while they differ little within it. So an
 * ascent moves each cluster by the sum of its slopes, in proportion to the gap around it.
 */
export class Clusters {
  /** By cluster, the stops first: the cluster that it joins, which comes later, or -1; and the gap around it. */
  private readonly parent: Int32Array;
  private readonly width: Float64Array;
  private readonly sums: Float64Array;
  private readonly count: number;

  constructor({ order, parent: hangsFrom, weight }: SpanningTree) {
    const count = weight.length;
    const parent = new Int32Array(2 * count).fill(-1);
    const width = new Float64Array(2 * count);
    const height = new Float64Array(2 * count);
    const top = parent.map((_, cluster) => cluster);
    const topOf = (stop: number): number => {
      let cluster = stop;
      for (; top[cluster] !== cluster; cluster = top[cluster]) top[cluster] = top[top[cluster]];
      return cluster;
    };
    const stops = Array.from(order.subarray(1)).sort((a, b) => weight[a] - weight[b] || a - b);
    for (const [i, stop] of stops.entries()) {
      height[count + i] = Math.max(0, weight[stop]);
      for (const part of [topOf(stop), topOf(hangsFrom[stop])]) {
        parent[part] = top[part] = count + i;
        width[part] = height[count + i] - height[part];
      }
    }
    const apart = height.filter((value) => value > 0);
    const median = apart[apart.length >> 1] ?? 1;
    for (let stop = 0; stop < count; stop++) width[stop] = Math.max(width[stop], LEAST_WIDTH * median);
    this.parent = parent;
    this.width = width.map((value) => value / median);
    this.sums = height;
    this.count = count;
  }

  /** The direction in which to move the penalties, given their slopes. Those of the sites are left as they are. */
  steer(slope: Float64Array, direction: Float64Array): void {
    const { parent, width, sums, count } = this;
    sums.fill(0, count).set(slope.subarray(0, count));
    for (let cluster = 0; cluster < parent.length; cluster++)
      if (parent[cluster] >= 0) sums[parent[cluster]] += sums[cluster];
    for (let cluster = parent.length - 1; cluster >= 0; cluster--) {
      sums[cluster] = parent[cluster] < 0 ? 0 : sums[parent[cluster]] + width[cluster] * sums[cluster];
    }
    direction.set(slope);
    direction.set(sums.subarray(0, count));
  }
}
