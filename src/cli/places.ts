// What the user writes for a place: X,Y with perhaps a yaw, a rectangle, a marker on the map, or a file that lists places.

import { existsSync } from 'node:fs';
import {
  cellsInRectangle,
  type ListOptions,
  type LoadedMap,
  nearestName,
  readStops,
  type Waypoint,
} from '../formats/index.js';
import { type Cell, GridrouteError, markerNames } from '../index.js';
import { readInput } from '../node/index.js';
import { decimal, pair } from './flags.js';
import type { Footing } from './footing.js';
import type { Inputs } from './inputs.js';
import type { Units } from './units.js';

export interface Place {
  cell: Waypoint;
  /** Its marker, or its name in a file. */
  name?: string;
  /** Its group in a file. */
  group?: string;
  /** All the cells of a label in a file, of a merged cell or of a rectangle, if there are several. */
  cells?: Cell[];
  /** The other columns of its row in a file. */
  columns?: [string, string][];
}

const MOST_LISTED = 30;

/** The user's text in a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

/** The one of `choices` that is nearest to the middle of some cells. */
export function middleOf(cells: readonly Cell[], choices: readonly Cell[] = cells): Cell {
  const mean = (axis: 'x' | 'y'): number => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length;
  const [x, y] = [mean('x'), mean('y')];
  const away = (cell: Cell): number => Math.hypot(cell.x - x, cell.y - y);
  return choices.reduce((a, b) => (away(b) < away(a) ? b : a));
}

/** The end of a message about an unknown name: the nearest known one, if any is near. */
export function nearestOf(name: string, known: Iterable<string>): string {
  const nearest = nearestName(name, known);
  return nearest === undefined ? '' : `; the nearest is ${quoted(nearest)}`;
}

/** What follows `prefix:`, if the text starts so. */
export function after(prefix: string, text: string): string | undefined {
  return text.startsWith(`${prefix}:`) ? text.slice(prefix.length + 1) : undefined;
}

/** Resolves places on one map. Each call takes the flag or the column that the text came from, for its errors. */
export class Places {
  private readonly markers: Map<string, Place[]> = new Map();

  constructor(
    private readonly map: LoadedMap,
    private readonly units: Units,
    private readonly inputs: Inputs,
    private readonly footing: Footing,
  ) {}

  /** Exactly one cell. */
  one(text: string, source: string): Waypoint {
    const cells = this.cellsOf(text, source);
    if (cells.length === 1 || this.isMerged(text, cells)) return middleOf(cells);
    const some = `${cells.slice(0, 3).map(this.units.showCell).join(' ')}${cells.length > 3 ? ' …' : ''}`;
    const message = `${source} takes one place, but ${quoted(text)} is at ${cells.length}: ${some}`;
    throw new GridrouteError('BAD_MARKER', message);
  }

  /** One cell on which the unit has to stand. */
  stand(text: string, source: string): Waypoint {
    return this.footing.one(this.one(text, source), source);
  }

  /** The cells of a list of places on which the unit has to stand. */
  async stands(texts: readonly string[], source: string): Promise<Waypoint[]> {
    const lists: Place[][] = [];
    for (const text of texts) lists.push(await this.named(text, source));
    return lists.flat().flatMap(({ cell, cells = [cell] }) => this.footing.any(cells, source));
  }

  /** Whether a label fills a block of a workbook, as a merged cell does, and so names one place. */
  isMerged(label: string, cells: readonly Cell[]): boolean {
    const [first, last] = [cells[0], cells[cells.length - 1]];
    if (this.map.format !== 'xlsx' || label.length < 2 || cells.length < 2) return false;
    return (
      this.map.grid.markers(label).length === cells.length &&
      (last.x - first.x + 1) * (last.y - first.y + 1) === cells.length
    );
  }

  /** The cells of a text that names no file. */
  cellsOf(text: string, source: string): Cell[] {
    const places = this.written(text, source);
    if (!places) throw this.unknown(text, source, 'neither X,Y nor a marker on the map');
    return places.flatMap(({ cell, cells }) => cells ?? cell);
  }

  /** The places of one item of a list, which may also be a file. */
  async named(text: string, source: string, list: ListOptions = {}): Promise<Place[]> {
    const file = after('file', text);
    if (file !== undefined) return this.fromFile(file, source, list);
    const places = this.written(text, source);
    if (places) return places;
    if (text === '-' || (text !== '.' && existsSync(text))) return this.fromFile(text, source, list);
    throw this.unknown(text, source, 'not X,Y, a marker on the map or a file');
  }

  /** All the cells of a list. */
  async list(texts: readonly string[], source: string): Promise<Cell[]> {
    const lists: Place[][] = [];
    for (const text of texts) lists.push(await this.named(text, source));
    return lists.flat().flatMap(({ cell, cells }) => cells ?? cell);
  }

  /** The same, for a flag that may be absent. */
  async optional(texts: readonly string[] | undefined, source: string): Promise<Cell[] | undefined> {
    return texts && this.list(texts, source);
  }

  /** The cells of --avoid. Read them before the places where the unit stands, which must keep clear of them. */
  async avoided(texts: readonly string[] | undefined): Promise<Cell[] | undefined> {
    const cells = await this.optional(texts, '--avoid');
    this.footing.avoid(cells ?? []);
    return cells;
  }

