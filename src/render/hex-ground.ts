import type { Backdrop } from './backdrop.js';
import { PAPER, WALL } from './palette.js';
import { HEX_RADIUS } from './plane.js';
import { moved, type Point, type Shape } from './shapes.js';
import type { Sheet } from './sheet.js';

/** The most hexes that are each drawn as a polygon. It keeps an SVG small. */
const MOST_POLYGONS = 5000;

/** Below this many pixels a hex has no shape to show. */
const LEAST_CELL_SIZE = 3;

/** Turns a backdrop of squares into one of hexes: polygons over blank paper where they are few, and else pixels. */
export function hexGround(sheet: Sheet, squares: Backdrop, columns: number, rows: number): [Backdrop, Shape[]] {
  const { plane, cellSize } = sheet;
  const { width, height } = plane.topology;
  if (squares.columns < width || squares.rows < height || cellSize < LEAST_CELL_SIZE) return [squares, []];
  if (width * height <= MOST_POLYGONS) {
    return [{ columns: 1, rows: 1, pixels: new Uint8Array(1), colors: [PAPER] }, polygons(sheet, squares)];
  }
  const pixels = new Uint8Array(columns * rows).map((_, pixel) => {
    const x = (((pixel % columns) + 0.5) * plane.width) / columns;
    const cell = plane.cellAt({ x, y: ((Math.floor(pixel / columns) + 0.5) * plane.height) / rows });
    return plane.contains(cell) ? squares.pixels[cell.y * width + cell.x] : squares.colors.length;
  });
  return [{ columns, rows, pixels, colors: [...squares.colors, PAPER] }, []];
}

function polygons(sheet: Sheet, { columns, pixels, colors }: Backdrop): Shape[] {
  const turn = sheet.plane.topology.hexes?.inRows ? 0 : 0.5;
  const hexagon = (pixel: number, radius: number): Point[] => {
    const center = sheet.centerOf({ x: pixel % columns, y: Math.floor(pixel / columns) });
    return [0, 1, 2, 3, 4, 5].map((corner) => {
      const angle = ((corner + turn) * Math.PI) / 3;
      return moved(center, radius * Math.sin(angle), -radius * Math.cos(angle));
    });
  };
  const radius = HEX_RADIUS * sheet.cellSize;
  const byColor = colors.map((): Point[][] => []);
  // The hexes overlap a little, or the paper would show between them.
  for (const [pixel, color] of pixels.entries()) byColor[color].push(hexagon(pixel, radius + 0.5));
  const shapes = colors.map((color, i): Shape => ({ kind: 'polygons', polygons: byColor[i], color }));
  if (sheet.cellSize < 10) return shapes;
  const lines = Array.from(pixels, (_, pixel) => hexagon(pixel, radius)).map((corners) => [...corners, corners[0]]);
  return [...shapes, { kind: 'lines', lines, width: 1, color: WALL, opacity: 0.16 }];
}
