import { createGrid } from 'gridroute';
import { readQueries, readScenarios, readStops, writeRouteCsv } from 'gridroute/formats';
import { describe, expect, it } from 'vitest';
import { refusal, SAVINGS, TABLE_SAVINGS, table } from './support.js';

const metres = { grid: createGrid(4, 3), frame: { resolution: 0.5, origin: [-1, 0, 0] } };
const at = (x, y) => ({ x, y });
const withoutLines = (entries) => entries.map(({ line, ...rest }) => rest);

describe('stop lists', () => {
  const STOPS = [
    { name: 'Café', cell: at(0, 2), group: 'a' },
    { name: 'Dock7', cell: at(3, 0), group: 'b' },
  ];

  it.each(Object.entries(TABLE_SAVINGS))('read the same %s', async (_, save) => {
    const inCells = table('Name x y group/Café 0 2 a/Dock7 3 0 b');
    const inMetres = table('GROUP Y(m) Stop_name x_m/a 0.25 Café -0.75/b 1.125 Dock7 0.5');
    expect(withoutLines(await readStops(save(inCells)))).toEqual(STOPS);
    expect(withoutLines(await readStops(save(inCells.slice(1))))).toEqual(STOPS);
    expect(withoutLines(await readStops(save(inMetres), { metres }))).toEqual(STOPS);
  });

  it('need only x and y, and keep names as they are', async () => {
    expect(await readStops('1 2\n3 4')).toEqual([
      { cell: at(1, 2), line: 1 },
      { cell: at(3, 4), line: 2 },
    ]);
    expect(await readStops('row,col,bin\n1,2,"=1+1,\n""b"""\n3,4.0,')).toEqual([
      { cell: at(2, 1), name: '=1+1,\n"b"', line: 2 },
      { cell: at(4, 3), line: 4 },
    ]);
    expect(await readStops('name,x,y\na;b,1,2\nc;d,3,4')).toMatchObject([{ name: 'a;b' }, { name: 'c;d' }]);
    expect(await readStops('name,x,y\n')).toEqual([]);
  });

  it.each([
    ['name,x,y\na,1,\n', 'BAD_CELL', 'line 2, column 3: a coordinate is missing'],
    ['name,x,y\na,1.5,2\n', 'BAD_CELL', '`metres`'],
    ['name,x,y\na,0x10,2\n', 'BAD_CELL', '"0x10"'],
    ['name,x,y\na,1,5,2,5\n', 'BAD_FORMAT', 'needs quotes'],
    ['name,lat,lon\na,1,2\n', 'BAD_FORMAT', 'columns called x and y'],
    ['x,y,X\n1,2,3\n', 'AMBIGUOUS', 'two columns'],
    ['x (m),y (m)\n1,2\n', 'AMBIGUOUS', 'is in metres'],
    ['1,2,3\n', 'AMBIGUOUS', 'add a header'],
    ['name,x,y\na,1,2\nb,2,2\nTotal,3,4', 'AMBIGUOUS', 'sums'],
    ['[{"x":1,"y":2}]', 'BAD_FORMAT', 'this is JSON'],
    ['', 'BAD_FORMAT', 'empty'],
  ])('refuse %j', (text, code, part) => refusal(readStops(text), code, part));

  it('name the line of a place off the map', () =>
    refusal(readStops('x,y\n9,0', { metres, name: 'a.csv' }), 'OUT_OF_BOUNDS', 'a.csv: line 2'));
});

