import type { Grid } from '../../grid/grid.js';
import type { Cell } from '../../topology/cell.js';
import { listed } from '../common/faults.js';
import type { LoadedMap, ReadMapOptions } from '../types.js';

/** What the reader of each format is given, beside the file. */
export interface ReadContext {
  options: ReadMapOptions;
  /** The reader adds what it assumes. */
  notes: string[];
  /** Whether `wallsMatching` makes a wall of a label. */
  isWallLabel?: (label: string) => boolean;
}

/** What the reader of a level editor's map gives. */
export type Level = Pick<LoadedMap, 'grid' | 'pixels' | 'references'>;

/** Names the cells of a level editor's objects, and notes those that lie off the grid. */
export function addMarkers(grid: Grid, markers: readonly { name: string; cell: Cell }[], notes: string[]): void {
  const outside = new Set<string>();
  for (const { name, cell } of markers) {
    if (grid.contains(cell)) grid.addMarker(name, cell);
    else outside.add(name);
  }
  if (outside.size > 0) notes.push(`Left out markers that lie outside the map: ${listed([...outside])}.`);
}
