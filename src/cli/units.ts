import { cellToMetres, type FramedGrid, metresToCell, type Waypoint } from '../formats/index.js';
import { type Cell, GridrouteError } from '../index.js';
import type { PaceFlags } from './pace-flags.js';

/** The keys of the library's answers that hold a cost or a length. */
const COST_KEYS: readonly string[] = ['cost', 'baseCost', 'lowerBound', 'length', 'smoothedLength'];

/** A number for people: three decimals, or four significant digits if that is more. */
export function figure(value: number): string {
  return String(Number(Math.abs(value) < 1 ? value.toPrecision(4) : value.toFixed(3)));
}

/** "1 stop", "2 stops". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** "45 s", "12.5 min" or "3.2 h". */
export function duration(seconds: number): string {
  if (seconds >= 7200) return `${Number((seconds / 3600).toFixed(1))} h`;
  return seconds < 59.5 ? `${Math.round(seconds)} s` : `${Number((seconds / 60).toFixed(1))} min`;
}

/**
 * The user's units: cells or, with --metres, metres. The library always works in cells.
 * With --cell-size, costs are only shown in metres.
 */
export class Units {
  /** The map that places in metres refer to, if they are in metres. */
  readonly metres: FramedGrid | undefined;
  /** The side of a cell in metres, if costs are shown in metres. */
  readonly cellSize: number | undefined;
  /** Whether a cost may differ from a length, and so is not written as metres. */
  isWeighted = false;
  private readonly scale: number;
  private readonly pace: PaceFlags;

  constructor(map: FramedGrid, inMetres: boolean, pace: PaceFlags = {}) {
    if (inMetres && !map.frame) {
      throw new GridrouteError('CONFLICTING_OPTIONS', '--metres needs a map with a resolution, such as a ROS map');
    }
    this.metres = inMetres ? map : undefined;
    this.scale = this.metres?.frame?.resolution ?? 1;
    this.pace = pace;
    this.cellSize = pace.cellSize ?? (inMetres || pace.speed ? map.frame?.resolution : undefined);
    const conflict = (message: string): GridrouteError => new GridrouteError('CONFLICTING_OPTIONS', message);
    if (map.frame && this.cellSize && this.cellSize !== map.frame.resolution) {
      throw conflict(`--cell-size is ${this.cellSize}, but the map says that a cell is ${map.frame.resolution} m`);
    }
    if (pace.speed && !this.cellSize) throw conflict('--speed needs --cell-size, the side of a cell in metres');
    if (pace.stopSeconds !== undefined && !pace.speed) throw conflict('--stop-seconds needs --speed');
  }

  /** The time for a cost and some stops, if there is a speed. */
  seconds(cost: number, stops: number): number | undefined {
    const { speed, stopSeconds = 0 } = this.pace;
    return speed && (cost * (this.cellSize ?? 1)) / speed + stops * stopSeconds;
  }

  /** What an answer in JSON gains from --metres, --cell-size and --speed, given its path's true length in cells. */
  totals(cost: number, stops: number, length: number): { length?: number; metres?: number; minutes?: number } {
    if (!this.cellSize) return {};
    if (!this.pace.cellSize && !this.pace.speed) return { length };
    const seconds = this.seconds(cost, stops);
    const metres = Number((length * this.cellSize).toPrecision(14));
    return { length, metres, ...(seconds !== undefined && { minutes: Number((seconds / 60).toPrecision(14)) }) };
  }

  /** A path's cost, with its length in metres if that differs, and its time if there is a speed. */
  showTotal(cost: number, stops: number, length: number): string {
    const seconds = this.seconds(cost, stops);
    const differs = this.cellSize && Math.abs(cost - length) > 1e-9 * cost;
    const extras = [differs && `length ${this.showLength(length)}`, seconds !== undefined && duration(seconds)];
    const total = differs ? this.scaled(cost) : this.showLength(cost);
    return extras.some(Boolean) ? `${total} (${extras.filter(Boolean).join(', ')})` : total;
  }

  toCell(point: Cell): Cell {
    return this.metres ? metresToCell(this.metres, point) : point;
  }

  /** A length or a cost in cells. 0.15 m at 0.05 m a cell is exactly 3. */
  toCells<Length extends number | undefined>(length: Length): Length {
    // A negative value stays unconverted, so that the error quotes what the user wrote.
    return this.metres && length !== undefined && length > 0
      ? (Number((length / this.scale).toPrecision(14)) as Length)
      : length;
  }

  fromCell(cell: Cell): Cell {
    return this.metres ? cellToMetres(this.metres, cell) : cell;
  }

  fromCells(cost: number): number {
    return this.metres ? Number((cost * this.scale).toPrecision(14)) : cost;
  }

  /** A library's answer in the same shape, with its cells and costs in these units. */
  fromAnswer(answer: unknown): unknown {
    if (!this.metres || typeof answer !== 'object' || answer === null) return answer;
    if (Array.isArray(answer)) return answer.map((item) => this.fromAnswer(item));
    if ('x' in answer && 'y' in answer) return { ...answer, ...this.fromCell(answer as Cell) };
    const converted = Object.entries(answer).map(([key, value]) => [
      key,
      COST_KEYS.includes(key) && value !== null ? this.fromCells(value) : this.fromAnswer(value),
    ]);
    return Object.fromEntries(converted);
  }

  /** A cell, written as the command line accepts it. */
  readonly showCell = (cell: Cell): string => {
    const { x, y } = this.fromCell(cell);
    return `${x},${y}`;
  };

  readonly showWaypoint = (waypoint: Waypoint): string =>
    `${this.showCell(waypoint)}${waypoint.yaw === undefined ? '' : `,${Number(waypoint.yaw.toFixed(3))}`}`;

  readonly showCost = (cost: number): string => (this.isWeighted ? this.scaled(cost) : this.showLength(cost));

  /** `namesCells` adds the unit where that is cells, too. */
  showLength(length: number, namesCells = false): string {
    if (this.cellSize) return `${this.scaled(length)} m`;
    return namesCells ? counted(Number(figure(length)), 'cell') : figure(length);
  }

  private scaled(value: number): string {
    return figure(this.metres ? this.fromCells(value) : value * (this.cellSize ?? 1));
  }
}
