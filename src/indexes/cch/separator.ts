import { SLICE, type Task } from '../../core/job.js';
import { FlowCut } from './flow-cut.js';
import type { RegionGraph } from './region-graph.js';

/** Parts of fewer cells get a straight cut. From the second number on, flows are tried along every axis. */
const FLOW_CELLS = 100;
const ALL_AXES_CELLS = 4000;

/** The share of a part at each end of an axis that a flow must separate. */
const END_SHARE = 1 / 3;

/** A part that fills this much of its bounding box is open ground, where no cut beats a straight one by much. */
const OPEN_SHARE = 0.97;

/** The best straight cut across one axis. */
interface Axis {
  readonly keys: Int32Array;
  /** By vertex: the least key among itself and its neighbours in the part. */
  readonly reach: Int32Array;
  /** The cut is the vertices with a key of at least `at` and a reach below it. */
  at: number;
  score: number;
  /** The keys up to `low`, and those from `high`, are the ends of the part. */
  low: number;
  high: number;
  span: number;
}

/** Lower is better: a small cut between two large sides. */
const scoreOf = (cut: number, near: number, count: number): number => cut / ((near + 0.1) * (count - near - cut + 0.1));

/** Finds a small set of vertices that cuts a connected part into pieces of about equal size. */
export class SeparatorFinder {
  private readonly graph: RegionGraph;
  private readonly axes: Axis[];
  private readonly flow: FlowCut;
  /** By key: how many vertices have it, and how many have it as their reach. */
  private readonly withKey: Int32Array;
  private readonly withReach: Int32Array;

  constructor(graph: RegionGraph) {
    this.graph = graph;
    this.axes = graph.keys.map((keys) => {
      return { keys, reach: new Int32Array(graph.count), at: 0, score: 0.5, low: 0, high: 0, span: 0 };
    });
    this.flow = new FlowCut(graph);
    const span = Math.max(...graph.keys.map((keys) => keys.reduce((a, b) => Math.max(a, b), 0))) + 1;
    this.withKey = new Int32Array(span);
    this.withReach = new Int32Array(span);
  }

  /** The separator of a part of at least two vertices. It is never empty. */
  *find(vertices: Int32Array): Task<number[]> {
    const count = vertices.length;
    const { axes, flow } = this;
    for (let from = 0; from < count; from += SLICE) {
      this.measureReach(vertices, from, Math.min(count, from + SLICE));
      if (count > SLICE) yield SLICE / 2;
    }
    let best = axes[0];
    for (const axis of axes) {
      this.sweep(vertices, axis);
      if (axis.score < best.score) best = axis;
      if (count > SLICE) yield count >> 3;
    }
    let cut = straightCut(vertices, best);
    if (count < FLOW_CELLS || cut.length < 2) return cut;
    const isOpen = count >= OPEN_SHARE * axes[0].span * axes[1].span;
    if (isOpen && cut.length <= Math.min(axes[0].span, axes[1].span)) return cut;
    let { score } = best;
    const tried = count < ALL_AXES_CELLS ? [best] : [...axes].sort((a, b) => a.score - b.score);
    for (const { keys, low, high } of tried) {
      const most = (score * count * count) / 4;
      if (low >= high || !(yield* flow.find(vertices, keys, low, high, most))) continue;
      const flowScore = scoreOf(flow.cut.length, flow.nearSide, count);
      if (flowScore >= score) continue;
      score = flowScore;
      cut = flow.cut;
    }
    return cut;
  }

  private measureReach(vertices: Int32Array, from: number, to: number): void {
    const { starts, ends, part } = this.graph;
    const [across, down, sum, difference] = this.axes;
    const xs = across.keys;
    const ys = down.keys;
    for (let i = from; i < to; i++) {
      const vertex = vertices[i];
      const own = part[vertex];
      const x = xs[vertex];
      const y = ys[vertex];
      let leastX = 0;
      let leastY = 0;
      let leastSum = 0;
      let leastDifference = 0;
      for (let edge = starts[vertex], stop = starts[vertex + 1]; edge < stop; edge++) {
        const other = ends[edge];
        if (part[other] !== own) continue;
        const dx = (xs[other] - x) | 0;
        const dy = (ys[other] - y) | 0;
        leastX = Math.min(leastX, dx);
        leastY = Math.min(leastY, dy);
        leastSum = Math.min(leastSum, (dy + dx) | 0);
        leastDifference = Math.min(leastDifference, (dy - dx) | 0);
      }
      across.reach[vertex] = x + leastX;
      down.reach[vertex] = y + leastY;
      sum.reach[vertex] = sum.keys[vertex] + leastSum;
      difference.reach[vertex] = difference.keys[vertex] + leastDifference;
    }
  }

  /** Scores every straight cut across an axis. */
  private sweep(vertices: Int32Array, axis: Axis): void {
    const { withKey, withReach } = this;
    const { keys, reach } = axis;
    const count = vertices.length;
    let least = withKey.length;
    let most = 0;
    for (let i = 0; i < count; i++) {
      const key = keys[vertices[i]];
      withKey[key]++;
      withReach[reach[vertices[i]]]++;
      least = Math.min(least, key);
      most = Math.max(most, key);
    }
    axis.score = Infinity;
    axis.span = most - least + 1;
    axis.low = least;
    axis.high = most;
    for (let at = least, near = 0, reached = 0; at <= most; at++) {
      // A lopsided cut is a last resort, since a run of them would make the tree deep.
      const lopsided = 8 * Math.min(near, count - reached) < count - 8;
      const score = near === 0 ? Infinity : scoreOf(reached - near, near, count) * (lopsided ? 8 : 1);
      if (score < axis.score) {
        axis.score = score;
        axis.at = at;
      }
      if (near < END_SHARE * count) axis.low = at;
      if (count - near >= END_SHARE * count) axis.high = at;
      near += withKey[at];
      reached += withReach[at];
      withKey[at] = withReach[at] = 0;
    }
  }
}

function straightCut(vertices: Int32Array, { keys, reach, at }: Axis): number[] {
  const cut: number[] = [];
  for (let i = 0; i < vertices.length; i++)
    if (keys[vertices[i]] >= at && reach[vertices[i]] < at) cut.push(vertices[i]);
  return cut;
}
