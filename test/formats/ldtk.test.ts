import { cellToPixel, pixelToCell, readMap } from 'gridroute/formats';
import { describe, expect, it } from 'vitest';
import { intGrid } from '../../bench/samples/maps.js';
import { refusal, sketch, sketchOf } from './support.js';

const level = (identifier, ...layerInstances) => ({ identifier, layerInstances });
const ground = intGrid('Ground', [[0, 1, 2, 3]], { layerDefUid: 7 });
const PROJECT = JSON.stringify({
  jsonVersion: '1.5.3',
  defs: { layers: [{ uid: 7, intGridValues: [{ value: 2, identifier: 'water' }] }] },
  levels: [],
  worlds: [
    { identifier: 'Day', levels: [level('Yard', intGrid('Top', [[1, 0, 0, 0]]), ground, intGrid('Fine', [[0]]))] },
    { identifier: 'Night', levels: [level('Yard', ground), { identifier: 'Far', externalRelPath: 'far.ldtkl' }] },
  ],
});

describe('LDtk', () => {
  it.each([
    [{}, '.###'],
    [{ costs: { 2: 5 } }, '.#(5)#'],
    [{ costs: { water: 5, 0: 2 } }, '(2)#(5)#'],
    [{ walls: 'water,3' }, '..##'],
    [{ walls: '0' }, '#...'],
    [{ level: 0, layer: ['Top', 'Ground'], costs: { 3: 4 } }, '###(4)'],
  ])('follows %j', async (options, expected) => {
    expect(await sketchOf(PROJECT, { level: 'Night/Yard', ...options })).toBe(expected);
  });

  it('names the nearest value to one that no cell holds', async () => {
    const { notes } = await readMap(PROJECT, { level: 1, walls: 'water,1,7' });
    expect(notes).toEqual([expect.stringMatching(/holds 7,.*the nearest is 3/)]);
  });

  it('lists the levels and the layers that could be meant', async () => {
    expect(await refusal(readMap(PROJECT), 'AMBIGUOUS')).toMatchObject({
      option: 'level',
      choices: ['Day/Yard', 'Night/Yard', 'Night/Far'],
    });
    await refusal(readMap(PROJECT, { level: 'Yard' }), 'AMBIGUOUS', '2 levels');
    await refusal(readMap(PROJECT, { level: '0' }), 'AMBIGUOUS', '"Top", "Ground", "Fine"');
    await refusal(readMap(PROJECT, { level: 1, walls: 'lava' }), 'BAD_ARGUMENT', '"water"');
    await refusal(readMap(PROJECT, { level: 0, layer: ['Top', 'Fine'] }), 'CONFLICTING_OPTIONS', 'differ in size');
    await refusal(readMap(PROJECT, { level: 'Far', readFile: () => undefined }), 'FILE_ERROR', 'far.ldtkl');
  });

  it('reads a level file alone, old or new', async () => {
    const old = {
      ...ground,
      intGridCsv: undefined,
      intGrid: [
        { coordId: 1, v: 0 },
        { coordId: 3, v: 1 },
      ],
    };
    expect(await sketchOf(JSON.stringify(level('A', old)), { costs: { 2: 5 } })).toBe('.#.(5)');
    await refusal(readMap(JSON.stringify(level('A', { ...ground, __cWid: 5 }))), 'BAD_FORMAT', 'has 4 values');
    await refusal(readMap(JSON.stringify(level('A'))), 'EMPTY_MAP', 'no IntGrid layer');
  });

  it('places entities on the chosen grid, whatever their own', async () => {
    const entities = (__gridSize, entity, more) => ({
      __type: 'Entities',
      __gridSize,
      entityInstances: [entity],
      ...more,
    });
    const file = level(
      'A',
      entities(16, { __identifier: 'Key', __grid: [1, 0], px: [24, 16] }),
      entities(8, { __identifier: 'Key', __grid: [5, 1], px: [44, 16], __pivot: [0.5, 1] }),
      entities(16, { __identifier: 'Key', __grid: [0, 0], px: [0, 0] }, { __pxTotalOffsetX: 48 }),
      ground,
    );
    expect((await readMap(JSON.stringify(file))).grid.markers('Key')).toEqual([1, 2, 3].map((x) => ({ x, y: 0 })));
  });

  it('moves offset layers onto the grid, and gives pixels', async () => {
    const at = (name, cells, x) => intGrid(name, [cells], { __pxTotalOffsetX: x, __pxTotalOffsetY: 4 });
    const file = JSON.stringify(level('A', at('Moved', [1, 0, 0, 1], 34), at('Plain', [1, 0, 0, 0], 2)));
    const map = await readMap(file, { layer: ['Moved', 'Plain'] });
    expect([sketch(map.grid), map.notes.join()]).toEqual(['#.#.', expect.stringMatching(/"Plain".*"Moved"/)]);
    expect(cellToPixel(map, { x: 1, y: 0 })).toEqual({ x: 26, y: 12 });
    expect([17.9, 18].map((x) => pixelToCell(map, { x, y: 4 }).x)).toEqual([0, 1]);
  });
});
