// Order lists as warehouse systems export them: a line for each pick.
import { badArgument, checkFlag } from '../../core/check.js';
import { GridrouteError, show } from '../../core/errors.js';
import type { Grid } from '../../grid/grid.js';
import type { Cell } from '../../topology/cell.js';
import { errorAt, listed, within } from '../common/faults.js';
import { inCell, type Row } from '../common/table.js';
import { checkHeader, findColumns, type Headings, headingKey } from '../lists/columns.js';
import { type ListTable, readListTable } from '../lists/list-table.js';
import type { ListOptions } from '../lists/stop.js';
import { checkFileOptions } from '../options.js';
import type { FileData } from '../types.js';
import { Labels } from './labels.js';
import {
  COLUMN_OPTIONS,
  checkListOptions,
  findLayout,
  namedColumn,
  noPlaces,
  noSuchColumn,
  numbersOf,
  ORDER_HEADINGS,
  type PlacedRow,
  placeRows,
} from './layout.js';
import { isPerPiece, perPieceColumn } from './per-piece.js';
import { areOneDay, DAY, dateOrderOf, dayOf, readMoment } from './times.js';

export interface ReadOrdersOptions extends ListOptions {
  /** The heading of a column, where it has none of the usual ones. */
  loadColumn?: string;
  dueColumn?: string;
  /** False leaves the loads unread, so that a gap in them is no error. */
  loads?: boolean;
  /** False leaves the due times unread. */
  dues?: boolean;
  /** The day that is planned, as YYYY-MM-DD. It is needed if the orders are due on several days. */
  date?: string;
}

export interface OrderLine {
  /** Its line in the file, from 1. */
  line: number;
  /** Its bin, as the map spells it. Absent where the file gives coordinates. */
  label?: string;
  /** The cells of its place. Any one of them serves. */
  cells: Cell[];
  load?: number;
  /** The text under each of the list's `headings`. */
  values: string[];
}

export interface ListedOrder {
  id: string;
  lines: OrderLine[];
  /** The sum over its lines. */
  load?: number;
  /** The earliest over its lines, in seconds after the midnight that starts the planned day. Negative if overdue. */
  due?: number;
}

export interface OrderList {
  /** In the order in which they first appear. */
  orders: ListedOrder[];
  headings: string[];
  /** Which of the headings has each role. `place` is absent where the file has x and y. */
  columns: { order?: number; place?: number; load?: number; due?: number };
  /** What the reader assumed, a sentence each. */
  notes: string[];
}

const words = (text: string): string[] => text.split(/\s/);

const HEADINGS: Headings<'order' | 'load' | 'due' | 'quantity' | 'dueDate'> = {
  order: ORDER_HEADINGS,
  load: words(
    'load lineweight totalweight weight weightkg weightlb weightlbs grossweight netweight totalweightkg lineweightkg grossweightkg netweightkg wt wgt kg gewicht poids peso demand volume',
  ),
  quantity: words(
    'qty quantity pickqty qtytopick quantitytopick pickquantity orderqty orderquantity qtyordered quantityordered orderedqty units pieces pcs menge anzahl',
  ),
  due: words(
    'duetime due dueby dueat deadline cutoff cutofftime shipby shiptime requiredby needby pickby readyby departure termin duedatetime duedate',
  ),
  dueDate: words('duedate shipdate'),
};

