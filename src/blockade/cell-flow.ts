import { IntList } from '../core/arrays.js';
import type { Graph } from '../grid/graph.js';
import { Links } from './links.js';
import type { Leg } from './problem.js';

/*
 * Maximum flow where a blockable cell carries one unit, and other cells and all moves carry any number. By Menger's
 * theorem the flow equals the fewest cells that shut the way. Ford and Fulkerson, "Maximal flow through a network",
 * without recursion and without building the network.
 *
 * The search for more flow is depth-first and heads for the goals. Its dead ends stay marked for a whole round, so one
 * round finds many ways; a round that finds none has marked exactly the starts' side of the cut.
 *
 * A node is two states, its entrance 2n and its exit 2n + 1. From an exit one goes on along any move, and from an
 * entrance back along a move that carries flow.
 *
 *     ─► entrance ──(1 or ∞)──► exit ─►
 */
export class CellFlow {
  private readonly graph: Graph;
  private readonly blockable: Uint8Array;
  private readonly toGoals: Float64Array;
  private readonly onwards: Links;
  private readonly back: Links;
  private readonly sources: number[];
  private readonly isGoal: Uint8Array;
  /** By node: the flow through it. */
  private readonly through: Int32Array;
  /** The flow along each step, by its direction and then the node that it enters; and along each hop. */
  private readonly alongSteps: Int32Array;
  private readonly alongHops: Map<number, number> = new Map();
  /** By state: 1 on the trail and at the dead ends of this round. */
  private readonly marks: Uint8Array;
  private readonly trail: IntList = new IntList();

  /** `toGoals` is the cost from each node to the goals. */
  constructor(graph: Graph, { from, to }: Leg, blockable: Uint8Array, toGoals: Float64Array) {
    this.graph = graph;
    this.blockable = blockable;
    this.toGoals = toGoals;
    this.onwards = new Links(graph, 'forward');
    this.back = new Links(graph, 'backward');
    this.sources = from.filter((start) => toGoals[start] < Infinity).map((start) => 2 * start + 1);
    this.isGoal = new Uint8Array(graph.size);
    for (const goal of to) this.isGoal[goal] = 1;
    this.through = new Int32Array(graph.size);
    this.alongSteps = new Int32Array(this.back.directions * graph.size);
    this.marks = new Uint8Array(2 * graph.size);
  }

  /** The smallest cut nearest the starts, or null if a way needs no blockable cell. */
  cut(): number[] | null {
    const { marks, through } = this;
    // With every blockable cell taken as full, a way that remains cannot be cut.
    through.set(this.blockable);
    if (this.sources.some((source) => this.advance(source))) return null;
    through.fill(0);
    for (let grown = true; grown; ) {
      grown = false;
      marks.fill(0);
      for (const source of this.sources) {
        for (; this.advance(source); grown = true) this.augment();
      }
    }
    const cut: number[] = [];
    for (let state = 0; state < marks.length; state += 2) if (marks[state] > marks[state + 1]) cut.push(state >> 1);
    return cut;
  }

  /** Fills `trail` with a way from `source` to a goal that has room for more flow, and returns false if it finds none. */
  private advance(source: number): boolean {
    const { marks, trail, isGoal } = this;
    trail.length = 0;
    if (marks[source]) return false;
    for (let next = source; ; ) {
      if (next === 0) trail.length--;
      else {
        marks[next] = 1;
        trail.push(next);
      }
      if (trail.length === 0 || isGoal[next >> 1]) return trail.length > 0;
      const state = trail.items[trail.length - 1];
      next = state & 1 ? this.leaveExit(state >> 1) : this.leaveEntrance(state >> 1);
    }
  }

  /** The unmarked state after an exit that is nearest the goals, or 0. */
  private leaveExit(node: number): number {
    const { onwards, marks, toGoals } = this;
    let best = 0;
    for (let slot = onwards.slots(node) - 1; slot >= 0; slot--) {
      const next = onwards.follow(node, slot);
      if (!marks[2 * next] && toGoals[next] < toGoals[best]) best = next;
    }
    return best === 0 && this.through[node] > 0 && !marks[2 * node] ? 2 * node : 2 * best;
  }

  /** An unmarked state after an entrance, or 0. */
  private leaveEntrance(node: number): number {
    const { back, marks, through } = this;
    if (!marks[2 * node + 1] && (through[node] === 0 || !this.blockable[node])) return 2 * node + 1;
    for (let slot = through[node] > 0 ? back.slots(node) - 1 : -1; slot >= 0; slot--) {
      const last = back.follow(node, slot);
      if (through[last] > 0 && !marks[2 * last + 1] && this.send(last, node, 0) > 0) return 2 * last + 1;
    }
    return 0;
  }

  /** Sends one unit along `trail` and unmarks it. */
  private augment(): void {
    const { items, length } = this.trail;
    this.through[items[0] >> 1]++;
    for (let i = 1; i < length; i++) {
      const from = items[i - 1] >> 1;
      const to = items[i] >> 1;
      const fromExit = (items[i - 1] & 1) === 1;
      const undoes = fromExit === (from === to);
      if (from === to) this.through[from] += undoes ? -1 : 1;
      else if (undoes) this.send(to, from, -1);
      else this.send(from, to, 1);
    }
    for (let i = 0; i < length; i++) this.marks[items[i]] = 0;
  }

  /** Changes the flow from one node to another, and returns it. A hop between neighbours counts as the step. */
  private send(from: number, to: number, change: number): number {
    const { offsets, size } = this.graph;
    for (let d = 0; d < this.back.directions; d++) {
      if (from + offsets[d] !== to) continue;
      this.alongSteps[d * size + to] += change;
      return this.alongSteps[d * size + to];
    }
    const flow = (this.alongHops.get(from * size + to) ?? 0) + change;
    this.alongHops.set(from * size + to, flow);
    return flow;
  }
}
