// Decompression of data whose size is known beforehand. It stops as soon as the data outgrows that size.
import { MAX_UNPACKED_BYTES } from '../limits.js';
import { asFault, badFormat, outgrown, pastLimit } from './faults.js';

type Compression = 'zlib' | 'gzip' | 'zstd';

/** Hands the unpacked bytes to `take`, a piece at a time. */
type Codec = (packed: Uint8Array, size: number, take: (piece: Uint8Array) => void) => void;

/** Deflate expands at most 1032 times, so a slice of this size gives at most 1 MB. */
const SLICE = 1024;

/** Deflate gives output for every block, and a block takes at most 64 kB. */
const LONGEST_SILENCE = 131072;

/** Data that claims more than this is measured before any of it is kept. */
const TRUSTED_SIZE = 2 ** 25;

export function checkUnpackedSize(size: number): void {
  if (size > MAX_UNPACKED_BYTES) throw pastLimit(`data that unpacks to ${size} bytes`, MAX_UNPACKED_BYTES, 'bytes');
}

async function loadCodec(compression: Compression): Promise<Codec> {
  if (compression === 'zstd') return (await import('./zstd.js')).unpackZstd;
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

/** The Adler-32 sum that ends zlib data. */
function adler32(bytes: Uint8Array): number {
  let [low, high] = [1, 0];
  for (let at = 0; at < bytes.length; low %= 65521, high %= 65521) {
    for (const end = Math.min(at + 2048, bytes.length); at < end; high += low) low += bytes[at++];
  }
  return high * 65536 + low;
}

let crcTable: Int32Array | undefined;

/** The CRC-32 sum that ends gzip data, and each chunk of a PNG. */
export function crc32(bytes: Uint8Array): number {
  crcTable ??= new Int32Array(256).map((_, byte) => {
    let sum = byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
    return sum;
  });
  const table = crcTable;
  let sum = -1;
  for (let at = 0; at < bytes.length; at++) sum = table[(sum ^ bytes[at]) & 255] ^ (sum >>> 8);
  return ~sum >>> 0;
}

/** fflate leaves the sums unchecked, and damaged data would read as another map. */
function matchesSum(compression: Compression, packed: Uint8Array, bytes: Uint8Array): boolean {
  const view = new DataView(packed.buffer, packed.byteOffset, packed.length);
  if (compression === 'zstd') return true;
  if (compression === 'zlib') return view.getUint32(packed.length - 4) === adler32(bytes);
  return view.getUint32(packed.length - 8, true) === crc32(bytes);
}

/** The pieces from Node's own inflater, which is several times as quick as fflate, or undefined where there is none. */
function nativePieces(compression: Compression, packed: Uint8Array): AsyncIterable<Uint8Array> | undefined {
  const zlib = compression === 'zstd' ? undefined : globalThis.process?.getBuiltinModule?.('node:zlib');
  return zlib?.[compression === 'gzip' ? 'createGunzip' : 'createInflate']({ chunkSize: 2 ** 20 }).end(packed);
}

/** Loads a decoder. It gives exactly `size` bytes, or fails. */
export async function loadUnpacker(
  compression: Compression,
): Promise<(packed: Uint8Array, size: number) => Promise<Uint8Array>> {
  const codec = await loadCodec(compression);
  const run = async (packed: Uint8Array, size: number, into?: Uint8Array): Promise<void> => {
    let length = 0;
    const take = (piece: Uint8Array): void => {
      if (length + piece.length > size) throw outgrown(size);
      into?.set(piece, length);
      length += piece.length;
    };
    const pieces = size > TRUSTED_SIZE ? nativePieces(compression, packed) : undefined;
    if (pieces) for await (const piece of pieces) take(piece);
    else codec(packed, size, take);
    if (length < size) throw badFormat(`the compressed data unpacks to ${length} bytes, but should to ${size}`);
  };
  return async (packed, size) => {
    try {
      checkUnpackedSize(size);
      if (size > TRUSTED_SIZE) await run(packed, size);
      const bytes = new Uint8Array(size);
      await run(packed, size, bytes);
      if (!matchesSum(compression, packed, bytes)) throw new Error('its check sum is wrong');
      return bytes;
    } catch (error) {
      throw asFault(`the ${compression} data is damaged`, error);
    }
  };
}
