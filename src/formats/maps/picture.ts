// Decoded pixels, and the map that they make on their own: dark is a wall, or brightness is a cost.

import { buildGrid } from '../../grid/create.js';
import type { Grid } from '../../grid/grid.js';
import { rulesOf } from '../options.js';
import { applyHeights } from './heights.js';
import type { ReadContext } from './reader.js';

/** The whole-number shares of red, green and blue in a grey level. */
export type Weights = readonly [number, number, number];

export interface Picture {
  width: number;
  height: number;
  /** From 0 for black to 255 for white, unrounded. Pixels count row by row from the top. */
  grey(pixel: number, weights: Weights): number;
  /** From 0 for transparent to 1 for opaque. */
  opacity(pixel: number): number;
}

/** Perceived brightness, by ITU-R BT.601. */
const LUMA: Weights = [299, 587, 114];

/** The grey level of a colour whose samples start at `at` and go up to `white`. That of a pure grey is exact. */
function greyOf(samples: ArrayLike<number>, at: number, white: number, weights: Weights): number {
  const sum = samples[at] * weights[0] + samples[at + 1] * weights[1] + samples[at + 2] * weights[2];
  return (sum * 255) / (white * (weights[0] + weights[1] + weights[2]));
}

/** A picture from grey or colour samples, 1 to 4 to a pixel, of which an even count ends with alpha. */
export function fromSamples(width: number, height: number, samples: ArrayLike<number>, white: number): Picture {
  const channels = samples.length / (width * height);
  return {
    width,
    height,
    grey:
      channels > 2
        ? (pixel, weights) => greyOf(samples, pixel * channels, white, weights)
        : (pixel) => (samples[pixel * channels] * 255) / white,
    opacity: channels % 2 === 0 ? (pixel) => samples[(pixel + 1) * channels - 1] / white : () => 1,
  };
}

export function readPicture(picture: Picture, { options, notes }: ReadContext): Grid {
  const { brightness, negate, heights, threshold = heights ? 0 : brightness ? 1 : 128 } = options;
  if (!brightness && !heights && options.threshold === undefined) {
    notes.push(`Pixels ${negate ? 'lighter' : 'darker'} than mid-grey are walls; \`threshold\` sets another level.`);
  }
  const { width, height } = picture;
  const levelAt = (x: number, y: number): number => {
    const grey = picture.grey(y * width + x, LUMA);
    const opacity = picture.opacity(y * width + x);
    // Open ground shows through transparent pixels.
    return (negate ? 255 - grey : grey) * opacity + 255 * (1 - opacity);
  };
  const costOf = (x: number, y: number): number => {
    const level = levelAt(x, y);
    if (level < threshold) return Infinity;
    return brightness ? 256 - level : 1;
  };
  const grid = buildGrid(width, height, costOf, rulesOf(options));
  return heights ? applyHeights(grid, levelAt, { options, notes }) : grid;
}
