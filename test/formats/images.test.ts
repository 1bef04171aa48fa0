import { deflateSync } from 'node:zlib';
import { readMap } from 'gridroute/formats';
import { describe, expect, it } from 'vitest';
import { asciiPgm, binaryPgm, png, pngAround } from '../../bench/samples/images.js';
import { dice } from '../support/random.js';
import { costsOf, numbers, refusal, sketchOf } from './support.js';

/** The grey level of each pixel, from 0 to 255. */
const levelsOf = async (data) =>
  costsOf((await readMap(data, { brightness: true, threshold: 0 })).grid).map((row) => row.map((cost) => 256 - cost));

const KINDS = [
  ...[1, 2, 4, 8, 16].map((depth) => [0, depth]),
  ...[1, 2, 4, 8].map((depth) => [3, depth]),
  ...[2, 4, 6].flatMap((colourType) => [8, 16].map((depth) => [colourType, depth])),
];

describe('PNG', () => {
  it.each(KINDS)('of colour type %i and %i bits reads right, interlaced or not', async (colourType, depth) => {
    const top = 2 ** depth - 1;
    const roll = dice(colourType * 100 + depth);
    const channels = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 }[colourType];
    const palette = Array.from({ length: colourType === 3 ? top + 1 : 0 }, () =>
      [0, 0, 0, 0].map(() => roll.below(256)),
    );
    const chunks =
      colourType === 3
        ? { PLTE: palette.flatMap((colour) => colour.slice(0, 3)), tRNS: palette.map((colour) => colour[3]) }
        : {};
    const level = (samples) => {
      const shares =
        colourType === 3 ? palette[samples[0]].map((value) => value / 255) : samples.map((value) => value / top);
      const grey = shares.length > 2 ? 0.299 * shares[0] + 0.587 * shares[1] + 0.114 * shares[2] : shares[0];
      const alpha = shares.length % 2 ? 1 : shares.at(-1);
      return expect.closeTo(255 * (grey * alpha + 1 - alpha), 6);
    };
    for (const [width, height] of numbers('1 1/3 2/11 9')) {
      const pixel = () => Array.from({ length: channels }, () => roll.below(top + 1));
      const pixels = Array.from({ length: height }, () => Array.from({ length: width }, pixel));
      for (const interlaced of [false, true]) {
        expect(await levelsOf(png({ pixels, colourType, depth, interlaced, chunks }))).toEqual(
          pixels.map((row) => row.map(level)),
        );
      }
    }
  });

  it('honours a transparent colour, and never unpacks a colour profile', async () => {
    const chunks = { tRNS: [0, 0, 0, 0, 0, 9], iCCP: [65, 0, 0, 1, 2, 3] };
    expect(await sketchOf(png({ pixels: [numbers('0 0 9/0 0 8')], colourType: 2, depth: 8, chunks }))).toBe('.#');
  });

  it('forgives spare alpha values, a useless transparent colour and too small a zlib window', async () => {
    const chunks = { tRNS: [255, 0, 0, 0], PLTE: [0, 0, 0, 0, 0, 0] };
    expect(await sketchOf(png({ pixels: [[[0], [1]]], colourType: 3, depth: 1, chunks }))).toBe('#.');
    expect(await sketchOf(png({ pixels: [[[0]]], colourType: 0, depth: 8, chunks: { tRNS: [0] } }))).toBe('#');
    // The second row repeats the first, which lies farther back than the 256 bytes that the header states.
    const roll = dice(1);
    const row = [0, ...Array.from({ length: 400 }, () => roll.below(256))];
    const packed = deflateSync(Uint8Array.from([...row, ...row]));
    packed.set([0x08, 0x1d]);
    expect(await levelsOf(pngAround(400, 2, { colourType: 0, depth: 8 }, packed))).toEqual([
      row.slice(1),
      row.slice(1),
    ]);
  });

  it('is refused if a chunk that decides the pixels is damaged or unknown', async () => {
    const plan = { pixels: [[[0]]], colourType: 3, depth: 8, chunks: { PLTE: [0, 0, 0], tRNS: [255] } };
    for (const type of ['PLTE', 'tRNS']) {
      const bytes = png(plan);
      bytes[bytes.indexOf(type) + 4] ^= 255;
      await refusal(readMap(bytes), 'BAD_FORMAT', `its ${type} chunk`);
    }
    await refusal(readMap(png(plan).fill(0, 25, 26)), 'BAD_FORMAT', 'its IHDR chunk');
    await refusal(readMap(png({ ...plan, chunks: { ...plan.chunks, NEWS: [] } })), 'BAD_FORMAT', '"NEWS"');
  });

  it('is refused when damaged', async () => {
    const grey = { colourType: 0, depth: 8 };
    const good = pngAround(2, 1, grey, deflateSync(Buffer.of(0, 0, 255)));
    expect(await sketchOf(good)).toBe('#.');
    for (let length = 4; length < good.length; length++) await refusal(readMap(good.subarray(0, length)), 'BAD_FORMAT');
    await refusal(readMap(pngAround(2, 1, grey, deflateSync(Buffer.of(0, 0)))), 'BAD_FORMAT', 'unpacks to 2 bytes');
    await refusal(readMap(pngAround(2, 1, grey, deflateSync(Buffer.of(9, 0, 0)))), 'BAD_FORMAT', 'filter');
    await refusal(
      readMap(png({ pixels: [[[1]]], colourType: 3, depth: 8, chunks: { PLTE: [0, 0, 0] } })),
      'BAD_FORMAT',
      'palette',
    );
    await refusal(readMap(good.toString('latin1')), 'BAD_FORMAT', 'as bytes');
  });
});

