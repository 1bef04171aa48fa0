import { cellOf } from '../grid/cell.js';
import { groundColor, heatColor } from './backdrop.js';
import { INK, mix, WALL } from './palette.js';
import type { Screen, Span } from './screen.js';
import { heatShare, type Shading, shade } from './shading.js';
import { formatNumber, formatRange } from './text.js';
import type { View } from './view.js';

const GROUND = '·,:;~≈';
const HEAT = '.-=*%&@';
const WALL_SHADES = ' ░▒▓█';

/** A sample, and the words that explain it. */
export type Key = [sample: Span[], label: string];

function pick(ramp: string, position: number): string {
  return ramp[Math.round(position * (ramp.length - 1))];
}

function groundSpan(dearness: number): Span {
  const background = groundColor(dearness);
  return { text: pick(GROUND, dearness), color: mix(background, INK, 0.4), background };
}

function heatSpan(heat: number): Span {
  return { text: pick(HEAT, heat), color: INK, background: heatColor(heat) };
}

/** Fills the screen with walls, costs and heat. */
export function writeGround(screen: Screen, view: View): Shading {
  const { columns, rows, across, reduced } = screen;
  // When reduced, a character shows an upper and a lower patch.
  const shading = shade(view, columns / across, reduced ? Math.min(view.grid.height, rows * 2) : rows);
  for (let y = 0; y < rows; y++) {
    const upperRow = Math.floor((y * shading.rows) / rows);
    const lowerRow = Math.ceil(((y + 1) * shading.rows) / rows) - 1;
    for (let x = 0; x < columns; x += across) {
      const [upper, lower] = [upperRow, lowerRow].map((row) => row * shading.columns + x / across);
      const span = patchSpan(shading, upper, lower, reduced);
      const filler = span.text === GROUND[0] ? ' ' : span.text;
      screen.write({ x, y }, { ...span, text: across === 2 ? span.text + filler : span.text });
    }
  }
  return shading;
}

/** Writes a thin heat map again, over the route that would hide it. */
export function writeHotSpots(screen: Screen, { hotSpots }: View, { heatRange }: Shading): void {
  for (const { cell, cost } of hotSpots) screen.write(screen.placeOf(cell), heatSpan(heatShare(cost, heatRange)));
}

function patchSpan({ wall, ground, heat }: Shading, upper: number, lower: number, reduced: boolean): Span {
  const warmth = heat ? Math.max(heat[upper], heat[lower]) : -1;
  const open = warmth >= 0 ? heatSpan(warmth) : groundSpan((ground[upper] + ground[lower]) / 2);
  const share = (wall[upper] + wall[lower]) / 2;
  let text = pick(WALL_SHADES, share);
  if (Math.abs(wall[upper] - wall[lower]) > 0.55) text = wall[upper] > wall[lower] ? '▀' : '▄';
  if (text === ' ' || (text === '░' && warmth >= 0))
    return reduced && open.text === GROUND[0] ? { ...open, text } : open;
  return { text, color: WALL, background: open.background };
}

/** Shows a blocked edge in the spare column of the cell to its left or above it. */
export function writeThinWalls(screen: Screen, { graph }: View): Key[] {
  const edges = graph.blockedEdges;
  if (!edges || screen.across < 2) return [];
  let any = false;
  edges.forEach((bits, node) => {
    const right = bits & 1 || edges[node + 1] & 4;
    const below = bits & 2 || edges[node + graph.stride] & 8;
    if (!right && !below) return;
    const { x, y } = screen.placeOf(cellOf(graph, node));
    if (below && screen.spanAt({ x, y }).text === GROUND[0]) screen.write({ x, y }, { text: '_' });
    screen.write({ x: x + 1, y }, { text: right ? '|' : '_' });
    any = true;
  });
  return any ? [[[{ text: '_|' }], 'thin wall']] : [];
}

export function shadeKeys(
  { wall, costs, manyCosts, heat, heatRange }: Shading,
  heatLabel: string,
  reduced: boolean,
): Key[] {
  const ramp = (characters: string, spanOf: (position: number) => Span): Span[] =>
    [...characters].map((_, i) => spanOf(i / (characters.length - 1)));
  const keys: Key[] = [];
  if (wall.some((share) => share > 0)) keys.push([[{ text: '█', color: WALL, background: groundColor(0) }], 'wall']);
  if (manyCosts || (reduced && costs.length > 1)) {
    keys.push([ramp(GROUND, groundSpan), `cost ${formatRange(costs[0], costs[costs.length - 1])}`]);
  } else if (costs.length > 1) {
    keys.push(...costs.map((cost, i): Key => [[groundSpan(i / (costs.length - 1))], `cost ${formatNumber(cost)}`]));
  }
  if (heat) {
    const sample = heatRange[0] < heatRange[1] ? ramp(HEAT, heatSpan) : [heatSpan(heatShare(heatRange[0], heatRange))];
    keys.push([sample, `${heatLabel}: ${formatRange(...heatRange)}`]);
  }
  return keys;
}
