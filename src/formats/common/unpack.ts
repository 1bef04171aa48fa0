// Decompression of data whose size is known beforehand. Each library is loaded when its compression is first met.
import { MAX_UNPACKED_BYTES } from '../limits.js';
import { pastLimit, wrapError } from './faults.js';

export type Compression = 'zlib' | 'gzip' | 'zstd';

export function checkUnpackedSize(size: number): void {
  if (size > MAX_UNPACKED_BYTES) throw pastLimit(`data that unpacks to ${size} bytes`, MAX_UNPACKED_BYTES, 'bytes');
}

/** Loads a decoder, which gives exactly `size` bytes or fails. It stops as soon as the data outgrows that size. */
export async function loadUnpacker(
  compression: Compression,
): Promise<(packed: Uint8Array, size: number) => Promise<Uint8Array>> {
  const { unpack } = await (compression === 'zstd' ? import('./zstd.js') : import('./inflate.js'));
  return async (packed, size) => {
    checkUnpackedSize(size);
    try {
      return await unpack(packed, size);
    } catch (error) {
      throw wrapError(`the ${compression} data is damaged`, error);
    }
  };
}
