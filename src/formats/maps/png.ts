// PNG images of every colour type and depth, by pngjs. It inflates without a bound, so the pixels are measured first.
// (fast-png, which draws our pictures, misreads interlaced images of under 8 bits.)
import crc from 'crc-32';
// This build needs none of Node's modules, so it serves Node and browsers alike.
import pngjs from 'pngjs/browser.js';
import { checkSize } from '../../map/terrain.js';
import { asCharacters, toBytes } from '../common/decode.js';
import { badFormat, listed, wrapError } from '../common/faults.js';
import { loadUnpacker } from '../common/unpack.js';
import { fromSamples, type Picture } from './picture.js';

const SIGNATURE = '\x89PNG\r\n\x1a\n';
const HEADER_LENGTH = 33;
const INDEXED = 3;
const LAST_FILTER = 4;
const NOTHING = new Uint8Array(0);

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

/** The contents of the chunks that decide a pixel: compressed pixels, palette and transparency. */
type Chunks = Record<'IDAT' | 'PLTE' | 'tRNS', Uint8Array>;

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export async function decodePng(bytes: Uint8Array): Promise<Picture> {
  const header = readHeader(bytes);
  const chunks = repaired(header, readChunks(bytes));
  await checkPixels(header, chunks.IDAT);
  const rgba = await new Promise<ArrayLike<number>>((resolve, reject) => {
    const parser = new pngjs.PNG({ checkCRC: false, skipRescale: true });
    parser.on('parsed', resolve).on('error', (error) => reject(wrapError('the PNG image is damaged', error)));
    // The parser gets no other chunk, so a fault in one, such as a colour profile, does no harm.
    parser.write(bytes.subarray(0, HEADER_LENGTH));
    for (const [type, content] of Object.entries(chunks)) if (content.length > 0) parser.write(toChunk(type, content));
    parser.end(toChunk('IEND', NOTHING));
  });
  return fromSamples(header.width, header.height, rgba, header.colourType === INDEXED ? 255 : 2 ** header.depth - 1);
}

function readHeader(bytes: Uint8Array): Header {
  if (asCharacters(bytes, 0, 16) !== `${SIGNATURE}\0\0\0\rIHDR` || bytes.length < HEADER_LENGTH) {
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

/** Each chunk is a length, a type, the content and a checksum. The pixels may be spread over many chunks. */
function readChunks(bytes: Uint8Array): Chunks {
  const view = viewOf(bytes);
  const chunks: Chunks = { PLTE: NOTHING, tRNS: NOTHING, IDAT: new Uint8Array(bytes.length) };
  for (let at = 8, end = 8, length = 0; at + 12 <= bytes.length; at = end) {
    end = at + 12 + view.getUint32(at);
    const type = asCharacters(bytes, at + 4, at + 8);
    if (type === 'IEND') return { ...chunks, IDAT: chunks.IDAT.subarray(0, length) };
    if (end > bytes.length) break;
    const content = bytes.subarray(at + 8, end - 4);
    // The pixels have a checksum of their own, which is verified as they are unpacked.
    if (type === 'IDAT') {
      chunks.IDAT.set(content, length);
      length += content.length;
    } else if (type === 'IHDR' || type === 'PLTE' || type === 'tRNS') {
      if (crc.buf(bytes.subarray(at + 4, end - 4)) !== view.getInt32(end - 4)) {
        throw badFormat(`the PNG image is damaged: the check sum of its ${type} chunk is wrong`);
      }
      if (type !== 'IHDR') chunks[type] = content;
    } else if (/^[A-Z]/.test(type)) {
      // A capital letter marks a chunk that a decoder must understand.
      throw badFormat(`the PNG image needs an unknown chunk, ${listed([type])}`);
    }
  }
  throw badFormat('the PNG image is cut short');
}

/** Mends harmless mistakes of PNG writers, which pngjs refuses. The chunks come out in the order that it needs. */
function repaired({ colourType, channels }: Header, { PLTE, tRNS, IDAT }: Chunks): Chunks {
  // The zlib header may state too small a window. This one states the largest.
  if (IDAT.length > 2) IDAT.set([0x78, 0x9c]);
  const colours = colourType === INDEXED ? Math.min(256, Math.floor(PLTE.length / 3)) : 0;
  // Transparency is an alpha value for each palette colour, or else one colour, if the pixels have no alpha.
  const isOneColour = colourType !== INDEXED && channels % 2 === 1 && tRNS.length === channels * 2;
  return { PLTE: PLTE.subarray(0, colours * 3), tRNS: isOneColour ? tRNS : tRNS.subarray(0, colours), IDAT };
}

/** Leaves the checksum at 0, since the parser is told to skip it. */
function toChunk(type: string, content: Uint8Array): Uint8Array {
  const chunk = new Uint8Array(content.length + 12);
  viewOf(chunk).setUint32(0, content.length);
  chunk.set(toBytes(type), 4);
  chunk.set(content, 8);
  return chunk;
}

/** Checks that the pixels unpack to the size that the header calls for, and that each row names a known filter. */
async function checkPixels({ width, height, channels, depth, interlaced }: Header, packed: Uint8Array): Promise<void> {
  const rowStarts: number[] = [];
  let size = 0;
  for (const [left, top, across, down] of interlaced ? ADAM7 : [[0, 0, 1, 1]]) {
    const rowBytes = Math.ceil((Math.ceil((width - left) / across) * channels * depth) / 8);
    for (let y = top; rowBytes > 0 && y < height; y += down, size += 1 + rowBytes) rowStarts.push(size);
  }
  const rows = await (await loadUnpacker('zlib'))(packed, size);
  if (rowStarts.some((at) => rows[at] > LAST_FILTER))
    throw badFormat('the PNG image is damaged: a row has an unknown filter');
}
