// Costs that fall off with the distance from walls, as in the inflation layer of a ROS costmap.
import { checkKeys, checkNumber } from '../core/check.js';
import { GridrouteError } from '../core/errors.js';
import { MAX_COST } from '../core/limits.js';
import { type Grid, movementOf } from './grid.js';
import { withCosts } from './with-costs.js';

export interface InflateOptions {
  /** Cells whose centre is farther than this from the centre of every wall keep their cost. */
  radius: number;
  /** How fast the extra cost falls: by a factor of e over 1 / `scale` cells. With 0 it does not fall. */
  scale: number;
  /** The extra cost where the unit touches a wall. Default 2. */
  peak?: number;
}

/**
 * A copy in which a cell at distance d ≤ `radius` from the nearest wall costs `peak · exp(−scale · (d − clearance))`
 * more, and never over `peak` more. The map's edge is no wall. O(cells), whatever the radius.
 */
export function inflate(grid: Grid, options: InflateOptions): Grid {
  const { width, height, topology, rules } = movementOf(grid);
  checkKeys(options, ['radius', 'scale', 'peak'], 'the options of inflate');
  const radius = checkNumber(options.radius, 'radius');
  const scale = checkNumber(options.scale, 'scale', 0, Number.MAX_VALUE);
  const peak = checkNumber(options.peak ?? 2, 'peak', 0, MAX_COST);
  if (rules.hex) throw new GridrouteError('CONFLICTING_OPTIONS', 'inflation needs square cells, not `hex`');
  const squared = new Float64Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) squared[y * width + x] = grid.costAt({ x, y }) === Infinity ? 0 : Infinity;
  }
  transformLines(squared, { count: height, apart: width, length: width, step: 1, wraps: topology.wrapsX });
  transformLines(squared, { count: width, apart: 1, length: height, step: width, wraps: topology.wrapsY });
  return withCosts(grid, (cost, { x, y }) => {
    const distance = Math.sqrt(squared[y * width + x]);
    if (distance === Infinity || distance > radius + 1e-9) return cost;
    return Math.min(MAX_COST, cost + peak * Math.exp(-scale * Math.max(0, distance - rules.clearance)));
  });
}

/** The rows or the columns of an array: `count` lines, `apart` from each other, of `length` values `step` apart. */
interface Lines {
  count: number;
  apart: number;
  length: number;
  step: number;
  wraps: boolean;
}

/**
 * Replaces each value f(p) by the least f(q) + (p − q)² on its line, from the lower envelope of those parabolas
 * (Felzenszwalb and Huttenlocher, "Distance Transforms of Sampled Functions"). A wrapped line is laid out three times.
 */
function transformLines(values: Float64Array, { count, apart, length, step, wraps }: Lines): void {
  const margin = wraps ? length : 0;
  // For each parabola of the envelope: the place and the height of its vertex, and where it becomes the lowest.
  const [places, heights, starts] = [0, 1, 2].map(() => new Float64Array(length + 2 * margin));
  for (let line = 0; line < count; line++) {
    let top = -1;
    for (let q = -margin; q < length + margin; q++) {
      const height = values[line * apart + ((q + length) % length) * step];
      if (height === Infinity) continue;
      let start = -Infinity;
      for (; top >= 0; top--) {
        start = (height + q * q - heights[top] - places[top] ** 2) / (2 * (q - places[top]));
        if (start > starts[top]) break;
      }
      places[++top] = q;
      heights[top] = height;
      starts[top] = start;
    }
    for (let p = 0, k = 0; top >= 0 && p < length; p++) {
      while (k < top && starts[k + 1] < p) k++;
      values[line * apart + p * step] = heights[k] + (p - places[k]) ** 2;
    }
  }
}
