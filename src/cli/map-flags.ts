// The flags of every command that takes a map: how to read it, and how to move over it.
import { InvalidArgumentError, type Option } from 'commander';
import type { MapOptions } from '../node/index.js';
import { choiceFlag, decimal, flag, numberFlag, repeatedFlag, section, textFlag, valueFlag } from './flags.js';
import { cellSizeFlag, type PaceFlags } from './pace-flags.js';
import { type RobotFlags, robotFlags } from './robot-flags.js';

export interface MapFlags extends MapOptions, PaceFlags, RobotFlags {
  metres?: boolean;
  meters?: boolean;
  downsample?: number;
  portal?: string[];
  blockEdge?: string[];
  thinWall?: string[];
  edgeCost?: string[];
}

export const MAP_OPERAND: Readonly<Record<string, string>> = {
  '<map>': 'a text, Moving AI, CSV, .xlsx, JSON, Tiled, LDtk, ROS, PNG, PGM or BMP map, or - for standard input',
};

/** Adds `KEY=COST,KEY=COST` to the costs so far. A key may itself be a comma or an equals sign. */
function addCosts(text: string, costs: Record<string, number> = {}): Record<string, number> {
  const entry = /(.[^=]*)=([^,=]+)(?:,|$)/suy;
  const entries = Object.entries(costs);
  do {
    const [, spelled = '', value = ''] = entry.exec(text) ?? [];
    const key = spelled.trim() || spelled;
    const cost = value === 'wall' ? Infinity : decimal(value);
    if (cost === undefined) throw new InvalidArgumentError('It must be like ~=3 or ~=3,T=1.5.');
    if (entries.some(([known]) => known === key)) throw new InvalidArgumentError(`${key} is given two costs.`);
    entries.push([key, cost]);
  } while (entry.lastIndex < text.length);
  return Object.fromEntries(entries);
}

function movementFlags(): Option[] {
  return section('Movement', [
    choiceFlag('--moves <n>', '4 or 8 (default 4; 8 on Moving AI maps)', [4, 8]),
    choiceFlag('--corner-cutting <rule>', 'never (default), one-wall or always', ['never', 'one-wall', 'always']),
    numberFlag('--diagonal-cost <n>', 'length of a diagonal step, 1 to 2 (default √2)'),
    numberFlag('--unit-size <n>', 'side of a square unit, placed by its top left'),
    numberFlag('--clearance <r>', 'distance that a round unit keeps from walls'),
    choiceFlag('--hex <layout>', 'hexes: odd-r, even-r, odd-q or even-q', ['odd-r', 'even-r', 'odd-q', 'even-q']),
    choiceFlag('--wrap <sides>', 'join opposite sides: x, y or both', ['x', 'y', 'both']),
    flag('--portal <from to cost...>', 'a one-way hop; may be repeated'),
    flag('--block-edge <from to...>', 'forbid a step to a neighbour, one way'),
    flag('--thin-wall <a b...>', 'forbid that step both ways'),
    flag('--edge-cost <from to n...>', 'an extra cost for that step, one way'),
  ]);
}

function readingFlags(): Option[] {
  return section('Reading the map', [
    textFlag('--walls <values>', "characters (default '#X'), values or tiles"),
    repeatedFlag('--walls-matching <glob>', "tables: labels of walls, such as 'A-*'"),
    flag('--costs <key=cost>', "costs of characters or values: '~=3,T=1.5'").argParser(addCosts),
    flag('--digits', 'each number is a cost, and 0 a wall'),
    numberFlag('--title-rows <n>', 'text, tables: the number of rows above the map'),
    flag('--heights', 'each digit, letter or grey level is a height'),
    numberFlag('--max-climb <n>', 'with --heights: the most that a step may climb'),
    numberFlag('--climb-cost <n>', 'with --heights: the cost of each level climbed'),
    textFlag('--format <name>', 'read it as this format, whatever it looks like'),
    textFlag('--sheet <name>', "workbooks: the sheet, or a part: 'Plan!B3:Z20'"),
    repeatedFlag('--wall-fill <colour>', 'workbooks: any, a name such as grey, or RRGGBB'),
    cellSizeFlag(),
    repeatedFlag('--layer <name>', 'Tiled, LDtk: a layer of walls; may be repeated'),
    textFlag('--level <name>', 'LDtk: the level'),
    textFlag('--wall-property <name>', 'Tiled: tiles with this property are walls'),
    textFlag('--cost-property <name>', "Tiled: the property that holds a tile's cost"),
    textFlag('--open-property <name>', 'Tiled: tiles with this property, such as bridges, open the walls below'),
    flag('--metres', 'ROS: places, lengths and costs are in metres'),
    flag('--meters', 'the same as --metres').hideHelp(),
    valueFlag('--unknown <kind>', 'ROS: wall (default), open, or a cost', (text) => decimal(text) ?? text),
    flag('--inclusive', 'ROS: compare with thresholds as Nav2 Jazzy does'),
    numberFlag('--threshold <grey>', 'images: darker is a wall, 0 to 255'),
    flag('--brightness', 'images: a darker cell costs more'),
    flag('--negate', 'images: swap dark and light'),
    numberFlag('--downsample <n>', 'join n×n cells into one, a wall if any is'),
  ]);
}

export function mapFlags(): Option[] {
  return [...movementFlags(), ...robotFlags(), ...readingFlags()];
}

/** The flags that `loadMap` takes, under their own names. */
export function mapOptionsOf(flags: MapFlags): MapOptions {
  const { moves, cornerCutting, diagonalCost, unitSize, clearance, hex, wrap } = flags;
  const { format, walls, costs, digits, layer, level, wallProperty, costProperty, openProperty } = flags;
  const { unknown, inclusive, threshold, brightness, negate } = flags;
  return {
    ...{ moves, cornerCutting, diagonalCost, unitSize, clearance, hex, wrap },
    ...{ format, walls, costs, digits, layer, level, wallProperty, costProperty, openProperty },
    ...{ sheet: flags.sheet, wallFill: flags.wallFill, wallsMatching: flags.wallsMatching },
    titleRows: flags.titleRows,
    ...{ heights: flags.heights, maxClimb: flags.maxClimb, climbCost: flags.climbCost },
    ...{ unknown, inclusive, threshold, brightness, negate },
  };
}
