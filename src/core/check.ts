import { GridrouteError, show } from './errors.js';

/** The error for an argument that is not what it must be. */
export function badArgument(name: string, wanted: string, value: unknown): GridrouteError {
  return new GridrouteError('BAD_ARGUMENT', `${name} must be ${wanted}, not ${show(value)}`);
}

/** Refuses anything but an object whose keys are all known. A key set to `undefined` counts as absent. */
export function checkKeys(value: unknown, known: readonly string[], name: string): void {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) throw badArgument(name, 'an object', value);
  for (const key in value) {
    if (!known.includes(key) && (value as Record<string, unknown>)[key] !== undefined) {
      throw new GridrouteError(
        'UNKNOWN_OPTION',
        `unknown option ${show(key)} in ${name}; it takes ${known.join(', ')}`,
      );
    }
  }
}

/** Returns `value` if it is one of `choices`. */
export function checkChoice<T>(value: unknown, choices: readonly T[], name: string): T {
  if (!choices.includes(value as T)) throw badArgument(name, choices.map(show).join(' or '), value);
  return value as T;
}

/** Returns `value` if it is a number from `least` to `most`. */
export function checkNumber(value: unknown, name: string, least = 0, most = Infinity): number {
  if (typeof value === 'number' && value >= least && value <= most) return value;
  throw badArgument(
    name,
    most === Infinity ? `a number of ${least} or more` : `a number from ${least} to ${most}`,
    value,
  );
}

/** Returns `value` if it is a whole number of `least` or more. */
export function checkWhole(value: unknown, name: string, least = 0): number {
  if (Number.isInteger(value) && (value as number) >= least) return value as number;
  throw badArgument(name, least === -Infinity ? 'a whole number' : `a whole number of ${least} or more`, value);
}

/** Returns a boolean option, false when absent. */
export function checkFlag(value: unknown, name: string): boolean {
  if (value === undefined || typeof value === 'boolean') return value === true;
  throw badArgument(name, 'true or false', value);
}
