import { cellToPixel, gridFromTiled, readMap } from 'gridroute/formats';
import { describe, expect, it } from 'vitest';
import { base64Tiles, tmj, tmx } from '../../bench/samples/maps.js';
import { refusal, sketch, sketchOf } from './support.js';

const layer = (name, cells, more = '') => `<layer name="${name}" ${more}><data encoding="csv">${cells}</data></layer>`;
const objects = (body, name = 'Solid') => `<objectgroup name="${name}">${body}</objectgroup>`;
const properties = (values) =>
  `<properties>${Object.entries(values)
    .map(([name, value]) => `<property name="${name}" value="${value}"/>`)
    .join('')}</properties>`;
const tileset = (body, more = '') => `<tileset firstgid="1" tilewidth="16" tileheight="16" ${more}>${body}</tileset>`;

// Ids: 1 water, 2 bridge, 3 crate, 4 rope bridge.
const TILES = tileset(
  [{ solid: true }, { bridge: true }, { solid: true }, { bridge: true, cost: 3 }]
    .map((values, id) => `<tile id="${id}" ${id === 2 ? 'class="Crate"' : ''}>${properties(values)}</tile>`)
    .join(''),
);

describe("a Tiled object's marker", () => {
  const markers = async (name, body, files = {}) =>
    (await readMap(tmx(6, 6, body), { readFile: (path) => files[path] })).grid
      .markers(name)
      .map(({ x, y }) => `${x},${y}`);

  it("follows the alignment of its template's tileset, and keeps its own values", async () => {
    const files = {
      'sets/a.tsx': '<tileset objectalignment="center" tilewidth="48" tileheight="48"/>',
      'things/a.tx': '<template><tileset firstgid="5" source="../sets/a.tsx"/><object name="A" gid="5"/></template>',
      'b.tj': JSON.stringify({ object: { type: 'A', polygon: [{ x: 32, y: 0 }] } }),
    };
    const body = objects('<object template="things/a.tx" x="40" y="40"/><object template="b.tj" x="8" y="8"/>');
    expect(await markers('A', body, files)).toEqual(['2,0', '2,2']);
    expect(await markers('B', objects('<object template="things/a.tx" name="B" x="8" y="8"/>'), files)).toEqual([
      '0,0',
    ]);
  });

  it("moves by its tileset's offset, which stretches with it", async () => {
    const body = objects(
      '<object name="A" gid="1" x="16" y="32"/><object name="A" gid="1" x="4" y="36" width="32" height="32"/>',
    );
    expect(await markers('A', tileset('<tileoffset x="16" y="16"/>') + body)).toEqual(['2,2', '3,3']);
  });

  it("has its tile's size if it states none", async () => {
    const body = objects('<object name="A" gid="1" x="16" y="64"/>');
    expect(await markers('A', `<tileset firstgid="1" tilewidth="48" tileheight="48"/>${body}`)).toEqual(['2,2']);
    expect(await markers('A', tileset('<tile id="0"><image width="80" height="16"/></tile>') + body)).toEqual(['3,3']);
  });

  it('is the first point of a polygon or a polyline, turned with it', async () => {
    const body = `<object name="A" x="8" y="8"><polygon points="48,48 64,48 64,64"/></object>
      <object name="A" x="8" y="8" rotation="90"><polyline points="32,0 0,0"/></object>`;
    expect(await markers('A', objects(body))).toEqual(['0,2', '3,3']);
  });

  it("is named by its class, or its tile's, if it has no name", async () => {
    const body =
      '<object type="Crate" x="1"/><object class="Crate" x="17"/><object gid="3" x="32" y="16"/><object name="N" type="Crate"/>';
    expect(await markers('Crate', TILES + objects(body))).toEqual(['0,0', '1,0', '2,0']);
  });
});

