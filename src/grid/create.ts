import { badArgument, checkKeys } from '../core/check.js';
import { GridrouteError, show } from '../core/errors.js';
import { GridMap } from '../map/grid-map.js';
import { Markers, type TextRow } from '../map/markers.js';
import { badCost, isCost, Terrain } from '../map/terrain.js';
import { Movement } from '../movement/movement.js';
import { RULE_NAMES, type Rules, resolveRules } from '../movement/rules.js';
import { nodeAt } from '../topology/cell.js';
import { CheckedGrid, type Grid } from './grid.js';

export interface RowsOptions<Value> extends Rules {
  /** The cost of the cell that holds `rows[y][x]`; Infinity for a wall. Without it, 0 is open and 1 a wall. */
  cost?: (value: Value, x: number, y: number) => number;
}

/** Builds a grid from a cost for each cell. `rules` may hold other keys: the caller checks those. */
export function buildGrid(
  width: number,
  height: number,
  costOf: (x: number, y: number) => number,
  rules: Rules,
  text?: readonly TextRow[],
): Grid {
  const fullRules = resolveRules(rules);
  const terrain = new Terrain(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0, node = nodeAt(terrain, 0, y); x < width; x++, node++) {
      const cost = costOf(x, y);
      if (cost === Infinity) continue;
      if (!isCost(cost)) throw badCost(cost, `of (${x}, ${y})`);
      terrain.set(node, cost);
    }
  }
  return new CheckedGrid(new Movement(new GridMap(terrain, new Markers(text)), fullRules));
}

/** An open grid in which every cell costs 1. O(cells). */
export function createGrid(width: number, height: number, rules: Rules = {}): Grid {
  checkKeys(rules, RULE_NAMES, 'the rules');
  return buildGrid(width, height, () => 1, rules);
}

/** A grid from rows of any values: arrays, typed arrays or strings, whose characters become markers. O(cells). */
export function gridFromRows<Value = number>(
  rows: ArrayLike<ArrayLike<Value>>,
  options: RowsOptions<Value> = {},
): Grid {
  checkKeys(options, ['cost', ...RULE_NAMES], 'the options of gridFromRows');
  const { cost = zeroOrOne } = options;
  if (typeof cost !== 'function') throw badArgument('cost', 'a function', cost);
  if (typeof rows !== 'object' || typeof rows?.length !== 'number') throw badArgument('rows', 'a list of rows', rows);
  let allText = true;
  for (let y = 0; y < rows.length; y++) {
    const length = rows[y]?.length;
    if (typeof length !== 'number') throw badArgument(`rows[${y}]`, 'a list of values', rows[y]);
    if (length !== rows[0].length) {
      throw new GridrouteError('RAGGED_ROWS', `rows[${y}] has ${length} cells, but rows[0] has ${rows[0].length}`);
    }
    allText &&= typeof rows[y] === 'string';
  }
  const text = allText ? Array.from(rows, String) : undefined;
  return buildGrid(rows[0]?.length ?? 0, rows.length, (x, y) => cost(rows[y][x], x, y), options, text);
}

function zeroOrOne(value: unknown, x: number, y: number): number {
  if (value === 0) return 1;
  if (value === 1) return Infinity;
  throw new GridrouteError(
    'BAD_COST',
    `rows[${y}][${x}] is ${show(value)}; without a cost function, 0 is open and 1 is a wall`,
  );
}
