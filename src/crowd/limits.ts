import { GridrouteError } from '../core/errors.js';
import { type Grid, movementOf } from '../grid/grid.js';
import type { Movement } from '../movement/movement.js';

/** The most units times cells in a whole plan. Each unit's distance table takes up to 2 bits a cell from the start. */
export const MAX_UNIT_CELLS = 2 ** 33;

/** The memory that a search over configurations may fill before it starts again, or gives up a proof. */
export const MAX_SEARCH_BYTES = 300e6;

/** The movement of a grid whose units fit in one cell. */
export function crowdMovementOf(grid: Grid): Movement {
  const movement = movementOf(grid);
  if (movement.reach === 0) return movement;
  const { unitSize, clearance } = movement.rules;
  const rule = unitSize > 1 ? `unitSize ${unitSize}` : `clearance ${clearance}`;
  throw new GridrouteError(
    'UNSUPPORTED',
    `a unit of a crowd must fit in one cell, and one with ${rule} does not; use a map with larger cells`,
  );
}
