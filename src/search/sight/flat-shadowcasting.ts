import type { Movement } from '../../movement/movement.js';
import type { Cell } from '../../topology/cell.js';
import { DX, DY } from '../../topology/directions.js';
import { type Metric, squaredLimit } from '../../topology/metric.js';
import { MARGIN, squareLow } from './shadowcasting.js';

type Opaque = ((x: number, y: number) => boolean) | undefined;

/** The list of cells starts with room for the whole range, or for this many. */
const MOST_ROOM = 4096;

/** The arrays of the same names in `Shadowcaster`, which a call leaves for the next unless it runs within a callback. */
let spare: [beams: number[], nextBeams: number[], onRays: number[]] | undefined;

/**
 * The shadowcasting of shadowcasting.ts, for squares that do not wrap. There the map's edge hides nothing, so each row
 * is cut to the map and to the range beforehand, and the loop over its cells has only walls to look for.
 */
export function castFlat(
  { open, stride, width, height }: Movement,
  eye: Cell,
  radius: number,
  metric: Metric,
  opaque: Opaque,
): Cell[] {
  const { x: eyeX, y: eyeY } = eye;
  const limit = Math.floor(Math.min(squaredLimit(radius), (width + height) * (width + height)));
  const range = Math.sqrt(limit) | 0;
  const cells = new Array<Cell>(Math.min(MOST_ROOM, (2 * range + 1) * (2 * range + 1)) | 0);
  const arrays = spare ?? [[0.5], [0.5], [0]];
  spare = undefined;
  let { 0: beams, 1: nextBeams } = arrays;
  const onRays = arrays[2];
  /** How many cells the map has past the eye in a straight direction. */
  const room = (d: number): number => (d & 1 ? (d & 2 ? eyeY : height - 1 - eyeY) : d & 2 ? eyeX : width - 1 - eyeX);
  cells[0] = eye;
  let cellCount = 1;
  for (let out = 0, deepest = 0; out < 4; out++) {
    const side = (out + 1) & 3;
    const outX = DX[out];
    const outY = DY[out];
    const sideX = DX[side];
    const sideY = DY[side];
    const lastDepth = Math.min(range, room(out));
    const roomBefore = room(side ^ 2);
    const roomAfter = room(side);
    beams[0] = -1;
    beams[1] = 1;
    for (let depth = 1, count = 2; count > 0 && depth <= lastDepth; depth++) {
      if (depth > deepest) onRays[++deepest] = 0;
      const inRange =
        metric === 'straight' ? Math.sqrt(limit - depth * depth) | 0 : metric === 'manhattan' ? range - depth : depth;
      const rowStart = 0 - Math.min(depth, inRange, roomBefore);
      const rowEnd = Math.min(depth, inRange, roomAfter);
      let written = 0;
      for (let beam = 0, lastListed = -depth - 1; beam < count; beam += 2) {
        const low = beams[beam];
        const high = beams[beam + 1];
        // Adding `depth` makes the numbers positive, so that `| 0` rounds down.
        const firstLit = ((low * depth + (depth + 1 - MARGIN)) | 0) - depth;
        const lastLit = ((high * depth + (depth + MARGIN)) | 0) - depth;
        const last = Math.min(rowEnd, lastLit + 1);
        let lit = low;
        let column = Math.max(rowStart, firstLit - 1);
        let x = (eyeX + depth * outX + column * sideX) | 0;
        let y = (eyeY + depth * outY + column * sideY) | 0;
        for (; column <= last; column++, x += sideX, y += sideY) {
          const isWall = hides(open, stride, opaque, x, y);
          if (isWall) {
            const from = squareLow(depth, column);
            const to = -squareLow(depth, 0 - column);
            if (from >= high || to <= low) continue;
            if (from > lit) {
              nextBeams[written++] = lit;
              nextBeams[written++] = from;
            }
            lit = to;
          } else if (column < firstLit || column > lastLit) continue;
          if (column <= lastListed) continue;
          if (column === depth || column + depth === 0) {
            const ray = 1 << (column > 0 ? side : out);
            if (onRays[depth] & ray) continue;
            // A diagonal touches the corner of the cell beside it in its own row.
            const besideX = column > 0 ? x - sideX : x + sideX;
            const besideY = column > 0 ? y - sideY : y + sideY;
            if (!isWall && hides(open, stride, opaque, besideX, besideY)) continue;
            onRays[depth] |= ray;
          }
          cells[cellCount++] = { x, y };
          // Most cells follow a clear one, and need no other test.
          for (const end = isWall ? column : Math.min(last, lastLit, depth - 1); column < end; column++) {
            const nextX = (x + sideX) | 0;
            const nextY = (y + sideY) | 0;
            if (hides(open, stride, opaque, nextX, nextY)) break;
            x = nextX;
            y = nextY;
            cells[cellCount++] = { x, y };
          }
          lastListed = column;
        }
        if (lit < high) {
          nextBeams[written++] = lit;
          nextBeams[written++] = high;
        }
      }
      count = written;
      const done = beams;
      beams = nextBeams;
      nextBeams = done;
    }
  }
  spare = arrays;
  cells.length = cellCount;
  return cells;
}

const hides = (open: Uint8Array, stride: number, opaque: Opaque, x: number, y: number): boolean =>
  opaque === undefined ? open[(Math.imul(y + 1, stride) + x + 1) | 0] === 0 : opaque(x, y);
