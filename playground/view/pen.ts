// The shapes that the map is drawn with, in CSS pixels.
import type { Cell } from 'gridroute';
import type { Camera, Point } from './camera.js';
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
export function fillCell({ context, camera }: Pen, cell: Cell, colour: string): void {
  const centre = camera.centreOf(cell);
  if (!camera.sees(centre)) return;
  const side = camera.scale >= 8 ? camera.scale - 2 : Math.max(3.5, camera.scale);
  context.fillStyle = colour;
  if (camera.scale >= 12) context.fill(square(centre, side));
  else context.fillRect(centre.x - side / 2, centre.y - side / 2, side, side);
}

export function drawText({ context }: Pen, text: string, { x, y }: Point, size: number, colour: string): void {
  context.font = `700 ${size}px -apple-system, "Segoe UI", Roboto, Arial, sans-serif`;
  context.textAlign = 'center';
  context.fillStyle = colour;
  context.fillText(text, x, y + size * 0.36);
}
