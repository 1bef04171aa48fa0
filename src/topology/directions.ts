/*
 * The eight directions, as they are numbered everywhere:
 *
 *     6 3 7
 *     2 · 0      The opposite of d is d ^ 2.
 *     5 1 4      Diagonal 4 + k lies between the straight directions k and (k + 1) & 3.
 */

export const DX: readonly number[] = [1, 0, -1, 0, 1, -1, -1, 1];
export const DY: readonly number[] = [0, 1, 0, -1, 1, 1, -1, -1];

/** `DX[d]` and `DY[d]` for hot loops: two signed bits for each direction, from the top, and no load from memory. */
export const dxOf = (d: number): number => (0x4c7d0000 << (d << 1)) >> 30;
export const dyOf = (d: number): number => (0x135f0000 << (d << 1)) >> 30;

const BY_SIGNS: readonly number[] = [6, 3, 7, 2, -1, 0, 5, 1, 4];

/** The direction whose signs match (dx, dy), or -1 for (0, 0). */
export function directionOf(dx: number, dy: number): number {
  return BY_SIGNS[3 * Math.sign(dy) + Math.sign(dx) + 4];
}

/** Stands for the direction at the start of a path, and for that of a portal hop. */
export const NO_DIRECTION = 8;

/** The lowest direction in a set of them, given as bits. */
export const firstDirection = (bits: number): number => 31 - Math.clz32(bits & -bits);
