// The flags that `tour` and `group` share, and the query and the stops that they give.
import type { Option } from 'commander';
import type { Cell, Effort, WalkQuery } from '../index.js';
import { flag, required, textFlag } from './flags.js';
import { type MapFlags, mapFlags } from './map-flags.js';
import type { OpenMap } from './open-map.js';
import { avoidFlag } from './path-flags.js';
import { after, type Place } from './places.js';
import { effortFlags } from './progress.js';
import { type OutputFlags, outputFlags } from './report.js';

export interface TourFlags extends MapFlags, OutputFlags, Effort {
  start: string;
  end?: string;
  adjacent?: boolean;
  avoid?: string[];
}

/** Visiting any one of these cells counts as visiting the stop. */
export interface NamedStop extends Omit<Place, 'cell'> {
  cells: Cell[];
}

/** The command's own flags go between the start and the end. */
export function tourFlags(own: Option[]): Option[] {
  return [
    required(textFlag('--start <place>', 'where the tour starts')),
    ...own,
    textFlag('--end <place>', 'a place, start, or anywhere (default)'),
    flag('--adjacent', 'serve a stop in a wall from beside it'),
    avoidFlag(),
    ...effortFlags(),
    ...outputFlags(),
    ...mapFlags(),
  ];
}

export async function walkQueryOf(flags: TourFlags, { places }: OpenMap): Promise<WalkQuery> {
  const { end = 'anywhere', adjacent } = flags;
  return {
    start: places.one(flags.start, '--start'),
    end: end === 'start' || end === 'anywhere' ? end : places.one(end, '--end'),
    adjacent,
    avoid: await places.optional(flags.avoid, '--avoid'),
  };
}

/** A stop for each place, or with `any:` in front, one stop that any of the places serves. */
export async function stopsOf(text: string, source: string, { places }: OpenMap): Promise<NamedStop[]> {
  const choices = after('any', text);
  const found = await places.named(choices ?? text, source);
  if (choices !== undefined) return [{ cells: found.map(({ cell }) => cell), name: text }];
  return found.map(({ cell, name, group }) => ({ cells: [cell], name, group }));
}
