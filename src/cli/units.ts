import { cellToMetres, type FramedGrid, metresToCell } from '../formats/index.js';
import { type Cell, GridrouteError } from '../index.js';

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

/** The user's units, which are cells or, with --metres, metres. The library always works in cells. */
export class Units {
  /** The map that places in metres refer to, if they are in metres. */
  readonly metres: FramedGrid | undefined;
  private readonly scale: number;

  constructor(map: FramedGrid, inMetres: boolean) {
    if (inMetres && !map.frame) {
      throw new GridrouteError('CONFLICTING_OPTIONS', '--metres needs a map with a resolution, such as a ROS map');
    }
    this.metres = inMetres ? map : undefined;
    this.scale = this.metres?.frame?.resolution ?? 1;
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

  readonly showCost = (cost: number): string => `${figure(this.fromCells(cost))}${this.metres ? ' m' : ''}`;
}
