import { gridFromText, planFleet } from 'gridroute';
import {
  fleetOrders,
  pickFaces,
  readClock,
  readMap,
  readOrders,
  readStops,
  scheduleOf,
  writeClock,
  writePickCsv,
} from 'gridroute/formats';
import { renderPickLists } from 'gridroute/render';
import { describe, expect, test } from 'vitest';
import { expectRefusal } from '../support/refusal.ts';
import { refusal, TABLE_SAVINGS } from './support.ts';

const FLOOR = ',,,,\n,A-01,,B-01,\n,A-02,,B-02,\n,A-03,,B-02,\nDOCK,,,,\n';
const { grid } = await readMap(FLOOR, { name: 'floor.csv', wallsMatching: '?-*' });
const read = (text, options) => readOrders(text, grid, options);
const brief = ({ orders }) =>
  orders.map(({ id, load, due, lines }) => [id, load, due, lines.map(({ label }) => label).join()]);

const ROWS = [
  ['Order ID', 'Item', 'Bin', 'Qty', 'Weight', 'Due time'],
  ['S1', 'Café', 'A-01', '2', '1.5', '9:30'],
  ['S2', 'Nuts', 'B-02', '1', '4', ''],
  ['S1', 'Glue', 'A-03', '3', '0.25', '9:00'],
];
const CSV = ROWS.map((row) => row.join()).join('\n');

