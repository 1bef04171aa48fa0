// The two fixtures hold the same made-up hall, as exceljs and as LibreOffice write it.
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { readMap, readOrders, readStops, SheetChoiceError } from 'gridroute/formats';
import { writeXlsx } from 'hucre/xlsx';
import { describe, expect, test } from 'vitest';
import { refusal, sketch, sketchOf, table } from './support.ts';

const file = (path) => new Uint8Array(readFileSync(new URL(path, import.meta.url)));
const floor = file('../../examples/data/floor.xlsx');
const fill = (fgColor) => ({ style: { fill: { type: 'pattern', pattern: 'solid', fgColor } } });
const book = (rows, more = {}, options = {}) => writeXlsx({ sheets: [{ name: 'One', rows, ...more }], ...options });

/** The example's workbook with its sheet's XML changed. */
function edited(change) {
  const parts = unzipSync(floor);
  const name = 'xl/worksheets/sheet1.xml';
  return zipSync({ ...parts, [name]: strToU8(change(strFromU8(parts[name]))) });
}

describe.each(['exceljs', 'libreoffice'])('a workbook from %s', (writer) => {
  const hall = file(`fixtures/hall-${writer}.xlsx`);
  const plan = { sheet: 'plan', wallFill: 'any' };

  test('has walls where it has colour, but not under its title or where it is white', async () => {
    const { grid, format, notes } = await readMap(hall, plan);
    expect([format, sketch(grid)]).toEqual(['xlsx', '......./......./..#.#.#/..#.#../.....##/.....##']);
    expect(notes.join()).toMatch(/"Hall 2, ground floor" for a title.*A2:G7.*A2 is the cell 0,0/);
    expect(['0101', '0102', 'Office', 'DOCK'].map((label) => grid.markers(label).length)).toEqual([1, 1, 4, 3]);
  });

  test.each([
    ['blue', '#../#..'],
    ['#95B3D7', '#../#..'],
    ['ffcc99', '..#/..#'],
    [['orange', 'blue'], '#.#/#.#'],
    ['white', '.#./.#.'],
  ])('has the theme or indexed colour %s', async (wallFill, expected) => {
    expect(await sketchOf(hall, { sheet: 'Plan!C4:E5', wallFill })).toBe(expected);
  });

  test('lists its fills and its visible sheets when the choice fails', async () => {
    await refusal(readMap(hall, { ...plan, wallFill: 'green' }), 'BAD_ARGUMENT', 'D9D9D9 (grey, 1)');
    const error = await refusal(readMap(hall), 'AMBIGUOUS', '`sheet`');
    expect(error).toBeInstanceOf(SheetChoiceError);
    // LibreOffice has made the first sheet visible.
    const choices = writer === 'exceljs' ? ['Plan', 'Orders'] : ['Old plan', 'Plan', 'Orders'];
    expect([error.option, error.choices]).toEqual(['sheet', choices]);
    expect(await sketchOf(hall, { sheet: 'Old plan' })).toBe('.#');
  });

  test('has orders with merged ids, numeric bins, formulas and stored times', async () => {
    const { grid } = await readMap(hall, plan);
    const { orders, notes } = await readOrders(hall, grid);
    expect(orders.map(({ id, load, due, lines }) => [id, load, due / 3600, lines.map(({ label }) => label)])).toEqual([
      ['7001', 1.534, 9, ['0101', '0202']],
      ['7002', 5, 11.5, ['0102']],
    ]);
    expect(orders[0].lines.map(({ line, values }) => [line, ...values])).toEqual([
      [4, '7001', '101', '1.234', '9:00', 'Nuts'],
      [5, '7001', '0202', '0.3', '', 'Bolts'],
    ]);
    expect(notes).toEqual(['Read the sheet "Orders".', 'Left out units, sums or remarks, on line 7.']);
    const stops = await readStops(hall, { grid });
    expect(stops.map(({ name, group }) => `${group} ${name}`)).toEqual(['7001 0101', '7001 0202', '7002 0102']);
  });
});

describe('a floor plan', () => {
  test('has the same cells and labels as its CSV, which lacks only the office and the pillar', async () => {
    const drawn = (await readMap(floor, { wallFill: 'any' })).grid;
    const saved = (await readMap(file('../../examples/data/floor.csv'), { wallsMatching: '?-*' })).grid;
    const walls = (grid) => sketch(grid).split('#').length - 1;
    expect([drawn.width, drawn.height, walls(drawn), walls(saved)]).toEqual([saved.width, saved.height, 201, 192]);
    for (const label of ['DOCK', 'A-01-01', 'H-02-12']) expect(drawn.markers(label)).toEqual(saved.markers(label));
    expect(await sketchOf(floor, { wallsMatching: ['[a-h]-*'] })).toBe(sketch(saved));
  });

  test('says so when its fills are not used', async () => {
    expect((await readMap(floor)).notes.join()).toContain('FFCC99 (orange, 192)');
  });

  test('keeps a label that stands where a title could', async () => {
    const rows = table('DOCK _ _/_ _ _/A1 _ B1');
    const { grid } = await readMap(await book(rows, { cells: new Map([['2,0', fill({ rgb: 'FF0000' })]]) }), {
      wallFill: 'red',
    });
    expect([sketch(grid), grid.markers('DOCK')]).toEqual(['.../.../#..', [{ x: 0, y: 0 }]]);
  });

  test('is no wider for a title that is merged past its edge', async () => {
    const more = {
      cells: new Map([['1,1', fill({ rgb: 'FF0000' })]]),
      merges: [{ startRow: 0, endRow: 0, startCol: 0, endCol: 8 }],
    };
    expect(await sketchOf(await book([['The plan of hall 3'], ['DOCK', 'A1']], more), { wallFill: 'any' })).toBe('.#');
  });

  test('takes a number of title rows', async () => {
    expect((await readMap(floor, { wallFill: 'any', titleRows: 3 })).grid.markers('A-01-01')).toEqual([{ x: 1, y: 0 }]);
    await refusal(readMap(floor, { titleRows: 20 }), 'BAD_ARGUMENT', 'no row');
  });

  test('takes a range past its last cell', async () => {
    expect(await sketchOf(floor, { wallFill: 'any', sheet: 'X3:Z4' })).toBe('.../.#.');
  });

  test('of plain values reads as its CSV does, wherever it starts', async () => {
    expect(await sketchOf(await book([[], [null, 0, 1, 0], [null, 0, 0, 1]]))).toBe('.#./..#');
    expect(
      await sketchOf(
        await book([
          [1.5, 2],
          [0, 3],
        ]),
        { digits: true },
      ),
    ).toBe('(1.5)(2)/#(3)');
  });

  test('notes formulas without results', async () => {
    const data = edited((xml) => xml.replace('</sheetData>', '<row r="21"><c r="A21"><f>B4</f></c></row></sheetData>'));
    expect((await readMap(data)).notes[0]).toContain('without their results (A21)');
  });
});

