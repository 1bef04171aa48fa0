import { deflateSync, inflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readFragment, writeFragment } from '../../playground/link/fragment.js';
import { PRESETS } from '../../playground/presets/index.js';
import { withFleet, withMap } from '../../playground/scene/scene.js';
import { createTerrain } from '../../playground/scene/terrain.js';
import { AT_THE_LIMITS, EVERY_FIELD, EVERY_FIELD_2, GAP } from './stored-links.js';

const at = (x, y) => ({ x, y });
const pack = (json, version = 1) => `v${version}.${deflateSync(json).toString('base64url')}`;
const unpack = (fragment) => JSON.parse(inflateSync(Buffer.from(fragment.slice(3), 'base64url')).toString());
const terrainOf = (...rows) => ({
  width: rows[0].length,
  height: rows.length,
  rows: rows.map((row) => Float64Array.from(row)),
});

/** What a scene of version 1 gets for the settings that came later. */
const LATER_SETTINGS = {
  sight: { radius: 0 },
  index: { prepared: false },
  crowd: { count: 200, to: 'random', rate: 6 },
  fleet: {
    ...{ list: null, pickers: 3, capacity: 0, objective: 'finish', faces: false, timed: false, dues: true },
    ...{ cellSize: 1, speed: 1.2, stopSeconds: 15, shiftStart: 28_800, shiftEnd: 57_600 },
  },
};

/** A link with the value at a dotted path replaced. */
function altered(path, value, link = EVERY_FIELD) {
  const data = unpack(link);
  const keys = path.split('.');
  const last = keys.pop();
  keys.reduce((object, key) => object[key], data)[last] = value;
  return pack(JSON.stringify(data), Number(link[1]));
}

describe('stored links of version 1', () => {
  test('a plain scene', async () => {
    expect(await readFragment(GAP)).toEqual({
      title: 'Gap',
      mode: 'path',
      map: {
        terrain: terrainOf([1, Infinity, 1], [1, 1, 1]),
        rules: { moves: 4, cornerCutting: 'never', diagonalCost: Math.SQRT2, unitSize: 1, clearance: 0 },
        portals: [],
        blockedEdges: [],
        markers: [],
      },
      start: at(0, 0),
      goal: at(2, 0),
      stops: [],
      groups: [],
      path: { closest: false, smooth: false, turnCost: 0, prefer: 'any' },
      tour: { end: 'start', adjacent: false },
      group: { end: 'goal' },
      block: { count: 1, candidates: null },
      ...LATER_SETTINGS,
    });
  });

  test('a scene that uses every field', async () => {
    expect(await readFragment(EVERY_FIELD)).toEqual({
      title: 'Lager «Süd» <b> 🗺',
      mode: 'block',
      map: {
        terrain: terrainOf([1, 1, Infinity, 0.1], [0.1, 1e290, Infinity, 1], [1, 1, 1, 1]),
        rules: { moves: 8, cornerCutting: 'one-wall', diagonalCost: 1.5, unitSize: 1, clearance: 0.25 },
        portals: [{ from: at(0, 0), to: at(3, 2), cost: 2.5 }],
        blockedEdges: [{ from: at(0, 2), to: at(1, 2) }],
        markers: [{ name: 'dock', cells: [at(1, 0), at(2, 2)] }],
        frame: { resolution: 0.05, origin: [-10, 2.5, 0.1] },
      },
      start: at(0, 1),
      goal: at(3, 1),
      stops: [at(2, 0), at(1, 2), at(1, 2)],
      groups: [
        { name: 'A', cells: [at(0, 2)] },
        { name: 'B', cells: [at(1, 2)] },
        ...[...'CDEFGH'].map((name) => ({ name, cells: [] })),
      ],
      path: { closest: true, smooth: true, turnCost: 1000, prefer: 'straight-line' },
      tour: { end: 'anywhere', adjacent: true },
      group: { end: 'start' },
      block: { count: 100, candidates: [at(1, 0)] },
      ...LATER_SETTINGS,
    });
  });

  test('a scene with the longest side and the most stops', async () => {
    const { map, stops, mode, path } = await readFragment(AT_THE_LIMITS);
    expect([map.terrain.width, map.terrain.rows[1][16383], stops.length]).toEqual([16384, 3, 5000]);
    expect([mode, path.prefer, map.rules.cornerCutting, map.rules.unitSize]).toEqual([
      'tour',
      'fewest-turns',
      'always',
      2,
    ]);
  });

  test('are written as they were read', async () => {
    for (const link of [GAP, EVERY_FIELD, AT_THE_LIMITS]) {
      expect(unpack(await writeFragment(await readFragment(link)))).toEqual(unpack(link));
    }
  });

  test('open when a mail program has escaped a character', async () => {
    const escaped = `v1.%${GAP.charCodeAt(3).toString(16)}${GAP.slice(4)}`;
    expect(await readFragment(escaped)).toEqual(await readFragment(GAP));
  });
});

