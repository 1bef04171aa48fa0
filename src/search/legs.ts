import { IntList } from '../core/arrays.js';
import type { Task } from '../core/job.js';
import { Moves } from '../movement/moves.js';
import { AStar } from './a-star.js';
import { type Locks, MAX_LOCKS } from './locks.js';
import { costSlot, markSlot, Workspace } from './search.js';

/** A* expands this many cells in about the time of one state of a search with locks. */
export const CELLS_PER_STATE = 16;

/** The cheapest paths from one place to the others that pass through no door, each as a single move. */
export interface Legs {
  readonly moves: Moves;
  /** By its end: a path as `writeBackwards` gives it, without its start. */
  readonly paths: IntList[];
}

/**
 * Reduces a search with locks to a graph of a few places: the start, and the `ends`, which are its keys, doors and goals.
 * What lies between them does not depend on the keys held, so it is searched once from each place, and not once for
 * each set of keys. It pauses after every CELLS_PER_STATE cells.
 */
export function* findLegs(
  { movement, goals, trace }: Workspace,
  { bitsAt }: Locks,
  from: number,
  ends: readonly number[],
): Task<Legs[]> {
  const legs: Legs[] = [];
  const space = new Workspace(movement);
  const search = new AStar(space);
  space.trace = trace;
  for (const start of [from, ...ends]) {
    if (goals.has(start) || !movement.stand[start]) continue;
    // A search reaches its goals but does not leave them, and can go on after each.
    space.goals.clear();
    for (const end of ends) {
      if (end !== start && (goals.has(end) || (bitsAt.get(end) as number) >>> MAX_LOCKS)) space.goals.add(end);
    }
    space.goals.seal(movement);
    search.start(start);
    do {
      space.reached = -1;
      while (!search.run(CELLS_PER_STATE)) yield 1;
    } while (space.reached >= 0);
    const moves = new Moves();
    const paths: IntList[] = [];
    for (const end of ends) {
      if (space.marks[markSlot(end)] < space.stamp) continue;
      moves.add(end, space.costs[costSlot(end)], 0);
      space.reached = end;
      paths[end] = new IntList();
      search.writeBackwards(paths[end]);
      paths[end].length--;
    }
    legs[start] = { moves, paths };
  }
  return legs;
}
