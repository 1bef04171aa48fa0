import { readFileSync } from 'node:fs';
import { deflateSync, gzipSync } from 'node:zlib';
import { ChoiceError, readMap } from 'gridroute/formats';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { base64Tiles, tmj, tmx, zstdFrame } from '../../bench/samples/maps.js';
import { refusal, sketch, sketchOf } from './support.js';

const layer = (name, cells) => `<layer name="${name}"><data encoding="csv">${cells}</data></layer>`;
const tile = (id, name, value, type = '') =>
  `<tile id="${id}" type="${type}"><properties><property name="${name}" value="${value}"/></properties></tile>`;

// Ids: 1 grass, 2 mud, 3 rock, 10 road, 11 fence.
const FILES = {
  'sets/land.tsx': `<tileset>${tile(0, 'collides', false)}${tile(1, 'cost', 4, 'Mud')}${tile(2, 'collides', true)}</tileset>`,
  'built.json': JSON.stringify({ tileproperties: { 0: { cost: 0.5 }, 1: { collides: true } } }),
};
const readFile = (path) => FILES[path];
const FARM = tmx(
  5,
  1,
  `<tileset firstgid="1" source="sets\\land.tsx"/><tileset firstgid="10" source="built.json"/>
  ${layer('Ground', '1,2,2,3,1')}<group name="Built">${layer('Top', `0,0,10,10,${0xf0000000 + 11}`)}</group>`,
);

