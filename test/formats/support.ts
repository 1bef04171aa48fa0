import { GridrouteError } from 'gridroute';
import { readMap } from 'gridroute/formats';
import { expect } from 'vitest';

export const costsOf = (grid) =>
  Array.from({ length: grid.height }, (_, y) => Array.from({ length: grid.width }, (_, x) => grid.costAt({ x, y })));

/** A grid as one string: rows between slashes, with # for a wall, a dot for cost 1, and any other cost in brackets. */
export const sketch = (grid) =>
  costsOf(grid)
    .map((row) => row.map((cost) => (cost === Infinity ? '#' : cost === 1 ? '.' : `(${cost})`)).join(''))
    .join('/');

export const sketchOf = async (data, options) => sketch((await readMap(data, options)).grid);

/** A table from rows between slashes and cells between spaces, with _ for an empty cell. */
export const table = (text) => text.split('/').map((row) => row.split(' ').map((cell) => (cell === '_' ? '' : cell)));

export const numbers = (text) => table(text).map((row) => row.map(Number));

/** The error with which a promise must be rejected, once its code and a part of its message are checked. */
export async function refusal(promise, code, part = '') {
  const error = await promise.then(
    () => 'no error',
    (reason) => reason,
  );
  expect(error).toBeInstanceOf(GridrouteError);
  expect({ code: error.code, message: error.message }).toEqual({ code, message: expect.stringContaining(part) });
  return error;
}

const utf16 = (text) => Buffer.from(text, 'utf16le');

/** Ways to save any text. */
export const SAVINGS = {
  'as bytes': (text) => Buffer.from(text),
  'with a BOM': (text) => Buffer.from(`\ufeff${text}`),
  'with CRLF': (text) => text.replaceAll('\n', '\r\n'),
  'with CR': (text) => text.replaceAll('\n', '\r'),
  'as UTF-16': (text) => utf16(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  'as big-endian UTF-16': (text) => utf16(`\ufeff${text}`).swap16(),
  'as UTF-16 without a BOM': utf16,
  'with blank lines around it': (text) => `\n\n${text}\n\n`,
};

const join = (rows, separator) => `${rows.map((row) => row.join(separator)).join('\n')}\n`;
const decimalCommas = (rows) => rows.map((row) => row.map((cell) => String(cell).replace(/(\d)\.(\d)/, '$1,$2')));
const quoted = (rows) => rows.map((row) => row.map((cell) => `"${cell}"`));
const padded = (rows, cells) => [...cells, ...rows[0].slice(cells.length).map(() => '')];

/** Ways to save a table. */
export const TABLE_SAVINGS = {
  ...Object.fromEntries(Object.entries(SAVINGS).map(([name, save]) => [name, (rows) => save(join(rows, ','))])),
  'as Windows-1252': (rows) => Buffer.from(join(rows, ','), 'latin1'),
  'with semicolons and decimal commas': (rows) => join(decimalCommas(rows), ';'),
  'with tabs and decimal commas': (rows) => join(decimalCommas(rows), '\t'),
  'with quoted decimal commas': (rows) => join(quoted(decimalCommas(rows)), ','),
  'with spaces after commas': (rows) => join(quoted(rows), ', '),
  'with a separator line': (rows) => `sep=;\n${join(rows, ';')}`,
  'under a title': (rows) => `Second floor, March\n\n${join(rows, ';')}`,
  'under a padded title': (rows) => join([padded(rows, ['Second floor']), padded(rows, []), ...rows], ','),
  'with empty rows': (rows) =>
    join([rows[0], [], ...rows.slice(1, 2), padded(rows, []), ...rows.slice(2), padded(rows, [])], ','),
  'with a separator after each row': (rows) => join(rows, ',').replaceAll('\n', ',\n'),
  'from the second column': (rows) => join(rows, ',').replace(/^(?=.)/gm, ','),
};
