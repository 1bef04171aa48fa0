import { type Waypoint, writeRouteCsv } from '../../formats/index.js';
import {
  type Cell,
  type CostResult,
  findPath,
  GridrouteError,
  hasLineOfSight,
  type PathOptions,
  type PathResult,
  pathLength,
  smoothPath,
} from '../../index.js';
import type { Scene } from '../../render/index.js';
import { ANSWERED, type CommandSpec, NO_PATH } from '../command.js';
import { flag, required, section, textFlag } from '../flags.js';
import { MAP_OPERAND, type MapFlags, mapFlags } from '../map-flags.js';
import { type OpenMap, openMap } from '../open-map.js';
import { paceFlags } from '../pace-flags.js';
import { type PathFlags, pathFlags, pathOptionsOf } from '../path-flags.js';
import { type OutputFlags, outputFlags, present, type Report } from '../report.js';
import { headingOf, routeOf } from '../waypoints.js';
import { noPath } from '../wording.js';

interface Flags extends MapFlags, PathFlags, OutputFlags {
  from: string;
  to: string[];
  smooth?: boolean;
  lineOfSight?: boolean;
}

interface Ends {
  from: Waypoint;
  to: Waypoint[];
}

const SEARCH_FLAGS = 'closest within metric inSight lock maxCost turnCost heading prefer detail trace smooth'.split(
  ' ',
);

export const path: CommandSpec<Flags> = {
  name: 'path',
  summary: 'the cheapest path from a start to a goal',
  description: 'Finds the cheapest path from a start to a goal, or to the nearest of several.',
  operands: MAP_OPERAND,
  flags: () => [
    required(textFlag('--from <place>', 'the start')),
    required(flag('--to <places...>', 'the goal, or several')),
    ...pathFlags('cells or turns lists the path; cost omits it'),
    ...section('Search', [
      flag('--trace', 'also show the cells that the search expanded'),
      flag('--smooth', 'add any-angle waypoints'),
      flag('--line-of-sight', 'only tell whether the straight line is clear').conflicts(SEARCH_FLAGS),
    ]),
    ...paceFlags(),
    ...outputFlags(),
    ...mapFlags(),
  ],
  examples: [
    'level.txt --from S --to F',
    "level.txt --from 0,0 --to 19,8 --moves 8 --costs '~=3' --out route.svg",
    'depot.yaml --metres --from -1.5,2 --to 12,4.5 --clearance 0.3 --smooth',
  ],
  async run([file], flags): Promise<number> {
    const map = await openMap(file, flags);
    if (flags.stopSeconds) map.inputs.note(['A path has no stops, so --stop-seconds adds nothing.']);
    const options = await pathOptionsOf(flags, map);
    const from = map.places.stand(flags.from, '--from');
    // A goal that need only be approached may lie anywhere.
    const isApproached = (flags.within || flags.closest) && flags.snap === undefined;
    const to = await (isApproached ? map.places.list(flags.to, '--to') : map.places.stands(flags.to, '--to'));
    const ends = { from, to };
    const { report, answered } = flags.lineOfSight ? look(map, ends, options) : await search(map, ends, flags, options);
    await present(report, flags, map);
    return answered ? ANSWERED : NO_PATH;
  },
};

function look(
  { grid, units }: OpenMap,
  { from, to }: Ends,
  { avoid }: PathOptions,
): { report: Report; answered: boolean } {
  if (to.length !== 1) throw new GridrouteError('BAD_ARGUMENT', `--line-of-sight takes one goal, not ${to.length}`);
  const clear = hasLineOfSight(grid, { from, to: to[0] }, { avoid });
  const line = `The line of sight from ${units.showCell(from)} to ${units.showCell(to[0])} is ${clear ? 'clear' : 'blocked'}.`;
  const scene: Scene = { grid, from, to, smoothed: [from, to[0]], labels: { smoothed: 'line of sight' } };
  return { report: { answer: clear, lines: [line], scene }, answered: clear };
}

async function search(
  map: OpenMap,
  ends: Ends,
  flags: Flags,
  options: PathOptions,
): Promise<{ report: Report; answered: boolean }> {
  const { grid, units } = map;
  if (flags.smooth && flags.detail === 'cost') {
    throw new GridrouteError('CONFLICTING_OPTIONS', '--smooth needs the path, which --detail cost omits');
  }
  const { avoid, locks, turnCost } = options;
  if (turnCost && ends.from.yaw !== undefined && !grid.rules.hex) options.heading ??= headingOf(map, ends.from.yaw);
  // Files and lengths are made from the path, even where the answer omits it.
  const hidesPath = flags.detail === 'cost' && (flags.out !== undefined || units.cellSize !== undefined);
  const result = findPath(grid, ends, hidesPath ? { ...options, detail: 'cells' } : options);
  const cells = 'path' in result ? (result.path as Cell[]) : undefined;
  const smoothed = flags.smooth && cells ? smoothPath(grid, cells, { avoid, locks }) : undefined;
  const yaw = result.status === 'found' ? ends.to[result.goal].yaw : undefined;
  const route = cells && routeOf(map, cells, smoothed, [ends.from, { ...cells[cells.length - 1], yaw }]);
  const length = cells && units.cellSize ? pathLength(grid, cells) : 0;
  const lines = [...(route?.lines ?? []), summary(map, ends, result, options, length)];
  if (flags.detail && cells && !hidesPath)
    lines.unshift(`Way: ${(route?.answer.path ?? cells).map(units.showWaypoint).join(' ')}`);
  const marks = [
    { label: 'expanded', cells: result.visited ?? [] },
    { label: 'avoided', cells: avoid ?? [] },
    { label: 'key', cells: locks?.flatMap(({ key }) => key) ?? [] },
    { label: 'door', cells: locks?.flatMap(({ doors }) => doors) ?? [] },
  ].filter(({ cells }) => cells.length > 0);
  const report: Report = {
    answer: {
      ...result,
      ...route?.answer,
      ...(hidesPath && { path: undefined }),
      ...('cost' in result && units.totals(result.cost, 0, length)),
    },
    lines,
    scene: { grid, ...ends, path: cells, smoothed, marks },
    csv: route && (() => writeRouteCsv(map, route.waypoints)),
  };
  return { report, answered: 'cost' in result };
}

function summary(
  { units, footing }: OpenMap,
  ends: Ends,
  result: PathResult | CostResult,
  options: PathOptions,
  length: number,
): string {
  if (result.status === 'unreachable') {
    const blocked = { 'start-blocked': [ends.from], 'goal-blocked': ends.to, 'no-way': [] }[result.reason];
    return noPath(result.reason, footing.cause(blocked));
  }
  if (result.status === 'stopped') return `Stopped: no way costs ${units.showCost(options.maxCost ?? 0)} or less.`;
  const cost = `Cost ${units.showTotal(result.cost, 0, length)} from ${units.showCell(ends.from)}`;
  const last = 'path' in result ? units.showCell(result.path[result.path.length - 1]) : undefined;
  if (result.status === 'partial') return `${cost} to ${last ?? 'the closest cell'}; the goal itself is unreachable.`;
  const goal = units.showCell(ends.to[result.goal]);
  const near =
    options.within && last !== goal ? `${last ? `${last}, ` : ''}within ${units.showLength(options.within)} of ` : '';
  return `${cost} to ${near}${goal}${ends.to.length > 1 ? `, the nearest of ${ends.to.length} goals` : ''}.`;
}
