/** One move out of a state. */
export interface StateMove<State> {
  state: State;
  /** 0 or more. Infinity means that there is no such move. */
  cost: number;
}

export interface StateProblem<State> {
  start: State;
  /** The moves out of a state. It must not change the state that it is given. */
  next: (state: State) => Iterable<StateMove<State>>;
  isGoal: (state: State) => boolean;
  /** States with equal keys are one state. Whole numbers are quickest. By default an object's key is its JSON. */
  key?: (state: State) => string | number | bigint;
  /** No path from the state to a goal costs less than this; Infinity if it has none. Default 0. */
  estimate?: (state: State) => number;
}

export interface StateOptions {
  /** Give up, as 'stopped', rather than hold more states. Default 5,000,000; never more than 16,000,000. */
  maxStates?: number;
  /** Also return `onBest`. */
  allBest?: boolean;
}

export interface StatesFound<State> {
  status: 'found';
  cost: number;
  /** A cheapest path, with both ends. */
  states: State[];
  /** With `allBest`: every state on some cheapest path, each once, in the order in which the search met them. */
  onBest?: State[];
}

export type StatesResult<State> =
  StatesFound<State> | { status: 'unreachable'; reason: 'no-way' } | { status: 'stopped'; reason: 'max-states' };
