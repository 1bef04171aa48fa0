import { checkKeys } from '../../core/check.js';
import { type Grid, movementOf } from '../../grid/grid.js';
import { whileAvoiding } from '../../movement/trial-walls.js';
import { type Cell, cellOf } from '../../topology/cell.js';
import { ALL_KEYS, readLocks } from '../locks.js';
import type { Lock } from '../path-types.js';
import type { SightOptions } from './line-of-sight.js';
import { pullString } from './string-pulling.js';
import { walksOf } from './walks.js';

export interface SmoothOptions extends SightOptions {
  /** The locks that the path was found under. The waypoints still fetch its keys, and no line meets a locked door. */
  locks?: readonly Lock[];
}

/**
 * Turns a path of cells or of turning points into any-angle waypoints. Each has a line of sight to the next, or is the
 * entrance of a portal hop of the path. By length within each cell times that cell's cost, the path never costs more.
 * The waypoints are cells of the path, both ends among them. O(n log n) for a path of n cells, as a rule.
 */
export function smoothPath(grid: Grid, path: readonly Cell[], options: SmoothOptions = {}): Cell[] {
  const movement = movementOf(grid);
  checkKeys(options, ['avoid', 'locks'], 'the options of smoothPath');
  const { locks = [] } = options;
  const bitsAt = readLocks(movement, locks)?.bitsAt;
  const keysAt = (node: number): number => (bitsAt?.get(node) ?? 0) & ALL_KEYS;
  const cells: Cell[] = [];
  let keys = 0;
  /** Smooths a walk in legs, each of which ends where the unit picks up a key. */
  const addWalk = (walk: readonly number[]): void => {
    cells.push(cellOf(movement, walk[0]));
    keys |= keysAt(walk[0]);
    for (let start = 0, end = 1; end < walk.length; end++) {
      if (end < walk.length - 1 && !(keysAt(walk[end]) & ~keys)) continue;
      const locked = ([] as Cell[]).concat(...locks.filter((_, i) => !(keys & (1 << i))).map(({ doors }) => doors));
      const leg = whileAvoiding(movement, locked, () => pullString(movement, walk.slice(start, end + 1)));
      for (const node of leg.slice(1)) cells.push(cellOf(movement, node));
      keys |= keysAt(walk[end]);
      start = end;
    }
  };
  whileAvoiding(movement, options.avoid, () => walksOf(movement, path).forEach(addWalk));
  return cells;
}
