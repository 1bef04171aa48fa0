import { seededRandom } from '../scene/random.js';

/** Value noise from 0 to 1, with hills about `span` cells apart. */
export function noise(side: number, span: number, seed: number): (x: number, y: number) => number {
  const random = seededRandom(seed);
  const knots = Math.ceil(side / span) + 1;
  const heights = Array.from({ length: knots * knots }, () => random(1000) / 1000);
  const blend = (a: number, b: number, t: number): number => a + (b - a) * t * t * (3 - 2 * t);
  return (x, y) => {
    const at = Math.floor(y / span) * knots + Math.floor(x / span);
    const along = (from: number): number => blend(heights[from], heights[from + 1], (x % span) / span);
    return blend(along(at), along(at + knots), (y % span) / span);
  };
}
