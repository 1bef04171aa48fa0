// zlib and gzip data, by pako, which tells the two apart and verifies their checksums.
import { Inflate } from 'pako';
import { wrongSize } from './faults.js';

/** Data that should unpack to more than this is first measured without being kept, so that a bomb takes no memory. */
const TRUSTED_SIZE = 2 ** 25;

/** Plainer words for pako's two most common errors. */
const MESSAGES: Readonly<Record<string, string>> = {
  'incorrect data check': 'its check sum is wrong',
  'buffer error': 'it is cut short',
};

export async function unpack(packed: Uint8Array, size: number): Promise<Uint8Array> {
  if (size > TRUSTED_SIZE) await inflate(packed, size);
  const bytes = new Uint8Array(size);
  await inflate(packed, size, bytes);
  return bytes;
}

/** Checks that the data unpacks to `size` bytes, and writes them to `output` if there is one. */
async function inflate(packed: Uint8Array, size: number, output?: Uint8Array): Promise<void> {
  let length = 0;
  const take = (piece: Uint8Array): void => {
    if (length + piece.length > size) throw wrongSize(length + piece.length, size);
    output?.set(piece, length);
    length += piece.length;
  };
  // Node's own inflater is several times as fast on large data, but slow to set up.
  const zlib = size > TRUSTED_SIZE ? globalThis.process?.getBuiltinModule?.('node:zlib') : undefined;
  if (zlib) for await (const piece of zlib.createUnzip({ chunkSize: 2 ** 20 }).end(packed)) take(piece);
  else {
    const stream = new Inflate({ chunkSize: Math.min(size + 64, 65536) });
    stream.onData = take;
    if (!stream.push(packed, true)) throw new Error(MESSAGES[stream.msg] ?? stream.msg);
  }
  if (length < size) throw wrongSize(length, size);
}
