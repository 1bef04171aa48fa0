import type { Cell, Layout } from '../topology/cell.js';
import { along, type Color, GROUND_RAMP, HEAT_RAMP, mix, WALL } from './palette.js';
import { patchOf, type Shading } from './shading.js';

/** The map under the symbols, as an image with a palette. */
export interface Backdrop {
  columns: number;
  rows: number;
  /** Indexes into `colors`, row by row. */
  pixels: Uint8Array;
  colors: Color[];
}

/** Cells that are too many to draw one by one, and are painted into the backdrop. */
export interface Crowd {
  cells: readonly Cell[];
  color: Color;
}

// Few enough steps that all their mixtures, and the crowds' colours, fit a palette of 256.
const GROUND_STEPS = 7;
const HEAT_STEPS = 31;
const WALL_STEPS = 4;

export function groundColor(relativeCost: number): Color {
  return along(GROUND_RAMP, Math.round(relativeCost * GROUND_STEPS) / GROUND_STEPS);
}

export function heatColor(heat: number): Color {
  return along(HEAT_RAMP, Math.round(heat * HEAT_STEPS) / HEAT_STEPS);
}

export function paintBackdrop(layout: Layout, shading: Shading, crowds: readonly Crowd[]): Backdrop {
  const { columns, rows, wall, ground, heat } = shading;
  const pixels = new Uint8Array(columns * rows);
  const colors: Color[] = [];
  const indexOf = (color: Color): number => (colors.includes(color) ? colors.indexOf(color) : colors.push(color) - 1);
  const known = new Int16Array((GROUND_STEPS + HEAT_STEPS + 2) * (WALL_STEPS + 1)).fill(-1);
  for (let patch = 0; patch < pixels.length; patch++) {
    const warmth = heat ? heat[patch] : -1;
    const tone =
      warmth < 0 ? Math.round(ground[patch] * GROUND_STEPS) : GROUND_STEPS + 1 + Math.round(warmth * HEAT_STEPS);
    const solidity = Math.round(wall[patch] * WALL_STEPS);
    const key = tone * (WALL_STEPS + 1) + solidity;
    if (known[key] < 0) {
      known[key] = indexOf(
        mix(warmth < 0 ? groundColor(ground[patch]) : heatColor(warmth), WALL, solidity / WALL_STEPS),
      );
    }
    pixels[patch] = known[key];
  }
  for (const { cells, color } of crowds) {
    const index = indexOf(color);
    for (const { x, y } of cells)
      pixels[patchOf(y, layout.height, rows) * columns + patchOf(x, layout.width, columns)] = index;
  }
  return { columns, rows, pixels, colors };
}
