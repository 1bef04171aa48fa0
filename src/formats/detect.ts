// Telling text formats apart. Content decides; a file's name counts only where the content leaves room for doubt.
import { type Fields, isFields } from './common/json.js';
import { isNumeric } from './common/numbers.js';
import { isSourceArray } from './common/source-array.js';
import { isSpaced, SEPARATOR_LINE, sampleLines, separatorOf, skipRows, splitPlain } from './common/table.js';
import type { MapFormat, ReadMapOptions } from './types.js';

/** How a text is written. JSON holds one of four formats, which shows once it is parsed. */
export type Notation = 'xml' | 'json' | 'ros' | 'movingai' | 'csv' | 'text';

const SIGNATURES: readonly (readonly [Notation, RegExp])[] = [
  ['xml', /^<(\?xml|!--|!DOCTYPE|(map|tileset|template|svg|html)[\s>/])/i],
  [
    'json',
    /^(\{\s*("|\}\s*$)|\[\s*(\]\s*$|"|\{\s*"|\[[\s[]*([\d"{-]|\]\s*[,\]]|true|false|null|$)|-?[\d.]+\s*(,|\]\s*$)))/,
  ],
  ['movingai', /^(type\s+[a-z]+\s+)?(height|width)\s+\S+\s+(height|width)\s|^type\s+octile/i],
  ['ros', /^[ \t{]*["']?(image|resolution|free_thresh|occupied_thresh)["']?[ \t]*:/im],
];

/** Extensions that imply a notation, given a hint of it in the text. A broken file then gets that reader's error. */
const EXTENSIONS: readonly (readonly [Notation, RegExp, RegExp])[] = [
  ['xml', /\.(tmx|tsx|xml)$/i, /^</],
  ['json', /\.(json|tmj|tsj|ldtkl?)$/i, /^[[{]/],
  ['ros', /\.ya?ml$/i, /:/],
];

export function notationOf(text: string, options: ReadMapOptions): Notation {
  const { format, name = '' } = options;
  const start = text.trimStart().slice(0, 4096);
  if (format === 'tiled') return start.startsWith('<') ? 'xml' : 'json';
  if (format === 'ros' || format === 'movingai' || format === 'csv' || format === 'text') return format;
  if (format !== undefined) return 'json';
  // Every notation but text has one of these characters.
  if (!/[,;|\t "<[{:]/.test(start) && !/\.[ct]sv$/i.test(name)) return 'text';
  if (isSourceArray(text)) return 'json';
  const byContent = SIGNATURES.find(([, signature]) => signature.test(start));
  const byName = EXTENSIONS.find(([, extension, signature]) => extension.test(name) && signature.test(start));
  if (byContent?.[0] === 'json' && /^\{\s*"(image|resolution)"/.test(start) && /"origin"/.test(start)) return 'ros';
  return (byContent ?? byName)?.[0] ?? (isTable(skipRows(text, options.titleRows).rest, options) ? 'csv' : 'text');
}

/** A text map may use commas and semicolons as ground, so what stands between them must look like values. */
function isTable(text: string, { name = '', costs = {}, wallsMatching }: ReadMapOptions): boolean {
  const lines = sampleLines(text);
  if (lines.length === 0) return false;
  if (SEPARATOR_LINE.test(lines[0])) return true;
  const separator = separatorOf(text);
  const isNamed = /\.(csv|tsv)$/i.test(name);
  if (separator in costs && !isNamed) return false;
  // Skip the first lines, which may be a title.
  const body = lines.slice(Math.min(5, lines.length >> 1));
  if (separator === ' ') return body.every(isSpaced) || (isNamed && body.every((line) => /^"|^\d+\.\d+$/.test(line)));
  if (isNamed || wallsMatching !== undefined || separator === '\t') return true;
  const rows = body.map((line) => splitPlain(line.replace(/"[^"]*"/g, '_'), separator).slice(0, 100));
  const isValue = (cell: string): boolean =>
    [...cell].length <= 1 || isNumeric(cell) || /^\p{L}(\p{Ll}+\d*|\d+)$|^(TRUE|FALSE)$/u.test(cell);
  const holdsNumbers = rows.some((cells) => cells.filter(isNumeric).length > 1);
  const isRegular = rows.every((cells) => cells.length === rows[0].length && cells.every(isValue));
  const mostlyValues = rows.flat().filter(isValue).length * 10 >= rows.flat().length * 9;
  const isSparse = rows.flat().filter((cell) => cell === '').length * 2 >= rows.flat().length;
  const hasEqualLengths = lines.every((line) => line.length === lines[0].length);
  return holdsNumbers ? mostlyValues : isRegular && rows[0].length > 1 && !(hasEqualLengths && isSparse);
}

export function jsonFormatOf(json: unknown): MapFormat {
  if (!isFields(json)) return 'json';
  const has = (...keys: (keyof Fields)[]): boolean => keys.some((key) => key in json);
  if (has('gridroute')) return 'gridroute';
  // An object that holds plain rows may use these keys for something else, such as a count or the rows themselves.
  const lists = (...keys: string[]): boolean =>
    keys.some((key) => Array.isArray(json[key]) && json[key].every(isFields));
  if (has('jsonVersion', 'layerInstances', '__header__') || lists('levels', 'worlds')) return 'ldtk';
  return has('tilesets', 'tiledversion') ||
    (json.type === 'map' && has('tilewidth')) ||
    json.type === 'tileset' ||
    lists('layers') ||
    json.type === 'template'
    ? 'tiled'
    : 'json';
}
