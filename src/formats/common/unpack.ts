// Decompression of data whose size is known beforehand. It stops as soon as the data outgrows that size.
import { GridrouteError } from '../../core/errors.js';
import { MAX_UNPACKED_BYTES } from '../limits.js';
import { badFormat, decoding, pastLimit } from './faults.js';

export type Compression = 'zlib' | 'gzip' | 'zstd';

/** Hands the unpacked bytes to `take`, a piece at a time. */
type Codec = (packed: Uint8Array, size: number, take: (piece: Uint8Array) => void) => void;

/** Deflate expands at most 1032 times, so a slice of this size gives at most 1 MB. */
const SLICE = 1024;

/** Deflate gives output for every block, and a block takes at most 64 kB. */
const LONGEST_SILENCE = 131072;

/** Data that claims more than this is measured before any of it is kept. */
const TRUSTED_SIZE = 2 ** 25;

/** The Zstandard decoder moves its whole window after each block. This bounds the bytes moved for each one wanted. */
const MOVES_PER_BYTE = 128;

export function checkUnpackedSize(size: number): void {
  if (size > MAX_UNPACKED_BYTES) throw pastLimit(`data that unpacks to ${size} bytes`, MAX_UNPACKED_BYTES, 'bytes');
}

async function loadCodec(compression: Compression): Promise<Codec> {
  if (compression === 'zstd') {
    const { Decompress } = await import('fzstd');
    return (packed, size, take) => new Decompress(take).push(narrowed(packed, size), true);
  }
  const { Gunzip, gunzipSync, Unzlib, unzlibSync } = await import('fflate');
  return (packed, size, take) => {
    // A stream costs more to set up than a small chunk does to unpack. One spare byte shows any excess.
    if (packed.length <= SLICE && size <= 65536) {
      take((compression === 'gzip' ? gunzipSync : unzlibSync)(packed, { out: new Uint8Array(size + 1) }));
      return;
    }
    let [at, heard, step] = [0, 0, SLICE];
    const stream = new (compression === 'gzip' ? Gunzip : Unzlib)((piece: Uint8Array) => {
      if (piece.length > 0) heard = at;
      // Pieces of about 64 kB are the quickest to make and to collect.
      step = piece.length > 65536 ? Math.max(48, step >> 1) : Math.min(SLICE, step + 1);
      take(piece);
    });
    while (at < packed.length) {
      if (at - heard > LONGEST_SILENCE) throw new Error('it goes on past its end');
      const slice = packed.subarray(at, at + step);
      at += slice.length;
      stream.push(slice, at === packed.length);
    }
  };
}

function outgrown(size: number): GridrouteError {
  return new GridrouteError('LIMIT_EXCEEDED', `the compressed data unpacks to more than the ${size} bytes it should`);
}

/**
 * Checks that data is one Zstandard frame (RFC 8878), and returns it with a window no larger than `size` needs.
 * The decoder allocates whatever window a frame asks for.
 */
function narrowed(packed: Uint8Array, size: number): Uint8Array {
  const little = (at: number, length: number): number =>
    packed.subarray(at, at + length).reduceRight((sum, byte) => sum * 256 + byte, 0);
  if (little(0, 4) !== 0xfd2fb528) throw new Error('it is no Zstandard frame');
  const flags = packed[4];
  const hasWindow = !(flags & 32);
  const sizeAt = 5 + Number(hasWindow) + [0, 1, 2, 4][flags & 3];
  const sizeLength = [Number(!hasWindow), 2, 4, 8][flags >> 6];
  if (little(sizeAt, sizeLength) + (sizeLength === 2 ? 256 : 0) > size) throw outgrown(size);
  let at = sizeAt + sizeLength;
  let blocks = 0;
  for (let header = 0; !(header & 1) && at < packed.length; blocks++) {
    header = little(at, 3);
    at += 3 + ((header & 6) === 2 ? 1 : header >> 3);
  }
  if (at + (flags & 4) !== packed.length) throw new Error('it is not one whole Zstandard frame');
  const frame = Uint8Array.from(packed);
  if (hasWindow) frame[5] = Math.min(frame[5], Math.max(0, Math.ceil(Math.log2(size)) - 10) << 3);
  const window = hasWindow ? 2 ** (10 + (frame[5] >> 3)) : size;
  if (blocks * Math.max(window, 2 ** 17) > MOVES_PER_BYTE * size + 2 ** 22) {
    throw new GridrouteError('LIMIT_EXCEEDED', 'the Zstandard data has too many blocks for its size and its window');
  }
  return frame;
}

/** The Adler-32 sum that ends zlib data. */
function adler32(bytes: Uint8Array): number {
  let [low, high] = [1, 0];
  for (let at = 0; at < bytes.length; low %= 65521, high %= 65521) {
    for (const end = Math.min(at + 2048, bytes.length); at < end; high += low) low += bytes[at++];
  }
  return high * 65536 + low;
}

/** The CRC-32 sum that ends gzip data. */
function crc32(bytes: Uint8Array, table: Int32Array): number {
  let sum = -1;
  for (let at = 0; at < bytes.length; at++) sum = table[(sum ^ bytes[at]) & 255] ^ (sum >>> 8);
  return ~sum >>> 0;
}

let crcTable: Int32Array | undefined;

/** fflate leaves the sums unchecked, and damaged data would read as another map. */
function matchesSum(compression: Compression, packed: Uint8Array, bytes: Uint8Array): boolean {
  const view = new DataView(packed.buffer, packed.byteOffset, packed.length);
  if (compression === 'zstd') return true;
  if (compression === 'zlib') return view.getUint32(packed.length - 4) === adler32(bytes);
  crcTable ??= new Int32Array(256).map((_, byte) => {
    let sum = byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
    return sum;
  });
  return view.getUint32(packed.length - 8, true) === crc32(bytes, crcTable);
}

/** Loads a decoder. It returns exactly `size` bytes, or throws. */
export async function loadUnpacker(
  compression: Compression,
): Promise<(packed: Uint8Array, size: number) => Uint8Array> {
  const codec = await loadCodec(compression);
  const run = (packed: Uint8Array, size: number, into?: Uint8Array): void => {
    let length = 0;
    codec(packed, size, (piece) => {
      if (length + piece.length > size) throw outgrown(size);
      into?.set(piece, length);
      length += piece.length;
    });
    if (length < size) throw badFormat(`the compressed data unpacks to ${length} bytes, but should to ${size}`);
  };
  return (packed, size) =>
    decoding(`the ${compression} data is damaged`, () => {
      checkUnpackedSize(size);
      if (size > TRUSTED_SIZE) run(packed, size);
      const bytes = new Uint8Array(size);
      run(packed, size, bytes);
      if (!matchesSum(compression, packed, bytes)) throw new Error('its check sum is wrong');
      return bytes;
    });
}
