import { cellToMetres, type FramedGrid, metresToCell } from '../formats/index.js';
import { type Cell, GridrouteError } from '../index.js';
import type { PaceFlags } from './pace-flags.js';

/** The keys of the library's answers that hold a cost. */
const COST_KEYS: readonly string[] = ['cost', 'baseCost', 'lowerBound'];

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

  /** What an answer in JSON gains from --cell-size and --speed. */
  totals(cost: number, stops: number): { metres?: number; minutes?: number } {
    if (!this.pace.cellSize && !this.pace.speed) return {};
    const seconds = this.seconds(cost, stops);
    const metres = Number((cost * (this.cellSize ?? 1)).toPrecision(14));
    return seconds === undefined ? { metres } : { metres, minutes: Number((seconds / 60).toPrecision(14)) };
  }

  /** A cost, and its time if there is a speed. */
  showTotal(cost: number, stops: number): string {
    const seconds = this.seconds(cost, stops);
    return `${this.showCost(cost)}${seconds === undefined ? '' : ` (${duration(seconds)})`}`;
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
    if ('x' in answer && 'y' in answer) return this.fromCell(answer as Cell);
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

  readonly showCost = (cost: number): string =>
    `${figure(this.metres ? this.fromCells(cost) : cost * (this.cellSize ?? 1))}${this.cellSize ? ' m' : ''}`;
}
