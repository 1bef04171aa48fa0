// Query files, streamed: CSV, JSON or Moving AI scenarios. A bad line is reported, and the others are kept.
import { GridrouteError, show } from '../../core/errors.js';
import { type CsvLibrary, loadCsvLibrary } from '../common/csv-library.js';
import { badFormat, errorAt, listed, locate, pastLimit, plain } from '../common/faults.js';
import { isFields, mustBe } from '../common/json.js';
import { SEPARATOR_LINE } from '../common/table.js';
import { MAX_QUERY_LENGTH } from '../limits.js';
import type { FramedGrid, PlaceFileOptions } from '../types.js';
import { checkPlaceFileOptions, headingKey } from './columns.js';
import { type Item, JsonItems } from './json-items.js';
import { lineBatches, type Pieces } from './lines.js';
import type { BadQuery, Query } from './query.js';
import { cellFrom, member, placeFrom } from './query-places.js';
import { QueryTable, queryHeadings } from './query-table.js';
import { parseScenario, VERSION_LINE } from './scenarios.js';

type Entry = Query | BadQuery;
type LineReader = (content: string, line: number) => Query | undefined;

/** The most lines of title above a header. */
const MAX_TITLES = 20;

/** Only so many extra keys of JSON queries get a note. */
const MOST_SKIPPED = 20;

/** Extra keys that are refused, since whoever wrote one expects it to change the answer. */
const SEARCH_OPTION = /^(avoid|closest|within|insight|locks|maxcost|turncost|prefer|moves|clearance|unitsize|via)$/;

/** Reads a stream of queries in batches, in their order and with flat memory. O(size). */
export async function* readQueries(source: Pieces, options: PlaceFileOptions = {}): AsyncGenerator<Entry[]> {
  checkPlaceFileOptions(options, 'readQueries');
  const file = new QueryFile(await loadCsvLibrary(), options.metres);
  try {
    for await (const lines of lineBatches(source)) {
      const entries = file.read(lines);
      if (entries.length > 0) yield entries;
    }
  } catch (error) {
    throw locate(error, options.name);
  }
  const rest = file.end();
  if (rest.length > 0) yield rest;
}

class QueryFile {
  /** The lines read before the file's form is known. They are titles if a header follows, and errors otherwise. */
  private possibleTitles: BadQuery[] = [];
  private readonly papa: CsvLibrary;
  private readonly metres: FramedGrid | undefined;
  private reader: LineReader | undefined;
  private json: JsonItems | undefined;
  private header: string | undefined;
  private line = 0;

  constructor(papa: CsvLibrary, metres: FramedGrid | undefined) {
    this.papa = papa;
    this.metres = metres;
  }

  read(lines: readonly string[]): Entry[] {
    const entries: Entry[] = [];
    for (const text of lines) {
      const line = ++this.line;
      const content = text[0] === '\ufeff' ? text.slice(1) : text;
      if (content === this.header || isBlank(content)) continue;
      if (!this.reader && content.length <= MAX_QUERY_LENGTH) {
        const form = this.recognise(content, line);
        if (form === 'header') this.possibleTitles = [];
        else if (form === 'query' || this.possibleTitles.length === MAX_TITLES)
          entries.push(...this.possibleTitles.splice(0));
        if (form === undefined) this.possibleTitles.push({ line, error: unknownForm(content, line) });
        if (form !== 'query') continue;
      }
      this.addEntries(this.json?.push(content, line) ?? [{ text: content, line }], entries);
    }
    return entries;
  }

  /** The entries still pending at the end of the file. */
  end(): Entry[] {
    const entries: Entry[] = [...this.possibleTitles];
    this.addEntries(this.json?.end() ?? [], entries);
    return entries;
  }

  private addEntries(items: readonly Item[], entries: Entry[]): void {
    for (const { text, line } of items) {
      const entry = this.entryOn(text, line);
      if (entry) entries.push(entry);
    }
  }

  private entryOn(content: string, line: number): Entry | undefined {
    try {
      if (content.length > MAX_QUERY_LENGTH) throw pastLimit('the line', MAX_QUERY_LENGTH, 'characters');
      return this.reader?.(content, line);
    } catch (error) {
      if (!(error instanceof GridrouteError)) throw error;
      return { line, error: error.line === undefined ? errorAt(error.code, error.message, line) : error };
    }
  }

