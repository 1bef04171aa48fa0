import { IntList } from '../core/arrays.js';
import type { Graph } from '../grid/graph.js';
import { Links } from './links.js';
import type { Leg } from './problem.js';

/*
 * Maximum flow where a blockable cell carries one unit, and other cells and all moves carry any number. By Menger's
 * theorem the flow equals the fewest cells that shut the way. Dinitz, "Algorithm for solution of a problem of maximum
 * flow in a network with power estimation", without recursion and without building the network.
 *
 * A node is two states, its entrance 2n and its exit 2n + 1. Slot 0 of a state leads to the other; the rest are moves:
 * onwards from an exit, and from an entrance back along a move that carries flow.
 *
 *     ─► entrance ──(1 or ∞)──► exit ─►
 */
export class CellFlow {
  private readonly graph: Graph;
  private readonly blockable: Uint8Array;
  private readonly onwards: Links;
  private readonly back: Links;
  private readonly sources: number[];
  private readonly isGoal: Uint8Array;
  /** By node: the flow through it. */
  private readonly through: Int32Array;
  /** The flow along each move that has any, by `keyOf`. */
  private readonly along: Map<number, number> = new Map();
  /** By state: 1 + its distance from the starts in this phase; 0 if it was not reached or leads nowhere. */
  private readonly levels: Int32Array;
  /** By state: the next slot to try. */
  private readonly cursors: Int32Array;
  /** The states reached in this phase. */
  private readonly reached: IntList = new IntList();
  private readonly trail: IntList = new IntList();

  constructor(graph: Graph, { from, to }: Leg, blockable: Uint8Array) {
    this.graph = graph;
    this.blockable = blockable;
    this.onwards = new Links(graph, 'forward');
    this.back = new Links(graph, 'backward');
    this.sources = [...new Set(from)].filter((start) => graph.stand[start]).map((start) => 2 * start + 1);
    this.isGoal = new Uint8Array(graph.size);
    for (const goal of to) this.isGoal[goal] = 1;
    this.through = new Int32Array(graph.size);
    this.levels = new Int32Array(2 * graph.size);
    this.cursors = new Int32Array(2 * graph.size);
  }

  /** The smallest cut nearest the starts, or null if a way needs no blockable cell. */
  cut(): number[] | null {
    const { through, blockable, levels, reached } = this;
    // With every blockable cell taken as full, a way that remains cannot be cut.
    through.set(blockable);
    if (this.layOut()) return null;
    through.fill(0);
    while (this.layOut()) for (const source of this.sources) while (this.advance(source)) this.augment();
    const entrances = reached.items.subarray(0, reached.length).filter((state) => levels[state | 1] === 0);
    return Array.from(entrances, (state) => state >> 1);
  }

  private slots(state: number): number {
    const node = state >> 1;
    if (state & 1) return 1 + this.onwards.slots(node);
    return this.through[node] > 0 ? 1 + this.back.slots(node) : 1;
  }

  /** The state that a slot leads to, or 0 if it has no room for more flow. */
  private follow(state: number, slot: number): number {
    const node = state >> 1;
    if (state & 1) {
      if (slot > 0) return 2 * this.onwards.follow(node, slot - 1);
      return this.through[node] > 0 ? state - 1 : 0;
    }
    if (slot === 0) return this.through[node] > 0 && this.blockable[node] ? 0 : state + 1;
    const previous = this.back.follow(node, slot - 1);
    return this.through[previous] > 0 && this.along.has(this.keyOf(previous, node)) ? 2 * previous + 1 : 0;
  }

  private keyOf(from: number, to: number): number {
    return from * this.graph.size + to;
  }

  /** Gives a level to each state that more flow can reach, and returns whether a goal is among them. */
  private layOut(): boolean {
    const { levels, cursors, reached, isGoal } = this;
    for (let i = 0; i < reached.length; i++) levels[reached.items[i]] = cursors[reached.items[i]] = 0;
    reached.length = 0;
    for (const source of this.sources) {
      levels[source] = 1;
      reached.push(source);
    }
    let found = false;
    for (let head = 0; head < reached.length; head++) {
      const state = reached.items[head];
      if (isGoal[state >> 1]) {
        found = true;
        continue;
      }
      for (let slot = this.slots(state) - 1; slot >= 0; slot--) {
        const next = this.follow(state, slot);
        if (next === 0 || levels[next] !== 0) continue;
        levels[next] = levels[state] + 1;
        reached.push(next);
      }
    }
    return found;
  }

  /** Fills `trail` with a way up the levels from `source` to a goal, and returns false if there is none. */
  private advance(source: number): boolean {
    const { levels, cursors, trail, isGoal } = this;
    trail.length = 0;
    if (levels[source] !== 0) trail.push(source);
    while (trail.length > 0) {
      const state = trail.items[trail.length - 1];
      if (isGoal[state >> 1]) return true;
      if (cursors[state] >= this.slots(state)) {
        levels[state] = 0;
        trail.length--;
        continue;
      }
      const next = this.follow(state, cursors[state]);
      if (levels[next] === levels[state] + 1) trail.push(next);
      else cursors[state]++;
    }
    return false;
  }

  /** Sends one unit along `trail`. */
  private augment(): void {
    const { items, length } = this.trail;
    this.through[items[0] >> 1]++;
    for (let i = 1; i < length; i++) {
      const from = items[i - 1] >> 1;
      const to = items[i] >> 1;
      const fromExit = items[i - 1] & 1;
      if (from === to) this.through[from] += fromExit ? -1 : 1;
      else if (fromExit) this.send(this.keyOf(from, to), 1);
      else this.send(this.keyOf(to, from), -1);
    }
  }

  private send(key: number, change: number): void {
    const flow = (this.along.get(key) ?? 0) + change;
    if (flow > 0) this.along.set(key, flow);
    else this.along.delete(key);
  }
}
