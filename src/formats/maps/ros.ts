// ROS map_server maps: a YAML file that names an image, and says how its grey levels mean occupancy.
import { isMap, isScalar, parseDocument } from 'yaml';
import { show } from '../../core/errors.js';
import { buildGrid } from '../../grid/create.js';
import { badFormat, decoding, errorAt, lineAndColumn, pastLimit, plain } from '../common/faults.js';
import { asFields, asList, asNumber, asText, type Fields, mustBe } from '../common/json.js';
import { References } from '../common/references.js';
import { MAX_NESTING, MAX_YAML_LENGTH } from '../limits.js';
import { rulesOf } from '../options.js';
import type { Frame, FramedGrid } from '../types.js';
import { decodeImage } from './image.js';
import type { Weights } from './picture.js';
import type { ReadContext } from './reader.js';

const MEAN: Weights = [1, 1, 1];
const UNKNOWN = -1;
/** The grey that map_saver gives to unknown cells. Its occupancy is a little over 0.196. */
const UNEXPLORED = 205;
const MODES = ['trinary', 'scale', 'raw'];

/** The thresholds that map_saver writes. */
const DEFAULT_THRESHOLDS = { occupied_thresh: 0.65, free_thresh: 0.196 };

export async function readRos(text: string, context: ReadContext): Promise<FramedGrid> {
  const { options, notes } = context;
  const fields = asFields(parseYaml(text.replaceAll('\u00a0', ' ')), 'a map_server file');
  const image = asText(fields.image, '"image"');
  if (image === '') throw badFormat('this YAML file is no ROS map: it names no "image"');
  const frame = frameIn(fields);
  const costOfGrey = occupancyRule(fields, context);
  const picture = await new References(options.readFile).required('image', image, decodeImage);
  const { unknown = 'wall' } = options;
  const unknownCost = unknown === 'wall' ? Infinity : unknown === 'open' ? 1 : unknown;
  let [unknowns, opened] = [0, 0];
  const costOf = (x: number, y: number): number => {
    const pixel = y * picture.width + x;
    const grey = picture.grey(pixel, MEAN);
    const cost = picture.opacity(pixel) < 1 ? UNKNOWN : costOfGrey(grey);
    if (grey === UNEXPLORED && cost === 1) opened++;
    if (cost !== UNKNOWN) return cost;
    unknowns++;
    return unknownCost;
  };
  const grid = buildGrid(picture.width, picture.height, costOf, rulesOf(options));
  if (unknowns > 0 && options.unknown === undefined) {
    notes.push(`Took unknown cells (${unknowns}) for walls; \`unknown\` opens them or gives them a cost.`);
  }
  if (opened > 0 && unknownCost !== 1) {
    const cause = `With this free_thresh, ${opened} cells of grey ${UNEXPLORED} are open ground`;
    notes.push(`${cause}, though map_saver means unexplored by it; free_thresh: 0.196 keeps them unknown.`);
  }
  return { grid, frame };
}

function parseYaml(text: string): unknown {
  if (text.length > MAX_YAML_LENGTH) throw pastLimit('the YAML file', MAX_YAML_LENGTH, 'characters');
  // The parser recurses, so the depth is bounded first: each level takes a bracket, an indicator or an indent.
  const bare = text.replace(/(^|\s)#.*/g, '');
  const indents = new Set(bare.match(/^ +/gm));
  if ((bare.match(/[[{]|[-?:]\s+(?=[-?:]\s)/g)?.length ?? 0) + indents.size > MAX_NESTING) {
    throw pastLimit('the nesting of the YAML', MAX_NESTING, 'levels');
  }
  return decoding('this is not valid YAML', () => {
    const document = parseDocument(text, { prettyErrors: false, logLevel: 'error' });
    const [error] = document.errors;
    if (error)
      throw errorAt(
        'BAD_FORMAT',
        `this is not valid YAML: ${plain(error.message)}`,
        ...lineAndColumn(text, error.pos[0]),
      );
    for (const { key } of isMap(document.contents) ? document.contents.items : []) {
      if (isScalar(key) && typeof key.value === 'string') key.value = key.value.toLowerCase();
    }
    return document.toJS({ maxAliasCount: 20 });
  });
}

/** map_saver writes decimal commas in some locales. */
function numberIn(value: unknown, key: string): number {
  return asNumber(typeof value === 'string' ? value.replace(',', '.') : value, `"${key}"`);
}

function frameIn(fields: Fields): Frame {
  const resolution = numberIn(fields.resolution, 'resolution');
  if (!(resolution > 0)) throw mustBe('"resolution"', 'above 0', resolution);
  const origin = asList(fields.origin, '"origin"');
  if (origin.length !== 3) throw badFormat(`"origin" must be three numbers, [x, y, yaw]; it has ${origin.length}`);
  // map_saver writes a yaw of nan for a map that has no orientation.
  const yaw = /^-?nan$/i.test(String(origin[2])) ? 0 : origin[2];
  return {
    resolution,
    origin: [numberIn(origin[0], 'origin'), numberIn(origin[1], 'origin'), numberIn(yaw, 'origin')],
  };
}

/** The cost of a grey level, or UNKNOWN. */
function occupancyRule(fields: Fields, { options, notes }: ReadContext): (grey: number) => number {
  const mode = asText(fields.mode ?? 'trinary', '"mode"').toLowerCase();
  if (!MODES.includes(mode)) throw badFormat(`"mode" must be ${MODES.join(', ')}, not ${show(fields.mode)}`);
  const flag = typeof fields.negate === 'object' ? '' : String(fields.negate ?? 0);
  const negate = /^(1|true|yes|on)$/i.test(flag);
  if (!negate && !/^(0|false|no|off)$/i.test(flag)) throw mustBe('"negate"', '0 or 1', fields.negate);
  if (mode === 'raw') {
    if (options.inclusive) notes.push('Raw mode has no thresholds, so `inclusive` changes nothing.');
    if (negate) notes.push('Applied negate in raw mode, as ROS 1 does; Nav2 ignores it there.');
    return (grey) => rawCost(Math.round(negate ? 255 - grey : grey));
  }
  const [occupied, free] = Object.entries(DEFAULT_THRESHOLDS).map(([key, usual]) => {
    if (fields[key] === undefined) notes.push(`The file has no ${key}; assumed ${usual}.`);
    const threshold = numberIn(fields[key] ?? usual, key);
    if (threshold < 0 || threshold > 1) throw mustBe(`"${key}"`, 'from 0 to 1', threshold);
    return threshold;
  });
  if (free > occupied) throw badFormat(`"free_thresh" (${free}) is above "occupied_thresh" (${occupied})`);
  const { inclusive } = options;
  return (grey) => {
    const occupancy = (negate ? grey : 255 - grey) / 255;
    if (occupancy > occupied || (inclusive && occupancy === occupied)) return Infinity;
    if (occupancy < free || (inclusive && occupancy === free)) return 1;
    if (mode === 'trinary') return UNKNOWN;
    return occupancy === free ? 1 : 1 + 99 * ((occupancy - free) / (occupied - free));
  };
}

/** In raw mode a pixel is an occupancy in per cent. */
function rawCost(value: number): number {
  if (value > 100) return UNKNOWN;
  return value === 100 ? Infinity : 1 + value;
}