  /** Sets the reader if this line shows the file's form, and says whether the line is a header or a query. */
  private recognise(content: string, line: number): 'header' | 'query' | undefined {
    const bare = content.trim();
    const isVersion = VERSION_LINE.test(bare);
    if (isVersion || /^\d+\s+\S+\.map(\s+\d+){6}\s+\S+$/.test(bare.slice(0, 500))) {
      if (this.metres)
        throw new GridrouteError('CONFLICTING_OPTIONS', 'Moving AI scenarios are in cells, not `metres`');
      this.reader = scenarioOn;
      return isVersion ? 'header' : 'query';
    }
    if (/^(\{|\[\s*([-\d"[\]{]|$))/.test(bare) && !/^\[[^\]]*\];/.test(bare)) {
      this.json = new JsonItems();
      this.reader = jsonReader(this.metres);
      return 'query';
    }
    const table = QueryTable.from(this.papa, content, line, this.metres);
    if (!table) return undefined;
    this.reader = (text, number) => table.read(text, number);
    this.header = table.header;
    return table.header === undefined ? 'query' : 'header';
  }
}

/** An empty row, a comment, a Markdown fence, or Excel's line that names the separator. */
function isBlank(content: string): boolean {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: old programs end a file with one
  return /^[\s,;"\x1a]*$|^#( [^,;\t]*)?$|^```\w*$/.test(content) || SEPARATOR_LINE.test(content);
}

function unknownForm(content: string, line: number): GridrouteError {
  const wanted = 'four numbers, a header such as from_x,from_y,to_x,to_y or from,to, or a JSON object';
  return errorAt('BAD_FORMAT', `expected ${wanted}, not ${show(content)}`, line);
}

function scenarioOn(content: string, line: number): Query | undefined {
  if (VERSION_LINE.test(content.trim())) return undefined;
  const { from, to, length, width, height } = parseScenario(content.trim(), line);
  return { line, from, to, length, mapSize: { width, height } };
}

/** Reads one JSON query. It may have been copied out of a list, so lone brackets and a trailing comma are skipped. */
function jsonReader(metres: FramedGrid | undefined): LineReader {
  const headings = queryHeadings();
  const known = new Set(Object.values(headings).flat());
  const skipped = new Set<string>();
  return (content, line) => {
    const bare = content.trim();
    if (bare === '[' || bare === ']') return undefined;
    const value = parseLine(bare.endsWith(',') ? bare.slice(0, -1) : bare);
    if (Array.isArray(value) && value.length === 4 && value.every((item) => typeof item === 'number')) {
      return { line, from: cellFrom(value[0], value[1], metres), to: cellFrom(value[2], value[3], metres) };
    }
    if (!isFields(value)) throw mustBe('each query', 'one object with "from" and "to"', value);
    const extras = Object.keys(value).filter((key) => !known.has(key) && !known.has(headingKey(key)));
    const option = extras.find((key) => SEARCH_OPTION.test(headingKey(key)));
    if (option !== undefined) {
      throw new GridrouteError('UNKNOWN_OPTION', `a query takes id, from and to, not the option ${show(option)}`);
    }
    const place = (name: 'from' | 'to'): Query['from'] => {
      const whole = member(value, headings[name]);
      const x = whole === undefined ? member(value, headings[`${name}X`]) : undefined;
      return x === undefined
        ? placeFrom(whole, name, metres)
        : cellFrom(x, member(value, headings[`${name}Y`]), metres);
    };
    const query: Query = { line, from: place('from'), to: place('to') };
    const id = Object.keys(value).length > 2 ? (member(value, headings.id) ?? undefined) : undefined;
    if (typeof id === 'string' || Number.isFinite(id)) query.id = exactId(id as string | number, bare, headings.id);
    else if (id !== undefined) throw mustBe('"id"', 'text or a number', id);
    const unseen = extras.filter((key) => skipped.size < MOST_SKIPPED && !skipped.has(key) && skipped.add(key));
    if (unseen.length > 0) query.notes = [`Skipped ${listed(unseen)}; a query has only id, from and to.`];
    return query;
  };
}

/** A whole number with more digits than a double holds stays as it was written, as text. */
function exactId(id: string | number, json: string, keys: readonly string[]): string | number {
  if (typeof id === 'string' || Math.abs(id) <= Number.MAX_SAFE_INTEGER) return id;
  const members = [...json.matchAll(/"([^"]{1,100})"\s*:\s*(-?\d+)\s*[,}]/g)];
  return members.find(([, key, digits]) => keys.includes(headingKey(key)) && Number(digits) === id)?.[2] ?? id;
}

function parseLine(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw badFormat(`this query is not valid JSON: ${plain((error as Error).message)}`);
  }
}
