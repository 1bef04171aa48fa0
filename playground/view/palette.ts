// The canvas takes its colours from the style sheet, so that the legend and the map cannot disagree.
import { WALL } from '../scene/terrain.js';

const NAMES = [
  'ground',
  'lines',
  'road',
  'woods',
  'water',
  'deep',
  'wall',
  'path',
  'on-path',
  'ink',
  'surface',
  'muted',
  'heat-low',
  'heat-high',
  'alert',
  'portal',
] as const;

const GROUP_COLOURS = 8;

/** Each colour is "#rrggbb". */
export type Palette = Record<(typeof NAMES)[number], string> & { groups: string[] };

export function readPalette(element: Element): Palette {
  const style = getComputedStyle(element);
  const read = (name: string): string => {
    const colour = style.getPropertyValue(`--${name}`).trim();
    // A minifier shortens #ffffff to #fff.
    return colour.length === 4 ? colour.replace(/\w/g, '$&$&') : colour;
  };
  const groups = Array.from({ length: GROUP_COLOURS }, (_, index) => read(`group-${index}`));
  return { ...Object.fromEntries(NAMES.map((name) => [name, read(name)])), groups } as Palette;
}

/** Pickers count from 1, and share the colours of the groups. */
export function colourOfPicker({ groups }: Palette, picker: number): string {
  return groups[(picker - 1) % groups.length];
}

export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

/** The colour a `share` of the way from `a` to `b`. */
export function mix(a: string, b: string, share: number): string {
  const ends = channelsOf(b);
  const clamped = Math.max(0, Math.min(1, share));
  const channels = channelsOf(a).map((from, i) => Math.round(from + (ends[i] - from) * clamped));
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** More expensive ground lies further from the plain ground's lightness, so costs can be read without seeing hue. */
export function colourOfCost(palette: Palette, cost: number): string {
  const share = (least: number, most: number): number => Math.log(cost / least) / Math.log(most / least);
  if (cost === WALL) return palette.wall;
  if (cost <= 1) return mix(palette.road, palette.ground, share(0.5, 1));
  if (cost <= 3) return mix(palette.ground, palette.woods, share(1, 3));
  if (cost <= 8) return mix(palette.woods, palette.water, share(3, 8));
  return mix(palette.water, palette.deep, share(8, 256));
}
