// A path as CSV: one row for each cell.
import { badArgument, checkKeys } from '../../core/check.js';
import { movementOf } from '../../grid/grid.js';
import { type Cell, nodeOf, nodesOfList } from '../../topology/cell.js';
import { loadCsvLibrary } from '../common/csv-library.js';
import { plain } from '../common/faults.js';
import { cellToMetres } from '../frame.js';
import type { Waypoint } from '../poses.js';
import type { FramedGrid } from '../types.js';

export interface RouteCsvOptions {
  /** The stops in the order of their visits. A stop's name goes in the next row that has its cell. */
  stops?: readonly { cell: Cell; name?: string; columns?: readonly (readonly [string, string])[] }[];
}

/** What a spreadsheet would run as a formula, even after spaces. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

/**
 * The columns are step, x and y, then x_m and y_m if the map has a frame, yaw if a waypoint has one, then stop and the
 * stops' own columns. Names stay text: control characters are spelt out, and an apostrophe goes before a formula.
 * O(path).
 */
export async function writeRouteCsv(
  map: FramedGrid,
  path: readonly Waypoint[],
  options: RouteCsvOptions = {},
): Promise<string> {
  const movement = movementOf(map?.grid);
  const nodes = nodesOfList(movement, path, 'path');
  checkKeys(options, ['stops'], 'the options of writeRouteCsv');
  const { stops } = options;
  if (stops !== undefined && !Array.isArray(stops)) throw badArgument('stops', 'a list', stops);
  const visits = new Map<number, { name: string; own: Map<string, string> }[]>();
  let step = 0;
  for (const [index, stop] of (stops ?? []).entries()) {
    step = nodes.indexOf(nodeOf(movement, stop?.cell, 'stops', index), step);
    if (step < 0)
      throw badArgument(
        `stops[${index}]`,
        'on the path, at or after the stop before it',
        `${stop.cell.x},${stop.cell.y}`,
      );
    if (!visits.has(step)) visits.set(step, []);
    visits.get(step)?.push({ name: String(stop.name ?? index + 1), own: new Map(stop.columns) });
  }
  const headings = [...new Set([...visits.values()].flat().flatMap(({ own }) => [...own.keys()]))];
  const hasYaws = path.some(({ yaw }) => yaw !== undefined);
  const pose = [...(map.frame ? ['x_m', 'y_m'] : []), ...(hasYaws ? ['yaw'] : [])];
  const header = ['step', 'x', 'y', ...pose, ...(stops ? ['stop'] : []), ...headings];
  const rows = path.map((cell, i) => {
    const metres = map.frame ? Object.values(cellToMetres(map, cell)) : [];
    const here = visits.get(i) ?? [];
    const texts = [here.map(({ name }) => name), ...headings.map((heading) => here.map(({ own }) => own.get(heading)))];
    const yaw = hasYaws ? [cell.yaw ?? ''] : [];
    return [i, cell.x, cell.y, ...metres, ...yaw, ...(stops ? texts.map((parts) => parts.join(' / ')) : [])];
  });
  return writeTable([header, ...rows]);
}

/** A table as CSV in which text stays text: control characters are spelt out, and an apostrophe goes before a formula. */
export async function writeTable(rows: readonly (readonly (string | number)[])[]): Promise<string> {
  const safe = rows.map((row) => row.map((value) => (typeof value === 'string' ? plain(value, Infinity) : value)));
  // Where semicolons separate cells, a spreadsheet would start a new one inside a bare name.
  const quotes = (value: unknown): boolean => typeof value === 'string' && value.includes(';');
  return `${(await loadCsvLibrary()).unparse(safe, { newline: '\n', escapeFormulae: FORMULA, quotes })}\n`;
}
