import { readMap, readMatrix, readStops } from 'gridroute/formats';
import { describe, expect, it } from 'vitest';
import { numbers, refusal, sketchOf } from './support.js';

describe('arrays in source code', () => {
  const rows = '[0,1,0],\n[0,0,1]';
  const braces = '{0,1,0},\n{0,0,1}';

  it.each([
    ['C', `#define W 3\nstatic const int map[2][W] = {\n${braces}\n};`],
    ['C strings', 'const char *map[] = {\n".#.",\n"..#"\n};'],
    ['Java', `class A {\n  int[][] maze = new int[][] {\n${braces}};\n}`],
    ['Lua', `local map = {\n${braces},\n}`],
    ['bare braces', `{${braces}}`],
    ['a name in another script', `карта = [${rows}]`],
    ['a result', `def maze():\n    return [\n${rows}]`],
    ['a dictionary', `level = {'name': 'a', 'grid': [${rows}]}`],
    ['an entry', `data = {}\ndata["grid"] = [${rows}]`],
    ['lists of characters', `maze = [\n list(".#."),\n list('..#'),\n]`],
    ['a comment in a row', 'const m = [\n  [ // top\n 0,1,0],[0,0,1]];'],
    ['a licence', `/*\n${' * One more line of a long licence.\n'.repeat(200)} */\nconst m = [${rows}];`],
    [
      'longer objects',
      `const foes = [{ x: 1, y: 2 }, { x: 3, y: 4 }];\nconst keys = { "a": 1, "long name": 2 };\nconst m = [${rows}];`,
    ],
  ])('are read with %s', async (_, text) => expect(await sketchOf(text)).toBe('.#./..#'));

  it.each([
    `// edited\n{"gridroute": 2, "cells": [${rows}]}`,
    `return {\n tiledversion = "1.10",\n data = {${braces}}}`,
  ])('are not picked out of a whole map: %j', (text) => refusal(readMap(text), 'BAD_FORMAT', 'not valid JSON'));
});

describe('BMP', () => {
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const halves = (...values) => Buffer.from(Uint16Array.from(values).buffer);
  const file = (header, pixels) =>
    Buffer.concat([Buffer.from('BM'), words(0, 0, 14 + header.length), header, Buffer.from(pixels)]);
  /** 3×2 pixels. `table` is a palette or masks. */
  const bmp = (depth, compression, table, pixels) =>
    file(words(40, 3, 2, (depth << 16) + 1, compression, 0, 0, 0, 0, 0, ...table), pixels);
  const palette = [0xffffff, 0];

  it.each([
    ['runs of 8 bits', bmp(8, 1, palette, [2, 0, 1, 1, 0, 0, 0, 3, 0, 1, 0, 0, 0, 1])],
    ['runs into the padding', bmp(8, 1, palette, [2, 0, 2, 1, 0, 0, 1, 0, 1, 1, 2, 0, 0, 0, 0, 1])],
    ['skipped pixels', bmp(8, 1, palette, [0, 2, 2, 0, 1, 1, 0, 0, 0, 2, 1, 0, 1, 1, 0, 1])],
    ['runs of 4 bits', bmp(4, 2, palette, [0, 3, 0x00, 0x10, 0, 0, 3, 0x01, 0, 1])],
    ['16 bits', bmp(16, 0, [], halves(0x7fff, 0x3e0, 0x7c00, 0, 0x7fff, 0x1f, 0x7fff, 0))],
    ['5-6-5 masks', bmp(16, 3, [0xf800, 0x7e0, 0x1f], halves(0xffff, 0x7e0, 0xf800, 0, 0xffff, 0x1f, 0xffff, 0))],
    ['alpha in the low byte', bmp(32, 6, [0xff000000, 0xff0000, 0xff00, 0xff], words(0, -1, 0xff, -1, 0xff0000ff, 0))],
    [
      "OS/2's header",
      file(Buffer.concat([halves(12, 0, 3, 2, 1, 1), Buffer.from([255, 255, 255, 0, 0, 0])]), words(0x20, 0x40)),
    ],
  ])('is read with %s', async (_, data) => expect(await sketchOf(data)).toBe('.#./..#'));

  it('is refused if its runs stop early, its palette is short, or it wraps a JPEG', async () => {
    await refusal(readMap(bmp(8, 1, palette, [2, 0, 1])), 'BAD_FORMAT', 'cut short');
    await refusal(readMap(bmp(8, 1, palette, [3, 7, 0, 1])), 'BAD_FORMAT', 'cut short');
    await refusal(readMap(bmp(0, 4, [], [1, 2, 3, 4])), 'UNSUPPORTED', 'compression 4');
  });
});

it.each([
  ['┌─┬─┐\n│S│F│\n└───┘', '"┌─┬┐│└┘"'],
  ['S.x..\n..x..\n....F\n.....\n.....', '"x"'],
  [`${'T'.padEnd(20, '.')}\n`.repeat(30), '"T"'],
])('a text map without walls names all the likely ones: %j', async (text, walls) =>
  expect((await readMap(text)).notes.join()).toContain(walls),
);

it("NumPy's comment is no row, even with as many words as a row has cells", async () =>
  expect(await sketchOf('# small maze\n0 1 0\n0 0 1\n')).toBe('.#./..#'));

it('a first row of walls is no comment', async () => expect(await sketchOf('#;inf\n0;1')).toBe('##/.#'));

it('rows of spaced digits are not taken for a size', async () =>
  expect(await sketchOf('1 0 0\n1 1 0\nS 0 S', { format: 'text' })).toBe('#..../#.#../.....'));

describe('matrices', () => {
  const square = '0 3 4\n3 0 5\n4 5 0\n';

  it.each([
    [`3\n${square}`, undefined],
    [`# km\n${square}`, undefined],
    [`# by road\n# A B C\n${square}`, ['A', 'B', 'C']],
    [`# A,B,C\n${square.replaceAll(' ', ',')}`, ['A', 'B', 'C']],
    ['0 nan nan\n3 0 nan\n4 5 0', undefined],
    ['"","A","B","C"\n"A",NA,3,4\n"B",NA,NA,5\n"C",NA,NA,NA', ['A', 'B', 'C']],
  ])('read %j', async (text, names) => {
    const matrix = await readMatrix(text);
    expect([matrix.costs, matrix.names]).toEqual([numbers('0 3 4/3 0 5/4 5 0'), names]);
  });

  it('mirror a half that has gaps', async () => {
    const { costs, notes } = await readMatrix('0,,\n3,0,\n,5,0');
    expect(costs).toEqual(numbers('0 3 Infinity/3 0 5/Infinity 5 0'));
    expect(notes.join()).toContain('both ways');
  });

  it('refuse a stray NA', () => refusal(readMatrix('0,NA,4\n3,0,5\n4,5,0'), 'BAD_MATRIX', '"NA"'));
});

it.each(['# x y yaw\n5 2 1\n3 4 0', '"x" "y"\n"1" 5 2\n"2" 3 4', 'name\tx\ty\n1\ta\t5\t2\n2\tb\t3\t4'])(
  'the headings of a stop list meet their columns in %j',
  async (text) =>
    expect((await readStops(text)).map(({ cell }) => cell)).toEqual([
      { x: 5, y: 2 },
      { x: 3, y: 4 },
    ]),
);
