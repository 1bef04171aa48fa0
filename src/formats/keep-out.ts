// Keep-out zones, as Nav2's filter masks give them.
import { GridrouteError } from '../core/errors.js';
import { type Grid, movementOf } from '../grid/grid.js';
import { withCosts } from '../grid/with-costs.js';
import { cellHolding, cellToMetres, frameOf } from './frame.js';
import type { FramedGrid } from './types.js';

/**
 * A copy of a map's grid in which each cell costs at least as much as the mask does at the cell's centre. Where both
 * have a frame, the mask may have any size, resolution and origin; otherwise it must have the map's size. O(cells).
 */
export function keepOut(map: FramedGrid, mask: FramedGrid): Grid {
  const [{ width, height }, other] = [movementOf(map?.grid), movementOf(mask?.grid)];
  const frame = map.frame && mask.frame && frameOf(mask);
  if (!frame && (other.width !== width || other.height !== height)) {
    const sizes = `the mask is ${other.width}×${other.height}, but the map is ${width}×${height}`;
    throw new GridrouteError('BAD_ARGUMENT', `${sizes}; to differ in size, both need a resolution and an origin`);
  }
  return withCosts(map.grid, (cost, cell) => {
    const { x, y } = frame ? cellHolding(frame, other.height, cellToMetres(map, cell)) : cell;
    const masked = x >= 0 && y >= 0 && x < other.width && y < other.height ? mask.grid.costAt({ x, y }) : 1;
    return masked > 1 ? Math.max(cost, masked) : cost;
  });
}
