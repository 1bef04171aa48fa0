import { doubled, type IntList } from '../core/arrays.js';
import { GridrouteError } from '../core/errors.js';
import { Heap } from '../core/heap.js';
import type { Task } from '../core/job.js';
import { ROUNDING, widestTie } from '../core/tolerance.js';
import { NO_DIRECTION } from '../topology/directions.js';
import { CELLS_PER_STATE, findLegs, type Legs } from './legs.js';
import { ALL_KEYS, type Locks, MAX_LOCKS } from './locks.js';
import type { PathOptions } from './path-types.js';
import { markSlot, parentSlot, type Search, type Workspace } from './search.js';

/** What a query asks of the shape of its path, and of the order in which it enters cells. */
export interface TurnRules {
  readonly turnCost: number;
  /** The facing at the start, or NO_DIRECTION. */
  readonly heading: number;
  readonly prefer: PathOptions['prefer'];
  readonly locks: Locks | null;
  /** Whether the search may skip the cells between keys and doors: it needs neither their headings nor their marks. */
  readonly maySkip: boolean;
}

/** The fields of a state. TIE_BREAK is what `prefer` makes least; PARENT is a state, written ~state after a hop. */
const COST = 0;
const TIE_BREAK = 1;
const PARENT = 2;
const NODE = 3;
const HEADING = 4;
const IS_CLOSED = 5;
/** The next state of the same node and the same enforced keys, or 0. */
const SIBLING = 6;
/** In the bits of locks.ts: the keys that the unit holds, and the doors that it has entered without their key. */
const KEYS = 7;
const FIELDS = 8;

/** The most states in a search with locks, which then holds about 400 MB. */
const MAX_LOCK_STATES = 4e6;

/**
 * A* over states of (cell, heading, keys), which makes turn costs and locks exact, and with a second measure for
 * equally cheap paths.
 *
 * States wait in one heap by estimated cost. All that tie for the least move to a second heap, ordered by tie-break,
 * so the search is Dijkstra's on tie-breaks within each level of cost, and rounding cannot decide between equal paths.
 * States are made as they are reached; a node's record in the workspace holds the first of its states without keys.
 *
 * Each key may double the states, so a lock is enforced only once it has proved to matter: the search lets the unit
 * through the other doors, and if the cheapest path used one of those without its key, starts again with that enforced.
 * Once the states have cost as much as a search from every key and door, it starts again on the graph of legs.ts.
 */
export class HeadingSearch implements Search {
  /** Set before each search. */
  turnRules!: TurnRules;
  private readonly space: Workspace;
  private readonly byCost: Heap = new Heap();
  private readonly byTieBreak: Heap = new Heap();
  /** A state is the offset of its fields here. Offset 0 means none. */
  private states: Float64Array = new Float64Array(64 * FIELDS);
  /** By enforced keys and then by node: the first state. */
  private layers: Map<number, number>[] = [];
  /** By node, once the search moves by them. While they are being found, `legTask` is set. */
  private legs: Legs[] | null = null;
  private legTask: Task<Legs[]> | null = null;
  private end = 0;
  private level = 0;
  private last = 0;
  private from = 0;
  /** From the start to the first goal, in plane coordinates. */
  private line: readonly [number, number] = [0, 0];

  constructor(space: Workspace) {
    this.space = space;
  }

  start(from: number): void {
    const { space } = this;
    this.from = from;
    this.line = space.movement.topology.displacement(from, space.goals.nodes.items[0]);
    space.begin(from, 1);
    space.marks[parentSlot(from)] = this.byCost.size = this.byTieBreak.size = 0;
    this.end = FIELDS;
    this.level = -1;
    this.layers = [];
    const { heading, locks } = this.turnRules;
    this.offer(from, heading, (locks?.bitsAt.get(from) ?? 0) & ALL_KEYS, 0, 0, 0);
  }

  run(work: number): boolean {
    const { space, byCost, byTieBreak } = this;
    for (let done = 0; done < work; done++) {
      if (this.turnRules.maySkip && !this.legs && this.turnsToLegs()) continue;
      if (byTieBreak.size === 0) {
        if (byCost.size === 0) return true;
        this.level = byCost.leastKey + this.tieAt(byCost.leastKey);
        space.cutShort = this.level > space.limit;
        if (space.cutShort) return true;
        while (byCost.size > 0 && byCost.leastKey <= this.level) {
          const waiting = byCost.pop();
          byTieBreak.push(this.states[waiting + TIE_BREAK], waiting);
        }
      }
      const state = byTieBreak.pop();
      if (this.states[state + IS_CLOSED]) continue;
      this.states[state + IS_CLOSED] = 1;
      const node = this.states[state + NODE] | 0;
      space.trace?.push(node);
      const { locks } = this.turnRules;
      const forced = this.states[state + KEYS] >>> MAX_LOCKS;
      if (!space.goals.has(node)) this.expand(state, node);
      else if (locks && forced) {
        locks.enforced |= forced;
        this.start(this.from);
      } else {
        space.reached = node;
        this.last = state;
        return true;
      }
    }
    return false;
  }

  writeBackwards(path: IntList): void {
    for (let state = this.last; state !== 0; ) {
      const node = this.states[state + NODE];
      const parent = this.states[state + PARENT];
      const leg = parent > 0 && this.legs?.[this.states[parent + NODE]].paths[node];
      if (leg) for (let i = 0; i < leg.length; i++) path.push(leg.items[i]);
      else path.push(parent < 0 ? ~node : node);
      state = parent < 0 ? ~parent : parent;
    }
  }

