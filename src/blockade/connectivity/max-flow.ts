import { IntList } from '../../core/arrays.js';
import { EssentialMoves } from '../../movement/essential-moves.js';
import type { Movement } from '../../movement/movement.js';
import type { Leg } from '../problem.js';

/** The level of a state from which no more flow can reach a goal. */
const FAR = 0x7fffffff;

/** The last bit of a state. */
const ENTRANCE = 0;
const EXIT = 1;

/*
 * Maximum flow where a blockable cell carries one unit, and other cells and all moves carry any number. By Menger's
 * theorem the flow equals the fewest cells that block every path. Ford and Fulkerson, "Maximal flow through a network",
 * without recursion and without building the network.
 *
 * Each round measures how far the goals are, and then searches depth-first, always trying the nearest state first. Dead
 * ends stay marked for the whole round. Unlike Dinitz's method it takes paths of any length, so few rounds are needed.
 *
 * A node is two states, its entrance 2n and its exit 2n + 1. From an exit one goes on along any move, and from an
 * entrance back along a move that carries flow.
 *
 *     ─► entrance ──(1 or ∞)──► exit ─►
 */
export class MaxFlow {
  /** The rounds of searching so far, each O(cells). */
  rounds = 0;
  private readonly blockable: Uint8Array;
  private readonly forward: EssentialMoves;
  private readonly back: EssentialMoves;
  private readonly sources: number[];
  private readonly goals: number[];
  private readonly isGoal: Uint8Array;
  /** By node: the flow through it. */
  private readonly through: Int32Array;
  /** The flow along each step, by its direction and then the node that it enters; and along each other move. */
  private readonly alongSteps: Int32Array;
  private readonly alongLinks: Map<number, number> = new Map();
  /** By state: the fewest moves with room for flow to a goal, as this round began. */
  private readonly levels: Int32Array;
  /** By state: 1 on the stack and at the dead ends of this round. */
  private readonly marks: Uint8Array;
  private readonly stack: IntList = new IntList();

  constructor(
    movement: Movement,
    { from, to }: Leg,
    blockable: Uint8Array,
    movesOf = (direction: 'forward' | 'backward'): EssentialMoves => new EssentialMoves(movement, direction),
  ) {
    this.blockable = blockable;
    this.goals = to.filter((goal) => movement.stand[goal]);
    this.forward = movesOf('forward');
    this.back = movesOf('backward');
    this.sources = from.filter((start) => movement.stand[start]);
    this.isGoal = new Uint8Array(movement.size);
    for (const goal of to) this.isGoal[goal] = 1;
    this.through = new Int32Array(movement.size);
    this.alongSteps = new Int32Array(this.back.directionCount * movement.size);
    this.levels = new Int32Array(2 * movement.size);
    this.marks = new Uint8Array(2 * movement.size);
  }

  /** The smallest cut nearest the starts, or null if a path needs no blockable cell. */
  cut(): number[] | null {
    const { marks, levels, through, sources } = this;
    // With every blockable cell taken as full, a path that remains cannot be cut.
    through.set(this.blockable);
    if (this.computeLevels()) return null;
    through.fill(0);
    for (; this.computeLevels(); this.rounds++) {
      marks.fill(0);
      for (const source of sources) while (this.findAugmentingPath(2 * source + EXIT)) this.augment();
    }
    this.search(this.sources, ENTRANCE);
    const cut: number[] = [];
    for (let state = 0; state < levels.length; state += 2) {
      if (levels[state] !== FAR && levels[state + 1] === FAR) cut.push(state >> 1);
    }
    return cut;
  }

  /** Fills in `levels`, and returns whether more flow can leave some start. */
  private computeLevels(): boolean {
    this.search(this.goals, EXIT);
    return this.sources.some((source) => this.levels[2 * source + EXIT] !== FAR);
  }

  /**
   * A breadth-first search into `levels`, by the moves that have room for flow. From the entrances of `nodes` it goes
   * forwards, and from their exits backwards: each is the mirror image of the other.
   */
  private search(nodes: readonly number[], side: number): void {
    const { levels, through, stack: queue } = this;
    const [ahead, behind] = side === ENTRANCE ? [this.forward, this.back] : [this.back, this.forward];
    const reach = (state: number, level: number): void => {
      if (levels[state] !== FAR) return;
      levels[state] = level;
      queue.push(state);
    };
    levels.fill(FAR);
    queue.length = 0;
    for (const node of nodes) reach(2 * node + side, 0);
    for (let head = 0; head < queue.length; head++) {
      const state = queue.items[head];
      const node = state >> 1;
      const level = levels[state] + 1;
      if ((state & 1) === side) {
        if (this.hasRoom(node)) reach(state ^ 1, level);
        for (let i = through[node] > 0 ? behind.list(node) - 1 : -1; i >= 0; i--) {
          const other = behind.nodes[i];
          if (through[other] === 0) continue;
          const flow = side === ENTRANCE ? this.send(other, node, 0) : this.send(node, other, 0);
          if (flow > 0) reach((2 * other + side) ^ 1, level);
        }
        continue;
      }
      if (through[node] > 0) reach(state ^ 1, level);
      for (let i = ahead.list(node) - 1; i >= 0; i--) reach(2 * ahead.nodes[i] + side, level);
    }
  }

  private hasRoom(node: number): boolean {
    return this.through[node] === 0 || !this.blockable[node];
  }

  /**
   * Fills `stack` with a path from `source` to a goal that has room for more flow, and returns false if it finds none.
   */
  private findAugmentingPath(source: number): boolean {
    const { marks, stack, isGoal } = this;
    stack.length = 0;
    if (marks[source]) return false;
    for (let next = source; ; ) {
      if (next === 0) stack.length--;
      else {
        marks[next] = 1;
        stack.push(next);
      }
      if (stack.length === 0 || isGoal[next >> 1]) return stack.length > 0;
      next = this.nextOf(stack.items[stack.length - 1]);
    }
  }

  /** Of the unmarked states after `state`, the one nearest the goals, or 0. */
  private nextOf(state: number): number {
    const { forward, back, through } = this;
    const node = state >> 1;
    let best = 0;
    if (state & 1) {
      if (through[node] > 0) best = this.nearer(state - 1, best);
      for (let i = forward.list(node) - 1; i >= 0; i--) best = this.nearer(2 * forward.nodes[i], best);
      return best;
    }
    if (this.hasRoom(node)) best = this.nearer(state + 1, best);
    for (let i = through[node] > 0 ? back.list(node) - 1 : -1; i >= 0; i--) {
      const last = back.nodes[i];
      if (through[last] > 0 && this.send(last, node, 0) > 0) best = this.nearer(2 * last + 1, best);
    }
    return best;
  }

  private nearer(state: number, best: number): number {
    return !this.marks[state] && this.levels[state] < this.levels[best] ? state : best;
  }

  /** Sends one unit along `stack` and unmarks it. */
  private augment(): void {
    const { items, length } = this.stack;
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

  /** Changes the flow from one node to another, and returns it. */
  private send(from: number, to: number, change: number): number {
    const size = this.through.length;
    const d = this.forward.stepDirection(from, to);
    if (d >= 0) {
      this.alongSteps[d * size + to] += change;
      return this.alongSteps[d * size + to];
    }
    const flow = (this.alongLinks.get(from * size + to) ?? 0) + change;
    this.alongLinks.set(from * size + to, flow);
    return flow;
  }
}
