import { nearestName, readMap, readMatrix, readStops } from 'gridroute/formats';
import { describe, expect, it } from 'vitest';
import { numbers, refusal, sketch, sketchOf, TABLE_SAVINGS, table } from './support.js';

const read = async (text, options = {}) => {
  const { grid, notes } = await readMap(text, { name: 'a.csv', ...options });
  return [sketch(grid), notes.join(' ')];
};

describe('titles and labels around a map', () => {
  it.each([
    ['pandas, with letters', 'a,b,c\n0,1,0\n0,0,1'],
    ['pandas, saved twice', 'Unnamed: 0,0,1,2\n0,0,1,0\n1,0,0,1'],
    ['pandas, with a named index', 'y,a,b,c\n0,0,1,0\n1,0,0,1'],
    ['pandas, with row names', ',c1,c2,c3\nr1,0,1,0\nr2,0,0,1'],
    ['NumPy', '# a,b,c\n0,1,0\n0,0,1'],
    ['NumPy, with two lines', '# floor 2\n# 0,1,2\n0,1,0\n0,0,1'],
    ['NumPy, between spaces', '# a b c\n0.0e+00 1.0e+00 0.0e+00\n0.0e+00 0.0e+00 1.0e+00'],
    ['write.table', '"V1" "V2" "V3"\n"1" 0 1 0\n"2" 0 0 1'],
    ['write.table, with commas', '"V1","V2","V3"\n"1",0,1,0\n"2",0,0,1'],
    ['write.csv', '"","V1","V2","V3"\n"1",0,1,0\n"2",0,0,1'],
    ['a centred title', ',Hall,\n0,1,0\n0,0,1'],
    ['a title over empty ground', 'Second floor,,\n,#,\nS,,#'],
  ])('are left out with a note: %s', async (_, text) => {
    for (const name of ['a.csv', 'a.txt'])
      expect(await read(text, { name })).toEqual(['.#./..#', expect.stringContaining('`titleRows`')]);
  });

  it('include a long row that counts, over any numbers', async () => {
    expect(await sketchOf('0,1,2,3,4,5,6,7\n1,1,3,1,1,1,1,1', { digits: true })).toBe('..(3).....');
    expect(await sketchOf('0,1,2,3,4,5,6,7\n8,9,10,11,12,13,14,15', { walls: '1' })).toBe('.#....../........');
  });

  it.each([
    [';;DOCK;;\nS;#;#;#;F\n;#;;#;', '...../.###./.#.#.', {}],
    ['Dock 1;;Dock 2;;\nS;#;;#;F', '...../.#.#.', {}],
    ['0,1,2\n1,1,2', '#.(2)/..(2)', { digits: true }],
    ['S,F\n0,1', '../.#', {}],
  ])('keep a doubtful first row, and say so: %j', async (text, map, options) => {
    expect(await read(text, options)).toEqual([map, expect.stringContaining('`titleRows`')]);
  });

  it.each([
    ['DOCK;;\nS;#;F\n;#;', 0, '.../.#./.#.'],
    [';DOCK;\nS;#;F\n;#;', 1, '.#./.#.'],
    ['sep=;\n"two\nlines";;\n\n7;8;9\n0;1;0', 3, '.#.'],
    ['Hall, east, 2\n0;1;0\n0;0;1', 1, '.#./..#'],
    [',0,1,2\n0,0,1,0\n1,0,0,1', 1, '.#./..#'],
  ])('are settled by titleRows: %j', async (text, titleRows, map) => {
    expect(await read(text, { titleRows })).toEqual([map, expect.not.stringContaining('`titleRows`')]);
  });

  it('refuse a table of places, a missing cost and a bad titleRows', async () => {
    await refusal(
      read('cell,E,W\n"(1, 1)",1,0\n"(2, 1)",1,0\n"(1, 2)",0,1\n"(2, 2)",0,1'),
      'AMBIGUOUS',
      'lists places',
    );
    await refusal(read('x,y,wall\n0,0,1\n1,0,0\n0,1,0\n1,1,1'), 'AMBIGUOUS', 'lists places');
    await refusal(read('1,2\n1,NA', { digits: true }), 'BAD_COST', '"NA"');
    expect((await read('0,1\n1,NA'))[1]).toContain('Took "NA" for open ground');
    expect((await read('#DIV/0!,1\n0,0'))[0]).toBe('.#/..');
    await refusal(read('0,1', { titleRows: -1 }), 'BAD_ARGUMENT', 'titleRows');
    await refusal(read('0,1', { titleRows: 4 }), 'EMPTY_MAP');
  });
});