describe('PGM', () => {
  it.each([1, 15, 255, 256, 65535])('scales a maximum of %i', async (white) => {
    for (const write of [asciiPgm, binaryPgm])
      expect(await levelsOf(write([[0, 1, white]], white))).toEqual([[0, expect.closeTo(255 / white, 9), 255]]);
  });

  it('starts its pixels after a CRLF only if the whole header has them', async () => {
    expect(await levelsOf(Buffer.from('P5\r\n2 1\r\n255\r\n #'))).toEqual([[32, 35]]);
    expect(await levelsOf(Buffer.from('P5\r\n2 1\r\n255\r\n#'))).toEqual([[10, 35]]);
    expect(await levelsOf(Buffer.from('P5\n2 1\n255\r\n#\n'))).toEqual([[10, 35]]);
  });

  it('takes comments anywhere in the header, and exactly one space after it', async () => {
    expect(await levelsOf(Buffer.from('P5#a\n3 #b\r1\n#c\n255\n\n #'))).toEqual([[10, 32, 35]]);
    expect(await levelsOf('P2 2 1 9 # a\n0\n\n 9')).toEqual([[0, 255]]);
    expect(await levelsOf('P3 1 1 255 7 7 7')).toEqual([[7]]);
  });

  it('is refused when damaged', async () => {
    await refusal(readMap(Buffer.from('P5 2 2 255\nabc')), 'BAD_FORMAT', 'cut short');
    await refusal(readMap('P2 2 1 9 3 10'), 'BAD_FORMAT', 'above the maximum');
    await refusal(readMap('P2 2 1 9 3 -1'), 'BAD_FORMAT', 'not a whole number');
    await refusal(readMap('P2 2 1 9 3 1 1'), 'BAD_FORMAT', 'more than');
    await refusal(readMap('P2 2 1 0 0 0'), 'BAD_FORMAT', 'maximum');
  });
});

it.each([
  [{}, '##..'],
  [{ negate: true }, '..##'],
  [{ threshold: 200 }, '###.'],
  [{ brightness: true }, '#(129)(128).'],
  [{ brightness: true, negate: true }, '.(128)(129)#'],
])('an image follows %j', async (options, expected) => {
  expect(await sketchOf(asciiPgm([[0, 127, 128, 255]]), options)).toBe(expected);
});
