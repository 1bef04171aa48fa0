// JSON within the limits, and checked access to what it holds.
import { show } from '../../core/errors.js';
import { MAX_NESTING, MAX_PARTS, MAX_VALUES } from '../limits.js';
import { badFormat, errorAt, lineAndColumn, pastLimit, plain } from './faults.js';
import { plainNumber } from './numbers.js';

export type Fields = Readonly<Record<string, unknown>>;

const [QUOTE, BACKSLASH, COMMA, COLON] = [34, 92, 44, 58];

/** Refuses JSON that is too deep or too large, before JSON.parse allocates it. */
export function checkJsonLimits(text: string): void {
  let depth = 0;
  let parts = 0;
  let values = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    // Square and curly brackets differ in one bit.
    const bracket = code | 32;
    if (code === COMMA) {
      if (++values > MAX_VALUES) throw pastLimit('the JSON', MAX_VALUES, 'values');
    } else if (code === QUOTE) {
      for (i++; i < text.length && text.charCodeAt(i) !== QUOTE; i++) if (text.charCodeAt(i) === BACKSLASH) i++;
    } else if (bracket === 125) depth--;
    else if (bracket === 123 || code === COLON) {
      if (bracket === 123 && ++depth > MAX_NESTING) throw pastLimit('the nesting of the JSON', MAX_NESTING, 'levels');
      if (++parts > MAX_PARTS) throw pastLimit('the JSON', MAX_PARTS, 'lists, objects and keys');
    }
  }
}

export function parseJson(text: string): unknown {
  checkJsonLimits(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    const position = /(?: in JSON)? at position (\d+).*/.exec(message);
    if (!position) throw badFormat(`this is not valid JSON: ${plain(message)}`);
    const cause = `this is not valid JSON: ${plain(message.slice(0, position.index))}`;
    throw errorAt('BAD_FORMAT', cause, ...lineAndColumn(text, Number(position[1])));
  }
}

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function mustBe(what: string, wanted: string, value: unknown): Error {
  return badFormat(value === undefined ? `${what} is missing` : `${what} must be ${wanted}, not ${show(value)}`);
}

export function asFields(value: unknown, what: string): Fields {
  if (isFields(value)) return value;
  throw mustBe(what, 'an object', value);
}

/** A list; an absent one is empty. */
export function asList(value: unknown, what: string): readonly unknown[] {
  if (value === undefined || value === null) return [];
  if (Array.isArray(value)) return value;
  throw mustBe(what, 'a list', value);
}

export function asObjects(value: unknown, what: string): Fields[] {
  return asList(value, what).map((item) => asFields(item, `each of ${what}`));
}

/** A string; an absent one is empty. */
export function asText(value: unknown, what: string): string {
  if (value === undefined || value === null) return '';
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  throw mustBe(what, 'text', value);
}

/** A finite number, which may be written as text, as all are in XML. */
export function asNumber(value: unknown, what: string): number {
  const number = typeof value === 'string' ? plainNumber(value.trim()) : value;
  if (Number.isFinite(number)) return (number as number) + 0;
  throw mustBe(what, 'a number', value);
}

export function asWhole(value: unknown, what: string, least = 0): number {
  const number = asNumber(value, what);
  if (Number.isInteger(number) && number >= least) return number;
  throw mustBe(what, least === -Infinity ? 'a whole number' : `a whole number of ${least} or more`, value);
}
