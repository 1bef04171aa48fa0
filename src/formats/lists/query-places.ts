// A place as one value: "3,4", [3, 4], { x: 3, y: 4 } or a marker's name.
import { GridrouteError, show } from '../../core/errors.js';
import type { Cell } from '../../topology/cell.js';
import { isFields } from '../common/json.js';
import { looseNumber } from '../common/numbers.js';
import { metresToCell } from '../frame.js';
import type { FramedGrid } from '../types.js';
import { checkCoordinate, headingKey } from './columns.js';

/** Two numbers around a semicolon or a space, where they may have decimal commas, or else around a comma. */
const PAIR = /^[([]?\s*(?:([-+\d.,e]*\d)\s*[;\s]\s*([-+\d.,e]*\d)|([-+\d.e]*\d)\s*,\s*([-+\d.e]*\d))\s*[)\]]?$/;

/** The first of an object's members whose key is one of `keys`, in any letter case. */
export function member(fields: Readonly<Record<string, unknown>>, keys: readonly string[]): unknown {
  if (fields[keys[0]] !== undefined) return fields[keys[0]];
  const key = Object.keys(fields).find((name) =>
    keys.includes(name.length === 1 ? name.toLowerCase() : headingKey(name)),
  );
  return key === undefined ? undefined : fields[key];
}

export function cellFrom(x: unknown, y: unknown, metres: FramedGrid | undefined): Cell {
  const coordinate = (given: unknown): number =>
    checkCoordinate(typeof given === 'string' ? looseNumber(given.trim()) : given, given, metres);
  const point = { x: coordinate(x), y: coordinate(y) };
  return metres ? metresToCell(metres, point) : point;
}

export function placeFrom(value: unknown, name: string, metres: FramedGrid | undefined): Cell | string {
  if (isFields(value)) return cellFrom(member(value, ['x']), member(value, ['y']), metres);
  // In metres, a third number is a yaw, which a query has no use for.
  if (Array.isArray(value) && (value.length === 2 || (metres && value.length === 3)))
    return cellFrom(value[0], value[1], metres);
  if (typeof value === 'string' && value !== '') {
    const pair = value.length < 100 ? PAIR.exec(value) : null;
    return pair ? cellFrom(pair[1] ?? pair[3], pair[2] ?? pair[4], metres) : value;
  }
  const cause = value === undefined || value === '' ? 'is missing' : `must be a cell or a marker, not ${show(value)}`;
  throw new GridrouteError('BAD_CELL', `"${name}" ${cause}`);
}
