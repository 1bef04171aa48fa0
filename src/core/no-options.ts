import { GridrouteError } from './errors.js';

/** Refuses options that are passed, as to `findPath`, to a call that has none. */
export function checkNoOptions(options: unknown, call: string): void {
  if (typeof options !== 'object' || options === null) return;
  if (Object.values(options).every((value) => value === undefined)) return;
  throw new GridrouteError('UNKNOWN_OPTION', `${call} takes no options; it follows the rules of the grid alone`);
}
