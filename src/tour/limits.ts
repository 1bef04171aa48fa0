import { GridrouteError } from '../core/errors.js';

/** The most stops in a tour, in all groups together, or in a matrix. */
export const MAX_STOPS = 10000;

export const MAX_GROUPS = 5000;

/** The most cells from which those stops may be served, all together. */
export const MAX_STOP_CELLS = 40000;

/** The most cells between which every cost is measured and kept: 200 MB. */
export const MAX_TABLE_CELLS = 5000;

export function checkLimit(count: number, limit: number, what: string): void {
  if (count > limit) throw new GridrouteError('LIMIT_EXCEEDED', `${count} ${what} are too many; the limit is ${limit}`);
}
