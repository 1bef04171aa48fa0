// A tour, or the lack of one, in words and as a scene.
import { type Waypoint, writeRouteCsv } from '../formats/index.js';
import {
  type Cell,
  pathLength,
  smoothTour,
  type TourFailure,
  type TourFound,
  type TourUnreachable,
  type WalkQuery,
} from '../index.js';
import type { OpenMap } from './open-map.js';
import type { Report } from './report.js';
import { aligned } from './tables.js';
import { note } from './terminal.js';
import type { ListedStop } from './tour-flags.js';
import { counted } from './units.js';
import { routeOf } from './waypoints.js';
import { quality, some } from './wording.js';

const FAILURES: Readonly<Record<TourFailure, string>> = {
  'start-blocked': 'the start is blocked',
  'goal-blocked': 'the end or a stop is blocked',
  'no-way': 'the end or a stop is unreachable',
  'no-order': 'no order serves every stop',
  'none-found': 'the search ended without an order that serves every stop',
};

function labelsOf(indexes: readonly number[], stops: readonly ListedStop[], { units }: OpenMap): string {
  const label = ({ name, cells, bin }: ListedStop): string =>
    `${name ? `${name} at ` : ''}${units.showCell(bin ?? cells[0])}`;
  return some(
    indexes.map((index) => label(stops[index])),
    '; ',
  );
}

export function noTour(reason: TourFailure, cause = ''): string {
  return `No tour: ${FAILURES[reason]}${cause}.`;
}

export function failureReport(map: OpenMap, query: WalkQuery, stops: ListedStop[], result: TourUnreachable): Report {
  const goals = [
    ...result.stops.flatMap((index) => stops[index].cells),
    ...(typeof query.end === 'object' ? [query.end] : []),
  ];
  const blocked = result.reason === 'start-blocked' ? [query.start] : result.reason === 'goal-blocked' ? goals : [];
  const lines = [noTour(result.reason, map.footing.cause(blocked))];
  if (result.stops.length > 0) lines.unshift(`Unreachable: ${labelsOf(result.stops, stops, map)}`);
  const inWall = (index: number): boolean => stops[index].cells.some((cell) => map.grid.costAt(cell) === Infinity);
  if (!query.adjacent && result.stops.some(inWall)) note('note: --adjacent serves a stop in a wall from beside it');
  const failed = new Set(result.stops);
  const marks = [
    { label: 'unreachable stop', cells: result.stops.flatMap((index) => stops[index].cells) },
    { label: 'stop', cells: stops.flatMap(({ cells }, index) => (failed.has(index) ? [] : cells)) },
  ];
  return { answer: result, lines, scene: { ...sceneOf(map, query), marks } };
}

function sceneOf({ grid }: OpenMap, { start, end }: WalkQuery): NonNullable<Report['scene']> {
  return { grid, from: start, to: typeof end === 'object' ? end : undefined, labels: { to: 'end' } };
}

/** The cells at which the tour starts, serves its stops and ends, each with the yaw that its place was given. */
function visitsOf({ start, end }: WalkQuery, stops: ListedStop[], { legs }: TourFound): Waypoint[] {
  const last: Waypoint = typeof end === 'object' ? end : start;
  const placeOf = ({ cells }: ListedStop, at: Cell): Waypoint =>
    cells.find(({ x, y }) => x === at.x && y === at.y) ?? cells[0];
  return [
    start,
    ...legs.map(({ stop, to }) => ({ ...to, yaw: (stop === null ? last : placeOf(stops[stop], to)).yaw })),
  ];
}

/** `subject` starts the summary, as in "Group C: ". */
export function tourReport(
  map: OpenMap,
  query: WalkQuery,
  stops: ListedStop[],
  tour: TourFound,
  { smooth = false, subject = '' },
): Report {
  const { showCell, showCost } = map.units;
  const smoothed = smooth ? smoothTour(map.grid, tour, { avoid: query.avoid }) : undefined;
  const route = routeOf(map, tour.path, smoothed, visitsOf(query, stops, tour));
  const length = pathLength(map.grid, tour.path);
  const headings = [...new Set(stops.flatMap(({ columns = [] }) => columns.map(([heading]) => heading)))];
  const valuesOf = ({ columns }: ListedStop): string[] =>
    headings.map((heading) => columns?.find(([own]) => own === heading)?.[1] ?? '');
  let total = 0;
  const legs = tour.legs.map(({ stop, to, cost }, index) => {
    total += cost;
    const figures = [showCell(to), showCost(cost), showCost(total)];
    return stop === null ? ['end', ...figures] : [index + 1, ...figures, stops[stop].name, ...valuesOf(stops[stop])];
  });
  const lines = aligned(
    `rlrrl${'l'.repeat(headings.length)}`,
    ['', 'at', 'leg', 'total', 'stop', ...headings],
    [['start', showCell(query.start)], ...legs],
  );
  if (tour.skipped.length > 0) lines.push(`Skipped as unreachable: ${labelsOf(tour.skipped, stops, map)}`);
  lines.push(
    ...route.lines,
    `${subject}${counted(tour.order.length, 'stop')} for a cost of ${map.units.showTotal(tour.cost, tour.order.length, length)}, ${quality(tour)}.`,
  );

  const served = tour.legs.flatMap(({ stop, to }) => (stop === null ? [] : [{ cell: to, stop: stops[stop] }]));
  const named = new Set(stops.map(({ name }) => name)).size > 1;
  const scene = {
    ...sceneOf(map, query),
    path: tour.path,
    smoothed,
    // A stop in a wall is drawn where it lies, not on the cell that serves it.
    stops: served.map(({ cell, stop }) => ({
      ...(stop.bin ?? (stop.cells.length === 1 ? stop.cells[0] : cell)),
      name: named ? stop.name : undefined,
    })),
    marks: [
      { label: 'skipped', cells: tour.skipped.flatMap((index) => stops[index].cells) },
      { label: 'avoided', cells: query.avoid ?? [] },
    ].filter(({ cells }) => cells.length > 0),
  };
  const csvStops = served.map(({ cell, stop }) => ({ cell, name: stop.name, columns: stop.columns }));
  const answer = { ...tour, ...route.answer, ...map.units.totals(tour.cost, tour.order.length, length) };
  return { answer, lines, scene, csv: () => writeRouteCsv(map, route.waypoints, { stops: csvStops }) };
}
