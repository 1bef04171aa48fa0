// Small files that ask for a great deal of time or memory. Each must be refused.
import { constants, deflateRawSync } from 'node:zlib';
import { pngAround } from './images.ts';
import { intGrid, rosYaml, tmj, tmx, zstdFrame } from './maps.ts';

export interface Bomb {
  code: string;
  make(): string | Uint8Array;
  /** Whether it claims the largest size allowed, and so takes a while to find out. */
  slow?: boolean;
}

const BILLION = 1e9;

/** Deflate data for so many megabytes of zeros, behind the header of zlib or of gzip. */
function zeros(megabytes: number, wrapper: 'zlib' | 'gzip' = 'zlib'): Buffer {
  const megabyte = deflateRawSync(Buffer.alloc(2 ** 20), { finishFlush: constants.Z_SYNC_FLUSH });
  const header = wrapper === 'zlib' ? Buffer.of(0x78, 0x9c) : Buffer.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 3);
  return Buffer.concat([header, ...new Array(megabytes).fill(megabyte), Buffer.of(3, 0), Buffer.alloc(8)]);
}

function packedLayer(side: number, compression: string, packed: Buffer): string {
  const data = `<data encoding="base64" compression="${compression}">${packed.toString('base64')}</data>`;
  return tmx(side, side, `<layer name="Walls" width="${side}" height="${side}">${data}</layer>`);
}

const repeatedZeros = (blocks: number, windowLog: number): Buffer =>
  zstdFrame(new Array(blocks).fill({ type: 1, size: 2 ** 17, content: Buffer.of(0) }), windowLog);

/** Compressed Zstandard blocks that are all alike. */
function forged(blocks: number, windowLog: number, bytes: number[]): Buffer {
  return zstdFrame(new Array(blocks).fill({ type: 2, size: bytes.length, content: Buffer.from(bytes) }), windowLog);
}

/** No literals, and then 98,047 sequences that all have these codes for their lengths. */
const sequences = (literal: number, match: number): number[] => [0, 255, 255, 255, 0x54, literal, 0, match, 1];

function entities(): string {
  const levels = Array.from({ length: 10 }, (_, i) => `<!ENTITY e${i + 1} "${`&e${i};`.repeat(10)}">`);
  return `<?xml version="1.0"?><!DOCTYPE map [<!ENTITY e0 "ha">${levels.join('')}]><map width="1" height="1">&e10;</map>`;
}

function aliases(): string {
  const levels = Array.from({ length: 10 }, (_, i) => `a${i + 1}: &a${i + 1} [${`*a${i},`.repeat(10)}]\n`);
  return `${rosYaml('map.pgm')}a0: &a0 [ha]\n${levels.join('')}`;
}

const grey = { colourType: 0, depth: 8 };
const chunkAt = (x: number): object => ({ x, y: x, width: 1, height: 1, data: [1] });
const limit = (make: Bomb['make'], slow = false): Bomb => ({ code: 'LIMIT_EXCEEDED', make, slow });

export const BOMBS: Readonly<Record<string, Bomb>> = {
  'Moving AI, 10⁹×10⁹': limit(() => `type octile\nheight ${BILLION}\nwidth ${BILLION}\nmap\n.\n`),
  'PGM, 10⁹×10⁹': limit(() => `P5\n${BILLION} ${BILLION}\n255\n`),
  'PNG, 10⁹×10⁹': limit(() => pngAround(BILLION, BILLION, grey, zeros(1))),
  'TMX, 10⁹×10⁹': limit(() => packedLayer(BILLION, 'zlib', zeros(1))),
  'LDtk, 10⁹×10⁹': limit(() =>
    JSON.stringify({ layerInstances: [intGrid('Walls', [[1]], { __cWid: BILLION, __cHei: BILLION })] }),
  ),
  'TMJ, chunks 10⁹ apart': limit(() =>
    tmj(1, 1, [{ type: 'tilelayer', chunks: [chunkAt(0), chunkAt(BILLION)] }], { infinite: true }),
  ),
  'TMJ, a layer of 10⁹×10⁹': limit(() =>
    tmj(1, 1, [{ type: 'tilelayer', width: BILLION, height: BILLION, data: [1] }]),
  ),
  'PGM, 8192² without pixels': { code: 'BAD_FORMAT', make: () => 'P2\n8192 8192\n255\n0 0\n' },
  'TMX, 8192² without tiles': {
    code: 'BAD_FORMAT',
    make: () => tmx(8192, 8192, '<layer><data encoding="csv">1</data></layer>'),
  },
  'PNG, 2 GB in 16²': limit(() => pngAround(16, 16, grey, zeros(2048))),
  'PNG, 2 GB in 8192²': limit(() => pngAround(8192, 8192, grey, zeros(2048)), true),
  'PNG, 16-bit colour of 8192²': limit(() => pngAround(8192, 8192, { colourType: 6, depth: 16 }, zeros(513))),
  'zlib, 2 GB in 16²': limit(() => packedLayer(16, 'zlib', zeros(2048))),
  'zlib, 2 GB in 8192²': limit(() => packedLayer(8192, 'zlib', zeros(2048)), true),
  'gzip, 2 GB in 16²': limit(() => packedLayer(16, 'gzip', zeros(2048, 'gzip'))),
  'zlib, 4 MB past its end': {
    code: 'BAD_FORMAT',
    make: () => packedLayer(512, 'zlib', Buffer.concat([zeros(1), Buffer.alloc(4e6)])),
  },
  'zstd, 2 GB in 16²': limit(() => packedLayer(16, 'zstd', repeatedZeros(16384, 21))),
  'zstd, 2 GB in 8192²': limit(() => packedLayer(8192, 'zstd', repeatedZeros(16384, 21)), true),
  'zstd, a window of 1 GB': limit(() => packedLayer(16, 'zstd', repeatedZeros(2, 30))),
  'zstd, overlong matches': limit(() => packedLayer(512, 'zstd', forged(8, 17, sequences(0, 52)))),
  'zstd, overlong runs of literals': limit(() => packedLayer(512, 'zstd', forged(8, 17, sequences(35, 0)))),
  'zstd, too many short matches': limit(() => packedLayer(512, 'zstd', forged(1024, 10, sequences(0, 42)))),
  'zstd, too many literals': limit(() =>
    packedLayer(512, 'zstd', forged(1024, 10, [0xfd, 255, 255, 0, 1, 0x54, 0, 0, 0, 1])),
  ),
  'XML entities': { code: 'UNSUPPORTED', make: entities },
  'XML, 10⁶ deep': limit(() => tmx(1, 1, '<group>'.repeat(1e6))),
  'XML, 7×10⁶ elements': limit(() => tmx(1, 1, '<a/>'.repeat(7e6)), true),
  'JSON, 10⁶ deep': limit(() => `${'['.repeat(1e6)}0${']'.repeat(1e6)}`),
  'JSON, 7×10⁶ lists': limit(() => `[${'[],'.repeat(7e6)}[]]`, true),
  'YAML aliases': { code: 'BAD_FORMAT', make: aliases },
  'YAML, 5,000 deep': limit(() => rosYaml('map.pgm', { origin: '['.repeat(5000) })),
  'text, 2×10⁶ rows': limit(() => '.\n'.repeat(2e6)),
  'text, 2×10⁶ emoji in a row': limit(() => '😀'.repeat(2e6)),
  'CSV, 2×10⁶ columns': limit(() => '0,'.repeat(2e6)),
  'CSV, 2×10⁶ rows': limit(() => '0,1\n'.repeat(2e6)),
};
