import { checkKeys, checkWhole } from '../core/check.js';
import { GridrouteError } from '../core/errors.js';
import type { Layout } from './cell.js';

/** A rectangle of cells, by its top left cell and its size. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Checks a user's area, which may be empty and must lie within the map, and returns a copy. */
export function checkArea(layout: Layout, area: Area): Area {
  checkKeys(area, ['x', 'y', 'width', 'height'], 'the area');
  const { x, y, width, height } = area;
  checkWhole(x, 'area.x', -Infinity);
  checkWhole(y, 'area.y', -Infinity);
  checkWhole(width, 'area.width');
  checkWhole(height, 'area.height');
  if (x < 0 || y < 0 || x + width > layout.width || y + height > layout.height) {
    throw new GridrouteError(
      'OUT_OF_BOUNDS',
      `the area of ${width}×${height} at (${x}, ${y}) reaches outside the ${layout.width}×${layout.height} map`,
    );
  }
  return { x, y, width, height };
}
