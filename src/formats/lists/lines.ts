// The lines of a stream, in whatever encoding, a few thousand at a time.
import { TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { badArgument } from '../../core/check.js';
import { decodeBytes, encodingOf, isBinary, notText, toBytes } from '../common/decode.js';
import { MAX_QUERY_LENGTH } from '../limits.js';
import type { FileData } from '../types.js';

export type Pieces = FileData | Iterable<FileData> | AsyncIterable<FileData>;

const PIECE_LENGTH = 65536;

/** Cuts the source into small pieces, so that no batch of lines is large. */
async function* smallPieces(source: Pieces): AsyncGenerator<Uint8Array | string> {
  const isWhole = typeof source === 'string' || source instanceof Uint8Array || source instanceof ArrayBuffer;
  if (!isWhole && !(Symbol.asyncIterator in Object(source) || Symbol.iterator in Object(source))) {
    throw badArgument('the source', 'text, bytes or a stream of them', source);
  }
  for await (const piece of isWhole ? [source] : source) {
    const content = typeof piece === 'string' || piece instanceof Uint8Array ? piece : toBytes(piece);
    for (let at = 0; at < content.length; at += PIECE_LENGTH) {
      yield typeof content === 'string'
        ? content.slice(at, at + PIECE_LENGTH)
        : content.subarray(at, at + PIECE_LENGTH);
    }
  }
}

/** The source as text. A character may be split between two pieces, so bytes after the last ASCII one are held back. */
async function* texts(source: Pieces): AsyncGenerator<string> {
  let held: Uint8Array = new Uint8Array(0);
  let encoding: string | undefined;
  let utf16: InstanceType<typeof TextDecoder> | undefined;
  for await (const piece of smallPieces(source)) {
    if (typeof piece === 'string') {
      yield piece;
      continue;
    }
    const bytes = new Uint8Array(held.length + piece.length);
    bytes.set(held);
    bytes.set(piece, held.length);
    held = bytes;
    if (!encoding && bytes.length < 4) continue;
    const isFirst = !encoding;
    encoding ??= encodingOf(bytes);
    if (encoding !== 'utf-8') utf16 ??= new TextDecoder(encoding);
    let end = bytes.length;
    while (!utf16 && bytes[end - 1] >= 128) end--;
    // A run this long is past the limit of a line, so it may be cut anywhere.
    if (bytes.length - end > 3 * MAX_QUERY_LENGTH) end = bytes.length;
    held = bytes.subarray(end);
    const text = utf16?.decode(bytes, { stream: true }) ?? decodeBytes(bytes.subarray(0, end), encoding);
    if (isFirst && isBinary(text.split('\n', 1)[0])) throw notText(bytes);
    yield text;
  }
  yield utf16?.decode() ?? decodeBytes(held, encoding);
}

/** Batches of lines. A line over MAX_QUERY_LENGTH may be cut short, but stays over the limit. */
export async function* lineBatches(source: Pieces): AsyncGenerator<string[]> {
  let open = '';
  let afterReturn = false;
  for await (const text of texts(source)) {
    if (text === '') continue;
    const lines = (afterReturn && text[0] === '\n' ? text.slice(1) : text).split(
      text.includes('\r') ? /\r\n?|\n/ : '\n',
    );
    afterReturn = text.endsWith('\r');
    lines[0] = open + lines[0];
    open = (lines.pop() as string).slice(0, MAX_QUERY_LENGTH + 1);
    if (lines.length > 0) yield lines;
  }
  if (open !== '') yield [open];
}