describe('patterns of walls', () => {
  test.each([
    ['A-*', '#.../....'],
    ['{a,b}*', '##../....'],
    ['R*', '..../#...'],
    ['1??', '..../.#..'],
    ['*', '##.#/###.'],
  ])('%s', async (wallsMatching, expected) => {
    expect(await sketchOf('A-1,B.2,,DOCK\nR/1/2,101,7,\n', { wallsMatching, name: 'a.csv' })).toBe(expected);
  });

  test.each([
    ['DOCK,,\n,A-1,\n,A-2,B-1', '.../.#./.##'],
    ['A-1,A-2,A-3\n,,\n0,0,0', '###/.../...'],
  ])('keep a first row of labels, and an empty row as an aisle: %j', async (text, expected) => {
    expect(await sketchOf(text, { wallsMatching: '?-*' })).toBe(expected);
  });

  test('are refused if they match nothing, or the map is no table', async () => {
    await refusal(readMap(floor, { wallsMatching: 'Z-*' }), 'BAD_ARGUMENT', 'the labels are "A-01-01"');
    await refusal(readMap('.#\n..', { wallsMatching: '#' }), 'CONFLICTING_OPTIONS');
    await refusal(readMap('0,1\n0,0', { wallFill: 'any' }), 'CONFLICTING_OPTIONS');
    await refusal(readMap(floor, { wallFill: 'bright' }), 'BAD_ARGUMENT', 'FFCC99');
  });
});

test('a stop list with x and y may be a workbook', async () => {
  const stops = await readStops(await book([['Stops'], ['name', 'x', 'y'], ['Nuts', 3, 4]]));
  expect(stops).toEqual([{ cell: { x: 3, y: 4 }, name: 'Nuts', line: 3 }]);
});

test('times read the same in the date system of 1904', async () => {
  const { grid } = await readMap(floor);
  const cells = new Map([['1,2', { value: 0.4375, style: { numFmt: 'h:mm' } }]]);
  const data = await book(
    [
      ['Order', 'Bin', 'Due'],
      ['A', 'DOCK', 0.4375],
    ],
    { cells },
    { dateSystem: '1904' },
  );
  expect((await readOrders(data, grid)).orders[0].due).toBe(10.5 * 3600);
});

describe('a damaged or oversized workbook', () => {
  /** Changes the size that the archive's directory states for the sheet. */
  function stating(size) {
    const data = Buffer.from(edited((xml) => xml + randomBytes(4e5).toString('hex')));
    data.writeUInt32LE(size, data.lastIndexOf('xl/worksheets/sheet1.xml') - 22);
    return data;
  }

  test('is refused by its stated size, and stopped when it outgrows that', async () => {
    await refusal(readMap(stating(4e8)), 'LIMIT_EXCEEDED', '300000000 bytes');
    await refusal(readMap(stating(20000)), 'LIMIT_EXCEEDED', 'more than the 20000 bytes');
    await refusal(readMap(stating(0)), 'BAD_FORMAT', 'does not state its size');
  });

  test('is refused when a few cells or merges span millions', async () => {
    const rows = Array.from({ length: 5000 }, (_, i) => `<row r="${i + 30}"><c r="XFD${i + 30}"><v>1</v></c></row>`);
    const withRows = (more) => edited((xml) => xml.replace('</sheetData>', `${more}</sheetData>`));
    await refusal(readMap(withRows(rows.join(''))), 'LIMIT_EXCEEDED', '4000000 cells');
    await refusal(readMap(withRows('<row r="9000"><c r="XFD9000"><v>1</v></c></row>')), 'LIMIT_EXCEEDED');
    await refusal(
      readMap(edited((xml) => xml.replace(/mergeCell ref="[^"]*"/, 'mergeCell ref="A2:XFD99999"'))),
      'LIMIT_EXCEEDED',
    );
    await refusal(readMap(floor, { sheet: 'A1:XFD99999' }), 'LIMIT_EXCEEDED');
  });

  test('is told from other archives', async () => {
    await refusal(readMap(floor.subarray(0, 3000)), 'BAD_FORMAT', 'damaged');
    await refusal(readMap(zipSync({ 'map.txt': strToU8('..') })), 'UNSUPPORTED', 'not an .xlsx workbook');
    await refusal(readMap(await book([])), 'BAD_FORMAT', 'empty');
  });
});
