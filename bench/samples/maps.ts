// One map of walls, written in every format. The tests, the fuzzer and the benchmark all start from these files.
import { deflateSync, gzipSync } from 'node:zlib';
import { gridFromRows } from 'gridroute';
import { type MapFormat, writeMap } from 'gridroute/formats';
import { asciiPgm, binaryPgm, pngAround } from './images.ts';

/** 1 is a wall and 0 is open. */
export type Rows = readonly (readonly number[])[];

export interface MapFile {
  format: MapFormat;
  data: string | Uint8Array;
  /** The files that it refers to. */
  beside?: Record<string, string | Uint8Array>;
}

/** A Zstandard frame (RFC 8878) with a window of 2^`windowLog` bytes, around blocks of the given type and size. */
export function zstdFrame(
  blocks: readonly { type: number; size: number; content: Uint8Array }[],
  windowLog = 21,
): Buffer {
  const parts = blocks.flatMap(({ type, size, content }, index) => {
    const header = Buffer.alloc(3);
    header.writeUIntLE(size * 8 + type * 2 + (index === blocks.length - 1 ? 1 : 0), 0, 3);
    return [header, content];
  });
  return Buffer.concat([Buffer.of(0x28, 0xb5, 0x2f, 0xfd, 0, (windowLog - 10) << 3), ...parts]);
}

function storedZstd(bytes: Uint8Array): Buffer {
  const contents = Array.from({ length: Math.ceil(bytes.length / 2 ** 17) }, (_, i) =>
    bytes.subarray(i * 2 ** 17, (i + 1) * 2 ** 17),
  );
  return zstdFrame(contents.map((content) => ({ type: 0, size: content.length, content })));
}

const PACKERS = {
  '': (bytes: Uint8Array): Buffer => Buffer.from(bytes),
  zlib: deflateSync,
  gzip: gzipSync,
  zstd: storedZstd,
};

export function base64Tiles(ids: readonly number[], compression: keyof typeof PACKERS): string {
  const bytes = Buffer.alloc(ids.length * 4);
  for (const [index, id] of ids.entries()) bytes.writeUInt32LE(id, index * 4);
  return PACKERS[compression](bytes).toString('base64');
}

export function tmx(width: number, height: number, body: string, attributes = 'orientation="orthogonal"'): string {
  const size = `width="${width}" height="${height}" tilewidth="16" tileheight="16"`;
  return `<?xml version="1.0" encoding="UTF-8"?>\n<map ${attributes} ${size}>\n${body}\n</map>\n`;
}

export function tmj(width: number, height: number, layers: object[], more: object = {}): string {
  return JSON.stringify({
    type: 'map',
    orientation: 'orthogonal',
    width,
    height,
    tilewidth: 16,
    tileheight: 16,
    layers,
    ...more,
  });
}

export function intGrid(name: string, rows: Rows, more: object = {}): object {
  const size = { __cWid: rows[0].length, __cHei: rows.length, __gridSize: 16 };
  return { __identifier: name, __type: 'IntGrid', ...size, intGridCsv: rows.flat(), ...more };
}

export function rosYaml(image: string, more: Record<string, unknown> = {}): string {
  const fields = { image, resolution: 0.5, origin: '[-1, 2, 0]', negate: 0, occupied_thresh: 0.65, free_thresh: 0.196 };
  return Object.entries({ ...fields, ...more })
    .map(([key, value]) => `${key}: ${value}\n`)
    .join('');
}

const drawn = (rows: Rows, marks: string): string =>
  rows.map((row) => row.map((wall) => marks[wall]).join('')).join('\n');
const joined = (rows: Rows, separator: string): string => `${rows.map((row) => row.join(separator)).join('\n')}\n`;
const greys = (rows: Rows): number[][] => rows.map((row) => row.map((wall) => (wall ? 0 : 254)));

function tmxLayer(rows: Rows, data: string): MapFile {
  const [width, height] = [rows[0].length, rows.length];
  const body = `<tileset firstgid="1" source="tiles.tsx"/>
<group name="All"><layer name="Walls" width="${width}" height="${height}">${data}</layer></group>
<objectgroup name="Things"><object name="Door" x="4" y="4" width="8" height="8"/></objectgroup>`;
  const tileset =
    '<tileset><tile id="0" type="Rock"><properties><property name="collides" value="true"/></properties></tile></tileset>';
  return { format: 'tiled', data: tmx(width, height, body), beside: { 'tiles.tsx': tileset } };
}

