import { expect, it } from 'vitest';
import {
  along,
  BLOCK,
  channels,
  GOAL,
  GROUND_RAMP,
  HEAT_RAMP,
  MARKS,
  PATH,
  START,
  WALL,
} from '../../src/render/palette.ts';

const linear = (color) => channels(color).map((value) => (value / 255) ** 2.2);
const luminance = (color) => linear(color).reduce((sum, value, i) => sum + value * [0.2126, 0.7152, 0.0722][i], 0);

// Without red or green cones, the red and green channels merge.
const SIGHTS = {
  protanopia: ([r, g, b]) => [0.11 * r + 0.89 * g, b],
  deuteranopia: ([r, g, b]) => [0.29 * r + 0.71 * g, b],
};

it.each([[GROUND_RAMP], [HEAT_RAMP]])('darkens steadily along a ramp, and stays lighter than a wall', (ramp) => {
  const shades = Array.from({ length: 32 }, (_, i) => luminance(along(ramp, i / 31)));
  expect(shades.every((shade, i) => i === 0 || shade < shades[i - 1])).toBe(true);
  expect(shades.at(-1)).toBeGreaterThan(2 * luminance(WALL));
});

it.each(Object.entries(SIGHTS))('keeps colours apart under %s', (_, see) => {
  for (const colors of [[PATH, START, GOAL, BLOCK], MARKS]) {
    const seen = colors.map((color) => see(linear(color)).map((value) => 255 * value ** (1 / 2.2)));
    const gaps = seen.flatMap((a, i) => seen.slice(0, i).map((b) => Math.hypot(a[0] - b[0], a[1] - b[1])));
    expect(Math.min(...gaps)).toBeGreaterThan(40);
  }
});
