// A map from a table of values, whether they came from CSV or from JSON. Each value is also a marker.

import { GridrouteError } from '../../core/errors.js';
import { buildGrid } from '../../grid/create.js';
import type { Grid } from '../../grid/grid.js';
import type { TextRow } from '../../map/markers.js';
import { badCost, isCost } from '../../map/terrain.js';
import { listed } from '../common/faults.js';
import { nearestName } from '../common/nearest.js';
import { isNumeric, NumberReader } from '../common/numbers.js';
import { rulesOf } from '../options.js';
import type { MapOptions } from '../types.js';
import { applyHeights } from './heights.js';
import { Legend, ONE_IS_WALL, type Value, wallList, ZERO_IS_WALL } from './legend.js';
import type { ReadContext } from './reader.js';
import { unmatchedIn, unmatchedNotes } from './unmatched.js';

/** What an empty cell is kept as. */
export const BLANK = ' ';

/** A table with more different values than this holds measurements, so its values do not become markers. */
const MANY_VALUES = 65536;

/** Walls unless `walls` says otherwise. JSON writes Infinity as null. */
export const isDefaultWall = (text: string): boolean =>
  /^(#|X|inf|infinity|∞|null)$/.test(text.length > 1 ? text.toLowerCase() : text);

/** How R, pandas and spreadsheets write a value that is missing. */
const MISSING = /^(nan|<?na>?|n\/a|none|#.+)$/i;

interface ValueTable {
  rows: TextRow[];
  separator: string;
  /** Reads one cell, and adds its place in the file to any error. */
  inCell<Result>(x: number, y: number, read: () => Result): Result;
  /** Walls whatever they hold, as a workbook's filled cells are. */
  isWall?(x: number, y: number): boolean;
}

/** Makes rows small: a string where each value is one character, and else a list that shares equal strings. */
export function rowPacker(): (cells: string[]) => TextRow {
  const shared = new Map<string, string>();
  return (cells) => {
    let short = true;
    for (let i = 0; i < cells.length; i++) {
      const cell = cells[i];
      if (cell.length === 0) cells[i] = BLANK;
      if (cell.length <= 1) continue;
      short = false;
      cells[i] = shared.get(cell) ?? cell;
      if (shared.size < MANY_VALUES) shared.set(cell, cells[i]);
    }
    return short ? cells.join('') : cells;
  };
}

/** The different values, up to a little over MANY_VALUES. */
function valuesIn(rows: readonly TextRow[]): string[] {
  const values = new Set<string>();
  for (const row of rows) {
    for (let x = 0; x < row.length && values.size <= MANY_VALUES; x++) values.add(row[x]);
  }
  return [...values];
}

export function gridFromValues({ rows, separator, inCell, isWall }: ValueTable, context: ReadContext): Grid {
  const values = valuesIn(rows);
  const costOfValue = valueCosts(values, separator, context);
  const known = new Map<string, number>();
  const costOf = (x: number, y: number): number => {
    if (isWall?.(x, y)) return Infinity;
    const value = rows[y][x];
    let cost = known.get(value);
    if (cost === undefined) {
      cost = inCell(x, y, () => costOfValue(value));
      if (known.size < MANY_VALUES) known.set(value, cost);
    }
    return cost;
  };
  const text = values.length > MANY_VALUES ? undefined : rows;
  const grid = buildGrid(rows[0]?.length ?? 0, rows.length, costOf, rulesOf(context.options), text);
  if (!text) context.notes.push(`The map has over ${MANY_VALUES} different values, so they are not kept as markers.`);
  if (!context.options.heights) return grid;
  const numbers = new NumberReader(separator);
  for (const value of values) numbers.learn(value);
  const valueAt = (x: number, y: number): Value =>
    isNumeric(rows[y][x]) ? inCell(x, y, () => numbers.read(rows[y][x])) : rows[y][x];
  return applyHeights(grid, valueAt, context);
}

/** As for text maps, '#X' names two walls, unless a cell holds just that or it is more likely a misspelt word. */
function legendFor(values: readonly string[], options: MapOptions): Legend {
  const present = new Set(values);
  const words = values.filter((value) => value.length > 1);
  const isCharacters = (wall: string): boolean => {
    const found = [...wall].filter((character) => present.has(character));
    if (present.has(wall) || /^[\d.e+-]*\d$/.test(wall) || found.length === 0) return false;
    if (words.length > 0 && /^\p{L}?\p{Ll}+$/u.test(wall)) return false;
    return found.length === [...wall].length || nearestName(wall, words) === undefined;
  };
  const walls = wallList(options.walls).flatMap((wall) =>
    typeof options.walls === 'string' && isCharacters(wall as string) ? [...(wall as string)] : [wall],
  );
  return new Legend({ walls, costs: options.costs }, present);
}

function valueCosts(
  values: readonly string[],
  separator: string,
  { options, notes, isWallLabel }: ReadContext,
): (text: string) => number {
  const legend = legendFor(values, options);
  const numbers = new NumberReader(separator);
  for (const value of values) numbers.learn(value);
  const meaning = (text: string): Value => {
    if (/^(true|false)$/i.test(text)) return text.length === 4 ? 1 : 0;
    return isNumeric(text) ? numbers.read(text) : text;
  };
  const given = (text: string): number | undefined => {
    const isMatched = isWallLabel?.(text);
    const isWall = options.walls === undefined && isDefaultWall(text);
    return (
      legend.costOf(text === BLANK ? '' : text) ??
      legend.costOf(meaning(text)) ??
      (isMatched || isWall ? Infinity : undefined)
    );
  };
  if (values.length <= MANY_VALUES) {
    // A number that is ambiguous is refused later, with its place.
    const held = values.map((text) => (text === BLANK ? '' : isNumeric(text) ? numbers.guess(text) : meaning(text)));
    const named = values.filter((text) => legend.costOf(text) !== undefined);
    const present = [...new Set([...held, ...named])];
    notes.push(...unmatchedNotes(unmatchedIn(legend, present), present));
  }
  if (options.heights) return (text) => given(text) ?? 1;
  if (options.digits) return (text) => given(text) ?? numberAsCost(meaning(text), notes);
  // Where patterns or fills make the walls, a number is a label like any other.
  const namesWalls = (options.walls ?? options.wallsMatching ?? options.wallFill) !== undefined;
  const assumes =
    !namesWalls && assumesOneIsWall(values.filter((text) => given(text) === undefined).map(meaning), options);
  if (assumes) notes.push(ONE_IS_WALL, ...notesOnOthers(values, given));
  else if (!namesWalls && values.every((text) => given(text) === undefined)) {
    const held = listed(values.filter((text) => text !== BLANK));
    notes.push(
      `Every cell is open and costs 1; \`walls\` and \`costs\` give the values a meaning${held && `: ${held}`}.`,
    );
  }
  const missing = values.filter((text) => MISSING.test(text) && given(text) === undefined);
  if (missing.length > 0) notes.push(`Took ${listed(missing)} for open ground; \`walls\` says otherwise.`);
  return (text) => given(text) ?? (assumes && meaning(text) === 1 ? Infinity : 1);
}

/** Notes on empty cells and other walls in a map of zeros and ones, since they may be typing mistakes. */
function notesOnOthers(values: readonly string[], given: (text: string) => number | undefined): string[] {
  const walls = values.filter((text) => given(text) === Infinity);
  return [
    ...(walls.length > 0 ? [`Cells that hold ${listed(walls)} are walls too.`] : []),
    ...(values.includes(BLANK) && given(BLANK) === undefined ? ['Took empty cells for open ground.'] : []),
  ];
}

function numberAsCost(value: Value, notes: string[]): number {
  if (value === BLANK) throw new GridrouteError('BAD_COST', 'this cell is empty, but `digits` needs a cost in it');
  if (typeof value === 'string') {
    if (MISSING.test(value) || /^\d|\s\d|\d[.,]\d|\p{Sc}\d/iu.test(value)) throw badCost(value, 'of this cell');
    return /^inf(inity)?$/i.test(value) ? Infinity : 1;
  }
  if (value === 0 && !notes.includes(ZERO_IS_WALL)) notes.push(ZERO_IS_WALL);
  if (value === 0 || isCost(value)) return value || Infinity;
  throw badCost(value, 'of this cell');
}

/** Whether 1 means a wall, given the values that have no cost yet. Numbers other than 0 and 1 need a legend. */
function assumesOneIsWall(rest: readonly Value[], { costs }: MapOptions): boolean {
  const numbers = [...new Set(rest.filter((value) => typeof value === 'number'))];
  const isBinary = numbers.every((number) => number === 0 || number === 1);
  // Among dots or words, a digit is a marker.
  if (rest.includes('.') || (costs !== undefined && !(isBinary && numbers.includes(0)))) return false;
  if (isBinary) return numbers.length > 0;
  const found = listed(numbers.sort((a, b) => a - b));
  throw new GridrouteError(
    'AMBIGUOUS',
    `the map holds ${found}; say what they mean with \`walls\` and \`costs\`, or read them as costs with \`digits\``,
  );
}
