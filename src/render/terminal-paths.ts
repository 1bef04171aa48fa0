import type { Cell } from '../topology/cell.js';
import { directionOf } from '../topology/directions.js';
import type { Color } from './palette.js';
import type { Screen, Span } from './screen.js';
import { cellsAlong, type SplitPath } from './split-path.js';

/** By direction, as `directionOf` numbers them. */
const ARROWS = '→↓←↑↘↙↖↗';

/** By the set of straight directions in which a line leaves a character, one bit each. */
const JOINTS = ' ─│╭──╮┬│╰│├╯┴┤┼';

/** The steps from one arrow to the next. */
const ARROW_GAP = 6;

/** The first character of each cell along a section. On a reduced map it goes round corners, which joins the line up. */
function placesAlong(screen: Screen, section: readonly Cell[]): Cell[] {
  const places = [screen.placeOf(section[0])];
  for (const cell of cellsAlong(section)) {
    const place = screen.placeOf(cell);
    const last = places[places.length - 1];
    if (screen.reduced && place.x !== last.x && place.y !== last.y) places.push({ x: place.x, y: last.y });
    if (place.x !== last.x || place.y !== last.y) places.push(place);
  }
  return places;
}

/** Writes one character on each cell of a path. */
export function writeTrail(screen: Screen, path: SplitPath, text: string, color: Color): void {
  for (const section of path.sections)
    for (const place of placesAlong(screen, section)) screen.write(place, { text, color });
}

/** Writes a path as a joined line, with arrows on its diagonal steps and now and then on its straight stretches. */
export function writePath(screen: Screen, path: SplitPath, paint: Omit<Span, 'text'>): void {
  const sections = path.sections.map((section) => placesAlong(screen, section));
  const directions = sections.map((places) =>
    places.slice(1).map((to, i) => directionOf(to.x - places[i].x, to.y - places[i].y)),
  );
  const exits = new Uint8Array(screen.spans.length);
  const indexOf = ({ x, y }: Cell): number => y * screen.columns + x;
  sections.forEach((places, section) => {
    directions[section].forEach((direction, i) => {
      exits[indexOf(places[i])] |= 1 << direction;
      exits[indexOf(places[i + 1])] |= 1 << (direction ^ 2);
    });
  });
  sections.forEach((places, section) => {
    let sinceArrow = ARROW_GAP - 2;
    places.forEach((place, i) => {
      const direction = directions[section][i] ?? directions[section][i - 1] ?? 0;
      const joint = exits[indexOf(place)];
      const due = ++sinceArrow >= ARROW_GAP && (joint === 0b0101 || joint === 0b1010);
      if (due) sinceArrow = 0;
      screen.write(place, { text: due || joint > 15 || joint === 0 ? ARROWS[direction] : JOINTS[joint], ...paint });
      if (screen.across === 2 && joint & 1) screen.write({ x: place.x + 1, y: place.y }, { text: '─', ...paint });
    });
  });
}
