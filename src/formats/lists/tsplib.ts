// TSPLIB files of types TSP and ATSP (Reinelt, "TSPLIB 95").
import { GridrouteError, show } from '../../core/errors.js';
import { nonBlankLines } from '../common/decode.js';
import { badFormat, errorAt, pastLimit } from '../common/faults.js';
import { plainNumber } from '../common/numbers.js';
import { MAX_MATRIX_SIDE } from '../limits.js';
import { METRICS } from './tsplib-metrics.js';

/** The columns that each layout lists in a row: from the first, up to but without the second. */
type Span = (row: number, size: number) => [number, number];

const upper: Span = (row, size) => [row + 1, size];
const lower: Span = (row) => [0, row];
const upperWithDiagonal: Span = (row, size) => [row, size];
const lowerWithDiagonal: Span = (row) => [0, row + 1];

/** A triangle by columns is the other triangle by rows. */
const LAYOUTS: ReadonlyMap<string, Span> = new Map<string, Span>([
  ['FULL_MATRIX', (_, size) => [0, size]],
  ['UPPER_ROW', upper],
  ['LOWER_COL', upper],
  ['LOWER_ROW', lower],
  ['UPPER_COL', lower],
  ['UPPER_DIAG_ROW', upperWithDiagonal],
  ['LOWER_DIAG_COL', upperWithDiagonal],
  ['LOWER_DIAG_ROW', lowerWithDiagonal],
  ['UPPER_DIAG_COL', lowerWithDiagonal],
]);

interface Section {
  text: string;
  /** The line of its keyword, on which `text` starts. */
  line: number;
}

export interface TsplibFile {
  header: Map<string, string>;
  sections: Map<string, Section>;
}

export function isTsplib(text: string): boolean {
  return /^[ \t]{0,80}(DIMENSION[ \t]*:|(NODE_COORD|EDGE_WEIGHT)_SECTION)/im.test(text.slice(0, 65536));
}

/** The costs between the cities, in the order of their numbers, with 0 on the diagonal. */
export function readTsplib(text: string): number[][] {
  const file = splitSections(text);
  const type = keyword(file, 'TYPE') ?? 'TSP';
  if (type !== 'TSP' && type !== 'ATSP') throw unsupported('TYPE', type, ['TSP', 'ATSP']);
  for (const name of ['FIXED_EDGES_SECTION', 'EDGE_DATA_SECTION']) {
    if (file.sections.has(name))
      throw new GridrouteError('UNSUPPORTED', `the ${name} cannot be read; remove it to go without`);
  }
  return costsIn(file, dimensionOf(file, MAX_MATRIX_SIDE));
}

export function dimensionOf(file: TsplibFile, limit: number): number {
  const dimension = keyword(file, 'DIMENSION');
  if (dimension === undefined || !/^0*[1-9]\d*$/.test(dimension)) {
    throw badFormat(`DIMENSION must be a whole number above 0; it is ${dimension ? show(dimension) : 'missing'}`);
  }
  const size = Number(dimension);
  if (size > limit) throw pastLimit(`a DIMENSION of ${size}`, limit, 'places');
  return size;
}

/** The costs that a file lists, or that `metrics` give for its coordinates. */
export function costsIn(file: TsplibFile, size: number, metrics: typeof METRICS = METRICS): number[][] {
  const weights = keyword(file, 'EDGE_WEIGHT_TYPE');
  if (weights === undefined) throw badFormat('EDGE_WEIGHT_TYPE is missing');
  return weights === 'EXPLICIT' ? fromWeights(file, size) : fromCoordinates(file, size, weights, metrics);
}

export function unsupported(key: string, value: string, known: Iterable<string>): GridrouteError {
  return new GridrouteError('UNSUPPORTED', `${key} is ${show(value)}; only ${[...known].join(', ')} can be read`);
}

/** The first word of a header's value. Some files add a comment to it. */
export function keyword({ header }: TsplibFile, key: string): string | undefined {
  return header.get(key)?.split(/\s/, 1)[0].toUpperCase();
}