/** Reads a CSV file or a workbook of orders, and finds each line's place on the grid. O(size + cells). */
export async function readOrders(data: FileData, grid: Grid, options: ReadOrdersOptions = {}): Promise<OrderList> {
  checkFileOptions(options, [...COLUMN_OPTIONS, 'sheet', 'metres', 'loads', 'dues', 'date'], 'readOrders');
  checkListOptions(options);
  for (const name of ['loads', 'dues'] as const) if (options[name] !== undefined) checkFlag(options[name], name);
  if (options.date !== undefined && !(/^\d{4}-\d\d-\d\d$/.test(options.date) && Date.parse(options.date))) {
    throw badArgument('date', 'a date such as 2026-12-25', options.date);
  }
  const labels = new Labels(grid);
  return within(options.name, async () => {
    const layoutOf = (rows: Row[]): ReturnType<typeof findLayout> => findLayout(rows, labels, options.placeColumn);
    const fits = (rows: Row[]): boolean => {
      const header = layoutOf(rows)?.header;
      return (
        !!header &&
        (options.orderColumn ? namedColumn(header, options.orderColumn) : findColumns(header, HEADINGS).order) !==
          undefined
      );
    };
    const table = await readListTable(data, options.sheet, {
      title: 'an order list',
      header: 'Order,Bin,Weight',
      fits,
    });
    const layout = layoutOf(table.rows);
    if (!layout) throw noPlaces(table.rows, options.placeColumn);
    const { header, place } = layout;
    const columns = columnsOf(header, options);
    const rows = placeRows(table, layout, { grid, labels, metres: options.metres });
    const loads = options.loads === false ? undefined : loadsOf(table, header, rows, columns);
    const dues = options.dues === false ? undefined : duesOf(rows, columns, options.date);
    const shown = header.cells.flatMap((cell, at) => (cell || rows.some(({ cells }) => cells[at]) ? [at] : []));
    const ids = idsOf(rows, columns.order, table.notes);
    const orders = new Map<string, ListedOrder>();
    for (const [i, { line, label, place: cells, cells: texts }] of rows.entries()) {
      const order = orders.get(ids[i]) ?? { id: ids[i], lines: [] };
      orders.set(order.id, order);
      const values = shown.map((at) => (at === columns.order ? order.id : (texts[at] ?? '')));
      order.lines.push({
        line,
        ...(label === undefined ? {} : { label }),
        cells,
        ...(loads ? { load: loads[i] } : {}),
        values,
      });
      if (loads) order.load = Number(((order.load ?? 0) + loads[i]).toPrecision(14));
      const due = dues?.[i];
      if (due !== undefined) order.due = Math.min(order.due ?? due, due);
    }
    const roles = {
      order: columns.order,
      place: place.length === 1 ? place[0] : undefined,
      load: columns.load,
      due: columns.due,
    };
    const found = Object.entries(roles).flatMap(([role, at]) => (at === undefined ? [] : [[role, shown.indexOf(at)]]));
    return {
      orders: [...orders.values()],
      headings: shown.map((at) => header.cells[at] || `Column ${at + 1}`),
      columns: Object.fromEntries(found),
      notes: table.notes,
    };
  });
}

interface Roles extends Partial<Record<'order' | 'load' | 'due' | 'dueDate', number>> {
  /** The column of quantities, where the load is that of one piece. */
  times?: number;
  /** What is in doubt about the loads. */
  doubt?: string;
  /** Whether the heading of the due times says that they are dates. */
  isDate: boolean;
}

function columnsOf(header: Row, options: ReadOrdersOptions): Roles {
  // Brackets do not count in a heading, so "Weight (each)" would pass for the weight of the line.
  const whole = { ...header, cells: header.cells.map((cell) => (isPerPiece(cell) ? '' : cell)) };
  const usual = findColumns(whole, HEADINGS);
  const named = (option: (typeof COLUMN_OPTIONS)[number]): number | undefined => {
    const name = options[option];
    const column = name === undefined ? undefined : namedColumn(header, name);
    if (name !== undefined && column === undefined) throw noSuchColumn(header, option, name);
    return column;
  };
  const guessed = {
    order: options.orderColumn ? undefined : usual.order,
    load: options.loadColumn ? undefined : usual.load,
  };
  checkHeader(whole, Object.fromEntries(Object.entries(guessed).filter(([, at]) => at !== undefined)), undefined);
  const load = named('loadColumn') ?? usual.load ?? perPieceColumn(header) ?? usual.quantity;
  const isOfOne = load !== undefined && isPerPiece(header.cells[load]);
  const title = show(header.cells[load ?? -1] ?? '');
  let doubt: string | undefined;
  if (isOfOne && usual.quantity === undefined) {
    doubt = `No column is called Qty, so ${title} is taken for the load of the whole line.`;
  } else if (load !== undefined && load === usual.quantity && !options.loadColumn) {
    doubt = `A line's load is its ${title}; \`loadColumn\` chooses another column.`;
  }
  const due = named('dueColumn') ?? usual.due;
  return {
    order: named('orderColumn') ?? usual.order,
    load,
    times: isOfOne ? usual.quantity : undefined,
    doubt,
    due,
    dueDate: due === usual.dueDate ? undefined : usual.dueDate,
    isDate: due !== undefined && /date$/i.test(headingKey(header.cells[due])),
  };
}

