import { readMap, readMatrix, readQueries } from 'gridroute/formats';
import { describe, expect, it } from 'vitest';
import { numbers, refusal, sketch, sketchOf } from './support.js';

const read = async (text, options) => {
  const { grid, notes } = await readMap(text, options);
  return [sketch(grid), notes.join(' ')];
};

describe('text maps', () => {
  it.each(['2', '2 3', '3x2', '3\n2', '2,3\n10\n900'])('may have %j above them', async (size) => {
    for (const rows of ['.#.\n..#', '010\n001'].slice(0, size.endsWith('900') ? 1 : 2))
      expect(await read(`${size}\n${rows}`)).toEqual(['.#./..#', expect.stringContaining('size')]);
  });

  it('keep a first row of digits, and a table may have a size too', async () => {
    expect(await sketchOf('02\n11\n11', { digits: true })).toBe('#(2)/../..');
    expect(await sketchOf('2 3\n0 1 0\n0 0 1')).toBe('.#./..#');
  });

  it('are padded only where rows end at a wall', async () => {
    const note = expect.stringContaining('Padded');
    expect(await read('; 1\n ###\n##@####\n#.#')).toEqual(['.######/##.####/#.#####', note]);
    expect(await read('%%\n%.%%', { walls: '%' })).toEqual(['####/#.##', note]);
    expect(await read('##\n#.##\nTitle: One\nAuthor: Me')).toEqual(['####/#.##', expect.stringContaining('line 3')]);
    await refusal(readMap('%%\n%.%%'), 'RAGGED_ROWS', '`walls`');
    await refusal(readMap('####\n#.\n####'), 'RAGGED_ROWS');
    await refusal(readMap('###\n###\n\n####\n####'), 'RAGGED_ROWS');
  });

  it.each([
    ['%%%%\n%S %', '"%"'],
    ['████\n█..█', '"█"'],
    ['+--+\n|S |\n+--+', '"+-|"'],
    ['%%%%\n%SX%', '"%"'],
    ['⬛⬛⬛\n⬛⬜⬜', '"⬛"'],
    ['WWWW\nWS.W', '"W"'],
  ])('name the likely walls of %j', async (text, walls) => {
    expect((await read(text))[1]).toContain(`${walls}, give that as \`walls\``);
    expect((await read(text, { walls: '' }))[1]).toBe('');
  });

  it('name a character that matches nothing', async () => {
    expect((await read('S.W', { walls: 'w' }))[1]).toContain('the nearest is "W"');
  });
});

describe('arrays in source code', () => {
  it.each([
    'const level = [\n  [0, 1, 0], // top\n  [0, 0, 1],\n];\nrun(level);',
    '// The cellar\nexport const map: number[][] = [[0,1,0],[0,0,1]] as const;',
    "export default ['.#.', '..#'];",
    'import numpy as np\n\ngrid = np.array([[0, 1, 0],  # [top\n  [0, 0, 1]], dtype=int)',
    'MAZE = ((False, True, False), (False, False, True))',
    'rows = [\n  ".#.",\n  "..#",\n]',
    'const solid = [0, 1, 0,\n  0, 0, 1]',
    '[0, 1, 0,\n 0, 0, 1]',
    '[[0, 1, 0],\n [0, 0, 1],]',
    '[[0 1 0]\n [0 0 1]]',
    'DIRS = [(0, 1), (1, 0)]\nstart = [0, 0]\nmaze = [[0, 1, 0], [0, 0, 1]]\nend = (1, 1)',
    "const level = {\n  name: 'a',\n  grid: [[0,1,0],[0,0,1]],\n};",
    '# old = [[1, 1, 1], [1, 1, 1], [1, 1, 1]]\nnew = [[0, 1, 0], [0, 0, 1]]',
    'size = (2, 3)\n.#.\n..#',
    'let  map   =\n[\n[0,1,0],\n[0,0,1]\n]',
    '/** The cellar */\n[[0,1,0],[0,0,1],]',
    'maze = """\n.#.\n..#\n"""',
  ])('read %j', async (text) => expect(await sketchOf(text)).toBe('.#./..#'));

  it('are found after many lists that never start, and refused with an open string', async () => {
    const map = 'a = [[0, 1, 0], [0, 0, 1]]\n';
    expect(await sketchOf(map + `b=[#${'/'.repeat(50)}`.repeat(20000))).toBe('.#./..#');
    await refusal(readMap(`${map}b=[["${'\\"'.repeat(200000)}`), 'BAD_FORMAT');
  });

  it('are never run', () => refusal(readMap('const a = [[0, process.exit()]]'), 'BAD_FORMAT', 'plain values'));

  it.each([
    '[[0,1.234],[null,0]]',
    'd = [[0, 1.234], [float("inf"), 0]]',
    '{"names":["a","b"],"costs":[[0,1.234],[null,0]]}',
    '{"names": ["a", "b"], "costs": [[Infinity, 1.234], [Infinity, Infinity]]}',
  ])('may be a matrix: %s', async (text) => {
    const { costs, names } = await readMatrix(text);
    expect([costs, names]).toEqual([numbers('0 1.234/Infinity 0'), text[0] === '{' ? ['a', 'b'] : undefined]);
  });
});

