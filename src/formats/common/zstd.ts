// Zstandard (RFC 8878), by zstddec: the reference decoder as WebAssembly. It never writes past the size it is given.
import { GridrouteError } from '../../core/errors.js';
import { wrongSize } from './faults.js';

const [RLE_BLOCK, COMPRESSED_BLOCK] = [1, 2];

export async function unpack(packed: Uint8Array, size: number): Promise<Uint8Array> {
  const { leastSize, statesSize } = readHeaders(packed);
  if (leastSize > size || (statesSize && leastSize < size)) throw wrongSize(leastSize, size);
  // A static import would become `require` in the command, which Node before 20.19 refuses for an ES module.
  const decoder = new (await import('zstddec')).ZSTDDecoder();
  await decoder.init().catch(() => {
    const needs = "a content security policy must allow 'wasm-unsafe-eval' in script-src, and data: in connect-src";
    throw new GridrouteError('UNSUPPORTED', `the Zstandard decoder, which is WebAssembly, could not start; ${needs}`);
  });
  const bytes = decoder.decode(packed, size);
  if (bytes.length === size) return bytes;
  if (bytes.length > 0) throw wrongSize(bytes.length, size);
  // zstddec answers every failure with no bytes. Only a frame that states the right size is known not to be too large.
  if (statesSize) throw new Error('it does not unpack to the size that it states');
  throw new GridrouteError('LIMIT_EXCEEDED', `${wrongSize(Infinity, size).message}, or is damaged`);
}

/** Checks that the data is one whole frame, and finds the least size that its headers allow (section 3.1.1). */
function readHeaders(packed: Uint8Array): { leastSize: number; statesSize: boolean } {
  const numberAt = (at: number, length: number): number =>
    packed.subarray(at, at + length).reduceRight((sum, byte) => sum * 256 + byte, 0);
  if (numberAt(0, 4) !== 0xfd2fb528) throw new Error('it is not a Zstandard frame');
  const flags = packed[4];
  const [hasWindow, checksumLength, dictionaryLength] = [!(flags & 32), flags & 4, [0, 1, 2, 4][flags & 3]];
  const sizeAt = 5 + Number(hasWindow) + dictionaryLength;
  const sizeLength = [Number(!hasWindow), 2, 4, 8][flags >> 6];
  let leastSize = 0;
  let at = sizeAt + sizeLength;
  for (let isLast = false; !isLast && at < packed.length; ) {
    const header = numberAt(at, 3);
    const [type, blockSize] = [(header >> 1) & 3, header >> 3];
    isLast = (header & 1) === 1;
    if (type !== COMPRESSED_BLOCK) leastSize += blockSize;
    at += 3 + (type === RLE_BLOCK ? 1 : blockSize);
  }
  if (at + checksumLength !== packed.length) throw new Error('it is not one whole Zstandard frame');
  const statedSize = numberAt(sizeAt, sizeLength) + (sizeLength === 2 ? 256 : 0);
  return { leastSize: Math.max(leastSize, statedSize), statesSize: sizeLength > 0 };
}
