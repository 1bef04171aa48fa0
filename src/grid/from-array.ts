import { badArgument, checkKeys, checkWhole } from '../core/check.js';
import { GridrouteError, show } from '../core/errors.js';
import { RULE_NAMES, type Rules } from '../movement/rules.js';
import { buildGrid } from './create.js';
import type { Grid } from './grid.js';

export interface ArrayOptions<Value> extends Rules {
  /** The number of values in a row. */
  width: number;
  /** The cost of the cell that holds `values[y * width + x]`; Infinity for a wall. Without it, 0 is open and 1 a wall. */
  cost?: (value: Value, x: number, y: number) => number;
}

/** A grid from one flat list of values, row by row, as most engines keep a tile layer. O(cells). */
export function gridFromArray<Value = number>(values: ArrayLike<Value>, options: ArrayOptions<Value>): Grid {
  checkKeys(options, ['width', 'cost', ...RULE_NAMES], 'the options of gridFromArray');
  if (typeof values?.length !== 'number') throw badArgument('values', 'a list', values);
  const width = checkWhole(options.width, 'width', 1);
  const zeroOrOne = (value: unknown, x: number, y: number): number => {
    if (value === 0 || value === 1) return value === 0 ? 1 : Infinity;
    const place = `values[${y * width + x}], at (${x}, ${y}),`;
    throw new GridrouteError(
      'BAD_COST',
      `${place} is ${show(value)}; without a cost function, 0 is open and 1 is a wall`,
    );
  };
  const { cost = zeroOrOne } = options;
  if (typeof cost !== 'function') throw badArgument('cost', 'a function', cost);
  const height = values.length / width;
  if (!Number.isInteger(height)) {
    throw new GridrouteError('RAGGED_ROWS', `${values.length} values do not make whole rows of width ${width}`);
  }
  const text =
    typeof values === 'string'
      ? Array.from({ length: height }, (_, y) => (values as string).slice(y * width, (y + 1) * width))
      : undefined;
  return buildGrid(width, height, (x, y) => cost(values[y * width + x], x, y), options, text);
}