export function splitSections(text: string): TsplibFile {
  const file: TsplibFile = { header: new Map(), sections: new Map() };
  let open: { section: Section; start: number } | undefined;
  for (const { content, line, end } of nonBlankLines(text)) {
    const key = /^([a-z_]{2,40})(?:\s*:|\s|$)/i.exec(content);
    const name = key?.[1].toUpperCase();
    if (name === 'EOF') break;
    if (key && name?.endsWith('_SECTION')) {
      if (file.sections.has(name)) throw errorAt('BAD_FORMAT', `this is a second ${name}`, line);
      open = { section: { text: '', line }, start: text.lastIndexOf(key[0], end - key[0].length) + key[0].length };
      file.sections.set(name, open.section);
    } else if (key && name && (!open || key[0].endsWith(':'))) {
      if (file.header.size < 100) file.header.set(name, content.slice(key[0].length).trim());
      open = undefined;
    }
    if (open) open.section.text = text.slice(open.start, end);
  }
  return file;
}

/** Calls `take` with each number of a section, which must hold exactly `count`. Line breaks carry no meaning. */
export function readNumbers(
  file: TsplibFile,
  name: string,
  count: number,
  take: (value: number, line: number) => void,
): void {
  const section = file.sections.get(name);
  if (!section) throw badFormat(`the ${name} is missing`);
  let seen = 0;
  for (const { content, line: offset } of nonBlankLines(section.text)) {
    const line = section.line + offset - 1;
    for (const [word] of content.matchAll(/\S+/g)) {
      const value = plainNumber(word);
      if (!Number.isFinite(value)) throw errorAt('BAD_FORMAT', `${show(word)} is not a number`, line);
      if (++seen > count) throw errorAt('BAD_MATRIX', `DIMENSION calls for ${count} numbers; here are more`, line);
      take(value + 0, line);
    }
  }
  if (seen < count) throw errorAt('BAD_MATRIX', `the ${name} has ${seen} numbers, but needs ${count}`, section.line);
}

function fromWeights(file: TsplibFile, size: number): number[][] {
  const layout = keyword(file, 'EDGE_WEIGHT_FORMAT') ?? 'FULL_MATRIX';
  const span = LAYOUTS.get(layout);
  if (!span) throw unsupported('EDGE_WEIGHT_FORMAT', layout, LAYOUTS.keys());
  const spans = Array.from({ length: size }, (_, row) => span(row, size));
  const count = spans.reduce((sum, [from, to]) => sum + to - from, 0);
  // Rows grow as their numbers come, so that a false DIMENSION allocates nothing.
  const given: number[][] = spans.map(() => []);
  let row = 0;
  readNumbers(file, 'EDGE_WEIGHT_SECTION', count, (value, line) => {
    while (given[row].length === spans[row][1] - spans[row][0]) row++;
    const column = spans[row][0] + given[row].length;
    if (value < 0 && column !== row) {
      throw errorAt('BAD_MATRIX', `the cost in row ${row + 1}, column ${column + 1} is negative: ${value}`, line);
    }
    given[row].push(column === row ? 0 : value);
  });
  if (layout === 'FULL_MATRIX') return given;
  const at = (i: number, j: number): number | undefined => (j < spans[i][0] ? undefined : given[i][j - spans[i][0]]);
  return given.map((_, i) => given.map((_, j) => at(i, j) ?? at(j, i) ?? 0));
}

function fromCoordinates(file: TsplibFile, size: number, type: string, metrics: typeof METRICS): number[][] {
  const metric = metrics.get(type);
  if (!metric) throw unsupported('EDGE_WEIGHT_TYPE', type, ['EXPLICIT', ...metrics.keys()]);
  const axes = type.endsWith('3D') ? 3 : 2;
  const cities: number[][] = new Array(size);
  let city: number[] | undefined;
  readNumbers(file, 'NODE_COORD_SECTION', size * (axes + 1), (value, line) => {
    if (city && city.length < axes) {
      if (Math.abs(value) > 1e100) throw errorAt('BAD_FORMAT', `the coordinate ${value} is too large`, line);
      city.push(value);
    } else if (!Number.isInteger(value) || value < 1 || value > size || cities[value - 1]) {
      throw errorAt('BAD_FORMAT', `cities are numbered from 1 to ${size}, each once; this one is ${value}`, line);
    } else city = cities[value - 1] = [];
  });
  return cities.map((from) => cities.map((to) => (from === to ? 0 : metric(from, to))));
}