describe('Tiled walls and costs', () => {
  it.each([
    [{ layer: 'Top' }, '..###'],
    [{ layer: 'built/top' }, '..###'],
    [{ layer: 1 }, '..###'],
    [{ layer: ['Top', 'Ground'] }, '#####'],
    [{ walls: '3,11' }, '...##'],
    [{ walls: [3, 11], layer: 'Ground' }, '...#.'],
    [{ walls: 'Mud' }, '.##..'],
    [{ walls: '2-10', costs: { 2: 6 } }, '.(6)##.'],
    [{ walls: '' }, '.....'],
    [{ wallProperty: 'collides' }, '...##'],
    [{ wallProperty: 'collides', costProperty: 'cost' }, '.(4)(0.5)##'],
    [{ costProperty: 'cost' }, '.(4)(0.5)(0.5).'],
    [{ layer: 'Top', costProperty: 'cost' }, '.(4)(0.5)(0.5)#'],
  ])('follow %j', async (options, expected) => expect(await sketchOf(FARM, { readFile, ...options })).toBe(expected));

  it('say which tiles of the wall layer a cost has opened', async () => {
    const { notes } = await readMap(FARM, { readFile, layer: 'Top', costProperty: 'cost' });
    expect(notes).toEqual([expect.stringContaining('are no walls: 10.')]);
  });

  it('name the nearest id to one that no cell holds', async () => {
    const { notes } = await readMap(FARM, { readFile, walls: '0,3,5-8,9-12', costs: { 40: 2 } });
    expect(notes.map((note) => /holds "?([\d-]+).* is (\d+)/.exec(note).slice(1).join())).toEqual(['40,11', '5-8,3']);
  });

  it('can make walls of cells without tiles', async () => {
    expect(await sketchOf(tmx(3, 1, layer('Floor', '1,0,2')), { walls: '0' })).toBe('.#.');
  });

  it('list what could be meant', async () => {
    const error = await refusal(readMap(FARM, { readFile }), 'AMBIGUOUS', '"Ground", "Built/Top"');
    expect(error).toBeInstanceOf(ChoiceError);
    expect(error).toMatchObject({ option: 'layer', message: expect.stringContaining('"collides"') });
    await refusal(readMap(FARM, { readFile, layer: 'Walls' }), 'BAD_ARGUMENT', '"Ground", "Built/Top"');
    await refusal(readMap(FARM, { readFile, wallProperty: 'solid' }), 'BAD_ARGUMENT', '"collides", "cost"');
    await refusal(readMap(FARM, { readFile, walls: 'Rock' }), 'BAD_ARGUMENT', '"Mud"');
    await refusal(readMap(FARM, { readFile, costProperty: 'collides' }), 'BAD_COST', 'tile 1');
  });

  it('tell layers of one name apart', async () => {
    const map = tmx(2, 1, layer('A', '1,0') + layer('A', '0,1'));
    const { choices } = await refusal(readMap(map, { layer: 'A' }), 'AMBIGUOUS');
    expect(await Promise.all(choices.map((choice) => sketchOf(map, { layer: choice })))).toEqual(['#.', '.#']);
  });

  it('need a tileset only for its properties, and only a local one', async () => {
    expect((await readMap(FARM, { layer: 'Top' })).notes).toEqual([expect.stringContaining('built.json')]);
    await refusal(readMap(FARM, { wallProperty: 'collides' }), 'FILE_ERROR', 'land.tsx');
    await refusal(readMap(FARM, { layer: 'Top', readFile: () => '<tileset>' }), 'BAD_FORMAT', 'sets/land.tsx: line 1');
    const asked = [];
    for (const source of [
      'https://example.invalid/a.tsx',
      'file:///a.tsx',
      '//share.invalid/a.tsx',
      '\\\\share.invalid\\a.tsx',
    ]) {
      const map = tmx(1, 1, `<tileset firstgid="1" source="${source}"/>`);
      await refusal(readMap(map, { readFile: (path) => asked.push(path) }), 'FILE_ERROR', 'not a local file');
    }
    expect(asked).toEqual([]);
  });
});

describe('Tiled layers', () => {
  it('are empty where a cell holds only flags', async () => {
    expect(await sketchOf(tmj(3, 1, [{ type: 'tilelayer', data: [0x10000000, -0x7fffffff, 0] }]))).toBe('.#.');
  });

  it('span the chunks of every layer on an infinite map', async () => {
    const chunk = (x, y) =>
      `<chunk x="${x}" y="${y}" width="2" height="1"><tile gid="1"></tile><tile other="" /></chunk>`;
    const body = `<layer name="A"><data>${chunk(-2, -1)}</data></layer><layer name="B"><data>${chunk(1, 0)}</data></layer>
      <layer name="C"><data encoding="csv"/></layer><objectgroup><object name="O" x="-1" y="0"/></objectgroup>`;
    const { grid, notes } = await readMap(tmx(9, 9, body, 'infinite="1"'), { layer: 'B' });
    expect([sketch(grid), grid.markers('O'), notes]).toEqual([
      '...../...#.',
      [{ x: 1, y: 1 }],
      [expect.stringContaining('(-2, -1)')],
    ]);
  });

  const readPacked = (side, compression, bytes) =>
    readMap(tmj(side, side, [{ type: 'tilelayer', encoding: 'base64', compression, data: bytes.toString('base64') }]));

  it('may fill Zstandard blocks to the last byte, with tables of their own or of the block before', async () => {
    // One tile as literals, then one match of 131,068 bytes from 4 bytes back.
    const block = (tile, ...tables) => {
      const content = Buffer.of(0x20, tile, 0, 0, 0, 1, ...tables, 0xf9, 0xff, 7);
      return { type: 2, size: content.length, content };
    };
    const { grid } = await readPacked(256, 'zstd', zstdFrame([block(1, 0x54, 4, 2, 52), block(0, 0xfc)]));
    expect(sketch(grid).replaceAll('/', '')).toBe('#'.repeat(32768) + '.'.repeat(32768));
  });

  it('may be packed at the highest Zstandard level, whose window is as large as the layer', async () => {
    const { grid } = await readMap(readFileSync(new URL('fixtures/zstd-level22.tmx', import.meta.url)));
    expect([grid.width, sketch(grid).split('#').length - 1]).toEqual([2100, 2100]);
  });

  it('tell damaged Zstandard data from too much of it, by the size that it states', async () => {
    const stating = (size, ...block) => Buffer.of(0x28, 0xb5, 0x2f, 0xfd, 0x20, size, ...block);
    expect(sketch((await readPacked(1, 'zstd', stating(4, 0x21, 0, 0, 1, 0, 0, 0))).grid)).toBe('#');
    const garbage = [0x1d, 0, 0, 255, 255, 255];
    await refusal(readPacked(1, 'zstd', stating(4, ...garbage)), 'BAD_FORMAT', 'damaged');
    await refusal(readPacked(1, 'zstd', stating(8, ...garbage)), 'LIMIT_EXCEEDED', 'more than the 4 bytes');
    await refusal(readPacked(1, 'zstd', stating(4, 0x21, 0, 0, 1)), 'BAD_FORMAT', 'whole');
  });

  it.each([
    ['zlib', deflateSync],
    ['gzip', gzipSync],
  ])('of over 32 MB are measured before %s data is kept', async (compression, pack) => {
    const packed = pack(Buffer.alloc(2900 * 2900 * 4), { level: 1 });
    await refusal(readPacked(2899, compression, packed), 'LIMIT_EXCEEDED', 'more than');
    await refusal(readPacked(2901, compression, packed), 'BAD_FORMAT', 'unpacks to 33640000 bytes');
    await refusal(readPacked(2900, compression, packed.subarray(0, 500)), 'BAD_FORMAT', 'damaged');
  });

  it("are measured without Node's inflater too", async () => {
    vi.stubGlobal('process', Object.create(process, { getBuiltinModule: { value: undefined } }));
    onTestFinished(() => void vi.unstubAllGlobals());
    const packed = deflateSync(Buffer.alloc(2900 * 2900 * 4), { level: 1 });
    await refusal(readPacked(2899, 'zlib', packed), 'LIMIT_EXCEEDED', 'more than');
  });

  it('refuse data that does not fit, or is damaged', async () => {
    const packed = (data, compression) =>
      readMap(tmj(2, 1, [{ type: 'tilelayer', name: 'A', encoding: 'base64', compression, data }]));
    for (const compression of ['', 'zlib', 'gzip', 'zstd'])
      await refusal(packed(base64Tiles([1], compression), compression), 'BAD_FORMAT', 'layer "A"');
    for (const [compression, back] of Object.entries({ zlib: 1, gzip: 5 })) {
      const bytes = Buffer.from(base64Tiles([1, 0], compression), 'base64');
      bytes[bytes.length - back] ^= 1;
      await refusal(packed(bytes.toString('base64'), compression), 'BAD_FORMAT', 'check sum');
    }
    for (const compression of ['zlib', 'gzip', 'zstd']) {
      await refusal(
        packed(base64Tiles([1, 0, 0, 0], compression), compression),
        'LIMIT_EXCEEDED',
        'more than the 8 bytes',
      );
    }
    await refusal(packed('!!', ''), 'BAD_FORMAT', 'base64');
    await refusal(packed('AAAA', 'lz4'), 'UNSUPPORTED', 'lz4');
    await refusal(readMap(tmx(2, 1, layer('A', '1,0,1'))), 'BAD_FORMAT', 'holds 3 tiles');
    await refusal(readMap(tmx(2, 1, layer('A', '1,x'))), 'BAD_FORMAT', 'tile 1');
    await refusal(readMap(tmx(2, 1, '<layer>')), 'BAD_FORMAT', 'line 4, column 1');
  });

  it('are refused in an orientation that Tiled does not have', () =>
    refusal(readMap(tmj(1, 1, [], { orientation: 'round' })), 'UNSUPPORTED', 'round'));
});

describe('Tiled objects', () => {
  const cellOf = async (object, more = {}, group = {}) => {
    const layers = [
      { type: 'group', ...group, layers: [{ type: 'objectgroup', objects: [{ name: 'O', ...object }] }] },
    ];
    return Object.values((await readMap(tmj(8, 8, layers, more))).grid.markers('O')[0]);
  };
  const box = { x: 32, y: 48, width: 16, height: 16 };

  it('mark the cell of their centre', async () => {
    expect(await cellOf({ x: 32, y: 47.9, point: true })).toEqual([2, 2]);
    expect(await cellOf(box)).toEqual([2, 3]);
    expect(await cellOf({ ...box, width: 48 })).toEqual([3, 3]);
    expect(await cellOf({ ...box, rotation: 90 })).toEqual([1, 3]);
    expect(await cellOf(box, {}, { offsetx: 16, offsety: -32 })).toEqual([3, 1]);
  });

  it('hang from the bottom left if they are tiles, unless their tileset says otherwise', async () => {
    expect(await cellOf({ ...box, gid: 0x80000001 })).toEqual([2, 2]);
    expect(await cellOf({ ...box, gid: 1 }, { tilesets: [{ firstgid: 1, objectalignment: 'topright' }] })).toEqual([
      1, 3,
    ]);
  });

  it('count in tile heights on an isometric map', async () => {
    const isometric = { orientation: 'isometric', tilewidth: 32 };
    expect(await cellOf(box, isometric)).toEqual([2, 3]);
    // A tree whose foot is the bottom corner of the diamond of (1, 2).
    expect(await cellOf({ x: 32, y: 48, width: 32, height: 80, gid: 1 }, isometric)).toEqual([1, 2]);
  });

  it('take names from templates, and are noted when outside or without theirs', async () => {
    const objects = '<object template="a.tx" x="0" y="32"/><object template="b.tx"/><object name="Far" x="99"/>';
    const template = '<template><object name="Chest" gid="4" width="16" height="16"/></template>';
    const map = tmx(2, 2, `${layer('A', '0,0,0,0')}<objectgroup>${objects}</objectgroup>`);
    const { grid, notes } = await readMap(map, {
      layer: 'A',
      readFile: async (path) => (path === 'a.tx' ? template : undefined),
    });
    expect(grid.markers('Chest')).toEqual([{ x: 0, y: 1 }]);
    expect(notes).toEqual([expect.stringContaining('"b.tx"'), expect.stringContaining('"Far"')]);
  });
});
