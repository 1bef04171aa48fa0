import type { Movement } from '../movement/movement.js';
import { canJump } from '../search/jump/jump-search.js';

/** Whether jump point search has the whole map to itself. It then skips more cells than lower bounds would. */
export function jumpsEverywhere(movement: Movement): boolean {
  return movement.uniform && movement.regular && canJump(movement);
}
