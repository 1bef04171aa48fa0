// JSON arrays: a list of rows, each a list of values or a string of characters.
import { GridrouteError } from '../../core/errors.js';
import type { Grid } from '../../grid/grid.js';
import { checkSize } from '../../map/terrain.js';
import { badFormat, listed, locate } from '../common/faults.js';
import { isFields, mustBe } from '../common/json.js';
import type { ReadContext } from './reader.js';
import { readTextMap } from './text.js';
import { gridFromValues, rowPacker } from './values.js';

/** The keys under which an object may keep its rows, when it has several lists. */
const ROW_KEYS = /^(rows|grid|map|matrix|cells|tiles|data)$/i;

const isRows = (value: unknown): boolean =>
  Array.isArray(value) && (Array.isArray(value[0]) || typeof value[0] === 'string');

/** The rows themselves, or those that an object holds. */
function rowsIn(json: unknown, notes: string[]): unknown[] {
  if (Array.isArray(json)) return json;
  const lists = isFields(json) ? Object.keys(json).filter((key) => isRows(json[key])) : [];
  const keys =
    lists.length > 1 && lists.some((key) => ROW_KEYS.test(key)) ? lists.filter((key) => ROW_KEYS.test(key)) : lists;
  if (keys.length > 1) throw new GridrouteError('AMBIGUOUS', `the JSON has several lists of rows: ${listed(keys)}`);
  if (keys.length === 0) throw badFormat('this JSON is no list of rows, no Tiled map and no LDtk project');
  notes.push(`Read the rows under ${listed(keys)}, and nothing else.`);
  return (json as Record<string, unknown[]>)[keys[0]];
}

function inCell<Result>(x: number, y: number, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw locate(error, `rows[${y}][${x}]`);
  }
}

export function readJsonRows(json: unknown, context: ReadContext): Grid {
  const list = rowsIn(json, context.notes);
  checkSize(1, list.length);
  if (list.every((row) => typeof row === 'string' && !/[\r\n]/.test(row))) return readTextMap(list.join('\n'), context);
  const pack = rowPacker();
  const width = (list[0] as unknown[] | null)?.length;
  const rows = list.map((row, y) => {
    if (!Array.isArray(row)) throw mustBe(`rows[${y}]`, 'a list of values', row);
    if (row.length !== width) {
      throw new GridrouteError('RAGGED_ROWS', `rows[${y}] has ${row.length} cells, but rows[0] has ${width}`);
    }
    checkSize(width, list.length);
    return pack(
      row.map((value, x) => {
        if (typeof value === 'object' && value !== null) throw mustBe(`rows[${y}][${x}]`, 'a number or text', value);
        return typeof value === 'string' ? value.trim() : String(value);
      }),
    );
  });
  return gridFromValues({ rows, separator: ',', inCell }, context);
}
