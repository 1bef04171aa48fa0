// The layers of a Tiled map, and the tiles in them under every encoding.
import { GridrouteError, show } from '../../../core/errors.js';
import type { Named } from '../../common/choose.js';
import { badFormat, decoding, listed, pastLimit } from '../../common/faults.js';
import { asNumber, asObjects, asText, asWhole, type Fields, mustBe } from '../../common/json.js';
import type { Compression } from '../../common/unpack.js';
import { type Steps, wait } from './steps.js';

/** A rectangle of tiles. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A piece of a tile layer, still encoded. A layer of a finite map is one piece. */
export interface Chunk extends Box {
  data: unknown;
}

export interface Layer extends Named {
  fields: Fields;
  /** In pixels, with those of its groups. */
  offset: { x: number; y: number };
  /** None but in a tile layer. */
  chunks: Chunk[];
}

export interface Decoders {
  unpack(compression: Compression, packed: Uint8Array, size: number): Uint8Array | Promise<Uint8Array>;
  /** For the cells that TMX lists as text. */
  parseCsv?(text: string, count: number): Uint32Array;
}

/** The top four bits of a cell are flags that flip and turn its tile. */
export const TILE_ID = 0x0fffffff;

const MAX_PATH_LENGTH = 4096;

/** Every layer but the groups, from the bottom up, hidden ones too. */
export function flattenLayers(map: Fields, group?: Layer): Layer[] {
  return asObjects((group?.fields ?? map).layers, '"layers"').flatMap((fields) => {
    const name = asText(fields.name, "a layer's name");
    const x = asNumber(fields.offsetx ?? 0, '"offsetx"') + (group?.offset.x ?? 0);
    const y = asNumber(fields.offsety ?? 0, '"offsety"') + (group?.offset.y ?? 0);
    const layer = { name, path: group ? `${group.path}/${name}` : name, fields, offset: { x, y }, chunks: [] };
    if (layer.path.length > MAX_PATH_LENGTH) throw pastLimit("a layer's name", MAX_PATH_LENGTH, 'characters');
    if (fields.type === 'group') return flattenLayers(map, layer);
    return [isTileLayer(layer) ? { ...layer, chunks: chunksOf(layer, map) } : layer];
  });
}

export const isTileLayer = ({ fields }: Layer): boolean => fields.type === 'tilelayer';

export const isInfinite = ({ infinite }: Fields): boolean => infinite === true || infinite === '1' || infinite === 1;

function chunksOf({ name, fields }: Layer, map: Fields): Chunk[] {
  const chunk = (piece: Fields, whole: Fields): Chunk => ({
    x: asWhole(piece.x ?? 0, `"x" in layer ${listed([name])}`, -Infinity),
    y: asWhole(piece.y ?? 0, `"y" in layer ${listed([name])}`, -Infinity),
    width: asWhole(piece.width ?? whole.width, '"width"', 1),
    height: asWhole(piece.height ?? whole.height, '"height"', 1),
    data: piece.data,
  });
  if (fields.chunks !== undefined) return asObjects(fields.chunks, '"chunks"').map((piece) => chunk(piece, {}));
  const isBlank = (typeof fields.data === 'string' ? fields.data.trim() : (fields.data ?? '')) === '';
  return isInfinite(map) && isBlank ? [] : [chunk(fields, map)];
}

/** The smallest box around some others, of which there is at least one. */
export function boxAround(boxes: readonly Box[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of boxes) {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** A chunk's cells row by row, flags included. */
export function* decode({ fields }: Layer, { data, width, height }: Chunk, host: Decoders): Steps<ArrayLike<number>> {
  const encoding = asText(fields.encoding, '"encoding"');
  const compression = asText(fields.compression, '"compression"');
  if (!['', 'csv', 'base64'].includes(encoding)) throw unknown('encoding', encoding);
  if (compression !== '' && compression !== 'zlib' && compression !== 'gzip' && compression !== 'zstd') {
    throw unknown('compression', compression);
  }
  const count = width * height;
  // A game's loader may have decoded the layer already, into a typed array.
  if (Array.isArray(data) || data instanceof Uint32Array || data instanceof Int32Array)
    return fromList(data as unknown[], count);
  if (typeof data === 'string' && encoding !== 'base64' && host.parseCsv) return host.parseCsv(data, count);
  if (typeof data !== 'string') throw mustBe('the tile data', 'text or a list', data);
  const bytes = fromBase64(data);
  return fromBytes(compression ? yield* wait(host.unpack(compression, bytes, count * 4)) : bytes, count);
}

function unknown(what: string, value: string): GridrouteError {
  return new GridrouteError('UNSUPPORTED', `Tiled has no ${what} called ${show(value)}`);
}

export function wrongCount(found: number, count: number): GridrouteError {
  return badFormat(`the data holds ${found} tiles, but its size calls for ${count}`);
}

function fromList(data: unknown[], count: number): number[] {
  if (data.length !== count) throw wrongCount(data.length, count);
  // Some writers give cells with the top flag as negative numbers, which have the same 32 bits.
  const bad = data.findIndex((cell) => typeof cell !== 'number' || (cell >>> 0 !== cell && (cell | 0) !== cell));
  if (bad >= 0) throw mustBe(`tile ${bad}`, 'a whole number of 32 bits', data[bad]);
  return data as number[];
}

function fromBase64(text: string): Uint8Array {
  const binary = decoding('the base64 data is damaged', () => atob(text.trim()));
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/** Turns little-endian bytes into words, in place. */
function fromBytes(bytes: Uint8Array, count: number): Uint32Array {
  if (bytes.length !== count * 4) throw wrongCount(bytes.length / 4, count);
  const view = new DataView(bytes.buffer);
  const cells = new Uint32Array(bytes.buffer);
  for (let i = 0; i < count; i++) cells[i] = view.getUint32(i * 4, true);
  return cells;
}
