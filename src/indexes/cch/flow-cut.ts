import { SLICE, type Task } from '../../core/job.js';
import type { RegionGraph } from './region-graph.js';

/** Values of `before`. */
const FREE = -1;
const SOURCE = -2;

/**
 * The smallest separator between the two ends of a part along an axis: inertial flow (Schild and Sommer, 2015).
 *
 * It finds as many paths as it can that share no vertex. A vertex has an entry and an exit. From an exit, a search may
 * go to the entry of any neighbour, or back to the vertex's own entry if a path uses it. From an entry there is one way
 * on: to its own exit if the vertex is free, and otherwise back along its path. Each pass searches depth first from every
 * source, always towards the sinks, and visits a vertex at most once.
 */
export class FlowCut {
  /** The separator that `find` found, and how many vertices lie on the sources' side of it. */
  cut: number[] = [];
  nearSide = 0;
  private readonly graph: RegionGraph;
  /** By vertex: the one before it on its path. */
  private readonly before: Int32Array;
  /** By vertex: the last pass that reached its entry, and its exit. */
  private readonly entered: Int32Array;
  private readonly left: Int32Array;
  /** The entry and the exit of each step of the search. */
  private readonly stack: Int32Array;
  private depth = 0;
  private pass = 0;
  private flow = 0;

  constructor(graph: RegionGraph) {
    this.graph = graph;
    this.before = new Int32Array(graph.count);
    this.entered = new Int32Array(graph.nodes.length);
    this.left = new Int32Array(graph.count);
    this.stack = new Int32Array(2 * graph.count + 2);
  }

  /** Separates the vertices with keys up to `low` from those with keys from `high`. False if that takes over `most`. */
  *find(vertices: Int32Array, keys: Int32Array, low: number, high: number, most: number): Task<boolean> {
    const sources = this.sourcesOf(vertices, keys, low);
    yield vertices.length >> 3;
    this.flow = 0;
    for (let before = -1; this.flow > before; ) {
      before = this.flow;
      this.pass++;
      let work = 0;
      for (let next = 0; next < sources.length || this.depth > 0; ) {
        if (this.depth === 0) this.start(sources[next++]);
        work += this.search(keys, low, high);
        if (this.flow > most) return false;
        if (work < SLICE) continue;
        yield work >> 1;
        work = 0;
      }
    }
    this.readCut(vertices, keys, low);
    return true;
  }

  /** Frees every vertex, and returns the sources that have a neighbour which is none. */
  private sourcesOf(vertices: Int32Array, keys: Int32Array, low: number): number[] {
    const { starts, ends, part } = this.graph;
    const sources: number[] = [];
    for (let i = 0; i < vertices.length; i++) {
      const vertex = vertices[i];
      this.before[vertex] = FREE;
      if (keys[vertex] > low) continue;
      let edge = starts[vertex];
      const stop = starts[vertex + 1];
      while (edge < stop && (keys[ends[edge]] <= low || part[ends[edge]] !== part[vertex])) edge++;
      if (edge < stop) sources.push(vertex);
    }
    return sources;
  }

  private start(source: number): void {
    this.entered[source] = this.pass;
    if (this.before[source] !== FREE) return;
    this.left[source] = this.pass;
    this.stack[0] = this.stack[1] = source;
    this.depth = 2;
  }

  /** Searches on for at most a slice, and returns its work. */
  private search(keys: Int32Array, low: number, high: number): number {
    const { before, entered, left, stack, pass } = this;
    const { starts, ends, part } = this.graph;
    let { depth } = this;
    let work = 0;
    for (; depth > 0 && work < SLICE; work++) {
      const vertex = stack[depth - 1];
      const own = part[vertex];
      let next = -1;
      let farthest = low;
      for (let edge = starts[vertex], stop = starts[vertex + 1]; edge < stop; edge++) {
        const other = ends[edge];
        if (entered[other] === pass || keys[other] <= farthest || part[other] !== own) continue;
        next = other;
        farthest = keys[other];
      }
      if (next < 0 && entered[vertex] !== pass && keys[vertex] > low) next = vertex;
      if (next < 0) {
        depth -= 2;
        continue;
      }
      entered[next] = pass;
      const exit = before[next] === FREE ? next : before[next];
      if (left[exit] === pass) continue;
      left[exit] = pass;
      stack[depth++] = next;
      stack[depth++] = exit;
      if (keys[exit] < high) continue;
      this.augment(depth);
      depth = 0;
    }
    this.depth = depth;
    return work;
  }

  private augment(depth: number): void {
    const { before, stack } = this;
    before[stack[0]] = SOURCE;
    for (let i = 2; i < depth; i += 2) before[stack[i]] = stack[i] === stack[i - 1] ? FREE : stack[i - 1];
    this.flow++;
  }

  /** The cut is where the last pass, which found no path, got into a vertex but not out. */
  private readCut(vertices: Int32Array, keys: Int32Array, low: number): void {
    const { entered, left, pass } = this;
    this.cut = [];
    this.nearSide = 0;
    for (let i = 0; i < vertices.length; i++) {
      const vertex = vertices[i];
      if (entered[vertex] === pass && left[vertex] !== pass) this.cut.push(vertex);
      else if (left[vertex] === pass || keys[vertex] <= low) this.nearSide++;
    }
  }
}
