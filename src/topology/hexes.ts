import type { Cell } from './cell.js';
import { DX, DY, directionOf } from './directions.js';

/** Which hexes are shifted by half a cell: the odd or even rows (r) to the right, or the columns (q) down. */
export type HexLayout = 'odd-r' | 'even-r' | 'odd-q' | 'even-q';

export const HEX_LAYOUTS: readonly HexLayout[] = ['odd-r', 'even-r', 'odd-q', 'even-q'];

/**
 * Hexes in offset coordinates. A hex's six neighbours are six of a square's eight: the four straight ones, and the two
 * diagonals on the side to which its line is shifted. So nodes, offsets and every kernel serve hexes as they are.
 *
 *     odd-r     6 3 .      a plain row        . 3 7      a shifted row
 *               2 · 0                          2 · 0
 *               5 1 .                          . 1 4
 *
 * In plane coordinates, v counts the lines (rows or columns) and u counts half cells along them.
 */
export class Hexes {
  /** True where rows are shifted, so that the hexes stand on a point; false where columns are. */
  readonly inRows: boolean;
  /** 1 if the even lines are the shifted ones. */
  private readonly evenShifted: number;

  constructor(layout: HexLayout) {
    this.inRows = layout.includes('r');
    this.evenShifted = +layout.includes('even');
  }

  /** 1 if a cell's line is shifted, else 0. */
  shifted(x: number, y: number): number {
    return ((this.inRows ? y : x) & 1) ^ this.evenShifted;
  }

  u(x: number, y: number): number {
    return 2 * (this.inRows ? x : y) + this.shifted(x, y);
  }

  /** The six directions in which a cell has neighbours, as bits. */
  directionsAt(x: number, y: number): number {
    if (this.inRows) return this.shifted(x, y) ? 0b1001_1111 : 0b0110_1111;
    return this.shifted(x, y) ? 0b0011_1111 : 0b1100_1111;
  }

  /** Where a step in direction `d` really leads: a step straight into the next line is a diagonal in the picture. */
  facing({ x, y }: Cell, d: number): number {
    const lean = this.shifted(x, y) ? -1 : 1;
    return this.inRows ? directionOf(DX[d] || lean, DY[d]) : directionOf(DX[d], DY[d] || lean);
  }

  /** The inverse of `facing`. */
  direction({ x, y }: Cell, facing: number): number {
    if (this.directionsAt(x, y) & (1 << facing)) return facing;
    return this.inRows ? directionOf(0, DY[facing]) : directionOf(DX[facing], 0);
  }
}
