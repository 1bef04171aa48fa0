// Checked readers of parsed JSON. Each returns a fresh value or throws an error that names the place.
import { GridrouteError } from 'gridroute';

export type Reader<T> = (value: unknown, place: string) => T;

export function invalid(place: string, wanted: string): GridrouteError {
  return new GridrouteError('BAD_FORMAT', `${place} must be ${wanted}`);
}

export const flag: Reader<boolean> = (value, place) => {
  if (typeof value !== 'boolean') throw invalid(place, 'true or false');
  return value;
};

export function number(least: number, most: number): Reader<number> {
  return (value, place) => {
    if (typeof value === 'number' && value >= least && value <= most) return value;
    throw invalid(place, `a number from ${least} to ${most}`);
  };
}

export function whole(least: number, most: number): Reader<number> {
  return (value, place) => {
    if (!Number.isInteger(value)) throw invalid(place, 'a whole number');
    return number(least, most)(value, place);
  };
}

export function text(least: number, most: number): Reader<string> {
  return (value, place) => {
    if (typeof value === 'string' && value.length >= least && value.length <= most) return value;
    throw invalid(place, `text of ${least} to ${most} characters`);
  };
}

export function choice<const T>(choices: readonly T[]): Reader<T> {
  return (value, place) => {
    if (!choices.includes(value as T)) throw invalid(place, choices.map((item) => JSON.stringify(item)).join(' or '));
    return value as T;
  };
}

export function list<T>(item: Reader<T>, most: number): Reader<T[]> {
  return (value, place) => {
    if (!Array.isArray(value) || value.length > most) throw invalid(place, `a list of at most ${most} items`);
    return value.map((entry, index) => item(entry, `${place}[${index}]`));
  };
}

export function orNull<T>(reader: Reader<T>): Reader<T | null> {
  return (value, place) => (value === null ? null : reader(value, place));
}

export function optional<T>(reader: Reader<T>): Reader<T | undefined> {
  return (value, place) => (value === undefined ? undefined : reader(value, place));
}

/** An object whose fields are still to be read. */
export const fields: Reader<Record<string, unknown>> = (value, place) => {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) throw invalid(place, 'an object');
  return value as Record<string, unknown>;
};

/** An object with just these fields. */
export function record<T extends object>(readers: { [Key in keyof T]: Reader<T[Key]> }): Reader<T> {
  return (value, place) => {
    const given = fields(value, place);
    const unknown = Object.keys(given).find((key) => !Object.hasOwn(readers, key));
    if (unknown !== undefined) throw invalid(place, `without the unknown field "${unknown.slice(0, 40)}"`);
    const entries = Object.entries<Reader<unknown>>(readers);
    const values = entries.map(([key, read]) => [key, read(given[key], `${place}.${key}`)]);
    return Object.fromEntries(values.filter(([, item]) => item !== undefined)) as T;
  };
}