describe('Tiled shapes', () => {
  it.each([
    ['x="16" y="0" width="32" height="16">', '.##./..../..../....'],
    ['x="14" y="-2" width="36" height="20">', '.##./..../..../....'],
    ['x="8" y="8" width="16" height="16">', '#.../..../..../....'],
    ['x="32" y="0" width="48" height="16" rotation="90">', '.#../.#../.#../....'],
    ['x="33" y="0" width="2" height="64">', '..#./..#./..#./..#.'],
    ['width="64" height="2">', '..../..../..../....'],
    ['x="17" y="17" width="3" height="3">', '..../.#../..../....'],
    ['width="64" height="64"><ellipse/>', '.##./####/####/.##.'],
    ['width="64" height="32"><capsule/>', '####/####/..../....'],
    ['><polygon points="0,0 60,0 0,60"/>', '###./##../#.../....'],
    ['x="8" y="8"><polyline points="0,0 32,0 32,32"/>', '###./..#./..#./....'],
    ['gid="1" x="16" y="48" width="32" height="32">', '..../.##./.##./....'],
    ['x="8" y="8"><point/>', '..../..../..../....'],
    ['width="64" height="64"><text>Hello</text>', '..../..../..../....'],
  ])('in `layer` are walls: %s', async (object, expected) => {
    expect(await sketchOf(tmx(4, 4, objects(`<object ${object}</object>`)), { layer: 'Solid' })).toBe(expected);
  });

  const yard = tmx(3, 1, objects('<object width="16" height="16"/>') + layer('Grass', '0,0,1'));

  it('are chosen after the tile layers, and offered', async () => {
    const sketches = [0, 1, ['solid', 'Grass']].map((choice) => sketchOf(yard, { layer: choice }));
    expect(await Promise.all(sketches)).toEqual(['..#', '#..', '#.#']);
    expect((await readMap(yard)).notes[0]).toContain('the shapes of "Solid"');
    await refusal(readMap(yard, { layer: 'Walls' }), 'BAD_ARGUMENT', '"Grass", "Solid"');
  });

  it('have the properties and the class of their tile, unless they have their own', async () => {
    const body = `<object gid="3" y="16"/><object gid="3" x="16" y="16">${properties({ solid: false })}</object>
      <object x="32" width="16" height="16">${properties({ solid: true })}</object>
      <object x="48" width="16" height="16">${properties({ cost: 7 })}</object><object template="a.tx" x="64" y="16"/>`;
    const files = {
      'a.tx': '<template><tileset firstgid="1" source="a.tsx"/><object gid="3"/></template>',
      'a.tsx': TILES,
    };
    const read = (options) =>
      sketchOf(tmx(5, 1, `<tileset firstgid="1" source="a.tsx"/>${objects(body)}`), {
        readFile: (path) => files[path],
        ...options,
      });
    expect(await read({ wallProperty: 'solid', costProperty: 'cost' })).toBe('#.#(7)#');
    expect([await read({ walls: 'Crate' }), await read({ walls: [3] })]).toEqual(['##..#', '##..#']);
  });

  it('are refused past the limit on their area', async () => {
    const zigzag = Array.from({ length: 400 }, (_, i) => `${i},${(i % 2) * 1e9}`).join(' ');
    const map = tmx(1, 1e6, objects(`<object><polygon points="${zigzag}"/></object>`));
    await refusal(readMap(map, { layer: 'Solid' }), 'LIMIT_EXCEEDED', 'shapes');
  });
});

