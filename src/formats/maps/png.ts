// PNG images of every colour type and depth. fast-png undoes the filters, but it inflates without a bound (colour
// profiles too) and misreads interlaced images of under 8 bits. So it is given only pixels that were measured first,
// one pass of the interlacing at a time.
import { checkSize } from '../../map/terrain.js';
import { asCharacters } from '../common/decode.js';
import { badFormat, decoding, listed } from '../common/faults.js';
import { crc32, loadUnpacker } from '../common/unpack.js';
import { fromSamples, greyOf, type Picture } from './picture.js';

const SIGNATURE = '\x89PNG\r\n\x1a\n';
const INDEXED = 3;

/** By colour type: the samples in a pixel, and the depths allowed. */
const COLOUR_TYPES: Readonly<Record<number, { channels: number; depths: readonly number[] }>> = {
  0: { channels: 1, depths: [1, 2, 4, 8, 16] },
  2: { channels: 3, depths: [8, 16] },
  3: { channels: 1, depths: [1, 2, 4, 8] },
  4: { channels: 2, depths: [8, 16] },
  6: { channels: 4, depths: [8, 16] },
};

/** The seven passes of Adam7 interlacing: the first column and row, and the steps between columns and rows. */
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

interface Header {
  width: number;
  height: number;
  depth: number;
  colourType: number;
  channels: number;
  interlaced: boolean;
}

interface Pass {
  place: number[];
  width: number;
  height: number;
  rowBytes: number;
}

type Samples = Uint8Array | Uint16Array;

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export async function decodePng(bytes: Uint8Array): Promise<Picture> {
  const header = readHeader(bytes);
  const { pixels, palette, transparency } = readChunks(bytes);
  const passes = passesOf(header);
  const size = passes.reduce((sum, pass) => sum + (pass.rowBytes + 1) * pass.height, 0);
  const filtered = await (await loadUnpacker('zlib'))(pixels, size);
  const samples = new (header.depth === 16 ? Uint16Array : Uint8Array)(header.width * header.height * header.channels);
  let at = 0;
  for (const pass of passes) {
    const start = at;
    at += (pass.rowBytes + 1) * pass.height;
    spread(await unfilter(header, pass, filtered.subarray(start, at)), header, pass, samples);
  }
  if (header.colourType === INDEXED) return fromPalette(header, samples, palette, transparency);
  const picture = fromSamples(header.width, header.height, samples, 2 ** header.depth - 1);
  const { channels } = header;
  if (channels % 2 === 0 || transparency.length !== channels * 2) return picture;
  const clear = Array.from({ length: channels }, (_, channel) => viewOf(transparency).getUint16(channel * 2));
  return { ...picture, opacity: (pixel) => Number(clear.some((value, i) => samples[pixel * channels + i] !== value)) };
}

function readHeader(bytes: Uint8Array): Header {
  if (asCharacters(bytes, 0, 16) !== `${SIGNATURE}\0\0\0\rIHDR` || bytes.length < 33) {
    throw badFormat('this is not a PNG image, or its header is damaged');
  }
  const [width, height] = [viewOf(bytes).getUint32(16), viewOf(bytes).getUint32(20)];
  checkSize(width, height);
  const [depth, colourType, compression, filter, interlace] = bytes.subarray(24, 29);
  const type = COLOUR_TYPES[colourType];
  if (!type?.depths.includes(depth)) throw badFormat(`no PNG has colour type ${colourType} with ${depth} bits`);
  if (compression > 0 || filter > 0 || interlace > 1) throw badFormat('the PNG header names an unknown method');
  return { width, height, depth, colourType, channels: type.channels, interlaced: interlace === 1 };
}

