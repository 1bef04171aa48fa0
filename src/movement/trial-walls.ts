import { type Cell, nodesOfList } from '../topology/cell.js';
import type { Movement } from './movement.js';

/** Checks a user's list of cells to avoid, and runs `action` while they are walls in this view. */
export function whileAvoiding<Result>(
  movement: Movement,
  avoid: readonly Cell[] | undefined,
  action: () => Result,
): Result {
  if (avoid === undefined) return action();
  const shut = nodesOfList(movement, avoid, 'avoid').filter((node) => movement.shut(node));
  try {
    return action();
  } finally {
    for (const node of shut) movement.reopen(node);
  }
}
