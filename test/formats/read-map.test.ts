import { blockedEdgesOf, createGrid, edgeCostsOf, findPath, portalsOf } from 'gridroute';
import { readMap, writeMap } from 'gridroute/formats';
import { describe, expect, it } from 'vitest';
import { MAP_WRITERS } from '../../bench/samples/maps.js';
import { dice } from '../support/random.js';
import { gridOf, randomWorld } from '../support/world.js';
import { costsOf, numbers, refusal, SAVINGS, sketch, sketchOf } from './support.js';

describe.each(Object.entries(MAP_WRITERS))('%s', (_, write) => {
  const read = ({ data, beside }, options) => readMap(data, { readFile: (path) => beside[path], ...options });

  it('gives back random maps, with no name to go by', async () => {
    for (let seed = 1; seed <= 12; seed++) {
      const roll = dice(seed);
      const [width, density] = [roll.between(2, 36), roll.pick([0, 0.3, 0.6, 1])];
      const rows = Array.from({ length: roll.between(1, 20) }, () =>
        Array.from({ length: width }, () => +roll.chance(density)),
      );
      const file = write(rows);
      const { grid, format } = await read(file, {});
      expect([format, costsOf(grid)]).toEqual([
        file.format,
        rows.map((row) => row.map((wall) => (wall ? Infinity : 1))),
      ]);
    }
  });

  const file = write(numbers('0 1 0/0 0 1'));

  it('is known under a wrong name, and takes movement rules', async () => {
    for (const name of ['map.txt', 'map.json', 'map.csv', 'map.png']) {
      const { grid, format } = await read(file, { name, moves: 8, cornerCutting: 'always' });
      expect([format, sketch(grid), grid.rules.cornerCutting]).toEqual([file.format, '.#./..#', 'always']);
    }
  });

  it('reads the same however it is saved', async () => {
    const savings = typeof file.data === 'string' ? Object.values(SAVINGS) : [(bytes) => Uint8Array.from(bytes).buffer];
    for (const save of savings)
      expect(sketch((await read({ ...file, data: save(file.data) }, {})).grid)).toBe('.#./..#');
  });

  it('refuses an option of another format', async () => {
    const option = file.format === 'ldtk' ? 'wallProperty' : 'level';
    await refusal(read(file, { [option]: 'a' }), 'CONFLICTING_OPTIONS', `\`${option}\` does not apply`);
  });
});

describe('readMap', () => {
  it.each([
    [{ layers: 'a' }, 'UNKNOWN_OPTION'],
    [{ format: 'docx' }, 'BAD_ARGUMENT'],
    [{ walls: 1 }, 'BAD_ARGUMENT'],
    [{ costs: { a: 0 } }, 'BAD_COST'],
    [{ layer: [] }, 'BAD_ARGUMENT'],
    [{ unknown: 'free' }, 'BAD_ARGUMENT'],
    [{ threshold: 300 }, 'BAD_ARGUMENT'],
    [{ moves: 6 }, 'BAD_ARGUMENT'],
  ])('refuses the options %j', (options, code) => refusal(readMap('..', options), code));

  it('names the file, and says what a foreign file is', async () => {
    await refusal(readMap('..\n.', { name: 'a\x1b.txt' }), 'RAGGED_ROWS', 'a\\u001b.txt: line 2, column 2');
    await refusal(readMap(Buffer.from('\xff\xd8\xff\xe0\0\x10JFIF', 'latin1')), 'UNSUPPORTED', 'JPEG');
    await refusal(readMap(Buffer.from('PK\x03\x04\x14\0')), 'UNSUPPORTED', 'save the sheet as CSV');
    await refusal(readMap('404: Not Found', { name: 'map.tmx' }), 'BAD_FORMAT', 'not the TMX file');
    await refusal(readMap('<!DOCTYPE html><html></html>'), 'BAD_FORMAT', 'not a Tiled map');
    await refusal(readMap('[[0, 1],\n [0 1]]'), 'BAD_FORMAT', 'line 2, column 5');
    await refusal(readMap(''), 'EMPTY_MAP');
    await refusal(readMap(7), 'BAD_ARGUMENT');
  });

  it.each([
    'P2\n..',
    'P5\n10\n01',
    '[..]\n[##]',
    '<..>\n^..v',
    '..,..\n.,,#.',
    ',,,#\n,#,,',
    '{..}\n{##}',
    'S . G\n. # .',
  ])('takes %j for text', async (text) => expect((await readMap(text)).format).toBe('text'));

  it('can be told the format', async () => {
    expect(await sketchOf('#,#\n.,.')).toBe('##/..');
    expect(await sketchOf('#,#\n.,.', { format: 'text' })).toBe('#.#/...');
  });
});