  /** Does a unit of work towards the legs, if they would pay: not where they would far outnumber the map's steps. */
  private turnsToLegs(): boolean {
    const { space } = this;
    const { nodes } = space.goals;
    const { openCount } = space.movement;
    const locks = this.turnRules.locks as Locks;
    const count = locks.bitsAt.size + nodes.length;
    if (count * count > 4096 + 8 * openCount || (this.end / FIELDS) * CELLS_PER_STATE < count * openCount) return false;
    this.legTask ??= findLegs(space, locks, this.from, [
      ...locks.bitsAt.keys(),
      ...nodes.items.subarray(0, nodes.length),
    ]);
    const step = this.legTask.next();
    if (step.done) {
      this.legs = step.value;
      this.start(this.from);
    }
    return true;
  }

  /** How far apart two costs near `key` may be and still count as equal. */
  private tieAt(key: number): number {
    return Math.min(key * ROUNDING, widestTie(this.space.movement.minCost));
  }

  private expand(state: number, node: number): void {
    const { movement, goals } = this.space;
    const { moves } = this.legs?.[node] ?? this.space;
    const { turnCost, prefer, locks } = this.turnRules;
    const cost = this.states[state + COST];
    const tieBreak = this.states[state + TIE_BREAK];
    const heading = this.states[state + HEADING];
    const countsTurns = prefer === 'fewest-turns';
    for (let i = 0, count = this.legs ? moves.count : movement.expand(node, moves); i < count; i++) {
      let keys = this.states[state + KEYS] | 0;
      if (locks) {
        const bits = locks.bitsAt.get(moves.nodes[i]) ?? 0;
        if ((bits >>> MAX_LOCKS) & ~keys & locks.enforced) continue;
        // Legs pass over keys, so there is no need to go back to one.
        if (this.legs && !(bits & ~(keys & ALL_KEYS)) && !goals.has(moves.nodes[i])) continue;
        keys |= bits & ~(keys << MAX_LOCKS);
      }
      const direction = moves.directions[i];
      const d = direction === NO_DIRECTION ? direction : movement.topology.facing(node, direction);
      const turns = heading === NO_DIRECTION || d === NO_DIRECTION || heading === d ? 0 : 1;
      const facing = countsTurns || turnCost > 0 ? d : NO_DIRECTION;
      const total = cost + (moves.costs[i] + turns * turnCost);
      const parent = d === NO_DIRECTION ? ~state : state;
      this.offer(moves.nodes[i], facing, keys, total, countsTurns ? tieBreak + turns : tieBreak, parent);
    }
  }

  /** How far a node lies off the line, times a constant. */
  private offLine(node: number): number {
    const [du, dv] = this.space.movement.topology.displacement(this.from, node);
    return Math.abs(du * this.line[1] - dv * this.line[0]);
  }

  private offer(
    node: number,
    heading: number,
    keys: number,
    cost: number,
    tieBreakBefore: number,
    parent: number,
  ): void {
    const { goals, marks, stamp } = this.space;
    const { turnRules } = this;
    const tieBreak = tieBreakBefore + (turnRules.prefer === 'straight-line' ? this.offLine(node) : 0);
    const key = cost + goals.estimateAt(node);
    const tie = this.tieAt(key);
    if (marks[markSlot(node)] < stamp) marks[parentSlot(node)] = 0;
    marks[markSlot(node)] = stamp;
    const held = keys & (turnRules.locks?.enforced ?? 0);
    if (held) this.layers[held] ??= new Map();
    const first = held ? (this.layers[held].get(node) ?? 0) : marks[parentSlot(node)];
    let state = 0;
    for (let other = first; other !== 0; other = this.states[other + SIBLING] | 0) {
      const saving = this.states[other + COST] - cost;
      if (this.states[other + HEADING] === heading) state = other;
      // The unit could stand here facing another way, turn, and still have paid less.
      else if (saving + turnRules.turnCost < -tie) return;
    }
    if (state === 0) {
      state = this.end;
      this.end += FIELDS;
      if (turnRules.locks && state > MAX_LOCK_STATES * FIELDS) {
        throw new GridrouteError('LIMIT_EXCEEDED', `these locks are past the limit of ${MAX_LOCK_STATES} states`);
      }
      if (this.end > this.states.length) this.states = doubled(this.states);
      this.states[state + NODE] = node;
      this.states[state + HEADING] = heading;
      this.states[state + IS_CLOSED] = 0;
      this.states[state + SIBLING] = first;
      if (held) this.layers[held].set(node, state);
      else marks[parentSlot(node)] = state;
    } else {
      const saving = this.states[state + COST] - cost;
      const better = saving > tie || (saving >= -tie && tieBreak < this.states[state + TIE_BREAK]);
      if (!better || this.states[state + IS_CLOSED]) return;
    }
    this.states[state + COST] = cost;
    this.states[state + TIE_BREAK] = tieBreak;
    this.states[state + PARENT] = parent;
    this.states[state + KEYS] = keys;
    if (key <= this.level) this.byTieBreak.push(tieBreak, state);
    else this.byCost.push(key, state);
  }
}
