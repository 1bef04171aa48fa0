import { IntList } from '../../core/arrays.js';
import { SLICE, type Task } from '../../core/job.js';
import type { Neighbours } from './neighbours.js';

/** The cells of a region and then those of its boundary, numbered from 0 as *vertices*, with the edges of the former. */
export interface RegionGraph {
  /** By vertex. */
  nodes: Int32Array;
  /** How many vertices are in the region. */
  count: number;
  /** The neighbours of vertex v are `ends[starts[v]]` up to `ends[starts[v + 1]]`. */
  starts: Int32Array;
  ends: Int32Array;
  /** For each of four axes, by vertex: its place along that axis, never negative. */
  keys: Int32Array[];
  /** By vertex: the number of the part that it is in. Dissection keeps it; it is 0 on a boundary or a separator. */
  part: Int32Array;
}

/** `vertexOf` is scratch memory by node. Edges that lead out of `nodes` are left out. */
export function* regionGraph(
  neighbours: Neighbours,
  stride: number,
  nodes: Int32Array,
  count: number,
  vertexOf: Int32Array,
): Task<RegionGraph> {
  const keys = [0, 1, 2, 3].map(() => new Int32Array(nodes.length));
  const [xs, ys, sums, differences] = keys;
  for (let vertex = 0; vertex < nodes.length; vertex++) {
    vertexOf[nodes[vertex]] = vertex;
    ys[vertex] = nodes[vertex] / stride;
    xs[vertex] = nodes[vertex] % stride;
    sums[vertex] = ys[vertex] + xs[vertex];
    differences[vertex] = ys[vertex] - xs[vertex] + stride;
    if (vertex % SLICE === SLICE - 1) yield SLICE / 4;
  }
  const starts = new Int32Array(count + 1);
  const ends = new IntList();
  ends.items = new Int32Array(8 * count + 8);
  for (let vertex = 0; vertex < count; vertex++) {
    neighbours.append(nodes[vertex], ends);
    const { items, length } = ends;
    let kept = starts[vertex];
    for (let i = kept; i < length; i++) {
      const other = vertexOf[items[i]];
      if (other >= 0 && other < nodes.length && nodes[other] === items[i]) items[kept++] = other;
    }
    starts[vertex + 1] = ends.length = kept;
    if (vertex % SLICE === SLICE - 1) yield SLICE;
  }
  return { nodes, count, starts, ends: ends.items, keys, part: new Int32Array(nodes.length) };
}
