// Image files written straight from their specifications, sharing no code with the readers or their libraries.
import { deflateSync } from 'node:zlib';

export interface PngPlan {
  /** By row, each pixel's samples. */
  pixels: readonly (readonly (readonly number[])[])[];
  colourType: number;
  depth: number;
  interlaced?: boolean;
  /** Further chunks, by type, which go before the pixels. */
  chunks?: Record<string, Iterable<number>>;
}

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, content: Uint8Array): Buffer {
  const body = Buffer.concat([Buffer.from(type), content]);
  let sum = -1;
  for (const byte of body) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = sum & 1 ? (sum >>> 1) ^ 0xedb88320 : sum >>> 1;
  }
  return Buffer.concat([word(content.length), body, word(~sum >>> 0)]);
}

/** A PNG around pixels that are already compressed, which it splits over two chunks. */
export function pngAround(width: number, height: number, plan: Omit<PngPlan, 'pixels'>, packed: Uint8Array): Buffer {
  const methods = Buffer.of(plan.depth, plan.colourType, 0, 0, plan.interlaced ? 1 : 0);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.concat([word(width), word(height), methods])),
    ...Object.entries(plan.chunks ?? {}).map(([type, content]) => chunk(type, Uint8Array.from(content))),
    chunk('IDAT', packed.subarray(0, 5)),
    chunk('IDAT', packed.subarray(5)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** The pass of each pixel in a square of 8 by 8, as the specification draws it. */
const PASSES = ['16462646', '77777777', '56565656', '77777777', '36463646', '77777777', '56565656', '77777777'];

/** Every row uses the filter "Sub", which stores each byte less that of the pixel before. */
export function png(plan: PngPlan): Buffer {
  const { pixels, depth, interlaced } = plan;
  const back = Math.max(1, (pixels[0][0].length * depth) / 8);
  const lines = [...(interlaced ? '1234567' : '1')].flatMap((pass) =>
    pixels.flatMap((row, y) => {
      const samples = row.filter((_, x) => !interlaced || PASSES[y % 8][x % 8] === pass).flat();
      const bits = samples.map((sample) => sample.toString(2).padStart(depth, '0')).join('');
      const bytes = (bits.match(/.{1,8}/g) ?? []).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2));
      return bytes.length === 0 ? [] : [1, ...bytes.map((byte, i) => byte - (bytes[i - back] ?? 0))];
    }),
  );
  return pngAround(pixels[0].length, pixels.length, plan, deflateSync(Uint8Array.from(lines)));
}

export function binaryPgm(rows: readonly (readonly number[])[], white = 255): Buffer {
  const bytes = rows.map((row) => Uint8Array.from(white > 255 ? row.flatMap((grey) => [grey >> 8, grey]) : row));
  return Buffer.concat([Buffer.from(`P5\n# a remark\n${rows[0].length} ${rows.length}\n${white}\n`), ...bytes]);
}

export function asciiPgm(rows: readonly (readonly number[])[], white = 255): string {
  return `P2\n${rows[0].length} ${rows.length}\n${white}\n${rows.map((row) => row.join(' ')).join('\n')}\n`;
}
