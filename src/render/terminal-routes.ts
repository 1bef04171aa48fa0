import type { Cell } from '../topology/cell.js';
import { directionOf } from '../topology/directions.js';
import type { Color } from './palette.js';
import { cellsAlong, type Route } from './route.js';
import type { Screen, Span } from './screen.js';

/** By direction, as src/grid/directions.ts numbers them. */
const ARROWS = '→↓←↑↘↙↖↗';

/** By the set of straight directions in which a line leaves a character, one bit each. */
const JOINTS = ' ─│╭──╮┬│╰│├╯┴┤┼';

/** The steps from one arrow to the next. */
const ARROW_GAP = 6;

/** The first character of each cell along a walk. On a reduced map it goes round corners, which joins the line up. */
function placesAlong(screen: Screen, walk: readonly Cell[]): Cell[] {
  const places = [screen.placeOf(walk[0])];
  for (const cell of cellsAlong(walk)) {
    const place = screen.placeOf(cell);
    const last = places[places.length - 1];
    if (screen.reduced && place.x !== last.x && place.y !== last.y) places.push({ x: place.x, y: last.y });
    if (place.x !== last.x || place.y !== last.y) places.push(place);
  }
  return places;
}

/** Writes one character on each cell of a route. */
export function writeTrail(screen: Screen, route: Route, text: string, color: Color): void {
  for (const walk of route.walks) for (const place of placesAlong(screen, walk)) screen.write(place, { text, color });
}

/** Writes a route as a joined line, with arrows on its diagonal steps and now and then on its straight stretches. */
export function writeRoute(screen: Screen, route: Route, paint: Omit<Span, 'text'>): void {
  const walks = route.walks.map((walk) => placesAlong(screen, walk));
  const ways = walks.map((places) =>
    places.slice(1).map((to, i) => directionOf(to.x - places[i].x, to.y - places[i].y)),
  );
  const exits = new Uint8Array(screen.spans.length);
  const indexOf = ({ x, y }: Cell): number => y * screen.columns + x;
  walks.forEach((places, walk) => {
    ways[walk].forEach((way, i) => {
      exits[indexOf(places[i])] |= 1 << way;
      exits[indexOf(places[i + 1])] |= 1 << (way ^ 2);
    });
  });
  walks.forEach((places, walk) => {
    let sinceArrow = ARROW_GAP - 2;
    places.forEach((place, i) => {
      const way = ways[walk][i] ?? ways[walk][i - 1] ?? 0;
      const joint = exits[indexOf(place)];
      const due = ++sinceArrow >= ARROW_GAP && (joint === 0b0101 || joint === 0b1010);
      if (due) sinceArrow = 0;
      screen.write(place, { text: due || joint > 15 || joint === 0 ? ARROWS[way] : JOINTS[joint], ...paint });
      if (screen.across === 2 && joint & 1) screen.write({ x: place.x + 1, y: place.y }, { text: '─', ...paint });
    });
  });
}