/** A report that groups its lines names each order on its first line only. */
function idsOf(rows: readonly PlacedRow[], column: number | undefined, notes: string[]): string[] {
  if (column === undefined) {
    notes.push('No column names the orders, so each line is an order of its own; `orderColumn` chooses one.');
    return rows.map(({ line }) => `line ${line}`);
  }
  const blank = rows.filter(({ cells }) => !cells[column]).map(({ line }) => line);
  if (blank[0] !== undefined && blank[0] === rows[0].line)
    throw errorAt('BAD_FORMAT', 'the order is missing', blank[0], column + 1);
  if (blank.length > 0) notes.push(`Lines that name no order (${listed(blank, 4)}) belong to the order above them.`);
  let id = '';
  return rows.map(({ cells }) => {
    id = cells[column] || id;
    return id;
  });
}

function loadsOf(
  table: ListTable,
  header: Row,
  rows: readonly PlacedRow[],
  { load, times, doubt }: Roles,
): number[] | undefined {
  if (load === undefined) return undefined;
  if (doubt) table.notes.push(doubt);
  if (times !== undefined)
    table.notes.push(`A line's load is ${show(header.cells[load])} times ${show(header.cells[times])}.`);
  const columnOf = (column: number): number[] => {
    // A unit may follow each number, if it is the same on every line.
    const unit = /[\d\s](\p{L}{1,6}[23³]?)$/u.exec(rows[0]?.cells[column] ?? '')?.[1] ?? '';
    const bare = rows.map(({ cells: { [column]: text = '' }, line }) => ({
      cells: [unit && text.endsWith(unit) ? text.slice(0, -unit.length).trim() : text],
      line,
    }));
    const numbers = numbersOf(table, bare);
    return bare.map(({ cells: [text], line }) =>
      inCell(line, column, () => {
        const value = numbers.read(text);
        if (value >= 0 && value < Infinity) return value;
        const cause = text === '' ? 'is missing; write 0 for none' : `must be a number from 0 up, not ${show(text)}`;
        throw new GridrouteError('BAD_FORMAT', `${show(header.cells[column])} ${cause}`);
      }),
    );
  };
  const counts = times === undefined ? undefined : columnOf(times);
  return columnOf(load).map((value, i) => (counts ? Number((value * counts[i]).toPrecision(14)) : value));
}

function duesOf(
  rows: readonly PlacedRow[],
  { due, dueDate, isDate }: Roles,
  planned: string | undefined,
): (number | undefined)[] | undefined {
  if (due === undefined) return undefined;
  const moments = rows.map(({ cells, line }) => {
    const read = (at = -1): ReturnType<typeof readMoment> | undefined =>
      /^(-|n\/a|none)?$/i.test(cells[at] ?? '') ? undefined : inCell(line, at, () => readMoment(cells[at]));
    const [time, day] = [read(due), read(dueDate)];
    return time ? { ...time, date: time.date ?? day?.date } : day;
  });
  const dates = [...new Set(moments.flatMap((moment) => moment?.date ?? []))];
  const order = dateOrderOf(dates);
  const dayAt = (date: string, i: number): number => inCell(rows[i].line, due, () => dayOf(date, order));
  // A database writes a date alone as its midnight.
  const areDays = isDate && moments.every((moment) => !moment || (moment.date && moment.seconds % DAY === 0));
  if (planned === undefined && !areOneDay(dates)) {
    throw new GridrouteError(
      'AMBIGUOUS',
      `the orders are due on ${listed(dates, 4)}; say which day to plan with \`date\``,
    );
  }
  return moments.map((moment, i) => {
    if (moment?.date === undefined) return moment?.seconds;
    const seconds = areDays ? DAY : moment.seconds;
    return planned === undefined ? seconds : seconds + DAY * (dayAt(moment.date, i) - dayOf(planned));
  });
}
