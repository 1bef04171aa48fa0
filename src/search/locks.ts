import { badArgument, checkKeys } from '../core/check.js';
import { GridrouteError } from '../core/errors.js';
import { bodyOverlapping, overlapping } from '../movement/body.js';
import type { Movement } from '../movement/movement.js';
import { type Cells, nodesOf, nodesOfList } from '../topology/cell.js';
import type { Lock } from './path-types.js';

/** Bit i of an integer stands for the key of lock i, and bit MAX_LOCKS + i for its doors. */
export const MAX_LOCKS = 16;
export const ALL_KEYS = 0xffff;

/** The checked locks of one query. */
export interface Locks {
  /** By position: the keys that the unit picks up there, and the doors that it is in. */
  readonly bitsAt: ReadonlyMap<number, number>;
  /** The keys that the search has found to matter. It lets the unit through the doors of the others. */
  enforced: number;
}

export function readLocks(movement: Movement, locks: readonly Lock[]): Locks | null {
  if (!Array.isArray(locks)) throw badArgument('locks', 'a list', locks);
  if (locks.length > MAX_LOCKS) {
    throw new GridrouteError('LIMIT_EXCEEDED', `${locks.length} locks are past the limit of ${MAX_LOCKS}`);
  }
  const bitsAt = new Map<number, number>();
  const mark = (cells: Cells, name: string, bit: number, positionsOn: typeof overlapping): void => {
    for (const cell of Array.isArray(cells) ? nodesOfList(movement, cells, name) : nodesOf(movement, cells, name)) {
      for (const node of positionsOn(movement, cell, -1)) bitsAt.set(node, (bitsAt.get(node) ?? 0) | (1 << bit));
    }
  };
  for (const [i, lock] of locks.entries()) {
    checkKeys(lock, ['key', 'doors'], `locks[${i}]`);
    mark(lock.key, `locks[${i}].key`, i, bodyOverlapping);
    mark(lock.doors, `locks[${i}].doors`, MAX_LOCKS + i, overlapping);
  }
  return bitsAt.size > 0 ? { bitsAt, enforced: 0 } : null;
}
