import type { Cell } from '../topology/cell.js';
import { directionOf } from '../topology/directions.js';
import type { Color } from './palette.js';
import type { Plane } from './plane.js';
import type { Screen, Span } from './screen.js';
import { cellsAlong, type SplitPath } from './split-path.js';

/** By direction, as `directionOf` numbers them. */
const ARROWS = '→↓←↑↘↙↖↗';

/** By the set of straight directions in which a line leaves a character, one bit each. */
const JOINTS = ' ─│╭──╮┬│╰│├╯┴┤┼';

/** The steps from one arrow to the next. */
const ARROW_GAP = 6;

/** The first character of each cell along a section. On a reduced map it goes round corners, which joins the line up. */
function placesAlong(screen: Screen, plane: Plane, section: readonly Cell[]): Cell[] {
  // A cell beyond the seam must not land on the screen's margin.
  const placeOf = (cell: Cell): Cell => {
    const { x, y } = screen.placeOf(cell);
    const beyond = (at: number, size: number): number => (at < 0 ? -1 : at >= size ? 1 : 0);
    return {
      x: x + beyond(cell.x, plane.topology.width) * screen.columns,
      y: y + beyond(cell.y, plane.topology.height) * screen.rows,
    };
  };
  const places = [placeOf(section[0])];
  for (const cell of cellsAlong(plane, section)) {
    const place = placeOf(cell);
    const last = places[places.length - 1];
    if (screen.reduced && place.x !== last.x && place.y !== last.y) places.push({ x: place.x, y: last.y });
    if (place.x !== last.x || place.y !== last.y) places.push(place);
  }
  return places;
}

/** Writes one character on each cell of a path. */
export function writeTrail(screen: Screen, plane: Plane, path: SplitPath, text: string, color: Color): void {
  for (const section of path.sections)
    for (const place of placesAlong(screen, plane, section))
      if (screen.contains(place)) screen.write(place, { text, color });
}

/**
 * Writes a path as a joined line, with arrows on its diagonal steps, at the seam,
 * and now and then on its straight stretches.
 */
export function writePath(screen: Screen, plane: Plane, path: SplitPath, paint: Omit<Span, 'text'>): void {
  const sections = path.sections.map((section) => placesAlong(screen, plane, section));
  const directions = sections.map((places) =>
    places.slice(1).map((to, i) => directionOf(to.x - places[i].x, to.y - places[i].y)),
  );
  const exits = new Uint8Array(screen.spans.length);
  const indexOf = ({ x, y }: Cell): number => y * screen.columns + x;
  sections.forEach((places, section) => {
    directions[section].forEach((direction, i) => {
      if (screen.contains(places[i])) exits[indexOf(places[i])] |= 1 << direction;
      if (screen.contains(places[i + 1])) exits[indexOf(places[i + 1])] |= 1 << (direction ^ 2);
    });
  });
  sections.forEach((places, section) => {
    let sinceArrow = ARROW_GAP - 2;
    places.forEach((place, i) => {
      if (!screen.contains(place)) return;
      const atSeam = [places[i - 1], places[i + 1]].some((other) => other && !screen.contains(other));
      const direction = directions[section][i] ?? directions[section][i - 1] ?? 0;
      const joint = exits[indexOf(place)];
      const due = atSeam || (++sinceArrow >= ARROW_GAP && (joint === 0b0101 || joint === 0b1010));
      if (due) sinceArrow = 0;
      screen.write(place, { text: due || joint > 15 || joint === 0 ? ARROWS[direction] : JOINTS[joint], ...paint });
      const below = { x: place.x, y: place.y + 1 };
      if (screen.across === 3 && joint & 2 && screen.contains(below)) screen.write(below, { text: '│', ...paint });
      if (screen.across === 2 && joint & 1) screen.write({ x: place.x + 1, y: place.y }, { text: '─', ...paint });
    });
  });
}
