// The CSV form of a query file, a line at a time, so that an open quote spoils only its own line.

import type { CsvLibrary } from '../common/csv-library.js';
import { errorAt } from '../common/faults.js';
import { isNumeric, NumberReader } from '../common/numbers.js';
import { inCell, type Row, SEPARATORS, splitPlain, tightenQuotes } from '../common/table.js';
import type { FramedGrid } from '../types.js';
import { type Columns, cellIn, checkHeader, checkWidth, findColumns, type Headings, TOTAL } from './columns.js';
import type { Query } from './query.js';
import { placeFrom } from './query-places.js';

type Role = 'id' | 'from' | 'fromX' | 'fromY' | 'to' | 'toX' | 'toY';

const STARTS = ['from', 'start', 'source', 'src', 'origin'];
const GOALS = ['to', 'goal', 'end', 'target', 'destination', 'dest', 'dst'];

function axis(words: readonly string[], letter: string, word: string, short: string): string[] {
  const long = words.flatMap((start) => [start + letter, letter + start, start + word]);
  return [...long, ...[...short].map((one) => (/\d/.test(one) ? letter + one : one + letter))];
}

/** The accepted headings. x1 is the start in a file with x2, and the goal in a file with x0. */
export function queryHeadings(): Headings<Role> {
  return {
    id: ['id', 'name', 'label', 'query'],
    from: STARTS,
    fromX: axis(STARTS, 'x', 'col', 's01'),
    fromY: axis(STARTS, 'y', 'row', 's01'),
    to: GOALS,
    toX: axis(GOALS, 'x', 'col', 'gte21'),
    toY: axis(GOALS, 'y', 'row', 'gte21'),
  };
}

export class QueryTable {
  private readonly papa: CsvLibrary;
  private readonly metres: FramedGrid | undefined;
  private readonly separator: string;
  private readonly numbers: NumberReader;
  private columns: Columns<Role> = {};
  private width = 0;
  /** The header line, kept so that its repeats in concatenated files can be skipped. */
  header: string | undefined;

  constructor(papa: CsvLibrary, separator: string, metres: FramedGrid | undefined) {
    this.papa = papa;
    this.metres = metres;
    this.separator = separator;
    this.numbers = new NumberReader(separator);
  }

  /** The layout that a line shows, as a header or as a first query, if it is either. */
  static from(papa: CsvLibrary, content: string, line: number, metres: FramedGrid | undefined): QueryTable | undefined {
    for (const separator of [...SEPARATORS, ' ']) {
      const table = new QueryTable(papa, separator, metres);
      const cells = content.includes(separator) ? table.split(content) : undefined;
      if (!cells) continue;
      table.width = cells.length;
      if (table.readHeader({ cells, line })) table.header = content;
      if (table.header !== undefined || table.guessColumns(cells)) return table;
    }
    return undefined;
  }

  private split(content: string): string[] | undefined {
    if (!content.includes('"')) return splitPlain(content, this.separator);
    const options = { delimiter: this.separator, newline: '\n' as const };
    const { data, errors } = this.papa.parse<string[]>(tightenQuotes(content.trimEnd(), this.separator), options);
    return errors.length > 0 ? undefined : data[0].map((cell) => cell.trim());
  }

  private readHeader(row: Row): boolean {
    const columns = findColumns(row, queryHeadings());
    const { from, fromX, fromY, to, toX, toY } = columns;
    const names = (place?: number, x?: number, y?: number): boolean =>
      (x !== undefined && y !== undefined) || place !== undefined;
    if (!names(from, fromX, fromY) || !names(to, toX, toY) || (fromX !== undefined && fromX === toX)) return false;
    // "Trips from depot to shops" is a title.
    if (this.separator === ' ' && Object.keys(columns).length < row.cells.length) return false;
    checkHeader(row, columns, this.metres);
    this.columns = columns;
    return true;
  }

  /** Without a header: four numbers, with an id before or after them, or two places. */
  private guessColumns(cells: string[]): boolean {
    const filled = cells.flatMap((cell, at) => (cell === '' ? [] : [at]));
    const numbers = filled.filter((at) => isNumeric(cells[at]));
    const [fromX, fromY, toX, toY] = numbers;
    const id = filled.find((at) => !numbers.includes(at));
    if (numbers.length === 4 && toY === fromX + 3 && filled.length <= 5) this.columns = { id, fromX, fromY, toX, toY };
    else if (filled.length === 2 && filled.every((at) => /^[([]?-?[\d.]+\s*,\s*-?[\d.]+[)\]]?$/.test(cells[at]))) {
      this.columns = { from: filled[0], to: filled[1] };
    } else return false;
    return true;
  }

  /** The query on a line, or undefined for a row of empty cells. */
  read(content: string, line: number): Query | undefined {
    const cells = this.split(content);
    if (!cells) throw errorAt('BAD_FORMAT', 'a quoted cell is not closed where it should be', line);
    if (cells.every((cell) => cell === '')) return undefined;
    const row = { cells, line };
    checkWidth(row, this.width);
    const { id, from, fromX, fromY, to, toX, toY } = this.columns;
    const query: Query = {
      line,
      from: this.place(row, 'from', from, fromX, fromY),
      to: this.place(row, 'to', to, toX, toY),
    };
    if (id === undefined || !cells[id]) return query;
    if (TOTAL.test(cells[id]))
      throw errorAt('AMBIGUOUS', 'this looks like a row of sums; rename it if it is a query', line);
    query.id = cells[id];
    return query;
  }

  private place(row: Row, name: string, whole = -1, x?: number, y?: number): Query['from'] {
    if (x === undefined || y === undefined || (whole >= 0 && !row.cells[x] && !row.cells[y])) {
      return inCell(row.line, whole, () => placeFrom(row.cells[whole], name, this.metres));
    }
    this.numbers.learn(row.cells[x] ?? '');
    this.numbers.learn(row.cells[y] ?? '');
    return cellIn(row, x, y, this.numbers, this.metres);
  }
}
