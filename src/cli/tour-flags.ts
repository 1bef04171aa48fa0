// The flags that `tour` and `group` share, and the query and the stops that they give.
import type { Option } from 'commander';
import { type Faces, pickFaces, type Waypoint } from '../formats/index.js';
import { type Cell, type Effort, GridrouteError, type WalkQuery } from '../index.js';
import { flag, required, textFlag } from './flags.js';
import { columnFlags, facesFlag, type ListFlags } from './list-flags.js';
import { type MapFlags, mapFlags } from './map-flags.js';
import type { OpenMap } from './open-map.js';
import { paceFlags } from './pace-flags.js';
import { avoidFlag } from './path-flags.js';
import { after, type Place, quoted } from './places.js';
import { effortFlags } from './progress.js';
import { type OutputFlags, outputFlags } from './report.js';

export interface TourFlags extends MapFlags, OutputFlags, ListFlags, Effort {
  faces?: Faces;
  start: string;
  end?: string;
  adjacent?: boolean;
  avoid?: string[];
  smooth?: boolean;
}

/** Visiting any one of these cells counts as visiting the stop. */
export interface ListedStop extends Omit<Place, 'cell'> {
  cells: Waypoint[];
  /** Where it lies, if `cells` are the aisle beside it. */
  bin?: Cell;
}

/** The command's own flags go between the start and the end. */
export function tourFlags(own: Option[]): Option[] {
  return [
    required(textFlag('--start <place>', 'where the tour starts')),
    ...own,
    textFlag('--end <place>', 'a place, start, or anywhere (default)'),
    flag('--adjacent', 'serve a stop in a wall from beside it'),
    facesFlag(),
    avoidFlag(),
    flag('--smooth', 'add any-angle waypoints, which keep every stop'),
    ...columnFlags([textFlag('--stops-sheet <name>', 'the sheet, in a workbook of stops')]),
    ...paceFlags(),
    ...effortFlags(),
    ...outputFlags(),
    ...mapFlags(),
  ];
}

export async function walkQueryOf(flags: TourFlags, { places }: OpenMap): Promise<WalkQuery> {
  const { end = 'anywhere', adjacent } = flags;
  const avoid = await places.avoided(flags.avoid);
  return {
    start: places.stand(flags.start, '--start'),
    end: end === 'start' || end === 'anywhere' ? end : places.stand(end, '--end'),
    adjacent,
    avoid,
  };
}

/** A stop for each place, or with `any:` in front, one stop that any of the places serves. */
export async function stopsOf(text: string, source: string, map: OpenMap, flags: TourFlags): Promise<ListedStop[]> {
  const { placeColumn, orderColumn, stopsSheet: sheet, faces } = flags;
  const choices = after('any', text);
  const found = await map.places.named(choices ?? text, source, { placeColumn, orderColumn, sheet });
  const all = found.flatMap(({ cell, cells }) => cells ?? cell);
  const stops: ListedStop[] =
    choices !== undefined || map.places.isMerged(text, all)
      ? [{ cells: all, name: text }]
      : found.map(({ cell, cells = [cell], name, group, columns }) => ({ cells, name, group, columns }));
  if (!faces) return stops.map((stop) => ({ ...stop, cells: map.footing.stop(stop.cells, source, flags.adjacent) }));
  return stops.map((stop) => {
    const cells = pickFaces(map.grid, stop.cells, faces);
    if (cells.length > 0) return { ...stop, cells, bin: stop.cells.length === 1 ? stop.cells[0] : undefined };
    const name = quoted(stop.name ?? map.units.showCell(stop.cells[0]));
    throw new GridrouteError('BAD_CELL', `${source}: ${name} has no aisle on the sides that --faces allows`);
  });
}