describe('query files', () => {
  async function all(source, options) {
    const entries = [];
    for await (const batch of readQueries(source, options)) entries.push(...batch);
    return entries;
  }
  const QUERIES = [
    { id: 'é', from: at(0, 2), to: at(3, 0) },
    { id: 'b', from: at(1, 1), to: at(2, 2) },
  ];

  it.each(Object.entries(TABLE_SAVINGS))('read the same %s, whole or a byte at a time', async (_, save) => {
    const data = save(table('To_Y ID toX from_x FROM-Y/1.25 é 0.5 -0.75 0.25/0 b 0 -0.5 0.5'));
    expect(withoutLines(await all(data, { metres }))).toEqual(QUERIES);
    expect(
      await all(
        Array.from(Buffer.from(data), (byte) => Uint8Array.of(byte)),
        { metres },
      ),
    ).toEqual(await all(data, { metres }));
  });

  it.each(Object.entries(SAVINGS))('read JSON Lines %s', async (_, save) => {
    const text = '{"id":"é","from":{"x":0,"y":2},"to":[3,0]}\n\n{"ID":"b","start":"1,1","to_x":2,"to_y":2}\n';
    expect(withoutLines(await all(save(text)))).toEqual(QUERIES);
  });

  it.each([
    '0,2,3,0',
    '0 2 3 0',
    '"0,2","3,0"',
    'x1,y1,x2,y2\n0,2,3,0',
    'x1;y1;x0;y0\n3;0;0;2',
    'to;from\n3,0;(0, 2)',
    '[0,2,3,0]',
    '[[0,2,3,0]]',
    '[draft] Monday\nfrom,to\n"0,2","3,0"',
    '[\n{"from":[0,2],"to":[3,0]},\n]',
  ])('read %j', async (text) => expect(withoutLines(await all(text))).toEqual([{ from: at(0, 2), to: at(3, 0) }]));

  it.each([undefined, 2, '\t'])('read a JSON list with the indent %j', async (indent) => {
    const queries = [...QUERIES, { id: '}]"\\', from: 'S', to: at(0, 0) }];
    expect(withoutLines(await all(JSON.stringify(queries, null, indent)))).toEqual(queries);
    const oneByOne = queries.map((query) => JSON.stringify(query, null, indent)).join('\n');
    expect(withoutLines(await all(oneByOne))).toEqual(queries);
    expect(await all('[]')).toEqual([]);
  });

  it('keep the items of a JSON list around those that are broken, overlong or cut short', async () => {
    const good = '  {\n    "from": "S",\n    "to": "G"\n  },\n';
    const overlong = `  {\n${'    "id": 1,\n'.repeat(6000)}  },\n`;
    const entries = await all(`[\n${good}  {\n    "from": [1,\n${good}  oops,\n${overlong}${good}  {\n    "from"`);
    expect(entries.map(({ line, error, to }) => `${line} ${error?.code ?? to}`)).toEqual([
      '2 G',
      '6 BAD_FORMAT',
      '8 G',
      '12 BAD_FORMAT',
      '13 LIMIT_EXCEEDED',
      '6015 G',
      '6019 BAD_FORMAT',
    ]);
  });

  it('pass on the names of markers', async () => {
    expect(await all('from,to\nS,Dock 7')).toEqual([{ line: 2, from: 'S', to: 'Dock 7' }]);
  });

  it.each([
    ['1,1,2,2', ['oops', '1,1,2', '1,1,2,2,3', '1,"1,2,2', '1,1,2,0.5', '1'.repeat(70000)]],
    [
      '{"from":[1,1],"to":[2,2]}',
      [
        '{"from":',
        '{',
        '{"from":{',
        '7',
        '{"from":[1,1]}',
        '{"from":[1,1],"to":[2,null]}',
        '{"from":"S","to":"G","via":1}',
      ],
    ],
    ['0 a.map 4 4 1 1 2 2 1.41', ['0 a.map 4 4 1 1 2 2', '0 a.map 4 4 1 -1 2 2 1', '0 a.map 4 4 1 1 2 2 x']],
  ])('report each bad line among %s, and keep the others', async (good, bads) => {
    for (const bad of bads) {
      const entries = await all([bad, good, bad, good].join('\n'));
      expect(entries.map(({ line }) => line)).toEqual([1, 2, 3, 4]);
      expect(entries.map(({ error, to }) => error?.line ?? to)).toEqual([1, at(2, 2), 3, at(2, 2)]);
    }
  });

  it('read no more than is asked for', async () => {
    let pieces = 0;
    function* endless() {
      for (; ; pieces++) yield '1,1,2,2\n'.repeat(100);
    }
    for await (const batch of readQueries(endless())) if (batch.at(-1).line >= 1000) break;
    expect(pieces).toBe(9);
  });

  it('refuse a file that is no text', () => refusal(all(Buffer.from('PK\x03\x04\0\0')), 'UNSUPPORTED', 'workbook'));

  it('carry the lengths of scenarios', async () => {
    const text = 'version 1.0\n3\tmy maps/a.map\t4\t3\t0\t2\t3\t0\t3.83\n';
    const ends = { line: 2, from: at(0, 2), to: at(3, 0), length: 3.83 };
    expect(await all(text)).toEqual([{ ...ends, mapSize: { width: 4, height: 3 } }]);
    expect(readScenarios(text)).toEqual([{ ...ends, bucket: 3, map: 'my maps/a.map', width: 4, height: 3 }]);
    expect(() => readScenarios(`${text}1 2`, { name: 'a.scen' })).toThrow('a.scen: line 3');
  });
});

describe('writeRouteCsv', () => {
  const path = [at(0, 2), at(1, 2), at(0, 2)];

  it('writes cells, and metres where there are any', async () => {
    expect(await writeRouteCsv({ grid: metres.grid }, path.slice(0, 2))).toBe('step,x,y\n0,0,2\n1,1,2\n');
    expect(await writeRouteCsv(metres, path.slice(0, 1))).toBe('step,x,y,x_m,y_m\n0,0,2,-0.75,0.25\n');
  });

  it('names each stop at its own visit', async () => {
    const stops = [{ cell: at(1, 2), name: 'a' }, { cell: at(1, 2) }, { cell: at(0, 2), name: 'c' }];
    expect(await writeRouteCsv({ grid: metres.grid }, path, { stops })).toBe(
      'step,x,y,stop\n0,0,2,\n1,1,2,a / 2\n2,0,2,c\n',
    );
    await refusal(writeRouteCsv(metres, path, { stops: [{ cell: at(3, 0) }] }), 'BAD_ARGUMENT', 'stops[0]');
  });

  it.each([
    ['=1+1', `"'=1+1"`],
    [' @SUM(A1)', `"' @SUM(A1)"`],
    ['\t=1\n', '\\u0009=1\\u000a'],
    ['\x1b[31m', '\\u001b[31m'],
    ['a;=1', '"a;=1"'],
    ['<script>,"', '"<script>,"""'],
  ])('keeps %j as text', async (name, written) => {
    const text = await writeRouteCsv({ grid: metres.grid }, [at(0, 0)], { stops: [{ cell: at(0, 0), name }] });
    expect(text).toBe(`step,x,y,stop\n0,0,0,${written}\n`);
  });
});