describe('an order list', () => {
  test.each(Object.keys(TABLE_SAVINGS))('reads the same %s', async (name) => {
    const list = await read(TABLE_SAVINGS[name](ROWS));
    expect(brief(list)).toEqual([
      ['S1', 1.75, 32400, 'A-01,A-03'],
      ['S2', 4, undefined, 'B-02'],
    ]);
    expect([list.headings, list.columns]).toEqual([ROWS[0], { order: 0, place: 2, load: 4, due: 5 }]);
    expect([list.orders[0].lines[0].values[1], list.orders[1].lines[0].cells.length]).toEqual(['Café', 2]);
  });

  test.each([
    ['Order,Bin,Qty\nS,a 1,3', {}, 3],
    ['Order,Bin,Qty,Unit weight\nS,A\u201301,3,0.1', {}, 0.3],
    ['Order,Bin,Qty,Weight (each)\nS,A-01,3,2', {}, 6],
    ['Order,Bin,Qty,Weight (kg/unit)\nS,A-01,3,2', {}, 6],
    ['Order,Bin,Qty to pick,weight_per_unit\nS,A-01,3,2', {}, 6],
    ['Order,Bin,Qty,WeightEach\nS,A-01,3,2', { loadColumn: 'WeightEach' }, 6],
    ['Order,Bin,Qty,Weight (each),Weight (total)\nS,A-01,3,2,7', {}, 7],
    ['Order,Bin,Qty,Unit of weight,Weight unit,Net weight\nS,A-01,3,kg,kg,2', {}, 2],
    ['Order,Bin,Unit load,Unit price/kg,Unit volume,ItemWeight,Qty\nS,A-01,P7,9,5,2,3', {}, 6],
    ['Order;Bin;Weight\nS;A01;2,5 kg', {}, 2.5],
    ['Order,Bin,Weight\n,,(kg)\nS,A-01,2', {}, 2],
    ['Order,Location,Slot,Qty\nS,Leeds,A-01,3', {}, 3],
    ['Location:,Leeds,,\nOrder,Bin,Qty,Row\nS,A-01,3,1', {}, 3],
    ['Zlecenie,Miejsce,Waga\nS,A-01,7', { orderColumn: 'zlecenie', loadColumn: 'Waga' }, 7],
    ['Order,Bin,From,Qty\nS,B-01,A-01,1', { placeColumn: 'from' }, 1],
  ])('finds the columns of %j', async (text, options, load) => {
    expect(brief(await read(text, options))).toEqual([['S', load, undefined, 'A-01']]);
  });

  test('may give coordinates, and name an order on its first line only', async () => {
    const { orders, notes } = await read('order,x,y\nS,1,1\n,2,3\nT,0,0');
    expect(orders.map(({ lines }) => lines.map(({ cells }) => cells[0]))).toEqual([
      [
        { x: 1, y: 1 },
        { x: 2, y: 3 },
      ],
      [{ x: 0, y: 0 }],
    ]);
    expect(notes).toEqual(['Lines that name no order (3) belong to the order above them.']);
  });

  test.each([
    [
      'Order,Bin\nS,A-01\nS,A-O3\nS,Z',
      {},
      'BAD_MARKER',
      'line 3, column 2: "A-O3" is not on the map; the nearest label is "A-03". Other unknown places are on line 4',
    ],
    ['Item,Bin\nNuts,A-01\nStock count,A-09', {}, 'BAD_MARKER', 'line 3'],
    ['Order,Bin\nS,', {}, 'BAD_CELL', 'line 2, column 2: "Bin" is missing'],
    ['Order,Bin,Weight\nS,A-01,', {}, 'BAD_FORMAT', 'line 2, column 3: "Weight" is missing'],
    ['Order,Bin,Weight\nS,A-01,-1', {}, 'BAD_FORMAT', 'not "-1"'],
    ['Order,Bin,Weight\nS,A-01,1,5', {}, 'BAD_FORMAT', 'needs quotes'],
    ['Order;Bin;Weight\nS;A-01;1.250', {}, 'AMBIGUOUS', '1250 or 1.250'],
    ['Order,Bin,Weight\nS,A-01,1 kg\nS,A-01,500 g', {}, 'BAD_FORMAT', 'not "500 g"'],
    ['Order,Bin,Due\nS,A-01,soon', {}, 'BAD_FORMAT', '"soon" is not a time'],
    ['Order,Bin,Due\nS,A-01,1.3.2026\nT,A-01,2.3.2026', {}, 'AMBIGUOUS', '`date`'],
    ['Order,Bin,Due\nS,A-01,01/02/2026 9:00', { date: '2026-02-01' }, 'AMBIGUOUS', 'day or its month'],
    ['Order,Thing\nS,Nuts', {}, 'BAD_FORMAT', 'among "Order", "Thing"'],
    ['Order,x,y\nS,9,9', {}, 'OUT_OF_BOUNDS', 'line 2'],
    [CSV, { loadColumn: 'Mass' }, 'BAD_ARGUMENT', 'the columns are "Order ID"'],
    [CSV, { sheet: 'One' }, 'CONFLICTING_OPTIONS', 'not a workbook'],
    [CSV, { load: 'Qty' }, 'UNKNOWN_OPTION', 'load'],
    ['', {}, 'BAD_FORMAT', 'empty'],
  ])('is refused: %j %j', (text, options, code, part) => refusal(read(text, options), code, part));

  test.each([
    ['9:30', 9.5],
    ['9.30', 9.5],
    ['0930', 9.5],
    ['2:15:00 PM', 14.25],
    ['12 am', 0],
    ['0.375', 9],
    ['46381.375', 9],
    ['2026-12-25T09:00:00Z', 9],
    ['25.12.2026', 24],
    ['12/26/2026 1:00 am', 25],
    ['24-Dec-2026 23:00', -1],
  ])('is due at %s', async (time, hours) => {
    expect((await read(`Order,Bin,Due\nS,A-01,${time}`, { date: '2026-12-25' })).orders[0].due).toBe(hours * 3600);
  });

  test.each([
    ['Order,Bin,Qty,Heft\nS,A-01,3,2', 'is its "Qty"'],
    ['Order,Bin,How many,Unit weight\nS,A-01,3,2', 'the load of the whole line'],
  ])('says which load it fell back on in %j', async (text, note) => {
    expect((await read(text)).notes).toEqual([expect.stringContaining(note)]);
  });

  test.each([
    ['Due date', ['2026-12-01 00:00:00', '2026-12-02T00:00:00'], '2026-12-01', [24, 48]],
    ['Due date', ['2026-12-01 00:00:00'], undefined, [24]],
    ['Due date', ['2026-12-01 9:00', '2026-12-02 0:00'], '2026-12-01', [9, 24]],
    ['Cut-off', ['2026-12-02 0:00'], '2026-12-01', [24]],
    ['Due', ['12/12/2026 9:00', '12/11/2026 9:00', '12/13/2026 9:00'], '2026-12-11', [33, 9, 57]],
    ['Due', ['11/12/2026 9:00', '13/12/2026 9:00'], '2026-12-11', [9, 57]],
    ['Required by', ['2026-12-25 9:00', '25.12.2026 10:00'], undefined, [9, 10]],
  ])('reads the column %s as a whole: %j', async (heading, times, date, hours) => {
    const { orders } = await read([`Bin,${heading}`, ...times.map((time) => `A-01,${time}`)].join('\n'), { date });
    expect(orders.map(({ due }) => due / 3600)).toEqual(hours);
  });

  test('joins a due date and a due time', async () => {
    const text = 'Order,Bin,Due date,Due time\nS,A-01,2026-12-26,9:00';
    expect((await read(text, { date: '2026-12-25' })).orders[0].due).toBe(33 * 3600);
  });
});

test('clocks', () => {
  expect(['8', '8h30', '9:60', '13 pm', ''].map(readClock)).toEqual([28800, 30600, undefined, undefined, undefined]);
  expect([writeClock(32399), writeClock(32399, true), writeClock(91800)]).toEqual(['9:00', '8:59:59', '1:30 +1d']);
});

