// Stop lists of every kind: text or a workbook, with places by label or as x and y.
import { within } from '../common/faults.js';
import type { Row } from '../common/table.js';
import { checkFileOptions } from '../options.js';
import { labelledStops } from '../orders/labelled-stops.js';
import { checkListOptions, namesPlaces } from '../orders/layout.js';
import type { FileData } from '../types.js';
import { coordinateStops, hasXY, isComment } from './coordinate-stops.js';
import { readListTable } from './list-table.js';
import type { ReadStopsOptions, StopList } from './stop.js';

/** Reads a list of stops, in the file's order. O(size), and O(cells) more if the places are labels. */
export async function readStops(data: FileData, options: ReadStopsOptions = {}): Promise<StopList> {
  checkFileOptions(options, ['metres', 'sheet', 'grid', 'placeColumn', 'orderColumn'], 'readStops');
  checkListOptions(options);
  return within(options.name, async () => {
    const fits = (rows: Row[]): boolean => rows.slice(0, 50).some((row) => hasXY(row) || namesPlaces(row));
    const table = await readListTable(data, options.sheet, { title: 'a stop list', header: 'name,x,y', fits });
    const list = { ...table, rows: table.rows.filter((row) => !isComment(row)) };
    const stops =
      labelledStops(list, options, list.rows.slice(0, 50).some(hasXY)) ?? coordinateStops(list, options.metres);
    return list.notes.length > 0 ? Object.defineProperty(stops, 'notes', { value: list.notes }) : stops;
  });
}
