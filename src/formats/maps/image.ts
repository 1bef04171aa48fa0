// Telling images from text, and choosing their decoder.
import { asCharacters, decodeBytes, isBinary, notText, toBytes, toText } from '../common/decode.js';
import { badFormat } from '../common/faults.js';
import { decodePgm } from './pgm.js';
import type { Picture } from './picture.js';

type ImageFormat = 'png' | 'pgm' | 'bmp';

/** The start of a file as text, less the zero bytes of a binary image. */
function startOf(data: Uint8Array | string): string {
  return (typeof data === 'string' ? data.slice(0, 200) : decodeBytes(data.subarray(0, 200))).replaceAll('\0', '');
}

export function imageFormatOf(data: Uint8Array | string): ImageFormat | undefined {
  // After BM, the high bytes of the header's length are zero, as no text's are.
  if (typeof data !== 'string' && /^BM.{13}\0\0\0/s.test(asCharacters(data, 0, 18))) return 'bmp';
  const start = startOf(data).trimStart();
  // A PNG starts with the byte 0x89, which reads as one of these, depending on who decoded it.
  if (/^[‰\x89\ufffd]PNG/.test(start)) return 'png';
  if (!/^P[1-6](\s+\d+\s|\s*#)/.test(start)) return undefined;
  // A text map may start with "P2" too, but its rows have one length and no spaces.
  const rows = start.trimEnd().split(/\r?\n/, 5);
  const isMap = rows.every((row) => row.length === rows[0].length && !/\s/.test(row));
  // Unless they are a size and a long column of samples, one to a line.
  return isMap && !/^P\d(\s+[1-9]\d){2}[\d\s]{80}/.test(start) ? undefined : 'pgm';
}

export async function decodeImage(data: Uint8Array | string, format = imageFormatOf(data)): Promise<Picture> {
  const bytes = toBytes(data);
  if (format === undefined) {
    throw isBinary(asCharacters(bytes, 0, 200))
      ? notText(bytes)
      : badFormat('this is neither a PNG nor a PGM nor a BMP image');
  }
  if (typeof data === 'string' && bytes.length !== data.length && !/^\s*P[123]/.test(startOf(data))) {
    throw badFormat('a binary image must be given as bytes, not as a string');
  }
  if (format === 'png') return (await import('./png.js')).decodePng(bytes);
  if (format === 'bmp') return (await import('./bmp.js')).decodeBmp(bytes);
  // An editor may have saved an ASCII image with a byte order mark, or as UTF-16.
  const isClean = bytes[0] === 80 && bytes[1] !== 0;
  return decodePgm(isClean ? bytes : toBytes(toText(data).trimStart()));
}
