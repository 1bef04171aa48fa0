// Netpbm images: PGM, binary (P5) and ASCII (P2), the colour formats (P6 and P3) and PBM (P4 and P1).
import { checkSize } from '../../map/terrain.js';
import { asCharacters } from '../common/decode.js';
import { badFormat } from '../common/faults.js';
import { fromSamples, type Picture } from './picture.js';

const [NEWLINE, RETURN, HASH, ZERO] = [10, 13, 35, 48];

const isSpace = (byte: number): boolean => byte === 32 || (byte >= 9 && byte <= 13);

/** Reads whole numbers between white space and comments. */
class Scanner {
  at = 2;
  private readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  skipComment(): void {
    const { bytes } = this;
    if (bytes[this.at] !== HASH) return;
    while (this.at < bytes.length && bytes[this.at] !== NEWLINE && bytes[this.at] !== RETURN) this.at++;
  }

  /** Moves to the next number, and says whether anything is there. */
  more(): boolean {
    for (this.skipComment(); isSpace(this.bytes[this.at]); this.skipComment()) this.at++;
    return this.at < this.bytes.length;
  }

  next(what: string): number {
    if (!this.more()) throw badFormat(`the image ends where ${what} should be`);
    const { bytes } = this;
    let value = 0;
    for (; this.at < bytes.length && !isSpace(bytes[this.at]) && bytes[this.at] !== HASH; this.at++) {
      const digit = bytes[this.at] - ZERO;
      if (digit < 0 || digit > 9) throw badFormat(`at byte ${this.at}, ${what} is not a whole number`);
      value = Math.min(value * 10 + digit, Number.MAX_SAFE_INTEGER);
    }
    return value;
  }
}

export function decodePgm(bytes: Uint8Array): Picture {
  const magic = asCharacters(bytes, 0, 2);
  if (!/^P[1-6]$/.test(magic)) throw badFormat('this is not a PGM image, which starts with P5 or P2');
  const scanner = new Scanner(bytes);
  const [width, height] = [scanner.next('the width'), scanner.next('the height')];
  checkSize(width, height);
  if (/[14]/.test(magic)) return fromSamples(width, height, bitSamples(bytes, scanner, width, height), 1);
  const white = scanner.next('the maximum value');
  if (white < 1 || white > 65535) throw badFormat(`the maximum value must be from 1 to 65535, not ${white}`);
  const count = width * height * (/[36]/.test(magic) ? 3 : 1);
  scanner.skipComment();
  const isAscii = /[23]/.test(magic);
  const least = isAscii ? count * 2 - 1 : count * (white > 255 ? 2 : 1);
  const raster = rasterOf(bytes, scanner.at, least);
  if (raster.length < least)
    throw badFormat(`the image is cut short: ${raster.length} bytes cannot hold its ${width}×${height} pixels`);
  const samples = isAscii ? asciiSamples(scanner, count) : binarySamples(raster, count, white);
  for (let i = 0; i < count; i++) {
    if (samples[i] > white) throw badFormat(`a pixel has the value ${samples[i]}, above the maximum of ${white}`);
  }
  return fromSamples(width, height, samples, white);
}

/** One byte of white space ends the header. A header whose lines all end in CRLF has two, if the file's length agrees. */
function rasterOf(bytes: Uint8Array, end: number, size: number): Uint8Array {
  const hasCrlf = (at: number): boolean => bytes[at] === RETURN && bytes[at + 1] === NEWLINE;
  const takesTwo = hasCrlf(end) && hasCrlf(bytes.indexOf(NEWLINE) - 1) && bytes.length >= end + 2 + size;
  return bytes.subarray(end + (takesTwo ? 2 : 1));
}

/** In PBM, 1 is black. P1 needs no spaces between its digits, and P4 starts each row on a new byte. */
function bitSamples(bytes: Uint8Array, scanner: Scanner, width: number, height: number): Uint8Array {
  const isAscii = bytes[1] === ZERO + 1;
  const stride = isAscii ? width : Math.ceil(width / 8);
  scanner.skipComment();
  const raster = rasterOf(bytes, scanner.at, stride * height);
  if (raster.length < stride * height) throw badFormat(`the image is cut short of its ${width}×${height} pixels`);
  return new Uint8Array(width * height).map((_, i) => {
    const x = i % width;
    if (!isAscii) return ~(raster[((i - x) / width) * stride + (x >> 3)] >> (7 - (x & 7))) & 1;
    const digit = scanner.more() ? bytes[scanner.at++] - ZERO : -1;
    if (digit !== 0 && digit !== 1) throw badFormat(`pixel ${i + 1} of the image is neither 0 nor 1`);
    return 1 - digit;
  });
}

function asciiSamples(scanner: Scanner, count: number): Uint16Array {
  const samples = new Uint16Array(count);
  for (let i = 0; i < count; i++) {
    const value = scanner.next('a pixel');
    if (value > 65535) throw badFormat(`a pixel has the value ${value}, above any maximum`);
    samples[i] = value;
  }
  if (scanner.more()) throw badFormat(`the image holds more than the ${count} values that its size calls for`);
  return samples;
}

/** Further images may follow the first, and are left unread. */
function binarySamples(raster: Uint8Array, count: number, white: number): Uint8Array | Uint16Array {
  if (white < 256) return raster.subarray(0, count);
  const samples = new Uint16Array(count);
  for (let i = 0; i < count; i++) samples[i] = raster[2 * i] * 256 + raster[2 * i + 1];
  return samples;
}
