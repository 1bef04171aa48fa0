// The flags that fit a map to a robot: keep-out masks, inflation and snapping.
import { InvalidArgumentError, type Option } from 'commander';
import { type FramedGrid, keepOut } from '../formats/index.js';
import { type Grid, GridrouteError, type InflateOptions, inflate } from '../index.js';
import { loadMap } from '../node/index.js';
import { decimal, repeatedFlag, section, valueFlag } from './flags.js';
import type { Inputs } from './inputs.js';
import { amountFlag } from './pace-flags.js';
import type { Units } from './units.js';

export interface RobotFlags {
  keepOut?: string[];
  inflate?: InflateOptions;
  snap?: number;
}

function parseInflation(text: string): InflateOptions {
  const values = text.split(',').map((part) => decimal(part) ?? Number.NaN);
  const [radius, scale, peak] = values;
  if ([2, 3].includes(values.length) && values.every((value) => value >= 0 && value <= 1e6))
    return { radius, scale, peak };
  throw new InvalidArgumentError('It must be RADIUS,SCALE or RADIUS,SCALE,PEAK, each 0 or more, such as 0.55,3.');
}

export function robotFlags(): Option[] {
  return section('Robots', [
    repeatedFlag('--keep-out <mask>', "a Nav2 filter mask's YAML; may be repeated"),
    valueFlag('--inflate <radius,scale>', 'costs that fall off with the distance from walls', parseInflation),
    amountFlag('--snap <r>', 'move a place this far, to where the unit fits', 0, 1e6),
  ]);
}

function isUnchanged(before: Grid, after: Grid): boolean {
  for (let y = 0; y < before.height; y++) {
    for (let x = 0; x < before.width; x++) if (before.costAt({ x, y }) !== after.costAt({ x, y })) return false;
  }
  return true;
}

export async function withMask(map: FramedGrid, file: string, inputs: Inputs): Promise<Grid> {
  const name = inputs.add(file);
  // As in Nav2, a mask's unknown cells change nothing, and full occupancy is a wall even with occupied_thresh: 1.
  const mask = await loadMap(file, /\.ya?ml$/i.test(file) ? { unknown: 'open', inclusive: true } : {});
  inputs.all.push(mask);
  const assumptions = mask.notes.filter((note) => !note.includes('`inclusive`'));
  inputs.note(assumptions, name);
  try {
    const grid = keepOut(map, mask);
    if (isUnchanged(map.grid, grid)) inputs.note(['The mask covers no open cell, so it changes nothing.'], name);
    return grid;
  } catch (error) {
    if (!(error instanceof GridrouteError)) throw error;
    throw new GridrouteError(error.code, `--keep-out: ${name}: ${error.message}`);
  }
}

export function withInflation(grid: Grid, { radius, scale, peak }: InflateOptions, units: Units, inputs: Inputs): Grid {
  const cells = units.toCells(radius);
  if (cells < 1 || cells <= grid.rules.clearance) {
    const reached = cells < 1 ? 'the cells beside a wall' : 'beyond the clearance';
    inputs.note([`The radius of --inflate, ${units.showLength(cells, true)}, does not reach ${reached}.`]);
  }
  return inflate(grid, { radius: cells, scale: scale / units.toCells(1), peak });
}
