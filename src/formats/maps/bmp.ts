// BMP images, by decode-bmp. It trusts the header and knows only the plainest layout, so both are settled first.
import decode from 'decode-bmp';
import { GridrouteError } from '../../core/errors.js';
import { checkSize } from '../../map/terrain.js';
import { badFormat, decoding } from '../common/faults.js';
import { fromSamples, type Picture } from './picture.js';

/** Where the header keeps its fields. */
const AT = { pixels: 10, length: 14, width: 18, height: 22, depth: 28, compression: 30, colours: 46, redMask: 54 };
const [PLAIN, BIT_FIELDS] = [0, 3];

export function decodeBmp(bytes: Uint8Array): Picture {
  if (bytes.length < AT.redMask + 4) throw badFormat('the BMP image is cut short');
  const field = (at: number): number => new DataView(bytes.buffer, bytes.byteOffset).getInt32(at, true);
  const [width, height, depth] = [field(AT.width), Math.abs(field(AT.height)), field(AT.depth) & 0xffff];
  const isBgra = field(AT.compression) === BIT_FIELDS && depth === 32 && field(AT.redMask) === 0xff0000;
  if (field(AT.length) < 40 || depth === 16 || (field(AT.compression) !== PLAIN && !isBgra)) {
    throw new GridrouteError(
      'UNSUPPORTED',
      'this BMP image is compressed, or has 16 bits or an old header; save it as PNG',
    );
  }
  checkSize(width, height);
  const colours = depth > 8 ? 0 : field(AT.colours) || 2 ** depth;
  const start = AT.length + field(AT.length) + 4 * colours;
  const pixels = bytes.subarray(field(AT.pixels));
  if (colours < 0 || start > field(AT.pixels) || pixels.length * 8 < width * height * depth) {
    throw badFormat(`the BMP image is cut short: it cannot hold its ${width}×${height} pixels`);
  }
  const plain = new Uint8Array(start + pixels.length);
  plain.set(bytes.subarray(0, start));
  plain.set(pixels, start);
  const header = new DataView(plain.buffer);
  header.setInt32(AT.height, height, true);
  header.setInt32(AT.colours, colours, true);
  const { data } = decoding('the BMP image is damaged', () => decode(plain));
  const picture = fromSamples(width, height, data, 255);
  // A negative height means that the top row comes first.
  const flipped = (pixel: number): number => (height - 1 - Math.floor(pixel / width)) * width + (pixel % width);
  const stored = field(AT.height) < 0 ? flipped : (pixel: number): number => pixel;
  // Most programs leave the fourth byte at 0, and mean no transparency by it.
  const hasAlpha = data.some((value, i) => i % 4 === 3 && value > 0);
  return {
    ...picture,
    grey: (pixel, weights) => picture.grey(stored(pixel), weights),
    opacity: (pixel) => (hasAlpha ? picture.opacity(stored(pixel)) : 1),
  };
}
