import { Heap } from '../core/heap.js';
import type { Task } from '../core/job.js';
import { Moves } from '../movement/moves.js';
import { NO_DIRECTION } from '../topology/directions.js';
import { ConfigurationSet } from './configuration-set.js';
import { MAX_SEARCH_BYTES } from './limits.js';
import { type Path, type Problem, pathsOf } from './problem.js';
import { Occupancy } from './tick/occupancy.js';

interface State {
  /** Each unit's node, or `~node` once it has arrived for good. */
  readonly nodes: Int32Array;
  readonly index: number;
  parent: State | null;
  /** The cost so far plus the units' distances to their goals, less the lower bound. */
  delay: number;
}

const STATE_BYTES = 400;

/**
 * An optimal plan for a few units, by A* over their joint states. A unit on its goal may stop for good, and pays
 * nothing from then on. Successors are built one unit at a time, and dropped as soon as they cannot beat the best plan
 * that is known (Standley, "Finding Optimal Solutions to Cooperative Pathfinding Problems", AAAI 2010).
 */
export class JointSearch {
  private readonly problem: Problem;
  private readonly toBeat: () => number;
  private readonly occupancy: Occupancy;
  private readonly seen: ConfigurationSet<State>;
  private readonly states: State[] = [];
  private readonly open: Heap = new Heap();
  private readonly moves: Moves[];
  private readonly next: Int32Array;
  private limit = 0;

  /** `toBeat` gives the delay that a plan must stay under to be of use. It may fall as the search runs. */
  constructor(problem: Problem, toBeat: () => number) {
    const { starts, movement } = problem;
    this.problem = problem;
    this.toBeat = toBeat;
    this.occupancy = new Occupancy(movement);
    this.seen = new ConfigurationSet(starts.length);
    this.moves = Array.from(starts, () => new Moves());
    this.next = starts.slice();
  }

  /** Returns an optimal plan, 'none-better', or 'too-large' if memory ran out first. */
  *run(): Task<Path[] | 'none-better' | 'too-large'> {
    const { tables } = this.problem;
    const { open, occupancy } = this;
    const from = this.next.slice();
    const to = this.next.slice();
    this.reach(null, 0);
    while (open.size > 0) {
      const delay = open.leastKey;
      const state = this.states[open.pop()];
      if (delay > state.delay) continue;
      this.limit = this.toBeat();
      if (delay >= this.limit) break;
      for (let unit = 0; unit < from.length; unit++) from[unit] = plain(state.nodes[unit]);
      if (tables.every((table, unit) => table.goal === from[unit])) return this.plan(state);
      occupancy.begin(from, to, from.length);
      yield* this.branch(state, 0, delay);
      occupancy.end();
      if (this.isFull) return 'too-large';
    }
    return 'none-better';
  }

  private get isFull(): boolean {
    return this.states.length * STATE_BYTES > MAX_SEARCH_BYTES;
  }

  /** Tries every move of one unit, and for each, every move of the units after it. */
  private *branch(state: State, unit: number, delay: number): Task<void> {
    const { movement, tables, meter } = this.problem;
    const { occupancy, next } = this;
    const moves = this.moves[unit];
    const table = tables[unit];
    const here = occupancy.from[unit];
    moves.count = 0;
    if (state.nodes[unit] >= 0) {
      movement.expand(here, moves);
      moves.add(here, movement.enterCost(here), NO_DIRECTION);
    }
    if (here === table.goal) moves.add(~here, 0, NO_DIRECTION);
    meter.work += 4;
    if (meter.due) yield meter.take();
    for (let i = 0; i < moves.count && !this.isFull; i++) {
      const node = plain(moves.nodes[i]);
      const total = delay + Math.max(0, moves.costs[i] + (node === here ? 0 : table.rise(here, node)));
      if (total >= this.limit || !occupancy.allows(unit, node, moves.directions[i])) continue;
      next[unit] = moves.nodes[i];
      occupancy.decide(unit, node);
      if (unit + 1 < next.length) yield* this.branch(state, unit + 1, total);
      else this.reach(state, total);
      occupancy.undo(unit);
    }
  }

  private reach(parent: State | null, delay: number): void {
    let state = this.seen.find(this.next);
    this.problem.meter.work += state ? 2 : 12;
    if (state && state.delay <= delay) return;
    if (!state) {
      state = { nodes: this.next.slice(), index: this.states.length, parent, delay };
      this.seen.add(state);
      this.states.push(state);
    }
    state.parent = parent;
    state.delay = delay;
    this.open.push(delay, state.index);
  }

  private plan(last: State): Path[] {
    const configurations: Int32Array[] = [];
    for (let state: State | null = last; state; state = state.parent) configurations.push(state.nodes.map(plain));
    return pathsOf(configurations.reverse(), this.next.length);
  }
}

const plain = (node: number): number => (node < 0 ? ~node : node);
