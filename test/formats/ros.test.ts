import { createGrid } from 'gridroute';
import { cellToMetres, metresToCell, readMap } from 'gridroute/formats';
import { describe, expect, it } from 'vitest';
import { asciiPgm, png } from '../../bench/samples/images.js';
import { rosYaml } from '../../bench/samples/maps.js';
import { forSeeds } from '../support/random.js';
import { costsOf, numbers, refusal, sketch } from './support.js';

const read = (greys, fields, options) =>
  readMap(rosYaml('a.pgm', fields), { readFile: () => asciiPgm([greys]), ...options });

describe('ROS maps', () => {
  // Occupancies of 1, 0.8, 0.6, 0.2 and 0.
  const GREYS = [0, 51, 102, 204, 255];
  const THRESHOLDS = { occupied_thresh: 0.8, free_thresh: 0.2 };

  it.each([
    [{}, {}, '####.'],
    [{}, { unknown: 'open' }, '#....'],
    [{}, { unknown: 7 }, '#(7)(7)(7).'],
    [{}, { unknown: 7, inclusive: true }, '##(7)..'],
    [{ negate: 1 }, { unknown: 7 }, '.(7)(7)(7)#'],
    [{ negate: true }, { unknown: 7, inclusive: true }, '..(7)##'],
  ])('with %j follow %j', async (fields, options, expected) => {
    expect(sketch((await read(GREYS, { ...THRESHOLDS, ...fields }, options)).grid)).toBe(expected);
  });

  it('rise from 1 to 100 in scale mode', async () => {
    const { grid } = await read(GREYS, { ...THRESHOLDS, mode: 'scale' });
    expect(costsOf(grid)).toEqual([[Infinity, 100, expect.closeTo(67, 9), 1, 1]]);
  });

  it('take a pixel for the occupancy in raw mode', async () => {
    expect(sketch((await read([0, 1, 99, 100, 101, 255], { mode: 'raw' }, { unknown: 7 })).grid)).toBe(
      '.(2)(100)#(7)(7)',
    );
  });

  it('do not round, and say what they assume', async () => {
    expect((await read([205], {})).notes).toEqual([expect.stringContaining('unknown cells (1)')]);
    expect(sketch((await read([205], { free_thresh: 0.25 })).grid)).toBe('.');
    const { notes } = await readMap('image: a\nresolution: 0,05\norigin: [0, 0, -nan]', {
      readFile: () => asciiPgm([[0]]),
    });
    expect(notes).toEqual([expect.stringContaining('occupied_thresh'), expect.stringContaining('free_thresh')]);
  });

  it('average colours, and take transparent pixels for unknown', async () => {
    const pixels = [numbers('0 255 0 255/205 205 205 255/255 255 255 255/255 255 255 254')];
    const { grid } = await readMap(rosYaml('a.png'), {
      unknown: 7,
      readFile: () => png({ pixels, colourType: 6, depth: 8 }),
    });
    expect(sketch(grid)).toBe('#(7).(7)');
  });

  it.each([
    [{ resolution: 0 }, 'resolution'],
    [{ origin: '[1, 2]' }, 'origin'],
    [{ origin: '[1, 2, .inf]' }, 'origin'],
    [{ mode: 'fancy' }, 'mode'],
    [{ negate: 2 }, 'negate'],
    [{ occupied_thresh: 65 }, 'from 0 to 1'],
    [{ free_thresh: 0.9 }, 'is above'],
    [{ negate: '"0' }, 'not valid YAML'],
  ])('refuse %j', (fields, part) => refusal(read([0], fields), 'BAD_FORMAT', part));

  it('need their image', async () => {
    await refusal(readMap(rosYaml('a.pgm')), 'FILE_ERROR', '"a.pgm"');
    await refusal(readMap(rosYaml('a.pgm'), { readFile: () => 'some words' }), 'BAD_FORMAT', 'a.pgm: this is neither');
  });
});

describe('metres', () => {
  const placed = (resolution, origin) => ({ grid: createGrid(4, 3), frame: { resolution, origin } });

  it('have y pointing up from the lower-left corner, and turn with the yaw', () => {
    expect(cellToMetres(placed(0.05, [-10, 2, 0]), { x: 0, y: 2 })).toEqual({ x: -9.975, y: 2.025 });
    expect(cellToMetres(placed(2, [1, 1, Math.PI / 2]), { x: 3, y: 0 })).toEqual({ x: -4, y: 8 });
    expect(metresToCell(placed(0.05, [0, 0, 0]), { x: 0.15, y: 0 })).toEqual({ x: 3, y: 2 });
  });

  it('lead back to their cell', () => {
    forSeeds(200, (roll) => {
      const map = placed(0.01 + roll.fraction(), [
        roll.between(-500, 500),
        roll.between(-500, 500),
        roll.fraction() * 7,
      ]);
      const cell = { x: roll.below(4), y: roll.below(3) };
      expect(metresToCell(map, cellToMetres(map, cell))).toEqual(cell);
    });
  });

  it('are refused off the map, or without a frame', () => {
    expect(() => metresToCell(placed(1, [0, 0, 0]), { x: 4, y: 0 })).toThrow('covers 4×3 m');
    expect(() => metresToCell(placed(1, [0, 0, 0]), { x: Number.NaN, y: 0 })).toThrow('two numbers');
    expect(() => cellToMetres({ grid: createGrid(1, 1) }, { x: 0, y: 0 })).toThrow('no resolution');
  });
});
