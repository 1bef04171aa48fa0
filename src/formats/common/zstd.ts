// Zstandard (RFC 8878) by fzstd, which believes every size that it reads. The checks here bound its time and memory.
import { Decompress } from 'fzstd';
import { GridrouteError } from '../../core/errors.js';
import { outgrown } from './faults.js';

/** The most that a block may unpack to, if the window is no smaller. */
const MAX_BLOCK = 131072;

/** The decoder moves its whole window after each block. This bounds the bytes moved for each one wanted. */
const MOVES_PER_BYTE = 128;

/** One of fzstd's tables. It looks up one code in `s` for each sequence, before it copies the sequence's bytes. */
interface Table {
  s: Uint8Array;
}

/** For match lengths, offsets and literal lengths. */
type Tables = [Table, Table, Table];

/** Hands the unpacked bytes to `take`, a block at a time. */
export function unpackZstd(packed: Uint8Array, size: number, take: (piece: Uint8Array) => void): void {
  const { frame, blockSize } = narrowed(packed, size);
  const stream = new Decompress(take);
  boundSequences(stream, blockSize);
  stream.push(frame, true);
}

function overlong(): GridrouteError {
  return new GridrouteError('LIMIT_EXCEEDED', 'a block of the Zstandard data unpacks to more than a block may');
}

/** Calls `watch` with each object that is stored under `key`. */
function onStore<Value>(owner: object, key: string, watch: (value: Value) => void): void {
  let held: unknown;
  Object.defineProperty(owner, key, {
    get: () => held,
    set: (value: Value) => {
      held = value;
      if (typeof value === 'object') watch(value);
    },
  });
}

/**
 * A block of a dozen bytes can ask for gigabytes of copying, and fzstd does it all, past the end of its buffer. It has
 * no option against that, so this adds up the lengths as it looks them up. That rests on its private fields (`s`, the
 * state, and in that `t`, a block's tables), which is why package.json names one version.
 */
function boundSequences(stream: Decompress, blockSize: number): void {
  let room = 0;
  const plain = new WeakMap<Table, Table>();
  const counted = (given: Table, leastLength: (code: number) => number): Table => {
    // A block may use the tables of the one before.
    const table = plain.get(given) ?? given;
    const get = (codes: Uint8Array, state: string): number => {
      const code = codes[Number(state)];
      room -= leastLength(code);
      if (!(room >= 0)) throw overlong();
      return code;
    };
    const watched = { ...table, s: new Proxy(table.s, { get }) };
    plain.set(watched, table);
    return watched;
  };
  onStore<object>(stream, 's', (state) =>
    onStore<Tables>(state, 't', (tables) => {
      room = blockSize;
      // No length is three times the least that its code stands for.
      tables[0] = counted(tables[0], (code) => (code < 43 ? code + 3 : 2 ** (code - 36)));
      tables[2] = counted(tables[2], (code) => (code < 25 ? code : 2 ** (code - 19)));
    }),
  );
}

/** The number of literals in a compressed block, from its first three bytes. */
function literalCount(header: number): number {
  const [isHuffman, sizeFormat] = [header & 2, (header >> 2) & 3];
  if (!isHuffman && sizeFormat % 2 === 0) return (header & 255) >> 3;
  return (header >> 4) % 2 ** (isHuffman ? [10, 10, 14, 18] : [0, 12, 0, 20])[sizeFormat];
}

/**
 * Checks that data is one Zstandard frame (RFC 8878), and returns it with a window no larger than `size` needs.
 * The decoder allocates whatever window a frame asks for.
 */
function narrowed(packed: Uint8Array, size: number): { frame: Uint8Array; blockSize: number } {
  const little = (at: number, length: number): number =>
    packed.subarray(at, at + length).reduceRight((sum, byte) => sum * 256 + byte, 0);
  if (little(0, 4) !== 0xfd2fb528) throw new Error('it is no Zstandard frame');
  const flags = packed[4];
  const hasWindow = !(flags & 32);
  const sizeAt = 5 + Number(hasWindow) + [0, 1, 2, 4][flags & 3];
  const sizeLength = [Number(!hasWindow), 2, 4, 8][flags >> 6];
  if (little(sizeAt, sizeLength) + (sizeLength === 2 ? 256 : 0) > size) throw outgrown(size);
  let at = sizeAt + sizeLength;
  let [blocks, literals] = [0, 0];
  for (let header = 0; !(header & 1) && at < packed.length; blocks++) {
    header = little(at, 3);
    if ((header & 6) === 4) literals = Math.max(literals, literalCount(little(at + 3, 3)));
    at += 3 + ((header & 6) === 2 ? 1 : header >> 3);
  }
  if (at + (flags & 4) !== packed.length) throw new Error('it is not one whole Zstandard frame');
  const frame = Uint8Array.from(packed);
  if (hasWindow) frame[5] = Math.min(frame[5], Math.max(0, Math.ceil(Math.log2(size)) - 10) << 3);
  const window = hasWindow ? 2 ** (7 + (frame[5] >> 3)) * (8 + (frame[5] & 7)) : size;
  if (blocks * Math.max(window, MAX_BLOCK) > MOVES_PER_BYTE * size + 2 ** 22) {
    throw new GridrouteError('LIMIT_EXCEEDED', 'the Zstandard data has too many blocks for its size and its window');
  }
  const blockSize = Math.min(window, MAX_BLOCK);
  if (literals > blockSize) throw overlong();
  return { frame, blockSize };
}