describe('stored links of version 2', () => {
  test('a scene that uses every field', async () => {
    const older = await readFragment(EVERY_FIELD);
    const rules = { moves: 4, cornerCutting: 'never', diagonalCost: Math.SQRT2, unitSize: 1, clearance: 0 };
    const line = { line: 2, label: 'dock', cells: [at(1, 0), at(2, 2)], load: 1.5 };
    expect(await readFragment(EVERY_FIELD_2)).toEqual({
      ...older,
      mode: 'fleet',
      map: {
        ...older.map,
        rules: { ...rules, hex: 'even-r', wrap: 'x' },
        edgeCosts: [
          { from: at(0, 1), to: at(3, 1), cost: 0.5 },
          { from: at(1, 2), to: at(2, 2), cost: Infinity },
        ],
      },
      sight: { radius: 100 },
      index: { prepared: true },
      crowd: { count: 2000, to: 'goal', rate: 30 },
      fleet: {
        list: {
          name: 'Aufträge.csv',
          orders: [
            { id: '<A>', lines: [{ ...line, values: ['<A>', 'dock', '1,5', '23:00'] }], load: 1.5, due: 82_800 },
            { id: 'B', lines: [{ line: 3, cells: [at(3, 2)], values: ['B', '3,2', '', ''] }] },
          ],
          headings: ['Order', 'Bin', 'Weight', 'Due'],
          columns: { order: 0, place: 1, load: 2, due: 3 },
        },
        ...{ pickers: 100, capacity: 2.5, objective: 'cost', faces: true, timed: true, dues: false },
        ...{ cellSize: 1.2, speed: 1.1, stopSeconds: 0, shiftStart: 79_200, shiftEnd: 21_600 },
      },
    });
  });

  test('are written as they were read', async () => {
    expect(unpack(await writeFragment(await readFragment(EVERY_FIELD_2)))).toEqual(unpack(EVERY_FIELD_2));
  });

  test('are made of each scene that version 1 cannot hold', async () => {
    const plain = await readFragment(GAP);
    const scenes = [
      { ...plain, mode: 'crowd' as const },
      { ...plain, sight: { radius: 1 } },
      { ...plain, index: { prepared: true } },
      withFleet(plain, { pickers: 4 }),
      withMap(plain, { rules: { ...plain.map.rules, wrap: 'x' } }),
      withMap(plain, { edgeCosts: [{ from: at(0, 0), to: at(0, 1), cost: 2 }] }),
    ];
    for (const scene of scenes) {
      const link = await writeFragment(scene);
      expect([link.slice(0, 3), await readFragment(link)]).toEqual(['v2.', scene]);
    }
  });

  test.each([
    ['crowd', undefined, 'scene.crowd must be an object'],
    ['crowd.count', 2001, 'scene.crowd.count must be'],
    ['fleet.speed', 0, 'scene.fleet.speed must be'],
    ['fleet.list.orders.0.lines.0.cells', [], 'orders[0].lines[0].cells must be a list of at least one'],
    ['map.edgeCosts.0.to', at(2, 1), 'between neighbours'],
    ['map.rules.wrap', 'y', 'even'],
  ])('are refused with %s set to %j', async (path, value, message) => {
    await expect(readFragment(altered(path, value, EVERY_FIELD_2))).rejects.toThrow(message);
  });
});

