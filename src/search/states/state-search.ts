import { doubled } from '../../core/arrays.js';
import { badArgument } from '../../core/check.js';
import { GridrouteError, show } from '../../core/errors.js';
import { Heap } from '../../core/heap.js';
import { MAX_COST } from '../../core/limits.js';
import { ROUNDING } from '../../core/tolerance.js';
import { StateNumbers } from './state-numbers.js';
import type { StateProblem, StatesResult } from './types.js';

/** The fields of a state's record. PARENT is a state's number, or -1 at the start. */
const COST = 0;
const ESTIMATE = 1;
const PARENT = 2;
const IS_CLOSED = 3;
const FIELDS = 4;

/** What a finished search has left for the next: making typed arrays would take longer than a short search. */
let spare: { numbers: StateNumbers; heap: Heap; records: Float64Array } | undefined;

/** A search with more states than this keeps its memory to itself, so that it is freed. */
const MOST_SPARE_STATES = 1024;

/** Whether two sums may differ only by rounding. Whole numbers do not round. */
function isTie(a: number, b: number): boolean {
  return (
    a === b || (Math.abs(a - b) <= ROUNDING * Math.min(a, b) && !(Number.isSafeInteger(a) && Number.isSafeInteger(b)))
  );
}

function defaultKey(state: unknown): unknown {
  if (typeof state !== 'object') return state;
  try {
    const text = JSON.stringify(state);
    // JSON writes every Set and Map as {}, which would make different states one.
    if (!text.includes('{}') || !holdsCollection(state)) return text;
  } catch {
    // A bigint, or an object that holds itself.
  }
  throw new GridrouteError('BAD_ARGUMENT', 'a state that holds a Set, a Map, a bigint or itself needs a key function');
}

function holdsCollection(value: unknown): boolean {
  if (value instanceof Set || value instanceof Map) return true;
  return typeof value === 'object' && value !== null && Object.values(value).some(holdsCollection);
}

/**
 * A* (Hart, Nilsson and Raphael, 1968) over states that callbacks make. A state is opened again when a cheaper path to
 * it turns up, so the estimate need only be a lower bound, not a consistent one.
 */
export class StateSearch<State> {
  private readonly problem: StateProblem<State>;
  private readonly key: (state: State) => unknown;
  private readonly maxStates: number;
  private readonly numbers: StateNumbers;
  private readonly heap: Heap;
  /** By number. */
  private readonly states: State[] = [];
  private records: Float64Array;
  /** With `allBest`, by number: the states besides its parent from which a state is reached as cheaply. */
  private readonly otherParents: Map<number, number[]> | null;
  /** The cheapest goals. Without `allBest` there is at most one. */
  private readonly goals: number[] = [];
  private isFull = false;

  constructor(problem: StateProblem<State>, maxStates: number, allBest: boolean) {
    this.numbers = spare?.numbers ?? new StateNumbers();
    this.heap = spare?.heap ?? new Heap();
    this.records = spare?.records ?? new Float64Array(64 * FIELDS);
    spare = undefined;
    this.problem = problem;
    this.key = problem.key ?? defaultKey;
    this.maxStates = maxStates;
    this.otherParents = allBest ? new Map() : null;
  }

  start(): void {
    this.offer(this.problem.start, 0, -1);
  }

  /** Takes about `work` more states from the queue, and returns true when the search is over. */
  run(work: number): boolean {
    const { heap, goals, problem } = this;
    for (let done = 0; done < work; done++) {
      if (heap.size === 0 || this.isFull) return true;
      if (goals.length > 0 && this.exceedsBest(heap.leastKey)) return true;
      const number = heap.pop();
      if (this.records[number * FIELDS + IS_CLOSED]) continue;
      this.records[number * FIELDS + IS_CLOSED] = 1;
      if (problem.isGoal(this.states[number])) {
        goals.push(number);
        if (!this.otherParents) return true;
      } else this.expand(number);
    }
    return false;
  }

