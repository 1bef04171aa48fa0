// Tiled's XML files (.tmx, .tsx, .tx), restated in the shape of its JSON files, so that one reader serves both.

import { show } from '../../../core/errors.js';
import { toText } from '../../common/decode.js';
import { badFormat } from '../../common/faults.js';
import { asFields, type Fields, mustBe, parseJson } from '../../common/json.js';
import { childrenOf, parseXml, type XmlElement } from '../../common/xml.js';
import { wrongCount } from './layers.js';

const LAYER_TYPES: ReadonlyMap<string, string> = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['group', 'group'],
]);

/** One cell of a layer without an encoding. The tiles of a tileset have an id instead. */
const CELL = /<tile(?:\s+gid\s*=\s*["'](\d{1,10})["'])?\s*(?:\/>|>\s*<\/tile\s*>)/g;

/** A tileset or a template, in either notation. */
export function parseTiledFile(data: Uint8Array | string): Fields | Promise<Fields> {
  const text = toText(data);
  return text.trimStart().startsWith('<') ? parseTmx(text) : asFields(parseJson(text), 'the file');
}

export async function parseTmx(text: string): Promise<Fields> {
  const root = await parseXml(cellsAsCsv(text));
  const tilesets = childrenOf(root, 'tileset').map(tileset);
  const links = linksIn(root, []);
  if (root.name === 'tileset') return { ...tileset(root), links };
  if (root.name !== 'template') return { ...root.attributes, type: root.name, tilesets, layers: layers(root), links };
  return { type: 'template', tileset: tilesets[0], object: childrenOf(root, 'object').map(object)[0], links };
}

/** The attributes of every element that may name another file. */
function linksIn(element: XmlElement, links: Fields[]): Fields[] {
  const { source, template, target, type } = element.attributes;
  if (source || template || target || type === 'file') links.push(element.attributes);
  for (const child of childrenOf(element)) linksIn(child, links);
  return links;
}

/** Rewrites <tile gid="7"/> as "7,", a megabyte at a time. As elements, cells would take hundreds of bytes each. */
function cellsAsCsv(text: string): string {
  if (!/<(data|chunk)\b[^<>]{0,200}>\s*<tile\b/.test(text)) return text;
  const parts: string[] = [];
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = text.indexOf('<tile', start + 2 ** 20);
    if (end < 0) end = text.length;
    parts.push(text.slice(start, end).replace(CELL, (_, gid = '0') => `${gid},`));
  }
  return parts.join('');
}

function tileset(element: XmlElement): Fields {
  const tiles = childrenOf(element, 'tile').map((tile) => {
    const image = childrenOf(tile, 'image')[0]?.attributes;
    return { ...tile.attributes, imagewidth: image?.width, imageheight: image?.height, properties: properties(tile) };
  });
  return {
    ...element.attributes,
    type: 'tileset',
    tileoffset: childrenOf(element, 'tileoffset')[0]?.attributes,
    tiles,
  };
}

/** By name. The value of a class property holds its members. */
function properties(owner: XmlElement): Fields {
  const entries = childrenOf(childrenOf(owner, 'properties')[0], 'property').map((property) => {
    const { name = '', type, value } = property.attributes;
    return [name, type === 'class' ? properties(property) : (value ?? property.text)];
  });
  return Object.fromEntries(entries);
}

/** Each child but the properties states the object's shape. */
function object(element: XmlElement): Fields {
  const parts = childrenOf(element).map(({ name, attributes: { points } }) => {
    if (name === 'properties') return [name, properties(element)];
    return [name, points === undefined ? true : (points.match(/\S+/g) ?? []).map(point)];
  });
  return { ...Object.fromEntries(parts), ...element.attributes };
}

function point(text: string): Fields {
  const [x, y] = text.split(',');
  return { x, y };
}

function layers(parent: XmlElement): Fields[] {
  return childrenOf(parent).flatMap((element): Fields[] => {
    const layer = { ...element.attributes, type: LAYER_TYPES.get(element.name) };
    if (layer.type === 'group') return [{ ...layer, layers: layers(element) }];
    if (layer.type === 'tilelayer') return [{ ...layer, ...tileData(childrenOf(element, 'data')[0]) }];
    return layer.type ? [{ ...layer, objects: childrenOf(element, 'object').map(object) }] : [];
  });
}

function tileData(data: XmlElement | undefined): Fields {
  if (!data) return {};
  const { encoding, compression } = data.attributes;
  const chunks = childrenOf(data, 'chunk').map((chunk) => ({ ...chunk.attributes, data: cellsIn(chunk) }));
  return chunks.length > 0 ? { encoding, compression, chunks } : { encoding, compression, data: cellsIn(data) };
}

/** The cells as CSV text, including any <tile> that `cellsAsCsv` left alone because it has unusual attributes. */
function cellsIn({ children }: XmlElement): string {
  const texts = children.map((child) => {
    if (child.type === 'text') return (child as { text: string }).text;
    return (child as XmlElement).name === 'tile' ? `${(child as XmlElement).attributes.gid ?? 0},` : '';
  });
  return texts.join('');
}

/** The cells of a layer that lists them between commas. */
export function parseCsv(text: string, count: number): Uint32Array {
  const cells = new Uint32Array(Math.min(count, text.length));
  let found = 0;
  for (let at = 0, value = -1; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 32;
    if (code >= 48 && code <= 57) value = Math.max(value, 0) * 10 + code - 48;
    else if (code > 32 && code !== 44) throw badFormat(`tile ${found} holds ${show(text[at])}, which is no digit`);
    else if (value >= 2 ** 32) throw mustBe(`tile ${found}`, 'a whole number of 32 bits', value);
    else if (value >= 0) {
      cells[found++] = value;
      value = -1;
    }
  }
  if (found !== count) throw wrongCount(found, count);
  return cells;
}