describe('Tiled properties', () => {
  const river = tmx(
    5,
    1,
    TILES + layer('Water', '1,1,1,1,0') + layer('Bridges', '0,2,4,2,0') + layer('Things', '0,0,0,3,0'),
  );

  it('open the walls below a bridge, and not those on it', async () => {
    expect(await sketchOf(river, { wallProperty: 'solid' })).toBe('####.');
    expect(await sketchOf(river, { wallProperty: 'solid', openProperty: 'bridge', costProperty: 'cost' })).toBe(
      '#.(3)#.',
    );
    expect(await sketchOf(river, { layer: 'Water', openProperty: 'bridge' })).toBe('#....');
    await refusal(readMap(river, { layer: 0, openProperty: 'ford' }), 'BAD_ARGUMENT', '"bridge"');
  });

  it('include the members of classes, at any depth', async () => {
    const nested = (name, body) => `<properties><property name="${name}" type="class">${body}</property></properties>`;
    const tiles = [true, false].map(
      (solid, id) => `<tile id="${id}">${nested('body', nested('feet', properties({ solid })))}</tile>`,
    );
    const json = [true, false].map((solid, id) => ({
      id,
      properties: [{ name: 'body', type: 'class', value: { feet: { solid } } }],
    }));
    for (const map of [
      tmx(2, 1, tileset(tiles.join('')) + layer('A', '1,2')),
      tmj(2, 1, [{ type: 'tilelayer', data: [1, 2] }], { tilesets: [{ firstgid: 1, tiles: json }] }),
    ]) {
      expect(await sketchOf(map, { wallProperty: 'body.feet.solid' })).toBe('#.');
      await refusal(readMap(map, { wallProperty: 'solid' }), 'BAD_ARGUMENT', '"body.feet.solid"');
    }
  });
});

describe('Tiled layer offsets', () => {
  const map = tmx(
    4,
    1,
    `<group name="G" offsetx="16">${layer('Moved', '1,0,0,1', 'offsetx="16"')}</group>${layer('Plain', '1,0,0,0')}`,
  );

  it('move tiles onto the least offset layer, with a note', async () => {
    const { grid, notes } = await readMap(map, { walls: '1' });
    expect([sketch(grid), notes]).toEqual(['#.#.', [expect.stringContaining('"G/Moved"')]]);
  });

  it('move the grid and its pixels, if the layer is alone', async () => {
    const loaded = await readMap(map, { layer: 'Moved' });
    expect([sketch(loaded.grid), cellToPixel(loaded, { x: 0, y: 0 })]).toEqual(['#..#', { x: 40, y: 8 }]);
    expect(loaded.notes).toEqual([expect.stringContaining('(32, 0)')]);
  });
});

describe('gridFromTiled', () => {
  const mapOf = (data, more = {}) =>
    JSON.parse(tmj(2, 1, [{ type: 'tilelayer', data, ...more }], { tilesets: [{ firstgid: 1, source: 'a.tsj' }] }));
  const tilesets = { 'a.tsj': { tiles: [{ id: 0, properties: [{ name: 'solid', value: true }] }] } };

  it("reads a map, or Phaser's entry for it, and leaves it unchanged", () => {
    for (const map of [
      mapOf([1, 2]),
      { ...mapOf([]), layers: [{ type: 'tilelayer', data: Uint32Array.of(1, 2) }] },
      mapOf(base64Tiles([1, 2], ''), { encoding: 'base64' }),
    ]) {
      const before = structuredClone(map);
      for (const given of [map, { format: 1, data: map }]) {
        const { grid, format } = gridFromTiled(given, { wallProperty: 'solid', tilesets, moves: 8 });
        expect([sketch(grid), format, grid.rules.moves]).toEqual(['#.', 'tiled', 8]);
      }
      expect(map).toEqual(before);
    }
  });

  it('says what it cannot do, and what will', () => {
    const packed = mapOf(base64Tiles([1, 2], 'zlib'), { encoding: 'base64', compression: 'zlib' });
    expect(() => gridFromTiled(packed)).toThrow('zlib data needs `readMap`');
    expect(() => gridFromTiled(mapOf([1, 2]), { wallProperty: 'solid' })).toThrow('"a.tsj"; embed it');
    expect(() => gridFromTiled(mapOf([1, 2]), { level: 0 })).toThrow('level');
    expect(() => gridFromTiled(mapOf([1, 2]), { costs: { 1: -1 } })).toThrow('cost');
    for (const wrong of [undefined, '{}', {}]) expect(() => gridFromTiled(wrong)).toThrow("Tiled's parsed JSON");
  });
});
