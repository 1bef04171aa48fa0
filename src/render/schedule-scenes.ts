// The pictures of a picking schedule: all its routes, or one trip.
import type { Schedule, ScheduledTrip } from '../formats/orders/schedule.js';
import { type Grid, movementOf } from '../grid/grid.js';
import type { Cell } from '../topology/cell.js';
import type { Scene, SceneCaption } from './scene.js';

/** With more labels than this on open ground, they are bins and not landmarks. */
const MOST_CAPTIONS = 40;

/** The labels that a picker steers by: those on open ground, such as a dock, and those of rooms and aisles. */
export function landmarksOf(grid: Grid): SceneCaption[] {
  const places = new Map<string, Cell[]>();
  for (const [y, row] of movementOf(grid).map.markers.text.entries()) {
    if (typeof row === 'string') continue;
    for (const [x, text] of row.entries()) {
      if (text.length > 1 && places.get(text)?.push({ x, y }) === undefined) places.set(text, [{ x, y }]);
    }
  }
  const isBlock = (cells: Cell[]): boolean => {
    const [first, last] = [cells[0], cells[cells.length - 1]];
    return (last.x - first.x + 1) * (last.y - first.y + 1) === cells.length;
  };
  const all = [...places].map(([text, cells]) => ({ text, cells })).filter(({ cells }) => isBlock(cells));
  const isOpen = ({ cells }: SceneCaption): boolean => grid.costAt(cells[0]) < Infinity;
  const words = all.filter(({ text }) => /\p{L}/u.test(text));
  const kinds: SceneCaption[][] = [
    words.filter(isOpen),
    words.filter((place) => !isOpen(place) && !/\d/.test(place.text)),
  ];
  kinds.push(aislesOf(all.filter((place) => !isOpen(place))));
  return kinds.filter((kind) => kind.length <= MOST_CAPTIONS).flat();
}

/** Bins such as A-01-03 and A-02-07 lie in aisle A. Its name goes above it, or on its left if it runs across. */
function aislesOf(bins: readonly SceneCaption[]): SceneCaption[] {
  const aisles = new Map<string, Cell[]>();
  for (const { text, cells } of bins) {
    const name = /^([\p{L}\d]{1,3})[-./ _].*\d/u.exec(text)?.[1] ?? /^(\p{L}{1,3})\d/u.exec(text)?.[1];
    if (name && aisles.get(name)?.push(cells[0]) === undefined) aisles.set(name, [cells[0]]);
  }
  if (aisles.size < 2) return [];
  return [...aisles].flatMap(([text, cells]) => {
    const [xs, ys] = [cells.map(({ x }) => x).sort((a, b) => a - b), cells.map(({ y }) => y)];
    const [left, right, top, bottom] = [xs[0], xs[xs.length - 1], ys[0], ys[ys.length - 1]];
    const isUpright = bottom - top >= right - left;
    if (cells.length < 3 || (isUpright ? top : left) === 0) return [];
    // The name keeps clear of the cross aisle where there is room.
    const ends = isUpright
      ? [left, right].map((x) => ({ x, y: Math.max(0, top - 2) }))
      : [top, bottom].map((y) => ({ x: Math.max(0, left - 2), y }));
    return [{ text, cells: ends }];
  });
}

/** One picture of all routes, with a colour for each picker. O(cells + paths). */
export function scheduleScene(grid: Grid, { trips }: Schedule): Scene {
  const pickers = [...new Set(trips.map(({ picker }) => picker))];
  return {
    grid,
    from: trips[0]?.path[0],
    routes: pickers.map((picker) => ({
      label: `picker ${picker}`,
      paths: trips.filter((trip) => trip.picker === picker).map(({ path }) => path),
    })),
    captions: landmarksOf(grid),
    labels: { from: 'depot' },
  };
}

export function tripScene(grid: Grid, { path, picks }: ScheduledTrip, captions: readonly SceneCaption[]): Scene {
  const stops = picks.filter(({ stop }, i) => stop !== picks[i - 1]?.stop).map(({ bin }) => bin);
  return { grid, from: path[0], path, stops, captions, legend: false };
}
