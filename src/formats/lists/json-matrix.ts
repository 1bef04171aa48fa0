// A matrix in JSON or in source code, restated as the table that a spreadsheet would hold.
import { GridrouteError } from '../../core/errors.js';
import { listed, pastLimit } from '../common/faults.js';
import { asText, type Fields, isFields, mustBe } from '../common/json.js';
import type { Row } from '../common/table.js';
import { MAX_MATRIX_SIDE } from '../limits.js';

const COST_KEYS = /cost|dist|dur|time|matrix|weight|data|values/i;
const NAME_KEYS = /^(names|labels|stops|places|locations|cities|nodes|ids|index|columns)$/i;

/** The rows of a list of lists, of an object that holds one and perhaps names, or of `{ from: { to: cost } }`. */
export function tableInJson(json: unknown, notes: string[]): { rows: Row[]; names?: string[] } {
  if (Array.isArray(json)) return { rows: rowsOf(json) };
  if (!isFields(json)) throw mustBe('the matrix', 'a list of rows', json);
  if (Object.values(json).every(isFields)) return byName(json as Record<string, Fields>, notes);
  const keys = Object.keys(json).filter((key) => Array.isArray(json[key]));
  const tables = keys.filter((key) => Array.isArray((json[key] as unknown[])[0]));
  const likely = tables.length > 1 ? tables.filter((key) => COST_KEYS.test(key)) : tables;
  if (tables.length === 0) throw new GridrouteError('BAD_MATRIX', 'this JSON holds no list of rows');
  if (likely.length !== 1) {
    throw new GridrouteError('AMBIGUOUS', `the JSON has several tables, ${listed(tables)}; keep only the costs`);
  }
  const nameKey = keys.find((key) => NAME_KEYS.test(key) && (json[key] as unknown[]).every(isName));
  const used = nameKey === undefined ? likely : [...likely, nameKey];
  if (used.length < Object.keys(json).length) notes.push(`Read ${listed(used)}, and nothing else.`);
  const names = nameKey === undefined ? undefined : (json[nameKey] as unknown[]).map((name) => asText(name, 'a name'));
  return { rows: rowsOf(json[likely[0]] as unknown[]), names };
}

const isName = (value: unknown): boolean => typeof value === 'string' || typeof value === 'number';

function byName(json: Record<string, Fields>, notes: string[]): { rows: Row[]; names: string[] } {
  const names = [...new Set([...Object.keys(json), ...Object.values(json).flatMap(Object.keys)])];
  checkSide(names.length);
  notes.push('Took each outer key for the place that a cost leads from.');
  const own = (fields: unknown, key: string): unknown =>
    isFields(fields) && Object.hasOwn(fields, key) ? fields[key] : '';
  const costs = names.map((from) => names.map((to) => (from === to ? 0 : own(own(json, from), to))));
  return { rows: rowsOf(costs), names };
}

function checkSide(side: number): void {
  if (side > MAX_MATRIX_SIDE + 1) throw pastLimit('the matrix', MAX_MATRIX_SIDE, 'places');
}

function rowsOf(list: readonly unknown[]): Row[] {
  checkSide(list.length);
  return list.map((row, index) => {
    if (!Array.isArray(row)) throw mustBe(`row ${index + 1} of the matrix`, 'a list of costs', row);
    checkSide(row.length);
    const cells = row.map((cost, column) => {
      if (cost === null || isName(cost)) return String(cost).trim();
      throw mustBe(`row ${index + 1}, column ${column + 1} of the matrix`, 'a cost or null', cost);
    });
    return { cells, line: index + 1 };
  });
}