  /** Returns the answer, and passes the search's memory on. */
  finish(): StatesResult<State> {
    const result = this.result();
    const { numbers, heap, records } = this;
    if (numbers.count <= MOST_SPARE_STATES) {
      numbers.clear();
      heap.size = 0;
      spare = { numbers, heap, records };
    }
    return result;
  }

  private result(): StatesResult<State> {
    const { goals, records, states, otherParents } = this;
    if (this.isFull) return { status: 'stopped', reason: 'max-states' };
    if (goals.length === 0) return { status: 'unreachable', reason: 'no-way' };
    const path: State[] = [];
    for (let at = goals[0]; at >= 0; at = records[at * FIELDS + PARENT]) path.push(states[at]);
    const found = { status: 'found' as const, cost: records[goals[0] * FIELDS + COST], states: path.reverse() };
    if (!otherParents) return found;
    const onBest = new Set(goals);
    for (const at of onBest) {
      if (at > 0) onBest.add(records[at * FIELDS + PARENT]);
      for (const parent of otherParents.get(at) ?? []) onBest.add(parent);
    }
    return { ...found, onBest: Array.from(Int32Array.from(onBest).sort(), (at) => states[at]) };
  }

  private exceedsBest(cost: number): boolean {
    const best = this.records[this.goals[0] * FIELDS + COST];
    return cost > best && !isTie(cost, best);
  }

  private expand(number: number): void {
    const here = this.records[number * FIELDS + COST];
    const moves = this.problem.next(this.states[number]);
    if (typeof moves?.[Symbol.iterator] !== 'function')
      throw badArgument('what next returns', 'a list of moves', moves);
    for (const move of moves) {
      if (move?.state === undefined) throw badArgument('each move from next', '{ state, cost }', move);
      const { cost } = move;
      if (typeof cost === 'number' && cost >= 0 && cost <= MAX_COST) this.offer(move.state, here + cost, number);
      else if (cost !== Infinity) {
        throw new GridrouteError(
          'BAD_COST',
          `a move's cost must be from 0 to ${MAX_COST}, or Infinity, not ${show(cost)}`,
        );
      }
      if (this.isFull) return;
    }
  }

  private offer(state: State, cost: number, parent: number): void {
    const number = this.numbers.numberOf(this.key(state));
    const at = number * FIELDS;
    if (number === this.states.length) this.add(state);
    else if (!this.improves(number, cost, parent)) return;
    const { records } = this;
    // States with one key may differ in what the key leaves out, so the path keeps the one that it made.
    this.states[number] = state;
    records[at + COST] = cost;
    records[at + PARENT] = parent;
    records[at + IS_CLOSED] = 0;
    if (records[at + ESTIMATE] < Infinity) this.heap.push(cost + records[at + ESTIMATE], number);
  }

  /** Whether a path to a known state is the cheapest so far. With `allBest` it notes one that is as cheap. */
  private improves(number: number, cost: number, parent: number): boolean {
    const { otherParents } = this;
    const known = this.records[number * FIELDS + COST];
    if (!otherParents) return cost < known && !(this.records[number * FIELDS + IS_CLOSED] && isTie(cost, known));
    if (isTie(cost, known)) {
      if (!otherParents.get(number)?.push(parent)) otherParents.set(number, [parent]);
      return false;
    }
    if (cost < known) otherParents.delete(number);
    return cost < known;
  }

  private add(state: State): void {
    const at = this.states.length * FIELDS;
    if (this.states.push(state) > this.maxStates) this.isFull = true;
    if (at === this.records.length) this.records = doubled(this.records);
    const estimate = this.problem.estimate ? this.problem.estimate(state) : 0;
    if (typeof estimate !== 'number' || !(estimate >= 0)) {
      throw badArgument('what estimate returns', 'a number of 0 or more', estimate);
    }
    this.records[at + ESTIMATE] = estimate;
  }
}