/** The three kinds of chunk that decide a pixel. Each chunk is a length, a type, the content and a check sum. */
function readChunks(bytes: Uint8Array): Record<'pixels' | 'palette' | 'transparency', Uint8Array> {
  const view = viewOf(bytes);
  const pixels = new Uint8Array(bytes.length);
  let [palette, transparency]: Uint8Array[] = [new Uint8Array(0), new Uint8Array(0)];
  for (let at = 8, length = 0; at + 12 <= bytes.length; at += 12 + view.getUint32(at)) {
    const type = asCharacters(bytes, at + 4, at + 8);
    const content = bytes.subarray(at + 8, at + 8 + view.getUint32(at));
    if (type === 'IEND') return { pixels: pixels.subarray(0, length), palette, transparency };
    if (at + 12 + content.length > bytes.length) break;
    // A capital letter marks a chunk that a decoder must understand. The pixels have a check sum of their own.
    if (/^(IHDR|PLTE|tRNS)$/.test(type)) checkSum(bytes.subarray(at + 4, at + 12 + content.length), type);
    else if (type !== 'IDAT' && /^[A-Z]/.test(type))
      throw badFormat(`the PNG image needs an unknown chunk, ${listed([type])}`);
    if (type === 'PLTE') palette = content;
    if (type === 'tRNS') transparency = content;
    if (type !== 'IDAT') continue;
    pixels.set(content, length);
    length += content.length;
  }
  throw badFormat('the PNG image is cut short');
}

function checkSum(chunk: Uint8Array, type: string): void {
  if (crc32(chunk.subarray(0, -4)) === viewOf(chunk).getUint32(chunk.length - 4)) return;
  throw badFormat(`the PNG image is damaged: the check sum of its ${type} chunk is wrong`);
}

function passesOf(header: Header): Pass[] {
  const passes = (header.interlaced ? ADAM7 : [[0, 0, 1, 1]]).map((place) => {
    const width = Math.ceil((header.width - place[0]) / place[2]);
    const height = Math.ceil((header.height - place[1]) / place[3]);
    return { place, width, height, rowBytes: Math.ceil((width * header.channels * header.depth) / 8) };
  });
  return passes.filter(({ width, height }) => width > 0 && height > 0);
}

/** Wraps one pass as a PNG of its own, stored without compression, and has the library decode that. */
async function unfilter(
  { depth, colourType }: Header,
  { width, height }: Pass,
  filtered: Uint8Array,
): Promise<Samples> {
  const [{ decode }, { zlibSync }] = await Promise.all([import('fast-png'), import('fflate')]);
  const stored = zlibSync(filtered, { level: 0 });
  const file = new Uint8Array(stored.length + 57);
  const write = (text: string, at: number): void =>
    file.set(
      Array.from(text, (one) => one.charCodeAt(0)),
      at,
    );
  write(`${SIGNATURE}\0\0\0\rIHDR`, 0);
  viewOf(file).setUint32(16, width);
  viewOf(file).setUint32(20, height);
  file.set([depth, colourType], 24);
  viewOf(file).setUint32(33, stored.length);
  write('IDAT', 37);
  file.set(stored, 41);
  write('IEND', file.length - 8);
  return decoding('the PNG image is damaged', () => decode(file).data as Samples);
}

/** Puts the samples of a pass in their places. Those of under 8 bits are packed, from the top bit, in padded rows. */
function spread(data: Samples, { width, channels, depth, interlaced }: Header, pass: Pass, samples: Samples): void {
  if (depth >= 8 && !interlaced) {
    samples.set(data);
    return;
  }
  const [left, top, across, down] = pass.place;
  for (let y = 0, next = 0; y < pass.height; y++) {
    for (let x = 0; x < pass.width; x++) {
      const to = ((top + y * down) * width + left + x * across) * channels;
      const bit = x * depth;
      if (depth >= 8) for (let channel = 0; channel < channels; channel++) samples[to + channel] = data[next++];
      else samples[to] = (data[y * pass.rowBytes + (bit >> 3)] >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
    }
  }
}

function fromPalette({ width, height }: Header, indexes: Samples, palette: Uint8Array, alphas: Uint8Array): Picture {
  for (let i = 0; i < indexes.length; i++) {
    if (indexes[i] * 3 + 3 > palette.length) throw badFormat(`the PNG palette has no colour number ${indexes[i]}`);
  }
  return {
    width,
    height,
    grey: (pixel, weights) => greyOf(palette, indexes[pixel] * 3, 255, weights),
    opacity: (pixel) => (indexes[pixel] < alphas.length ? alphas[indexes[pixel]] / 255 : 1),
  };
}
