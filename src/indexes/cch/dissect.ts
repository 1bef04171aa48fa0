import { IntList } from '../../core/arrays.js';
import { type Progress, SLICE, type Task } from '../../core/job.js';
import { addFront } from './allocate.js';
import { type FrontTables, NODES, WIDTH } from './fronts.js';
import type { RegionGraph } from './region-graph.js';
import { SeparatorFinder } from './separator.js';

/** A part of at most this many cells is not cut further. */
const LEAF_CELLS = 6;

/** When a hierarchy is given up. Both are counts, so that a grid gets the same index on every machine. */
export interface CchLimits {
  weights: number;
  sums: number;
}

export const exceedsLimits = ({ weightCount, sumCount }: FrontTables, limits: CchLimits): boolean =>
  weightCount > limits.weights || sumCount > limits.sums;

/** A connected part that has no front yet: a range of `order`, and the vertices around it. */
interface Part {
  from: number;
  to: number;
  boundary: number[];
  parent: number;
}

/** Nested dissection (George, 1973): cuts a region by a separator, then each piece, and makes a front of each. */
export class Dissection {
  /** The new fronts, each before its descendants, and those of them that are children of the given parent. */
  readonly fronts: number[] = [];
  readonly tops: number[] = [];
  private readonly tables: FrontTables;
  private readonly graph: RegionGraph;
  /** Scratch memory by node. */
  private readonly columns: Int32Array;
  private readonly order: Int32Array;
  /** By vertex: the last part on whose boundary it was seen. */
  private readonly seenBy: Int32Array;
  private readonly queue: Int32Array;
  private readonly waiting: Part[] = [];
  private readonly nodes: IntList = new IntList();
  private readonly toParent: IntList = new IntList();
  private parts = 1;
  private queued = 0;

  constructor(tables: FrontTables, graph: RegionGraph, columns: Int32Array) {
    this.tables = tables;
    this.graph = graph;
    this.columns = columns;
    this.order = new Int32Array(graph.count);
    for (let vertex = 0; vertex < graph.count; vertex++) this.order[vertex] = vertex;
    this.queue = new Int32Array(graph.count);
    this.seenBy = new Int32Array(graph.nodes.length);
    graph.part.fill(1, 0, graph.count);
  }

  /** Hangs the region below `parent`, which has its whole boundary. False, unfinished, once a limit is passed. */
  *run(parent: number, limits: CchLimits, progress?: Progress): Task<boolean> {
    const { graph, order, waiting } = this;
    const finder = new SeparatorFinder(graph);
    yield* this.split(0, graph.count, parent);
    let placed = 0;
    for (let work = 0; waiting.length > 0; ) {
      const part = waiting.pop() as Part;
      const cells = part.to - part.from;
      let separator: number[] = [];
      if (cells > LEAF_CELLS) separator = yield* finder.find(order.subarray(part.from, part.to));
      else for (let i = part.from; i < part.to; i++) separator.push(order[i]);
      const front = this.place(part, separator);
      if (part.parent === parent) this.tops.push(front);
      if (exceedsLimits(this.tables, limits)) return false;
      if (separator.length < cells) yield* this.split(part.from, part.to, front);
      placed += separator.length;
      work += 8 + Math.min(cells, SLICE);
      if (work < SLICE) continue;
      if (progress) progress.fraction = placed / graph.count;
      yield work;
      work = 0;
    }
    return true;
  }

  /** Makes the front of a part. Its rows follow the separator's line, and its boundary the parent's columns. */
  private place({ from, to, boundary, parent }: Part, separator: number[]): number {
    const { tables, graph, columns, nodes, toParent } = this;
    const { records, lists } = tables;
    const first = records[parent + NODES];
    for (let column = 0; column < records[parent + WIDTH]; column++) columns[lists[first + column]] = column;
    nodes.length = toParent.length = 0;
    for (const vertex of boundary) toParent.push(columns[graph.nodes[vertex]]);
    const sorted = toParent.items.subarray(0, toParent.length).sort();
    if (separator.length > LEAF_CELLS) sortAlongLine(graph, separator);
    for (const vertex of separator) {
      nodes.push(graph.nodes[vertex]);
      graph.part[vertex] = 0;
    }
    for (let i = 0; i < sorted.length; i++) nodes.push(lists[first + sorted[i]]);
    const front = addFront(tables, parent, nodes.items.subarray(0, nodes.length), sorted, to - from);
    this.fronts.push(front);
    return front;
  }

  /** Queues the connected parts of what is left in a range of `order`. */
  private *split(from: number, to: number, parent: number): Task<void> {
    const { order, queue } = this;
    const { part } = this.graph;
    const lastOld = this.parts;
    this.queued = from;
    for (let i = from; i < to; i++) {
      if (part[order[i]] === 0 || part[order[i]] > lastOld) continue;
      const start = this.queued;
      const boundary: number[] = [];
      part[order[i]] = ++this.parts;
      queue[this.queued++] = order[i];
      for (let next = this.spread(start, boundary); next < this.queued; next = this.spread(next, boundary)) {
        yield SLICE / 2;
      }
      this.waiting.push({ from: start, to: this.queued, boundary, parent });
    }
    for (let i = from; i < this.queued; i++) order[i] = queue[i];
  }

  /** Goes on with a breadth-first search for a slice, and returns how far it got in the queue. */
  private spread(from: number, boundary: number[]): number {
    const { queue, seenBy, parts } = this;
    const { starts, ends, part } = this.graph;
    let { queued } = this;
    let next = from;
    for (; next < queued && next < from + SLICE; next++) {
      for (let edge = starts[queue[next]], stop = starts[queue[next] + 1]; edge < stop; edge++) {
        const other = ends[edge];
        if (part[other] === parts) continue;
        if (part[other] !== 0) {
          part[other] = parts;
          queue[queued++] = other;
        } else if (seenBy[other] !== parts) {
          seenBy[other] = parts;
          boundary.push(other);
        }
      }
    }
    this.queued = queued;
    return next;
  }
}

/** Cells that are near each other then have rows near each other, so a query can skip whole ranges of rows. */
function sortAlongLine({ keys: [xs, ys] }: RegionGraph, vertices: number[]): void {
  const extent = (keys: Int32Array): number =>
    vertices.reduce((most, vertex) => Math.max(most, Math.abs(keys[vertex] - keys[vertices[0]])), 0);
  const keys = extent(xs) > extent(ys) ? xs : ys;
  vertices.sort((a, b) => keys[a] - keys[b]);
}