test.each(PRESETS)('$title survives a link', async ({ create }) => {
  const scene = create();
  const fragment = await writeFragment(scene);
  const opened = await readFragment(fragment);
  const comparable = ({ map, ...rest }) => ({ ...rest, ...map, terrain: map.terrain.rows.join('\n') });
  expect(fragment).toMatch(/^v[12]\.[\w-]+$/);
  expect(comparable(opened)).toEqual(comparable(scene));
});

describe('a bad link is refused', () => {
  test.each([
    ['section-2', 'BAD_FORMAT', /holds no scene/],
    [`v3${GAP.slice(2)}`, 'UNSUPPORTED', /version 3/],
    ['v1.', 'BAD_FORMAT', /damaged/],
    ['v1.%%%', 'BAD_FORMAT', /damaged/],
    [pack('{"title":'), 'BAD_FORMAT', /damaged/],
    [pack('[]'), 'BAD_FORMAT', /scene must be an object/],
  ])('%#: $1', async (link, code, message) => {
    await expect(readFragment(link)).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
  });

  test('wherever it is cut or changed', async () => {
    for (let i = 4; i < GAP.length - 2; i += 7) {
      const changed = GAP.slice(0, i) + (GAP[i] === 'A' ? 'B' : 'A') + GAP.slice(i + 1);
      for (const link of [GAP.slice(0, i), changed])
        await expect(readFragment(link)).rejects.toMatchObject({ code: 'BAD_FORMAT' });
    }
  });

  test.each([
    ['mode', 'race', 'scene.mode must be'],
    ['title', undefined, 'scene.title must be'],
    ['colour', 'red', 'unknown field "colour"'],
    ['start.x', 4, 'scene.start.x must be a number from 0 to 3'],
    ['stops.1.y', 0.5, 'scene.stops[1].y must be a whole number'],
    ['block.count', 101, 'scene.block.count must be'],
    ['path.smooth', 1, 'scene.path.smooth must be'],
    ['map.costs', [1, 11], 'runs of 4×3 cells in all, not 11'],
    ['map.costs', [-1, 12], 'scene.map.costs[0] must be'],
    ['map.costs', [1], 'a list of pairs'],
    ['map.portals.0.to', at(0, 0), 'two different cells'],
    ['map.blockedEdges.0.to', at(3, 2), 'between neighbours'],
    ['map.rules.unitSize', 2, 'not both'],
    ['map.markers.0.name', '', 'scene.map.markers[0].name must be'],
    ['map.frame.origin', [0, 0], 'three numbers'],
  ])('with %s set to %j', async (path, value, message) => {
    await expect(readFragment(altered(path, value))).rejects.toThrow(message);
  });

  test('past a limit', async () => {
    const { map } = unpack(EVERY_FIELD);
    const vast = altered('map', {
      ...map,
      width: 16384,
      height: 16384,
      costs: Array(16)
        .fill([1, 2 ** 24])
        .flat(),
    });
    const bomb = pack(Buffer.alloc(40 * 2 ** 20, ' '));
    for (const link of [vast, bomb, `v1.${'A'.repeat(2_000_000)}`]) {
      await expect(readFragment(link)).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
    }
  });
});

test('no link is made that could not be opened', async () => {
  const terrain = createTerrain(1000, 900, (x, y) => Math.sqrt(2 + x + 1000 * y));
  await expect(writeFragment(withMap(await readFragment(GAP), { terrain }))).rejects.toMatchObject({
    code: 'LIMIT_EXCEEDED',
  });
});
