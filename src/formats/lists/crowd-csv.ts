// A crowd's plan as CSV: one row for each unit and tick.
import { badArgument, checkKeys } from '../../core/check.js';
import { movementOf } from '../../grid/grid.js';
import { type Cell, nodesOfList } from '../../topology/cell.js';
import { cellToMetres } from '../frame.js';
import type { FramedGrid } from '../types.js';
import { writeTable } from './route-csv.js';

export interface CrowdCsvOptions {
  /** A name for each unit. */
  ids?: readonly (string | number | undefined)[];
}

/**
 * The columns are unit, tick, x and y, then x_m and y_m if the map has a frame, then id if there are ids. Units count
 * from 0, and a unit's rows end where its path does. Ids stay text, as the names in `writeRouteCsv` do. O(paths).
 */
export async function writeCrowdCsv(
  map: FramedGrid,
  paths: readonly (readonly Cell[])[],
  options: CrowdCsvOptions = {},
): Promise<string> {
  const movement = movementOf(map?.grid);
  if (!Array.isArray(paths)) throw badArgument('paths', 'a list of paths', paths);
  checkKeys(options, ['ids'], 'the options of writeCrowdCsv');
  const { ids } = options;
  if (ids !== undefined && !(Array.isArray(ids) && ids.length === paths.length)) {
    throw badArgument('ids', 'a list with an entry for each path', ids);
  }
  const parts = [
    await writeTable([['unit', 'tick', 'x', 'y', ...(map.frame ? ['x_m', 'y_m'] : []), ...(ids ? ['id'] : [])]]),
  ];
  for (let unit = 0; unit < paths.length; unit++) {
    if (nodesOfList(movement, paths[unit], `paths[${unit}]`).length === 0) continue;
    const id = ids ? [typeof ids[unit] === 'number' ? ids[unit] : String(ids[unit] ?? '')] : [];
    const row = (cell: Cell, tick: number): (string | number)[] => {
      const metres = map.frame ? Object.values(cellToMetres(map, cell)) : [];
      return [unit, tick, cell.x, cell.y, ...metres, ...id];
    };
    parts.push(await writeTable(paths[unit].map(row)));
  }
  return parts.join('');
}
