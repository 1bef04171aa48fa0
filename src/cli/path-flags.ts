// The options of findPath, for `path` and `batch`.
import { InvalidArgumentError, type Option } from 'commander';
import { type Cell, GridrouteError, type Lock, type PathOptions } from '../index.js';
import { choiceFlag, flag, numberFlag, pair, section, valueFlag } from './flags.js';
import type { OpenMap } from './open-map.js';

export interface PathFlags extends Omit<PathOptions, 'avoid' | 'locks'> {
  avoid?: string[];
  /** A key and its doors, for each --lock in turn. */
  lock?: string[];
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
    choiceFlag('--metric <name>', 'of nearness: straight, manhattan or chebyshev', [
      'straight',
      'manhattan',
      'chebyshev',
    ]),
    flag('--in-sight', 'with --within, stop only where no wall hides the goal'),
    flag('--lock <key> <doors...>', 'doors that open after a key; repeat for more'),
    numberFlag('--max-cost <n>', 'give up beyond this cost'),
    numberFlag('--turn-cost <n>', 'added for each change of direction'),
    valueFlag('--heading <x,y>', 'where the unit faces at first: 0,-1 is up', parseHeading),
    choiceFlag('--prefer <shape>', 'among equals: fewest-turns or straight-line', ['fewest-turns', 'straight-line']),
    choiceFlag('--detail <level>', detailHelp, ['cells', 'turns', 'cost']),
  ]);
}

/** The parser joins the values of every --lock into one list, in which a third place would pass for the next key. */
async function locksOf(texts: readonly string[], places: OpenMap['places']): Promise<Lock[]> {
  const count = process.argv.filter((word) => /^--lock(=|$)/.test(word)).length;
  if (texts.length !== 2 * count) {
    const hint = "for several cells give a marker, a file or a list in quotes, as in --lock 1,1 '4,0 4,1'";
    throw new GridrouteError('BAD_ARGUMENT', `each --lock takes two places, KEY and DOORS; ${hint}`);
  }
  const locks: Lock[] = [];
  for (let i = 0; i < texts.length; i += 2) {
    locks.push({ key: await places.list([texts[i]], '--lock'), doors: await places.list([texts[i + 1]], '--lock') });
  }
  return locks;
}

export async function pathOptionsOf(flags: PathFlags, { places, units }: OpenMap): Promise<PathOptions> {
  const { detail, closest, heading, prefer, trace, metric, inSight } = flags;
  if (inSight && flags.within === undefined)
    throw new GridrouteError('CONFLICTING_OPTIONS', '--in-sight needs --within');
  return {
    ...{ detail, closest, heading, prefer, trace, metric, inSight },
    locks: flags.lock && (await locksOf(flags.lock, places)),
    avoid: await places.avoided(flags.avoid),
    within: units.toCells(flags.within),
    maxCost: units.toCells(flags.maxCost),
    turnCost: units.toCells(flags.turnCost),
  };
}
