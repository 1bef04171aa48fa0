// Stop lists: a table with x, y, and perhaps a name, a group and a yaw.
import { badFormat, errorAt, listed } from '../common/faults.js';
import { isNumeric, NumberReader } from '../common/numbers.js';
import { filledCount, inCell, type Row } from '../common/table.js';
import type { FramedGrid } from '../types.js';
import {
  type Columns,
  cellIn,
  checkHeader,
  checkWidth,
  fillDown,
  findColumns,
  type Headings,
  TOTAL,
} from './columns.js';
import type { ListTable } from './list-table.js';
import type { NamedStop } from './stop.js';

type Role = 'x' | 'y' | 'name' | 'group' | 'yaw';

const HEADINGS: Headings<Role> = {
  x: ['x', 'col', 'column', 'posx', 'xpos', 'positionx', 'cellx', 'xcoord', 'xcoordinate'],
  y: ['y', 'row', 'posy', 'ypos', 'positiony', 'celly', 'ycoord', 'ycoordinate'],
  name: ['name', 'stopname', 'stop', 'label', 'title', 'place', 'location', 'item', 'sku', 'id', 'stopid'],
  group: ['group', 'groupname', 'groupid'],
  yaw: ['yaw', 'yawrad', 'yawdeg', 'yawdegrees', 'theta', 'thetarad', 'thetadeg'],
};

interface Layout {
  columns: Columns<Role> & { x: number; y: number };
  rows: Row[];
  width: number;
  inDegrees?: boolean;
}

/** The stops of a table, in its order. What had to be assumed is added to its `notes`. O(size). */
export function coordinateStops(
  { rows: table, separator, notes }: ListTable,
  metres: FramedGrid | undefined,
): NamedStop[] {
  if (table.length === 0) throw badFormat('the stop list is empty: it has not even a header');
  const { columns, rows, width, inDegrees } = byHeader(table, separator, metres) ?? byPosition(table, notes);
  const numbers = new NumberReader(separator);
  for (const { cells } of rows)
    for (const column of [columns.x, columns.y, columns.yaw ?? -1]) numbers.learn(cells[column] ?? '');
  checkNoTotal(rows, columns, numbers);
  if (columns.group !== undefined) fillDown(rows, columns.group, 'group', notes);
  return rows.map((row) => {
    checkWidth(row, width);
    const stop: NamedStop = { cell: cellIn(row, columns.x, columns.y, numbers, metres), line: row.line };
    for (const role of ['name', 'group'] as const) {
      const label = row.cells[columns[role] ?? -1];
      if (label) stop[role] = label;
    }
    const yaw = columns.yaw ?? -1;
    if (row.cells[yaw]) stop.yaw = inCell(row.line, yaw, () => yawIn(row.cells[yaw], numbers, inDegrees));
    return stop;
  });
}

function yawIn(text: string, numbers: NumberReader, inDegrees = false): number {
  const yaw = numbers.read(text);
  if (!Number.isFinite(yaw)) throw badFormat(`a yaw must be a number, not ${listed([text])}`);
  return inDegrees ? (yaw / 180) * Math.PI : yaw;
}

/** Refuses a spreadsheet's row of sums, which would otherwise be read as a stop. */
function checkNoTotal(rows: Row[], { x }: Layout['columns'], numbers: NumberReader): void {
  const last = rows[rows.length - 1];
  if (rows.length < 2 || !last.cells.some((cell) => TOTAL.test(cell))) return;
  const values = rows.map(({ cells, line }) => inCell(line, x, () => numbers.read(cells[x] ?? '')));
  const total = values.pop() as number;
  if (Math.abs(values.reduce((sum, value) => sum + value) - total) > 0.01) return;
  throw errorAt(
    'AMBIGUOUS',
    'this row holds the sums of the others; remove it, or rename it if it is a stop',
    last.line,
  );
}

export function hasXY(row: Row): boolean {
  const { x, y } = findColumns(row, HEADINGS);
  return x !== undefined && y !== undefined;
}

export function isComment({ cells }: Row): boolean {
  return cells[0].startsWith('#') && filledCount(cells) === 1;
}

/** Puts each heading above its column. NumPy starts a header with #, and R has no heading for its row numbers. */
function aligned({ cells, line }: Row, below: readonly Row[], separator: string): Row {
  if (separator === ' ' && cells[0] === '#' && below.every((row) => row.cells.length < cells.length))
    return { cells: cells.slice(1), line };
  const isNumbered = below.every((row, i) => row.cells.length === cells.length + 1 && row.cells[0] === `${i + 1}`);
  // Among commas, one cell more is as likely a decimal comma.
  return {
    cells: isNumbered && separator !== ',' && below.every((row) => row.cells[cells.length]) ? ['', ...cells] : cells,
    line,
  };
}

function byHeader(table: Row[], separator: string, metres: FramedGrid | undefined): Layout | undefined {
  for (const [index, row] of table.slice(0, 50).entries()) {
    const header = aligned(row, table.slice(index + 1, index + 51), separator);
    const { x, y, ...labels } = findColumns(header, HEADINGS);
    if (x === undefined || y === undefined) {
      if (header.cells.filter(isNumeric).length >= 2) return undefined;
      continue;
    }
    const columns = { x, y, ...labels };
    checkHeader(header, columns, metres);
    // Lists that were joined repeat their header.
    const rows = table
      .slice(index + 1)
      .filter(({ cells }) => cells[x] !== header.cells[x] || cells[y] !== header.cells[y]);
    const others = header.cells.flatMap((cell, at) => (cell && !Object.values(columns).includes(at) ? [at] : []));
    const name = labels.name ?? others.find((at) => rows.some(({ cells }) => cells[at] && !isNumeric(cells[at])));
    const inDegrees = /deg|°/i.test(header.cells[labels.yaw ?? -1] ?? '');
    return { columns: { ...columns, name }, rows, width: header.cells.length, inDegrees };
  }
  return undefined;
}

/** Without a header, x and y are the only two numbers, side by side. The other cells are the name, then the group. */
function byPosition(table: Row[], notes: string[]): Layout {
  const isTitle = ({ cells }: Row): boolean => filledCount(cells) === 1 && !/\d\W+\d/.test(cells.join(''));
  const start = table.findIndex((row) => !isTitle(row));
  const rows = table.slice(Math.max(0, start));
  const { cells, line } = rows[0];
  const width = rows.reduce((most, row) => Math.max(most, row.cells.length), 0);
  const filled = cells.flatMap((cell, at) => (cell === '' ? [] : [at]));
  const [x, y, more] = filled.filter((at) => isNumeric(cells[at]));
  if (more !== undefined) {
    throw errorAt('AMBIGUOUS', 'more than two numbers could be x and y; add a header such as name,x,y', line);
  }
  if (y !== x + 1) {
    throw errorAt('BAD_FORMAT', `a stop list needs columns called x and y, but this row has ${listed(cells)}`, line);
  }
  const others = Array.from({ length: Math.min(width, y + 3) }, (_, at) => at).filter((at) => at !== x && at !== y);
  const isLabel = (at: number): boolean => rows.some((row) => row.cells[at] && !isNumeric(row.cells[at]));
  const [name, group] = others.filter(isLabel);
  const columns = { x, y, name, group };
  if (filled.length > 2) {
    const roles = Object.entries(columns).flatMap(([role, at]) =>
      at === undefined ? [] : `column ${at + 1} for ${role}`,
    );
    notes.push(`The list has no header, so took ${roles.join(', ')}; a header such as name,x,y says otherwise.`);
  }
  return { columns, rows, width: Math.max(y, name ?? 0, group ?? 0) + 1 };
}
