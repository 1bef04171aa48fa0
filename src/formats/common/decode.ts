// From bytes to text, however the file was saved.
import { getBOMEncoding, isomorphicDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { badArgument } from '../../core/check.js';
import { GridrouteError } from '../../core/errors.js';
import { MAX_FILE_BYTES } from '../limits.js';
import type { FileData } from '../types.js';
import { badFormat, pastLimit } from './faults.js';

/** The first bytes of file types that people try but we cannot read, with advice for each. */
const UNSUPPORTED_SIGNATURES: readonly (readonly [string, string])[] = [
  ['\xff\xd8\xff', 'a JPEG image; save it as PNG'],
  ['GIF8', 'a GIF image; save it as PNG'],
  ['RIFF', 'a WebP image or other RIFF file; save it as PNG'],
  ['II*\0', 'a TIFF image; save it as PNG'],
  ['MM\0*', 'a TIFF image; save it as PNG'],
  ['PK\x03\x04', 'a ZIP archive or a workbook; unpack it, or save the sheet as CSV'],
  ['\xd0\xcf\x11\xe0', 'an .xls or a password-protected workbook; save the sheet as CSV, or as plain .xlsx'],
  ['\x1f\x8b', 'a gzip archive; unpack it'],
  ['\xff\xfe\0\0', 'UTF-32 text; save it as UTF-8'],
  ['\0\0\xfe\xff', 'UTF-32 text; save it as UTF-8'],
];

/** Checks the kind and the size of a file's content. */
export function checkData(data: FileData): Uint8Array | string {
  const content = data instanceof ArrayBuffer ? new Uint8Array(data) : data;
  if (typeof content !== 'string' && !(content instanceof Uint8Array)) {
    throw badArgument("a file's content", 'a string or bytes', data);
  }
  if (content.length > MAX_FILE_BYTES) throw pastLimit('the file', MAX_FILE_BYTES, 'bytes');
  return content;
}

export function toBytes(data: FileData): Uint8Array {
  const content = checkData(data);
  return typeof content === 'string' ? new TextEncoder().encode(content) : content;
}

/** Bytes of a binary header, one character each, for comparing with a signature. */
export function asCharacters(bytes: Uint8Array, from: number, to: number): string {
  return isomorphicDecode(bytes.subarray(from, to));
}

// The library does all decoding. Version 0.1.0 opens two kinds of file that do not state their encoding, and that
// forces the only two guesses here: UTF-16 without a byte order mark, and Windows-1252. Add no other.

/** The encoding that a byte order mark states. Without one, zeros in every second byte mean UTF-16. */
export function encodingOf(bytes: Uint8Array): string {
  const [a, b, c, d] = bytes;
  if (a && b === 0 && c !== 0 && !d) return 'utf-16le';
  if (a === 0 && b && !c && d !== 0) return 'utf-16be';
  return getBOMEncoding(bytes) ?? 'utf-8';
}

/** Bytes as text. Bytes that are not valid UTF-8 are Windows-1252, which spreadsheets still write. */
export function decodeBytes(bytes: Uint8Array, encoding: string = encodingOf(bytes)): string {
  try {
    return new TextDecoder(encoding, { fatal: encoding === 'utf-8' }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes.subarray(getBOMEncoding(bytes) ? 3 : 0));
  }
}

/** The error for a binary file where text was expected. */
export function notText(bytes: Uint8Array): GridrouteError {
  const start = asCharacters(bytes, 0, 4);
  const known = UNSUPPORTED_SIGNATURES.find(([signature]) => start.startsWith(signature));
  if (known) return new GridrouteError('UNSUPPORTED', `this is ${known[1]}`);
  return badFormat('this is not text: it holds control characters');
}

/** Whether text holds a control character that no editor writes. The escape character is allowed, as names may hold it. */
export function isBinary(text: string): boolean {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for
  return /[\0-\x06]/.test(text);
}

/** The text of a file, without a byte order mark or an end-of-file mark, and with each line ended by \n. */
export function toText(data: FileData): string {
  const content = checkData(data);
  const text = typeof content === 'string' ? content : decodeBytes(content);
  if (isBinary(text)) throw notText(typeof content === 'string' ? toBytes(content.slice(0, 4)) : content);
  const body = (text.endsWith('\x1a') ? text.slice(0, -1) : text).replace(/^\ufeff+/, '');
  return withoutFences(body.includes('\r') ? withNewlines(body) : body);
}

/** Blanks the fences around text that was pasted from Markdown, unless they could be two rows of a map. */
function withoutFences(text: string): string {
  const opening = text[0] === '`' && /^```\w{0,20}\n(?!.{3}\n)/.exec(text);
  return opening && text.trimEnd().endsWith('\n```') ? text.trimEnd().slice(opening[0].length - 1, -3) : text;
}

/** Turns CRLF and CR into \n, a megabyte at a time: one replacement over millions of lines takes too much memory. */
function withNewlines(text: string): string {
  const parts: string[] = [];
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + 2 ** 20;
    if (text[end] === '\n') end++;
    parts.push(text.slice(start, end).split(/\r\n?/).join('\n'));
  }
  return parts.join('');
}

/** Each line that holds more than white space, trimmed, with its number and the position after it. */
export function* nonBlankLines(text: string): Generator<{ content: string; line: number; end: number }> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    const content = end > start ? text.slice(start, end).trim() : '';
    if (content !== '') yield { content, line, end };
    start = end + 1;
  }
}
