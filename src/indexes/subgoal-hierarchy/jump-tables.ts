import { SLICE, type Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';

/*
 * Tables that let a scan for segments jump over empty cells, as in JPS+ (Harabor and Grastien, "Improving Jump Point
 * Search", 2014). A scan takes some steps in a *first* direction and then some in a *second*: out from a start the
 * leading steps are first, and back from a goal the straight ones are.
 *
 * The ray at `node * moves + d` is a count of steps, or 0 if there is nothing to find there. In a second direction
 * it leads to the next stop. In a first direction it leads to the next node that is a stop or has a ray to one.
 */

/** A first direction, and the two that may follow it. */
export interface Fan {
  first: number;
  one: number;
  other: number;
}

export function fansOf(moves: number, backward: boolean): Fan[] {
  if (moves === 4) return [0, 2].map((d) => ({ first: d + +backward, one: +!backward, other: 2 + +!backward }));
  return [0, 1, 2, 3].map((k) =>
    backward ? { first: k, one: 4 + k, other: 4 + ((k + 3) & 3) } : { first: 4 + k, one: k, other: (k + 1) & 3 },
  );
}

export function secondsOf(fans: Fan[]): number[] {
  return [...new Set([...fans.map(({ one }) => one), ...fans.map(({ other }) => other)])];
}

/** The tables for scans out from a start, or for those back from a goal. */
export interface JumpTables {
  rays: Uint8Array;
  /** By subgoal: bit d is set if a scan that comes in direction d stops there. */
  stops: Uint8Array;
}

/** A ray too long for its byte: take `ONWARD - 1` steps, and look again. */
const ONWARD = 255;

/** The ray at index `at`, where one step along it adds `step` to the index. */
export function readRay(rays: Uint8Array, at: number, step: number): number {
  let length = 0;
  while (rays[at + length * step] === ONWARD) length += ONWARD - 1;
  return length + rays[at + length * step];
}

/** The rays to the subgoals that `stops` marks. `idOf` is -1 at other nodes. O(cells). */
export function* buildJumpTables(
  movement: Movement,
  backward: boolean,
  idOf: Int32Array,
  stops: Uint8Array,
): Task<JumpTables> {
  const { size, offsets } = movement;
  const { moves } = movement.rules;
  const steps = backward ? movement.entries : movement.exits;
  const rays = new Uint8Array(size * moves);
  const sweep = ({ first: d, one, other }: Fan, from: number, to: number): void => {
    const offset = offsets[d];
    for (let i = from; i < to; i++) {
      // Each ray extends that of the node ahead, so the sweep runs against the direction.
      const node = offset < 0 ? i : size - 1 - i;
      if (!(steps[node] & (1 << d))) continue;
      const id = idOf[node + offset];
      const ahead = (node + offset) * moves;
      const arrives = (id >= 0 && stops[id] & (1 << d)) || (one >= 0 && rays[ahead + one] | rays[ahead + other]);
      if (arrives) rays[node * moves + d] = 1;
      else if (rays[ahead + d] > 0) rays[node * moves + d] = Math.min(rays[ahead + d] + 1, ONWARD);
    }
  };
  const fans = fansOf(moves, backward);
  for (const fan of [...secondsOf(fans).map((first) => ({ first, one: -1, other: -1 })), ...fans]) {
    for (let from = 0; from < size && stops.length > 0; from += 8 * SLICE) {
      sweep(fan, from, Math.min(size, from + 8 * SLICE));
      yield SLICE;
    }
  }
  return { rays, stops };
}
