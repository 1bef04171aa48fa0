// BMP images: every header from OS/2's on, with a palette, bit masks or run lengths.
// ImageMagick saves run lengths by default. decode-bmp and fast-bmp do not read those, and bmp-ts needs Node's Buffer.
import { GridrouteError } from '../../core/errors.js';
import { checkSize } from '../../map/terrain.js';
import { badFormat } from '../common/faults.js';
import { fromSamples, type Picture } from './picture.js';

/** The kinds of compression. */
const [PLAIN, RLE8, RLE4, MASKS, ALPHA_MASKS] = [0, 1, 2, 3, 6];

/** The bits a pixel that each kind allows. */
const DEPTHS: Readonly<Record<number, readonly number[]>> = {
  [PLAIN]: [1, 2, 4, 8, 16, 24, 32],
  [RLE8]: [8],
  [RLE4]: [4],
  [MASKS]: [16, 32],
  [ALPHA_MASKS]: [16, 32],
};

/** Red, green, blue and alpha, unless the header has masks. */
const MASKS_16 = [0x7c00, 0x3e0, 0x1f, 0];
const MASKS_32 = [0xff0000, 0xff00, 0xff, 0xff000000];

/** The value of a pixel. Rows count in the order in which they are stored. */
type Raster = (x: number, row: number) => number;

const cutShort = (): GridrouteError => badFormat('the BMP image is cut short');

/** A little-endian number. */
function numberAt(bytes: Uint8Array, at: number, length: number): number {
  if (at + length > bytes.length) throw cutShort();
  let value = 0;
  for (let i = length - 1; i >= 0; i--) value = value * 256 + bytes[at + i];
  return value;
}

export function decodeBmp(bytes: Uint8Array): Picture {
  const field = (at: number, length = 4): number => numberAt(bytes, at, length);
  const [start, headerEnd] = [field(10), 14 + field(14)];
  // OS/2's header has short sizes, no compression, and three bytes to a colour.
  const isOs2 = headerEnd === 26;
  const [width, signedHeight, depth, compression] = isOs2
    ? [field(18, 2), field(20, 2), field(24, 2), PLAIN]
    : [field(18) | 0, field(22) | 0, field(28, 2), field(30)];
  if (!DEPTHS[compression]?.includes(depth)) {
    const kind = `compression ${compression} with ${depth} bits a pixel`;
    throw new GridrouteError('UNSUPPORTED', `this BMP image has ${kind}; save it as PNG`);
  }
  const height = Math.abs(signedHeight);
  checkSize(width, height);
  const read = compression === RLE8 || compression === RLE4 ? unpackRuns : plainRows;
  const raster = read(bytes.subarray(start), width, height, depth);
  const usual = depth === 16 ? MASKS_16 : MASKS_32;
  const stated = compression === ALPHA_MASKS || headerEnd >= 70 ? 4 : 3;
  const masks = compression < MASKS ? usual : usual.map((_, i) => (i < stated ? field(54 + 4 * i) : 0));
  const palette = bytes.subarray(headerEnd, start);
  const samples = new Uint8Array(width * height * 4);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      // A negative height means that the top row comes first.
      const value = raster(x, signedHeight < 0 ? y : height - 1 - y);
      const colour = depth > 8 ? value : numberAt(palette, value * (isOs2 ? 3 : 4), 3);
      for (const mask of masks) samples[at++] = mask && Math.round((((colour & mask) >>> 0) / mask) * 255);
    }
  }
  const picture = fromSamples(width, height, samples, 255);
  // Most programs leave the fourth byte at 0, and mean no transparency by it.
  return samples.some((value, i) => i % 4 === 3 && value > 0) ? picture : { ...picture, opacity: () => 1 };
}

/** One of the values of up to 8 bits in a row that starts at `at`. The high bits of a byte come first. */
function packedAt(bytes: Uint8Array, at: number, index: number, depth: number): number {
  const bit = index * depth;
  return (numberAt(bytes, at + (bit >> 3), 1) >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
}

function plainRows(bytes: Uint8Array, width: number, height: number, depth: number): Raster {
  const stride = Math.ceil((width * depth) / 32) * 4;
  if (bytes.length < stride * (height - 1) + (width * depth) / 8) throw cutShort();
  if (depth < 8) return (x, row) => packedAt(bytes, row * stride, x, depth);
  return (x, row) => numberAt(bytes, row * stride + (x * depth) / 8, depth / 8);
}

/** Each pair of bytes is a count and a value, or a zero and a command. Pixels that are skipped have colour 0. */
function unpackRuns(bytes: Uint8Array, width: number, height: number, depth: number): Raster {
  const [END_ROW, END_IMAGE, SKIP] = [0, 1, 2];
  const values = new Uint8Array(width * height);
  for (let at = 0, x = 0, row = 0; row < height; ) {
    const [count, code] = [numberAt(bytes, at++, 1), numberAt(bytes, at++, 1)];
    if (count === 0 && code === END_IMAGE) break;
    if (count === 0 && code === END_ROW) [x, row] = [0, row + 1];
    else if (count === 0 && code === SKIP) [x, row] = [x + numberAt(bytes, at++, 1), row + numberAt(bytes, at++, 1)];
    else {
      // Any other command is the number of values that follow, padded to two bytes. A run may reach past the row.
      for (let i = 0; i < (count || code) && x < width; i++) {
        values[row * width + x++] = count
          ? packedAt(bytes, at - 1, i % (8 / depth), depth)
          : packedAt(bytes, at, i, depth);
      }
      if (count === 0) at += Math.ceil((code * depth) / 16) * 2;
    }
  }
  return (x, row) => values[row * width + x];
}