  /** X,Y or a marker, or several of them with spaces or semicolons between. */
  private written(text: string, source: string): Place[] | undefined {
    const whole = this.single(text, source);
    if (whole) return whole;
    const parts = text.match(/[^\s;]+/g)?.map((part) => this.single(part, source));
    return parts?.every((part) => part !== undefined) ? parts.flat() : undefined;
  }

  private single(text: string, source: string): Place[] | undefined {
    const cell = this.pose(text, source);
    if (cell) return [{ cell }];
    const corners = after('rect', text)?.split(':').map(pair);
    if (corners?.length === 2 && corners[0] && corners[1]) {
      const cells = this.rectangle(corners[0], corners[1], source);
      return [{ cell: cells[0], cells, name: text }];
    }
    const name = after('marker', text) ?? text;
    const places = this.markers.get(name) ?? (name ? this.map.grid.markers(name) : []).map((cell) => ({ cell, name }));
    if (places.length === 0) return undefined;
    this.markers.set(name, places);
    return places;
  }

  /** X,Y or, on a map with a frame, X,Y,YAW in radians or with deg after it. */
  private pose(text: string, source: string): Waypoint | undefined {
    const [, place = text, angle, degrees] = (this.map.frame && /^([^,]+,[^,]+),(.+?)(deg|°)?$/.exec(text)) || [];
    const [point, yaw] = [pair(place), decimal(angle ?? '0')];
    if (!point || yaw === undefined || yaw === Infinity) return undefined;
    const cell = this.checked(source, () => this.units.toCell(point));
    return angle === undefined ? cell : this.facing(cell, degrees ? (yaw / 180) * Math.PI : yaw, source);
  }

  private facing(cell: Cell, yaw: number, source: string): Waypoint {
    if (Math.abs(yaw) <= 6.3) return { ...cell, yaw };
    const hint = `for degrees, write ${yaw}deg, or call a file's column yaw_deg`;
    throw new GridrouteError('BAD_CELL', `${source}: a yaw of ${yaw} radians is more than a full turn; ${hint}`);
  }

  private rectangle(a: Cell, b: Cell, source: string): Cell[] {
    const { metres } = this.units;
    if (!metres || ![a.x, a.y, b.x, b.y].every(Number.isFinite)) {
      for (const corner of [a, b]) this.checked(source, () => this.units.toCell(corner));
      const [left, top, width] = [Math.min(a.x, b.x), Math.min(a.y, b.y), Math.abs(a.x - b.x) + 1];
      const length = width * (Math.abs(a.y - b.y) + 1);
      return Array.from({ length }, (_, i) => ({ x: left + (i % width), y: top + Math.floor(i / width) }));
    }
    const cells = cellsInRectangle(metres, a, b);
    if (cells.length > 0) return cells;
    throw new GridrouteError('OUT_OF_BOUNDS', `${source}: rect:${a.x},${a.y}:${b.x},${b.y} lies outside the map`);
  }

  private async fromFile(file: string, source: string, list: ListOptions): Promise<Place[]> {
    const name = this.inputs.add(file);
    const stops = await readStops(await readInput(file), {
      ...list,
      name,
      metres: this.units.metres,
      grid: this.map.grid,
    });
    this.inputs.note(stops.notes, name);
    if (stops.length === 0) this.inputs.note([`${name} lists no places`]);
    for (const { cell, line } of stops) this.checked(`${source}: ${name}: line ${line}`, () => cell);
    return stops.map(({ yaw, ...stop }) =>
      yaw === undefined || !this.map.frame
        ? stop
        : { ...stop, cell: this.facing(stop.cell, yaw, `${source}: ${name}: line ${stop.line}`) },
    );
  }

  /** The cell that `make` returns, if it is on the map. */
  checked(source: string, make: () => Cell): Cell {
    try {
      const cell = make();
      this.map.grid.costAt(cell);
      return cell;
    } catch (error) {
      if (!(error instanceof GridrouteError)) throw error;
      const hint = this.map.frame && !this.units.metres ? '; for a place in metres, add --metres' : '';
      const cause = error.message.replace(/^cell must be a cell \{ x, y \} of/, 'a cell needs');
      throw new GridrouteError(error.code, `${source}: ${cause}${hint}`);
    }
  }

  private unknown(text: string, source: string, what: string): GridrouteError {
    if (after('rect', text) !== undefined) {
      return new GridrouteError('BAD_CELL', `${source}: a rectangle is rect:X1,Y1:X2,Y2, not ${quoted(text)}`);
    }
    if (after('marker', text) === undefined && /^[^,\s]+, ?[^,\s]*$/.test(text)) {
      return new GridrouteError('BAD_CELL', `${source}: ${quoted(text)} is ${what}; X and Y must be numbers`);
    }
    const names = markerNames(this.map.grid);
    const listed = `${names.slice(0, MOST_LISTED).map(quoted).join(' ')}${names.length > MOST_LISTED ? ' …' : ''}`;
    const known = names.length > 0 ? `; the markers are ${listed}` : '; this map has no markers';
    const nearest = nearestOf(after('marker', text) ?? text, names);
    // The first few of many labels would only bury the one that was meant.
    const message = `${source}: ${quoted(text)} is ${what}${nearest && names.length > MOST_LISTED ? '' : known}${nearest}`;
    return new GridrouteError('BAD_MARKER', message);
  }
}
