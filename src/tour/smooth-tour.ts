import { badArgument } from '../core/check.js';
import type { Grid } from '../grid/grid.js';
import type { SightOptions } from '../search/sight/line-of-sight.js';
import { smoothPath } from '../search/sight/smooth-path.js';
import type { Cell } from '../topology/cell.js';
import type { TourFound } from './types.js';

/** Any-angle waypoints for a tour. Each leg is smoothed as by `smoothPath`, so every stop stays a waypoint. */
export function smoothTour(grid: Grid, tour: Pick<TourFound, 'path' | 'legs'>, options: SightOptions = {}): Cell[] {
  if (!Array.isArray(tour?.path) || !Array.isArray(tour.legs)) throw badArgument('tour', 'a tour that was found', tour);
  const { path, legs } = tour;
  const waypoints = smoothPath(grid, path.slice(0, 1), options);
  let start = 0;
  for (const leg of legs) {
    // A cheapest leg meets its last cell only once.
    let end = start;
    while (end < path.length && (path[end]?.x !== leg?.to?.x || path[end]?.y !== leg?.to?.y)) end++;
    if (end === path.length) throw badArgument("each leg's end", "on the tour's path", leg?.to);
    for (const cell of smoothPath(grid, path.slice(start, end + 1), options).slice(1)) waypoints.push(cell);
    start = end;
  }
  return waypoints;
}
