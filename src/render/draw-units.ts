// The units of a crowd: a disc for each, which an SVG moves along its path, and a ring on its goal.

import { type Cell, nodeAt } from '../topology/cell.js';
import { squaredDistance } from '../topology/metric.js';
import { thinned } from './draw-paths.js';
import { type Color, INK, isDark, PAPER, ROUTES } from './palette.js';
import { between, type Keyframe, type Motion, type Point, type Shape, textWidth } from './shapes.js';
import type { Sheet } from './sheet.js';
import { splitPath } from './split-path.js';
import type { View } from './view.js';

/** With more units than this, their trails would only cover the map. */
const MOST_TRAILS = 40;

/** A tick lasts this long, unless the plan would then take longer than `LONGEST_SECONDS`. */
const TICK_SECONDS = 0.25;
const LONGEST_SECONDS = 60;

/** The units stand still this long before they set off, and before the animation starts again. */
const PAUSE_SECONDS = 1;

/** Draws the trails, then the goals, and the units on top at their starts. */
export function drawUnits(sheet: Sheet, view: View): void {
  const { units, plane, portals } = view;
  if (units.length === 0) return;
  const radius = sheet.scaled(0.36, 1.5);
  const colorOf = (unit: number): Color => ROUTES[unit % ROUTES.length];
  for (const [unit, { path }] of units.length <= MOST_TRAILS ? units.entries() : []) {
    const lines = splitPath(plane, path, portals).sections.map((section) => thinned(sheet.lineAlong(section)));
    sheet.add([{ kind: 'lines', lines, width: sheet.scaled(0.08, 1), color: colorOf(unit), opacity: 0.3 }]);
  }
  const goals = units.map(({ path }) => sheet.centerOf(path[path.length - 1]));
  const ringRadius = sheet.scaled(0.45, 2);
  for (let first = 0; first < ROUTES.length; first++) {
    const centers = goals.filter((_, unit) => unit % ROUTES.length === first);
    sheet.add(rings(centers, ringRadius, colorOf(first)));
  }
  for (const [unit, { name }] of units.entries()) sheet.add(label(name, goals[unit], radius, INK));

  const ticks = units.reduce((most, { path }) => Math.max(most, path.length - 1), 0);
  const tickSeconds = Math.min(TICK_SECONDS, LONGEST_SECONDS / ticks);
  const seconds = ticks * tickSeconds + 2 * PAUSE_SECONDS;
  for (const [unit, { path, name }] of units.entries()) {
    const color = colorOf(unit);
    const at = sheet.centerOf(path[0]);
    const keyframes = keyframesOf(sheet, view, path).map(({ time, point }) => ({
      time: PAUSE_SECONDS + time * tickSeconds,
      point: { x: point.x - at.x, y: point.y - at.y },
    }));
    const motion: Motion | undefined = path.length > 1 ? { seconds, keyframes } : undefined;
    const disc: Shape = { kind: 'discs', centers: [at], radius, color };
    sheet.add([disc, ...label(name, at, radius, isDark(color) ? PAPER : INK)].map((shape) => ({ ...shape, motion })));
  }
  sheet.explain('unit', (center) => [{ kind: 'discs', centers: [center], radius: 6, color: ROUTES[0] }]);
  sheet.explain('its goal', (center) => rings([center], 7, ROUTES[0]));
}

function rings(centers: Point[], radius: number, color: Color): Shape[] {
  return [
    { kind: 'discs', centers, radius, color },
    { kind: 'discs', centers, radius: radius - Math.max(0.7, radius / 9), color: PAPER },
  ];
}

/** A unit's name, if it can be read inside its disc. */
function label(text: string, at: Point, radius: number, color: Color): Shape[] {
  const size = Math.min(1.1 * radius, (1.7 * radius) / textWidth(text, 1));
  return text && size >= 7 ? [{ kind: 'text', text, at, size, color, centered: true }] : [];
}

/**
 * Where a unit is at each tick at which it starts, stops or turns. Halfway through a portal hop it jumps, and likewise
 * from one side of the map to the other at a seam.
 */
function keyframesOf(sheet: Sheet, { plane }: View, path: readonly Cell[]): Keyframe[] {
  const { topology } = plane;
  const nodeOf = ({ x, y }: Cell): number => nodeAt(topology, x, y);
  const frames: Keyframe[] = [{ time: 0, point: sheet.centerOf(path[0]) }];
  let pace = '';
  for (let tick = 1; tick < path.length; tick++) {
    const [from, to] = [path[tick - 1], path[tick]];
    const [start, end] = [sheet.centerOf(from), sheet.centerOf(to)];
    const shift = plane.seamShift(from, to);
    const hops = squaredDistance(topology, nodeOf(from), nodeOf(to)) > 2;
    const jumps = hops || shift.x !== 0 || shift.y !== 0;
    const lastPace = pace;
    pace = jumps ? '' : `${Math.round(100 * (end.x - start.x))},${Math.round(100 * (end.y - start.y))}`;
    if (jumps) {
      const beyond = (cell: Cell, sign: number): Point =>
        sheet.centerOf({ x: cell.x + sign * shift.x, y: cell.y + sign * shift.y });
      frames.push({ time: tick - 0.5, point: hops ? start : between(start, beyond(to, 1), 0.5) });
      frames.push({ time: tick - 0.5, point: hops ? end : between(beyond(from, -1), end, 0.5) });
    } else if (pace === lastPace) frames.pop();
    frames.push({ time: tick, point: end });
  }
  return frames;
}