/** A BMP of 3×2 pixels, whose rows are given as they are stored. */
function bmp(depth, height, palette, rows) {
  const header = Buffer.alloc(54, 0);
  header.write('BM');
  for (const [at, value] of [
    [10, 54 + palette.length],
    [14, 40],
    [18, 3],
    [22, height],
    [28, depth],
    [46, palette.length / 4],
  ])
    header.writeInt32LE(value, at);
  const padded = rows.map((row) => Buffer.concat([Buffer.from(row)], Math.ceil(row.length / 4) * 4));
  return Buffer.concat([header, Buffer.from(palette), ...padded]);
}

describe('BMP and PBM', () => {
  const pixels = (row, extra = []) => [...row].flatMap((c) => [...Array(3).fill(c === '#' ? 0 : 255), ...extra]);
  const whiteThenBlack = [255, 255, 255, 0, 0, 0, 0, 0];

  it.each([
    ['24 bits', bmp(24, 2, [], [pixels('..#'), pixels('.#.')])],
    ['top down', bmp(24, -2, [], [pixels('.#.'), pixels('..#')])],
    ['32 bits without alpha', bmp(32, 2, [], [pixels('..#', [0]), pixels('.#.', [0])])],
    [
      'a palette',
      bmp(8, 2, whiteThenBlack, [
        [0, 0, 1],
        [0, 1, 0],
      ]),
    ],
    ['1 bit', bmp(1, 2, whiteThenBlack, [[0b00100000], [0b01000000]])],
    ['P1', 'P1\n# a\n3 2\n010\n0 0 1'],
    ['P4', Buffer.from('P4\n3 2\n\x40\x20', 'latin1')],
  ])('read %s', async (_, data) => expect(await sketchOf(data)).toBe('.#./..#'));

  it('refuse what is cut short', async () => {
    await refusal(readMap(bmp(24, 2000, [], [pixels('...')])), 'BAD_FORMAT', 'cut short');
    await refusal(readMap('P1\n3 2\n0 1 0 0'), 'BAD_FORMAT');
  });
});

it.each(['', '\ufeff\r\n'])('an empty file is called empty, whatever the options: %j', (text) =>
  refusal(readMap(text, { name: 'a.tmx', layer: 'Walls' }), 'EMPTY_MAP', 'a.tmx: the map is empty'),
);

it('a JSON query keeps a long id, and notes its extra keys once', async () => {
  const entries = [];
  const line = '{"id":1234567890123456781,"from":"D","to":[1,1],"customer":"7"}\n';
  for await (const batch of readQueries(line + line)) entries.push(...batch);
  expect(entries.map(({ id, notes }) => [id, notes?.length])).toEqual([
    ['1234567890123456781', 1],
    ['1234567890123456781', undefined],
  ]);
});

it('a ROS map warns where unexplored grey is open ground', async () => {
  const notesWith = async (free) => {
    const yaml = `image: a.pgm\nresolution: 1\norigin: [0, 0, 0]\noccupied_thresh: 0.65\nfree_thresh: ${free}`;
    return read(yaml, { unknown: 'wall', readFile: () => 'P2 2 1 255 205 254' });
  };
  expect(await notesWith(0.25)).toEqual(['..', expect.stringContaining('free_thresh: 0.196')]);
  expect(await notesWith(0.196)).toEqual(['#.', '']);
});