describe('text maps', () => {
  it('take 1 for a wall among zeros, and say so', async () => {
    for (const text of ['010\n001', 'S10\n0G1']) {
      const { grid, notes } = await readMap(text);
      expect([sketch(grid), notes]).toEqual(['.#./..#', [expect.stringContaining('1 is a wall')]]);
    }
    expect(await readMap('01', { walls: '0' })).toMatchObject({ notes: [] });
    expect(await sketchOf('0.1\n.#.')).toBe('.../.#.');
    expect(await sketchOf('012', { costs: { 2: 5 } })).toBe('.#(5)');
  });

  it('read digits as costs', async () => {
    expect(await sketchOf('190\nS#2', { digits: true })).toBe('.(9)#/.#(2)');
    expect(await sketchOf('190', { digits: true, walls: [9], costs: { 0: 0.5 } })).toBe('.#(0.5)');
    expect((await readMap('123')).notes).toEqual([expect.stringContaining('`digits`')]);
  });

  it('lose a title and empty lines, but never a short row', async () => {
    const { grid, notes } = await readMap('The cellar\n\n.#.\n\n..#\n');
    expect([sketch(grid), notes.length]).toEqual(['.#./..#', 2]);
    expect(await refusal(readMap('S.\n.#.\n..#'), 'RAGGED_ROWS')).toMatchObject({ line: 2, column: 3 });
    expect(await sketchOf('```\n.#..\n...#\n```\n')).toBe('.#../...#');
  });
});

describe('Moving AI maps', () => {
  const map = (rows, height = 2) => `type octile\nheight ${height}\nwidth 4\nmap\n${rows}`;

  it('close trees and water, and have 8 moves unless told otherwise', async () => {
    const { grid } = await readMap(map('.GSX\n@OTW'));
    expect([sketch(grid), grid.rules.moves]).toEqual(['..../####', 8]);
    const other = (await readMap(map('.GSX\n@OTW'), { moves: 4, costs: { W: 3 } })).grid;
    expect([sketch(other), other.rules.moves]).toEqual(['..../###(3)', 4]);
  });

  it('must agree with their header', async () => {
    await refusal(readMap(map('....\n...')), 'RAGGED_ROWS', 'line 6, column 4');
    await refusal(readMap(map('....')), 'BAD_FORMAT', 'says 2 rows, but there are 1');
    await refusal(readMap(map('....\n....', 1)), 'BAD_FORMAT', 'line 6');
    await refusal(readMap(map('....', -1)), 'BAD_FORMAT', 'line 2');
  });
});

describe('writeMap', () => {
  it('keeps all of a grid', async () => {
    const whole = (grid) => [
      costsOf(grid),
      grid.rules,
      portalsOf(grid),
      blockedEdgesOf(grid),
      edgeCostsOf(grid),
      grid.markers('__proto__'),
    ];
    for (let seed = 1; seed <= 60; seed++) {
      const grid = gridOf(randomWorld(dice(seed)));
      grid.addMarker('__proto__', { x: 0, y: grid.height - 1 });
      expect(whole((await readMap(writeMap({ grid }))).grid)).toEqual(whole(grid));
    }
  });

  it('keeps characters and the frame', async () => {
    const frame = { resolution: 0.05, origin: [1, -2, 0.5] };
    const map = await readMap(writeMap({ ...(await readMap('S😀\n#.')), frame }));
    expect([map.frame, map.grid.markers('😀'), map.grid.markers('#')]).toEqual([
      frame,
      [{ x: 1, y: 0 }],
      [{ x: 0, y: 1 }],
    ]);
    expect(() => writeMap(createGrid(1, 1))).toThrow('must be a grid');
  });

  it('has a version 1 that stays readable', async () => {
    const file = `{"gridroute":1,"rules":{"moves":8},"costs":[[1,0,2.5]],"text":["S#~"],
      "markers":[{"name":"Exit","cells":[{"x":2,"y":0}]}],
      "portals":[{"from":{"x":0,"y":0},"to":{"x":2,"y":0},"cost":4}],"blockedEdges":[]}`;
    const { grid } = await readMap(file);
    expect([sketch(grid), findPath(grid, { from: grid.markers('S')[0], to: grid.markers('Exit') }).cost]).toEqual([
      '.#(2.5)',
      4,
    ]);
    await refusal(readMap(file.replace(':1,', ':3,')), 'UNSUPPORTED', 'version 3');
  });

  it('has a version 2 that stays readable, and is written only where a map needs it', async () => {
    const file = `{"gridroute":2,"rules":{"hex":"odd-r","wrap":"x"},"costs":[[1,0,1],[1,0,1]],"text":[],"markers":[],
      "portals":[],"blockedEdges":[],"edgeCosts":[{"from":{"x":0,"y":0},"to":{"x":2,"y":0},"cost":0.5},
      {"from":{"x":2,"y":0},"to":{"x":0,"y":0},"cost":null}]}`;
    const { grid } = await readMap(file);
    const ends = [0, 2].map((x) => ({ x, y: 0 }));
    expect([0, 1].map((i) => findPath(grid, { from: ends[i], to: ends[1 - i] }).cost)).toEqual([1.5, 2]);
    const versionOf = (saved) => JSON.parse(writeMap({ grid: saved })).gridroute;
    expect([grid, createGrid(3, 3, { wrap: 'y' }), createGrid(3, 3, { moves: 8 })].map(versionOf)).toEqual([2, 2, 1]);
  });
});
