// From a file to a grid. The readers that need a library are loaded only when a file calls for them.
import { checkSize } from '../map/terrain.js';
import { resolveRules } from '../movement/rules.js';
import { checkData, toText } from './common/decode.js';
import { badFormat, within } from './common/faults.js';
import { asFields } from './common/json.js';
import { parseArrays } from './common/source-array.js';
import { jsonFormatOf, type Notation, notationOf } from './detect.js';
import { readCsvMap } from './maps/csv.js';
import { decodeImage, imageFormatOf } from './maps/image.js';
import { readJsonRows } from './maps/json-rows.js';
import { readLdtk } from './maps/ldtk.js';
import { readMovingAi } from './maps/moving-ai.js';
import { readPicture } from './maps/picture.js';
import type { ReadContext } from './maps/reader.js';
import { readSavedMap } from './maps/saved.js';
import { readTextMap } from './maps/text.js';
import { parseTmx, readTiled } from './maps/tiled/index.js';
import { withWallPatterns } from './maps/wall-patterns.js';
import { checkMapOptions, checkOptionsFit } from './options.js';
import type { FileData, FramedGrid, LoadedMap, MapFormat, ReadMapOptions } from './types.js';
import { isWorkbook } from './workbook/signature.js';

/** A file's format, and how to go on reading it. */
type Recognised = [MapFormat, (context: ReadContext) => Promise<FramedGrid> | FramedGrid];

/** Files with these names are never text maps. */
const OTHER_EXTENSIONS = /\.(png|p[gb]m|bmp|tmx|tmj|ldtkl?|json|ya?ml|m?js|ts|py)$/i;

/** Reads a map. The content decides the format, and `name` settles doubtful cases. O(size + cells). */
export async function readMap(data: FileData, options: ReadMapOptions = {}): Promise<LoadedMap> {
  checkMapOptions(options);
  resolveRules(options);
  return within(options.name, async () => {
    const notes: string[] = [];
    const [format, read] = await recognise(checkData(data), options, notes);
    checkOptionsFit(options, format);
    return { ...(await withWallPatterns({ options, notes }, read)), format, notes };
  });
}

async function recognise(data: Uint8Array | string, options: ReadMapOptions, notes: string[]): Promise<Recognised> {
  if (options.format === 'xlsx' || (!options.format && isWorkbook(data))) {
    if (!isWorkbook(data)) throw badFormat('this is not an .xlsx workbook');
    return [
      'xlsx',
      async (context) => ({ grid: await (await import('./workbook/floor-plan.js')).readFloorPlan(data, context) }),
    ];
  }
  const image = options.format ?? imageFormatOf(data);
  if (image === 'png' || image === 'pgm' || image === 'bmp') {
    return [image, async (context) => ({ grid: readPicture(await decodeImage(data, image), context) })];
  }
  const text = toText(data);
  const extension = OTHER_EXTENSIONS.exec(options.name ?? '')?.[1];
  const notation = notationOf(text, options);
  // An empty file has no format that an option could fail to fit.
  if (notation === 'text' && !(extension ? /\S/ : /[^\n]/).test(text)) checkSize(0, 0);
  if (notation === 'text' && extension && !options.format && !looksLikeRows(text)) {
    throw badFormat(`this is not the ${extension.toUpperCase()} file that its name promises, and no other kind of map`);
  }
  return notation === 'json' ? recogniseJson(await parseArrays(text, notes), options) : recogniseText(text, notation);
}

/** Whether a misnamed file is plainly a text map: several rows, with walls or dots in them and no words. */
function looksLikeRows(text: string): boolean {
  const start = text.slice(0, 4096).trim();
  return start.includes('\n') && /[#.01]/.test(start) && !/[a-z]{3}/.test(start);
}

function recogniseText(text: string, notation: Exclude<Notation, 'json'>): Recognised {
  switch (notation) {
    case 'text':
      return [notation, (context) => ({ grid: readTextMap(text, context) })];
    case 'movingai':
      return [notation, (context) => ({ grid: readMovingAi(text, context) })];
    case 'csv':
      return [notation, async (context) => ({ grid: await readCsvMap(text, context) })];
    case 'ros':
      return [notation, async (context) => (await import('./maps/ros.js')).readRos(text, context)];
    case 'xml':
      return ['tiled', async (context) => readTiled(await parseTmx(text), context)];
  }
}

function recogniseJson(json: unknown, { format = jsonFormatOf(json) }: ReadMapOptions): Recognised {
  if (format === 'json') return [format, (context) => ({ grid: readJsonRows(json, context) })];
  const fields = asFields(json, 'the JSON');
  if (format === 'gridroute') return [format, (context) => readSavedMap(fields, context)];
  if (format === 'ldtk') {
    return [format, (context) => readLdtk(fields, context)];
  }
  return [format, (context) => readTiled(fields, context)];
}