const packedTmx =
  (compression: keyof typeof PACKERS) =>
  (rows: Rows): MapFile =>
    tmxLayer(
      rows,
      `<data encoding="base64" compression="${compression}">\n ${base64Tiles(rows.flat(), compression)}\n</data>`,
    );

/** Chunks of up to 16 by 16, of which the first lies at negative coordinates. */
function infiniteTmj(rows: Rows): MapFile {
  const chunks: object[] = [];
  for (let y = 0; y < rows.length; y += 16) {
    for (let x = 0; x < rows[0].length; x += 16) {
      const part = rows.slice(y, y + 16).map((row) => row.slice(x, x + 16));
      chunks.push({
        x: x - 16,
        y: y - 32,
        width: part[0].length,
        height: part.length,
        data: base64Tiles(part.flat(), 'zlib'),
      });
    }
  }
  const layer = { type: 'tilelayer', name: 'Walls', encoding: 'base64', compression: 'zlib', chunks };
  return { format: 'tiled', data: tmj(3, 3, [layer], { infinite: true }) };
}

function ldtk(rows: Rows): MapFile {
  const entities = {
    __type: 'Entities',
    __gridSize: 8,
    entityInstances: [{ __identifier: 'Door', __grid: [0, 0], px: [4, 4] }],
  };
  const project = {
    jsonVersion: '1.5.3',
    levels: [{ identifier: 'Hall', layerInstances: null, externalRelPath: 'hall.ldtkl' }],
  };
  const level = { identifier: 'Hall', layerInstances: [entities, intGrid('Walls', rows)] };
  return { format: 'ldtk', data: JSON.stringify(project), beside: { 'hall.ldtkl': JSON.stringify(level) } };
}

function greyPng(rows: Rows): MapFile {
  const lines = Buffer.concat(greys(rows).map((row) => Uint8Array.from([0, ...row])));
  return {
    format: 'png',
    data: pngAround(rows[0].length, rows.length, { colourType: 0, depth: 8 }, deflateSync(lines)),
  };
}

export const MAP_WRITERS: Readonly<Record<string, (rows: Rows) => MapFile>> = {
  text: (rows) => ({ format: 'text', data: drawn(rows, '.#') }),
  'Moving AI': (rows) => ({
    format: 'movingai',
    data: `type octile\nheight ${rows.length}\nwidth ${rows[0].length}\nmap\n${drawn(rows, '.@')}\n`,
  }),
  CSV: (rows) => ({ format: 'csv', data: joined(rows, ',') }),
  TSV: (rows) => ({ format: 'csv', data: joined(rows, '\t') }),
  'JSON array': (rows) => ({ format: 'json', data: JSON.stringify(rows) }),
  'TMX, CSV': (rows) => tmxLayer(rows, `<data encoding="csv">\n${rows.join(',\n')}\n</data>`),
  'TMX, elements': (rows) =>
    tmxLayer(
      rows,
      `<data>${rows
        .flat()
        .map((id) => (id ? '<tile gid="1"/>' : '<tile/>'))
        .join('\n')}</data>`,
    ),
  'TMX, base64': packedTmx(''),
  'TMX, zlib': packedTmx('zlib'),
  'TMX, gzip': packedTmx('gzip'),
  'TMX, zstd': packedTmx('zstd'),
  TMJ: (rows) => ({
    format: 'tiled',
    data: tmj(rows[0].length, rows.length, [{ type: 'tilelayer', name: 'Walls', data: rows.flat() }]),
  }),
  'TMJ, infinite': infiniteTmj,
  LDtk: ldtk,
  ROS: (rows) => ({ format: 'ros', data: rosYaml('map.pgm'), beside: { 'map.pgm': binaryPgm(greys(rows)) } }),
  PNG: greyPng,
  PGM: (rows) => ({ format: 'pgm', data: binaryPgm(greys(rows)) }),
  'PGM, ASCII': (rows) => ({ format: 'pgm', data: asciiPgm(greys(rows)) }),
  gridroute: (rows) => ({ format: 'gridroute', data: writeMap({ grid: gridFromRows(rows) }) }),
};