describe('a legend', () => {
  it.each([
    ['S;RACK;F', { walls: 'Rack' }, 'No cell holds "Rack", which `walls` or `costs` names; the nearest is "RACK".'],
    ['S;SHELVES;F', { walls: 'SHELF' }, 'the nearest is "SHELVES"'],
    ['S;water;F', { costs: { watr: 3 } }, 'the nearest is "water"'],
    ['0;12;3', { walls: '11' }, 'the nearest is 12'],
    ['S;01-03;F', { walls: '01-02' }, 'the nearest is "01-03"'],
    ['S;%;F', { walls: '#' }, 'the map holds "S", "%", "F"'],
  ])('that matches nothing in %j names what is there', async (text, options, part) => {
    expect(await read(text, options)).toEqual(['...', expect.stringContaining(part)]);
  });

  it('takes a label before a range', async () => {
    expect(await read('01-02,1,02-01,2', { walls: '01-02,02-01' })).toEqual(['#.#.', '']);
    expect(await read('1-2,1,5,7', { walls: '5-6', costs: { '1-2': 3 } })).toEqual(['(3).#.', '']);
  });

  it('finds no nearest name among unlike ones', () => {
    expect([nearestName('dock', ['Rack', 'DOCK']), nearestName('dock', ['aisle'])]).toEqual(['DOCK', undefined]);
  });
});

describe('stop lists', () => {
  it.each(Object.entries(TABLE_SAVINGS))('have their groups filled down %s', async (_, save) => {
    const stops = await readStops(save(table('group name x y/A a 1 0/_ b 9 3/B c 3 0/_ d 5 0')));
    expect([stops.map(({ group }) => group).join(''), stops.notes]).toEqual([
      'AABB',
      [expect.stringMatching(/^Filled/)],
    ]);
  });

  it('are refused with a row of sums, in whichever column that says so', () =>
    refusal(readStops('group,name,x,y\nA,a,1,2\n,b,3,4\nTotal,,4,6'), 'AMBIGUOUS', 'sums'));

  it('keep a gap among groups that are named on every row', async () => {
    const stops = await readStops('group,x,y\nA,1,0\nA,2,0\n,3,0');
    expect([stops[2].group, stops.notes]).toEqual([undefined, ['There is no group on line 4.']]);
  });

  it('say which columns they took, where there is no header', async () => {
    expect((await readStops('SO-1;SKU1;A-01;5;2')).notes).toEqual([expect.stringContaining('column 4 for x')]);
    expect((await readStops('name,x,y\na,1,2')).notes).toBeUndefined();
  });
});

describe('half a matrix', () => {
  const costs = numbers('0 5 7 2/5 0 3 9/7 3 0 4/2 9 4 0');
  const names = ['A', 'B', 'C', 'D'];

  it.each([
    ['0,,,\n5,0,,\n7,3,0,\n2,9,4,0'],
    ['0\n5,0\n7,3,0\n2,9,4,0'],
    ['0 5 7 2\n  0 3 9\n    0 4\n      0'],
    [',,,\n5,,,\n7,3,,\n2,9,4,'],
    [',5,7,2\n,,3,9\n,,,4\n,,,'],
    ['5\n7 3\n2 9 4'],
    ['5,7,2\n,3,9\n,,4'],
    [',A,B,C,D\nA,-,5,7,2\nB,,-,3,9\nC,,,-,4\nD,,,,-', names],
    [',A,B,C,D\nA\nB,5\nC,7,3\nD,2,9,4', names],
    ['A,,,\nB,5,,\nC,7,3,\nD,2,9,4', names],
    [',A,B,C\nB,5,,\nC,7,3,\nD,2,9,4', names],
    [',B,C,D\nA,5,7,2\nB,,3,9\nC,,,4', names],
  ])('is mirrored: %j', async (text, expected = undefined) => {
    const matrix = await readMatrix(text);
    expect([matrix.costs, matrix.names]).toEqual([costs, expected]);
    expect(matrix.notes.join()).toContain('both ways');
  });

  it('keeps - and inf for no path', async () => {
    expect((await readMatrix('0,1,-\n,0,2\n,,0')).costs).toEqual(numbers('0 1 Infinity/1 0 2/Infinity 2 0'));
    expect((await readMatrix('0,1,inf\n-,0,2\n-,-,0')).costs).toEqual(
      numbers('0 1 Infinity/Infinity 0 2/Infinity Infinity 0'),
    );
    expect((await readMatrix('0,1,2\n0,0,3\n0,0,0')).notes).toEqual([expect.stringContaining('lower half')]);
  });
});

describe('the labels of a matrix', () => {
  it.each(['X', 'n/a'])('are not a symmetric table with %s on its diagonal', async (mark) => {
    const { costs } = await readMatrix('_,5,7\n5,_,3\n7,3,_'.replaceAll('_', mark));
    expect(costs).toEqual(numbers('0 5 7/5 0 3/7 3 0'));
  });

  it.each(['101,102\n0,5\n6,0', '101,0,5\n102,6,0'])('may be numbers on one side: %j', async (text) => {
    expect(await readMatrix(text)).toMatchObject({ costs: numbers('0 5/6 0'), names: ['101', '102'] });
  });

  it.each(['name,A,B\nA,0,1\nB,1,0\nTotal,1,1', ',A,B,Sum\nA,0,1,1\nB,2,0,2\nSum,2,1,3'])('show sums: %j', (text) =>
    refusal(readMatrix(text), 'AMBIGUOUS', 'holds the sums'),
  );
});
