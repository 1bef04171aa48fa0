// The options of readMap: what each must be, and which formats can use it.

import { badArgument, checkChoice, checkFlag, checkKeys, checkNumber } from '../core/check.js';
import { GridrouteError } from '../core/errors.js';
import { MAX_COST } from '../core/limits.js';
import { isCost } from '../map/terrain.js';
import { RULE_NAMES, type Rules } from '../movement/rules.js';
import { checkHeightOptions } from './maps/heights.js';
import { isLabel, TILED_CHECKS } from './tiled-options.js';
import type { FileOptions, MapFormat, MapOptions, ReadMapOptions } from './types.js';

type Option = Exclude<keyof MapOptions, keyof Rules | 'format'>;

const HEIGHTS: readonly Option[] = ['heights', 'maxClimb', 'climbCost'];
const TABLE: readonly Option[] = ['walls', 'costs', 'digits', ...HEIGHTS];
const IMAGE: readonly Option[] = ['threshold', 'brightness', 'negate', ...HEIGHTS];

const FORMATS: Readonly<Record<MapFormat, { title: string; takes: readonly Option[] }>> = {
  text: { title: 'a text map', takes: [...TABLE, 'titleRows'] },
  movingai: { title: 'a Moving AI map', takes: ['walls', 'costs'] },
  csv: { title: 'a CSV map', takes: [...TABLE, 'wallsMatching', 'titleRows'] },
  xlsx: { title: 'a workbook', takes: [...TABLE, 'wallsMatching', 'titleRows', 'wallFill', 'sheet'] },
  json: { title: 'a JSON array', takes: [...TABLE, 'wallsMatching'] },
  tiled: { title: 'a Tiled map', takes: ['layer', 'walls', 'costs', 'wallProperty', 'costProperty', 'openProperty'] },
  ldtk: { title: 'an LDtk project', takes: ['level', 'layer', 'walls', 'costs'] },
  ros: { title: 'a ROS map', takes: ['unknown', 'inclusive'] },
  png: { title: 'a PNG image', takes: IMAGE },
  pgm: { title: 'a PGM image', takes: IMAGE },
  bmp: { title: 'a BMP image', takes: IMAGE },
  gridroute: { title: 'a saved gridroute map', takes: [] },
};

function checkNames(value: unknown, name: string): void {
  const isShort = (item: unknown): boolean => typeof item === 'string' && item !== '' && item.length <= 200;
  if (![value].flat().every(isShort))
    throw badArgument(name, 'a text of 1 to 200 characters, or a list of them', value);
}

const CHECKS: Readonly<Record<Option, (value: unknown, name: string) => unknown>> = {
  ...TILED_CHECKS,
  level(value, name): void {
    if (!isLabel(value)) throw badArgument(name, 'a name or a number', value);
  },
  unknown(value, name): void {
    if (value !== 'wall' && value !== 'open' && !isCost(value))
      throw badArgument(name, '"wall", "open" or a cost', value);
  },
  sheet(value, name): void {
    if (!isLabel(value)) throw badArgument(name, 'a name or a number', value);
  },
  wallsMatching: checkNames,
  wallFill: checkNames,
  titleRows(value, name): void {
    if (!Number.isInteger(value) || (value as number) < 0)
      throw badArgument(name, 'a whole number of 0 or more', value);
  },
  threshold: (value, name) => checkNumber(value, name, 0, 255),
  heights: checkFlag,
  maxClimb: checkNumber,
  climbCost: (value, name) => checkNumber(value, name, 0, MAX_COST),
  digits: checkFlag,
  inclusive: checkFlag,
  brightness: checkFlag,
  negate: checkFlag,
};

/** Checks the options of any reader: `name`, and that there are none but `others`. */
export function checkFileOptions(options: FileOptions, others: readonly string[], call: string): void {
  checkKeys(options, [...others, 'name'], `the options of ${call}`);
  if (options.name !== undefined && typeof options.name !== 'string') throw badArgument('name', 'text', options.name);
}

/** The keys of `MapOptions`. */
export function mapOptionNames(): string[] {
  return ['format', ...Object.keys(CHECKS), ...RULE_NAMES];
}

export function checkMapOptions(options: ReadMapOptions): void {
  checkFileOptions(options, [...mapOptionNames(), 'readFile'], 'readMap');
  const { format, readFile } = options;
  if (format !== undefined) checkChoice(format, Object.keys(FORMATS), 'format');
  if (readFile !== undefined && typeof readFile !== 'function') throw badArgument('readFile', 'a function', readFile);
  for (const [name, check] of Object.entries(CHECKS)) {
    const value = options[name as Option];
    if (value !== undefined) check(value, name);
  }
  checkHeightOptions(options);
}

/** Refuses an option that would have no effect on this format. */
export function checkOptionsFit(options: MapOptions, format: MapFormat): void {
  const { title, takes } = FORMATS[format];
  for (const name of Object.keys(CHECKS) as Option[]) {
    if (options[name] === undefined || options[name] === false || takes.includes(name)) continue;
    const others = takes.map((option) => `\`${option}\``).join(', ') || 'only movement rules';
    throw new GridrouteError('CONFLICTING_OPTIONS', `\`${name}\` does not apply to ${title}, which takes ${others}`);
  }
}

/** The movement rules that the options give, and no other key. */
export function rulesOf(options: Rules): Rules {
  const given = RULE_NAMES.map((name) => [name, options[name as keyof Rules]]);
  return Object.fromEntries(given.filter(([, value]) => value !== undefined));
}
