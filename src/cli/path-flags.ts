// The options of findPath, for `path` and `batch`.
import { InvalidArgumentError, type Option } from 'commander';
import type { Cell, PathOptions } from '../index.js';
import { choiceFlag, flag, numberFlag, pair, section, valueFlag } from './flags.js';
import type { OpenMap } from './open-map.js';

export interface PathFlags extends Omit<PathOptions, 'avoid'> {
  avoid?: string[];
}

export function avoidFlag(): Option {
  return flag('--avoid <places...>', 'cells that are shut, such as other units');
}

function parseHeading(text: string): Cell {
  const heading = pair(text);
  if (!heading) throw new InvalidArgumentError('It must be X,Y, each -1, 0 or 1.');
  return heading;
}

export function pathFlags(detailHelp: string): Option[] {
  return section('Search', [
    avoidFlag(),
    flag('--closest', 'with no path, go as near to the goal as can be'),
    numberFlag('--within <r>', 'stop when this near to a goal'),
    numberFlag('--max-cost <n>', 'give up beyond this cost'),
    numberFlag('--turn-cost <n>', 'added for each change of direction'),
    valueFlag('--heading <x,y>', 'where the unit faces at first: 0,-1 is up', parseHeading),
    choiceFlag('--prefer <shape>', 'among equals: fewest-turns or straight-line', ['fewest-turns', 'straight-line']),
    choiceFlag('--detail <level>', detailHelp, ['cells', 'turns', 'cost']),
  ]);
}

export async function pathOptionsOf(flags: PathFlags, { places, units }: OpenMap): Promise<PathOptions> {
  const { detail, closest, heading, prefer, trace } = flags;
  return {
    ...{ detail, closest, heading, prefer, trace },
    avoid: await places.optional(flags.avoid, '--avoid'),
    within: units.toCells(flags.within),
    maxCost: units.toCells(flags.maxCost),
    turnCost: units.toCells(flags.turnCost),
  };
}
