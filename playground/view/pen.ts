// The shapes that the map is drawn with, in CSS pixels.
import type { Cell, HexLayout } from 'gridroute';
import { HEX_RADIUS, type Point, type Shape, standsOnPoint } from '../scene/geometry.js';
import type { Camera } from './camera.js';
import type { Palette } from './palette.js';

export interface Pen {
  readonly context: CanvasRenderingContext2D;
  readonly camera: Camera;
  readonly palette: Palette;
}

interface LineStyle {
  colour: string;
  width: number;
  dash?: number[];
}

export function strokePath({ context }: Pen, path: Path2D, { colour, width, dash = [] }: LineStyle): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.setLineDash(dash);
  context.stroke(path);
}

export function fillPath({ context }: Pen, path: Path2D, colour: string): void {
  context.fillStyle = colour;
  context.fill(path);
}

export function circle({ x, y }: Point, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

export function square({ x, y }: Point, side: number, rounding = side * 0.2): Path2D {
  const path = new Path2D();
  path.roundRect(x - side / 2, y - side / 2, side, side, rounding);
  return path;
}

/** The corners of a hex that stands on a point and is 1 wide, from its centre. */
const HEX_CORNERS = Array.from({ length: 6 }, (_, i) => ({
  x: Math.sin((i * Math.PI) / 3) * HEX_RADIUS,
  y: Math.cos((i * Math.PI) / 3) * HEX_RADIUS,
}));

/** Adds a hex or a plain square whose opposite sides are `side` apart. */
export function addCell(path: Path2D, hex: HexLayout | undefined, { x, y }: Point, side: number): void {
  if (!hex) {
    path.rect(x - side / 2, y - side / 2, side, side);
    return;
  }
  const [across, down] = standsOnPoint(hex) ? (['x', 'y'] as const) : (['y', 'x'] as const);
  // This ends on the first corner again: closePath takes longer the more that a path holds.
  for (let i = 0; i <= 6; i++) {
    path[i === 0 ? 'moveTo' : 'lineTo'](x + HEX_CORNERS[i % 6][across] * side, y + HEX_CORNERS[i % 6][down] * side);
  }
}

/** A hex or a rounded square, as the map's cells are. */
export function cellShape({ camera }: Pen, centre: Point, side: number): Path2D {
  if (!camera.hex) return square(centre, side);
  const path = new Path2D();
  addCell(path, camera.hex, centre, side);
  return path;
}

/** The rectangle that holds the map. */
export function outlineOf({ camera: { x, y, scale, extent } }: Pen): Path2D {
  const path = new Path2D();
  path.rect(x, y, extent.width * scale, extent.height * scale);
  return path;
}

/** Draws shapes that are given in the map's plane, and so can be kept while the camera moves. */
export function inPlane({ context, camera }: Pen, draw: () => void): void {
  context.save();
  context.transform(camera.scale, 0, 0, camera.scale, camera.x, camera.y);
  draw();
  context.restore();
}

/** Draws what may run over a seam, and cuts it off there. */
export function withinSeams(pen: Pen, { rules }: Shape, draw: () => void): void {
  pen.context.save();
  if (rules.wrap) pen.context.clip(outlineOf(pen));
  draw();
  pen.context.restore();
}

/** Adds an open arrowhead that points along `angle`. */
export function addChevron(path: Path2D, { x, y }: Point, angle: number, size: number): void {
  const [dx, dy] = [Math.cos(angle) * size, Math.sin(angle) * size];
  path.moveTo(x - dx / 2 + dy, y - dy / 2 - dx);
  path.lineTo(x + dx / 2, y + dy / 2);
  path.lineTo(x - dx / 2 - dy, y - dy / 2 + dx);
}

export function addCross(path: Path2D, { x, y }: Point, reach: number): void {
  for (const slant of [reach, -reach]) {
    path.moveTo(x - reach, y - slant);
    path.lineTo(x + reach, y + slant);
  }
}

/** Fills a cell but for a thin margin. When zoomed out, the cell is enlarged to stay visible. */
export function fillCell(pen: Pen, cell: Cell, colour: string): void {
  const { context, camera } = pen;
  const centre = camera.centreOf(cell);
  if (!camera.sees(centre)) return;
  const side = camera.scale >= 8 ? camera.scale - 2 : Math.max(3.5, camera.scale);
  context.fillStyle = colour;
  if (camera.scale >= (camera.hex ? 6 : 12)) context.fill(cellShape(pen, centre, side));
  else context.fillRect(centre.x - side / 2, centre.y - side / 2, side, side);
}

export function drawText({ context }: Pen, text: string, { x, y }: Point, size: number, colour: string): void {
  context.font = `700 ${size}px -apple-system, "Segoe UI", Roboto, Arial, sans-serif`;
  context.textAlign = 'center';
  context.fillStyle = colour;
  context.fillText(text, x, y + size * 0.36);
}
