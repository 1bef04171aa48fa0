import { readMap } from 'gridroute/formats';
import { describe, expect, it } from 'vitest';
import { refusal, sketchOf, TABLE_SAVINGS, table } from './support.js';

describe('CSV maps', () => {
  it.each(Object.entries(TABLE_SAVINGS))('read the same %s', async (_, save) => {
    expect(await sketchOf(save(table('0 1 0/0 0 1/1 0 0')))).toBe('.#./..#/#..');
    expect(await sketchOf(save(table('S # é/. . #/# . .')))).toBe('.#./..#/#..');
    expect(await sketchOf(save(table('1.5 2 1/0 1 12.25/1 1 1')), { digits: true })).toBe('(1.5)(2)./#.(12.25)/...');
  });

  it.each([
    ['0 1 0\n0 0 1', {}],
    ['0.0e+00 1.0e+00 0.0e+00\n0.0e+00 0.0e+00 1.0e+00', {}],
    ['FALSE,TRUE,FALSE\nFALSE,FALSE,TRUE', {}],
    ['left,middle,right\n0,1,0\n0,0,1', {}],
    ['A,B,C\n0,1,0\n0,0,1', {}],
    ['0,1,2\n0,1,0\n0,0,1', {}],
    [',0,1,2\n0,0,1,0\n1,0,0,1', {}],
    [',#,\n,,#', { name: 'a.csv' }],
    ['-1,7,-1\n-1,-1,12', { walls: '0-99' }],
    ['0,2,1\n1,0,5', { walls: '2, 5' }],
    ['.,@,#\n.,.,T', { walls: '@T' }],
    ['grass,rock,grass\ngrass,grass,wall', { walls: 'rock,wall' }],
    ['1,-1,1\n1,1,inf', { digits: true, walls: '-1,inf' }],
    ['1,#,S\n1,1,inf', { digits: true }],
  ])('read %j with %j', async (text, options) => expect(await sketchOf(text, options)).toBe('.#./..#'));

  it('keep empty rows where empty cells are ground', async () => {
    expect(await sketchOf(',,\n#,,#\n,,\n', { name: 'a.csv' })).toBe('.../#.#/...');
    expect(await sketchOf(',,\n#,#,#\n,,\n', { name: 'a.csv' })).toBe('.../###/...');
    expect(await sketchOf('\t\t\nS\t#\tG\n\t#\t\n')).toBe('.../.#./.#.');
  });

  it('say that they leave out empty columns', async () => {
    for (const text of ['.,#,\n#,.,', ',.,#\n,#,.'])
      expect((await readMap(text)).notes).toEqual(['Left out the empty columns (1) beside the map.']);
    expect((await readMap('.,#\n#,.')).notes).toEqual([]);
  });

  it('keep a first row that only happens to count', async () => {
    expect(await sketchOf('1,2,3,4\n0,6,7,8', { digits: true })).toBe('.(2)(3)(4)/#(6)(7)(8)');
    expect(await sketchOf('0,1,2,3\n0,0,1,0', { walls: '1' })).toBe('.#../..#.');
  });

  it('make markers of their values', async () => {
    const { grid } = await readMap('Dock,0,1\n0,S,Dock');
    expect([grid.markers('Dock'), grid.markers('S')]).toEqual([
      [
        { x: 0, y: 0 },
        { x: 2, y: 1 },
      ],
      [{ x: 1, y: 1 }],
    ]);
  });

  it('say what they assume, and ask where they cannot', async () => {
    expect((await readMap('0,1\n1,0')).notes).toEqual([expect.stringContaining('1 is a wall')]);
    expect((await readMap('rock,grass\ngrass,grass')).notes).toEqual([expect.stringContaining('Every cell is open')]);
    expect((await readMap('0,,1\n1,inf,0')).notes.join()).toMatch(/1 is a wall.*"inf" are walls.*empty cells/);
    expect(await sketchOf('1,2\n3,1', { costs: { 2: 4 } })).toBe('.(4)/..');
    await refusal(readMap('0,1\n2,0'), 'AMBIGUOUS', 'holds 0, 1, 2');
    await refusal(
      readMap('1;1.234\n2;3', { digits: true }),
      'AMBIGUOUS',
      'line 1, column 2: "1.234" may mean 1234 or 1.234',
    );
    expect(await sketchOf('1;1.234\n2,5;3', { digits: true })).toBe('.(1234)/(2.5)(3)');
    expect(await sketchOf('1;1.234\n2.5;3', { digits: true })).toBe('.(1.234)/(2.5)(3)');
  });

  it('name the place of a fault', async () => {
    await refusal(readMap('0,1,0\n\n0,1\n0,0,0'), 'RAGGED_ROWS', 'line 3, column 3');
    await refusal(readMap('0,1\n0,"1\n0,0', { name: 'a.csv' }), 'BAD_FORMAT', 'line 2');
    for (const bad of ['-2', 'NaN', 'about 3', '#DIV/0!', '']) {
      await refusal(readMap(`1,2,3\n4,${bad},6`, { digits: true, name: 'a.csv' }), 'BAD_COST', 'line 2, column 2');
    }
    await refusal(readMap('0,1', { walls: '1', costs: { '1.0': 2 } }), 'CONFLICTING_OPTIONS');
  });
});

describe('text maps', () => {
  it('take no variation selector for a cell', async () => {
    const [tree, sea] = ['⬛\ufe0f', '🟦\ufe0f'];
    for (const walls of [tree, [tree], '⬛'])
      expect(await sketchOf(`${tree}⬜${sea}\n⬜\ufe0f⬛⬜`, { walls, costs: { [sea]: 2 } })).toBe('#.(2)/.#.');
  });

  it('say so where their spaces may only set cells apart', async () => {
    const text = 'S . #\n. # F\n';
    expect((await readMap(text)).notes).toEqual([expect.stringContaining('`format` csv')]);
    expect(await sketchOf(text, { format: 'csv' })).toBe('..#/.#.');
    expect((await readMap('# # #\n#   #\n')).notes).toEqual([]);
  });
});

describe('JSON arrays', () => {
  it.each([
    ['[[false,true,false],[false,false,true]]', {}],
    ['[["0","1","0"],["0","0","1"]]', {}],
    ['["S#.","..#"]', {}],
    ['{"name":"a","grid":[[0,1,0],[0,0,1]],"stops":[[1,1]]}', {}],
    ['{"layers":2,"levels":["easy"],"tilewidth":8,"grid":[[0,1,0],[0,0,1]]}', {}],
    ['{"layers":[[0,1,0],[0,0,1]]}', {}],
    ['[[1,null,1],[1,1,0]]', { digits: true }],
    ['[[4,7,4],[5,4,8]]', { walls: [7, 8] }],
  ])('read %s with %j', async (text, options) => expect(await sketchOf(text, options)).toBe('.#./..#'));

  it('name the place of a fault', async () => {
    await refusal(readMap('[[0,1],[0]]'), 'RAGGED_ROWS', 'rows[1]');
    await refusal(readMap('[[0,1],[0,[1]]]'), 'BAD_FORMAT', 'rows[1][1]');
    await refusal(readMap('[[1,-1]]', { digits: true }), 'BAD_COST', 'rows[0][1]');
    await refusal(readMap('[0,1,0]'), 'BAD_FORMAT', 'rows[0] must be a list');
    await refusal(readMap('{"a":[[0]],"b":[[1]]}'), 'AMBIGUOUS', '"a", "b"');
    await refusal(readMap('[]'), 'EMPTY_MAP');
  });
});
