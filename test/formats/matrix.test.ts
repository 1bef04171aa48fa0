import { readMatrix } from 'gridroute/formats';
import { describe, expect, it } from 'vitest';
import { numbers, refusal, SAVINGS, TABLE_SAVINGS, table } from './support.js';

describe('CSV matrices', () => {
  const costs = numbers('0 1.5 3/2 0 Infinity/Infinity 4 0');
  const NAMED = [
    'Depot Café Mill/0 1.5 3/2 0 inf/_ 4 0',
    'Depot 0 1.5 3/Café 2 0 inf/Mill _ 4 0',
    '_ Depot Café Mill/Depot 0 1.5 3/Café 2 0 inf/Mill _ 4 0',
    'From Depot Café Mill/Depot - 1.5 3/Café 2 - inf/Mill _ 4 -',
    'Mill Remark Depot Place Café/3 old 0 Depot 1.5/inf _ 2 Café 0/0 new _ Mill 4',
    '_ MILL Depot Café/Depot 3 0 1.5/Café inf 2 0/Mill 0 _ 4',
  ];

  it.each(Object.entries(TABLE_SAVINGS))('read the same %s', async (_, save) => {
    expect(await readMatrix(save(table('0 1.5 3/2 0 inf/_ 4 0')))).toEqual({ format: 'csv', costs });
    for (const rows of NAMED)
      expect(await readMatrix(save(table(rows)))).toEqual({ format: 'csv', costs, names: ['Depot', 'Café', 'Mill'] });
  });

  it('tell numbers as labels from an empty diagonal', async () => {
    expect(await readMatrix(',0,1\n0,0,5\n1,6,0')).toMatchObject({ costs: numbers('0 5/6 0'), names: ['0', '1'] });
    expect((await readMatrix(',1,2\n1,,3\n2,3,')).costs).toEqual(numbers('0 1 2/1 0 3/2 3 0'));
    expect((await readMatrix('0 1\n2 0')).costs).toEqual(numbers('0 1/2 0'));
    expect((await readMatrix(',1\n,')).costs).toEqual(numbers('0 1/Infinity 0'));
  });

  it.each([
    ['0,1,2\n1,0\n2,1,0', 'row 2 has 2 columns'],
    ['0,1,2\n1,0,2', 'not square'],
    ['0,1\n-1,0', 'row 2, column 1'],
    ['0,NaN\n1,0', 'row 1, column 2'],
    ['0,x\n1,0', 'row 1, column 2'],
    [',a,b\na,0,1\nc,1,0', 'called "c", but its column "b"'],
    ['', 'empty'],
  ])('refuse %j', (text, part) => refusal(readMatrix(text), 'BAD_MATRIX', part));
});

describe('TSPLIB', () => {
  const explicit = (layout, weights) =>
    `NAME : a\nTYPE: TSP (a remark)\nDIMENSION: 4\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: ${layout} \nEDGE_WEIGHT_SECTION\n${weights}\nDISPLAY_DATA_SECTION\n1 0 0\nEOF\n`;
  const cities = (type, a, b) => `DIMENSION: 2\nEDGE_WEIGHT_TYPE: ${type}\nNODE_COORD_SECTION\n 2 ${b}\n 1 ${a}\n`;

  it.each([
    ['FULL_MATRIX', '9 1 2 3 1 9\n4 5 2 4 9 6 3 5 6 9'],
    ['UPPER_ROW', '1 2 3 4 5 6'],
    ['LOWER_ROW', '1 2 4 3 5 6'],
    ['UPPER_DIAG_ROW', '0 1 2 3 0 4 5 0 6 0'],
    ['LOWER_DIAG_ROW', '0 1 0 2 4 0 3 5 6 0'],
    ['UPPER_COL', '1 2 4 3 5 6'],
    ['LOWER_COL', '1 2 3 4 5 6'],
    ['UPPER_DIAG_COL', '0 1 0 2 4 0 3 5 6 0'],
    ['LOWER_DIAG_COL', '0 1 2 3 0 4 5 0 6 0'],
  ])('reads %s, however it is saved', async (layout, weights) => {
    for (const save of Object.values(SAVINGS)) {
      const costs = numbers('0 1 2 3/1 0 4 5/2 4 0 6/3 5 6 0');
      expect(await readMatrix(save(explicit(layout, weights)))).toEqual({ format: 'tsplib', costs });
    }
  });

  it.each([
    ['EUC_2D', '0 0', '1.5e0 2', 3],
    ['EUC_2D', '0 0', '1 2', 2],
    ['CEIL_2D', '0 0', '1 2', 3],
    ['MAN_2D', '0 0', '1.4 -2.4', 4],
    ['MAX_2D', '0 0', '1 -2.4', 2],
    ['EUC_3D', '0 0 0', '2 3 6', 7],
    ['MAN_3D', '0 0 0', '2 3 6', 11],
    ['MAX_3D', '0 0 0', '2 3 6', 6],
    ['ATT', '0 0', '30 40', 16],
    // A degree and a half of the equator is 166.99 km.
    ['GEO', '0 -0.30', '0 1.00', 167],
  ])('measures %s from %s to %s', async (type, a, b, cost) => {
    expect((await readMatrix(cities(type, a, b))).costs).toEqual(numbers(`0 ${cost}/${cost} 0`));
  });

  it.each([
    [explicit('UPPER_ROW', '1 2 3'), 'BAD_MATRIX', 'has 3 numbers, but needs 6'],
    [explicit('UPPER_ROW', '1 2 3 4 5 6\n7'), 'BAD_MATRIX', 'line 8'],
    [explicit('UPPER_ROW', '1 2 3 -4 5 6'), 'BAD_MATRIX', 'row 2, column 3'],
    [explicit('UPPER_ROW', '1 2 3\nNaN 5 6'), 'BAD_FORMAT', 'line 8: "NaN"'],
    [explicit('SPIRAL', '1'), 'UNSUPPORTED', 'SPIRAL'],
    [cities('XRAY1', '0 0', '0 0'), 'UNSUPPORTED', 'XRAY1'],
    [`TYPE: CVRP\n${cities('GEO', '0 0', '0 0')}`, 'UNSUPPORTED', 'CVRP'],
    [cities('GEO', '0 0', '0 0').replace(' 1 ', ' 2 '), 'BAD_FORMAT', 'each once'],
    [cities('GEO', '0 0', '0 0').replace(': 2', ': 1000000000'), 'LIMIT_EXCEEDED', 'DIMENSION'],
  ])('refuses bad file %#', (text, code, part) => refusal(readMatrix(text), code, part));
});
