// Stop lists of every kind: text or a workbook, with places by label or as x and y.
import { within } from '../common/faults.js';
import type { Row } from '../common/table.js';
import { checkFileOptions } from '../options.js';
import { labelledStops } from '../orders/labelled-stops.js';
import { checkListOptions, namesPlaces } from '../orders/layout.js';
import type { FileData } from '../types.js';
import { asCsv } from '../workbook/as-csv.js';
import { type ListTable, readListTable } from './list-table.js';
import type { NamedStop, ReadStopsOptions } from './stop.js';
import { hasXY, isComment, type StopList as NotedList, readStops as readCoordinates } from './stops.js';

export type StopList = NotedList<NamedStop>;

/** Reads a list of stops, in the file's order. O(size), and O(cells) more if the places are labels. */
export async function readStops(data: FileData, options: ReadStopsOptions = {}): Promise<StopList> {
  checkFileOptions(options, ['metres', 'sheet', 'grid', 'placeColumn', 'orderColumn'], 'readStops');
  checkListOptions(options);
  return within(options.name, async () => {
    const fits = (rows: Row[]): boolean => rows.slice(0, 50).some((row) => hasXY(row) || namesPlaces(row));
    const table = await readListTable(data, options.sheet, { title: 'a stop list', header: 'name,x,y', fits });
    const rows = table.rows.filter((row) => !isComment(row));
    const stops: StopList =
      labelledStops({ ...table, rows }, options, rows.slice(0, 50).some(hasXY)) ??
      (await readCoordinates(table.isSheet ? sheetText(table) : data, { metres: options.metres }));
    const notes = [...table.notes, ...(stops.notes ?? [])];
    return notes.length > 0 ? Object.defineProperty([...stops], 'notes', { value: notes }) : stops;
  });
}

function sheetText({ rows }: ListTable): string {
  const lines: string[][] = Array.from({ length: rows.at(-1)?.line ?? 0 }, () => []);
  for (const { cells, line } of rows) lines[line - 1] = cells;
  return asCsv(lines);
}
