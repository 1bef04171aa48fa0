import { checkFlag, checkKeys } from '../core/check.js';

/** The one option of a call, a flag that is off by default. A number is no options: `grids.map(prepare)` passes one. */
export function flagOf(options: unknown, name: string, call: string): boolean {
  if (options === undefined || options === null || typeof options === 'number') return false;
  checkKeys(options, [name], `the options of ${call}`);
  return checkFlag((options as Record<string, unknown>)[name] ?? false, name);
}
