// Stop lists whose places are labels of the map.

import { badArgument } from '../../core/check.js';
import { isNumeric } from '../common/numbers.js';
import { filledCount, type Row } from '../common/table.js';
import { findColumns } from '../lists/columns.js';
import type { ListTable } from '../lists/list-table.js';
import type { NamedStop, ReadStopsOptions } from '../lists/stop.js';
import { Labels } from './labels.js';
import { findLayout, type Layout, namedColumn, noPlaces, noSuchColumn, ORDER_HEADINGS, placeRows } from './layout.js';

const GROUP_HEADINGS = { group: ['group', 'groupname', 'groupid', ...ORDER_HEADINGS] };

/** Without a header, the first cell of each row is its label. */
function withoutHeader(rows: Row[], labels: Labels): Layout | undefined {
  const first = rows.slice(0, 5).findIndex(({ cells }) => labels.spelling(cells[0]) !== undefined);
  if (first < 0 || rows.some(({ cells }) => cells.slice(1).some(Boolean))) return undefined;
  // A word above the labels is a heading, and anything like a label is a label that is mistyped.
  const start = rows.slice(0, first).some(({ cells }) => /^\S*\d\S*$/.test(cells[0])) ? 0 : first;
  return { header: { cells: ['place'], line: 0 }, place: [0], rows: rows.slice(start) };
}

/** The stops of a table that has a column of labels, or undefined. Columns x and y come first, unless options name others. */
export function labelledStops(
  table: ListTable,
  { grid, metres, placeColumn, orderColumn }: ReadStopsOptions,
  hasXY: boolean,
): NamedStop[] | undefined {
  const isNamed = (placeColumn ?? orderColumn) !== undefined;
  if (!grid && isNamed) throw badArgument('grid', 'the map, if a column is named', grid);
  // A list that starts with two numbers side by side is x and y without a header.
  const isPair = ({ cells }: Row): boolean =>
    cells.some((cell, at) => isNumeric(cell) && isNumeric(cells[at + 1] ?? ''));
  const start = table.rows.slice(0, 50).find((row) => filledCount(row.cells) > 1);
  if (!grid || (!isNamed && (hasXY || (start && isPair(start))))) return undefined;
  const labels = new Labels(grid);
  const layout =
    (placeColumn ? undefined : withoutHeader(table.rows, labels)) ?? findLayout(table.rows, labels, placeColumn);
  if (!layout && placeColumn) throw noPlaces(table.rows, placeColumn);
  if (!layout) return undefined;
  const { header, place } = layout;
  const group = orderColumn ? namedColumn(header, orderColumn) : findColumns(header, GROUP_HEADINGS).group;
  if (orderColumn && group === undefined) throw noSuchColumn(header, 'orderColumn', orderColumn);
  const others = header.cells.flatMap((heading, at) => (heading && !place.includes(at) ? [at] : []));
  let above = '';
  return placeRows(table, layout, { grid, labels, metres }).map(({ cells, line, label, place: found }) => {
    const stop: NamedStop = { cell: found[0], line };
    above = cells[group ?? -1] || above;
    if (label !== undefined) stop.name = label;
    if (above) stop.group = above;
    if (found.length > 1) stop.cells = found;
    if (others.length > 0) stop.columns = others.map((at) => [header.cells[at], cells[at] ?? '']);
    return stop;
  });
}