describe('a stop list of labels', () => {
  test('carries its groups and its other columns', async () => {
    const [, second] = await readStops(CSV, { grid });
    expect(second).toMatchObject({ name: 'B-02', group: 'S2', line: 3, cells: { length: 2 } });
    expect(second.columns[1]).toEqual(['Item', 'Nuts']);
  });

  test('needs no header, and loses no mistyped first line', async () => {
    expect((await readStops('A-01\nDOCK\n', { grid })).map(({ name }) => name)).toEqual(['A-01', 'DOCK']);
    await refusal(readStops('A-09\nDOCK\n', { grid }), 'BAD_MARKER', 'line 1');
  });

  test.each(['name,x,y\nA-01,4,4', 'A-01,4,4', 'Stop,4,4\nA-01,4,4'])('yields to x and y in %j', async (text) => {
    expect((await readStops(text, { grid })).at(-1).cell).toEqual({ x: 4, y: 4 });
  });
});

test('a bin at the end of a rack is picked from its long sides only', () => {
  const racks = gridFromText('.......\n.##.###\n.##....\n.##.#..\n.......');
  const faces = (x, y, sides) =>
    pickFaces(racks, [{ x, y }], sides)
      .map((cell) => `${cell.x},${cell.y}`)
      .join(' ');
  expect([faces(1, 1), faces(4, 1), faces(4, 3), faces(0, 0)]).toEqual(['0,1', '4,0 4,2', '4,2 5,3 4,4 3,3', '0,0']);
  expect([faces(1, 1, ['north']), faces(1, 2, ['north'])]).toEqual(['1,0', '']);
  expectRefusal(() => faces(1, 1, ['up']), 'BAD_ARGUMENT', /faces/);
});

describe('a schedule', () => {
  async function planned(text, picking, rules = {}) {
    const list = await read(text);
    const plan = planFleet(grid, { depot: { x: 0, y: 4 }, ...fleetOrders(grid, list, picking), ...rules });
    return scheduleOf(grid, list, plan, picking);
  }
  const picking = { cellSize: 2, speed: 0.5, stopSeconds: 10, faces: 'long', shift: [8 * 3600, 9 * 3600] };

  test('is in metres and clock times, and lists what is left out', async () => {
    const schedule = await planned('Order,Bin,Weight,Stop\nS,A-01,1,=1+1\nT,A-02,99,x', picking, { capacity: 5 });
    expect(schedule.trips).toMatchObject([{ picker: 1, trip: 1, distance: 12, start: 28800, end: 28834 }]);
    expect((await writePickCsv(schedule)).split('\n')).toEqual([
      'picker,trip,planned_stop,Order,Bin,Weight,Stop,x,y,distance_m,time,file_line,left_out',
      `1,1,1,S,A-01,1,"'=1+1",0,1,6,8:00:12,2,`,
      ',,,T,A-02,99,x,,,,,3,too-heavy',
      '',
    ]);
  });

  test('writes a CSV file that Excel reads as it was meant', async () => {
    const csv = await writePickCsv(await planned('Order,Bin,Note\nS,A-01,"Größe 5\r\nblau"', {}, { adjacent: true }));
    expect(csv).toMatch(/^\ufeffpicker,.*\n1,1,1,S,A-01,Größe 5 blau,/);
  });

  test.each([
    ['8:00:34', picking.shift, 1],
    ['8:00:33', picking.shift, 0],
    ['7:00', picking.shift, 0],
    ['1:00', [22 * 3600, 6 * 3600], 1],
    ['21:00', [22 * 3600, 6 * 3600], 0],
  ])('keeps the due time %s in the shift %j', async (due, shift, trips) => {
    expect((await planned(`Order,Bin,Due\nS,A-01,${due}`, { ...picking, shift })).trips).toHaveLength(trips);
  });

  test("keeps the user's text as text on the printed page", async () => {
    const hostile = '<script>alert(1)</script>';
    const schedule = await planned(`Order,Bin,${hostile}\n${hostile},A-01,\u202e<img src=x>`, picking);
    const html = await renderPickLists(grid, schedule, { title: hostile, summary: [hostile] });
    expect(html).not.toMatch(/<script|<img|\u202e/);
    expect(html).toContain('\\u202e&#60;img src=x&#62;');
    expect(html.match(/class="trip"/g)).toHaveLength(1);
  });

  test('refuses times without a speed', async () => {
    await refusal(planned(CSV, { shift: [0, 1] }), 'CONFLICTING_OPTIONS', '`shift` needs `speed`');
  });
});
