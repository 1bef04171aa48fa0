import type { Backdrop } from './backdrop.js';
import type { Drawing } from './drawing.js';
import { letter } from './font.js';
import { channels } from './palette.js';
import { between, distance, heading, type Lines, type Point, type Shape } from './shapes.js';

/** A long stroke is covered in pieces of about this many pixels, so that the boxes to scan stay small. */
const PIECE = 24;

/**
 * Paints shapes on white pixels. Each part of a shape covers a pixel by how far the pixel's centre lies inside its
 * edge; the most that any part covers is kept in a mask, which is then blended in at once.
 */
export class Canvas {
  readonly rgb: Uint8Array;
  private readonly width: number;
  private readonly height: number;
  private readonly scale: number;
  private readonly mask: Uint8Array;
  /** The pixels of the mask that are not 0. */
  private touched: number[] = [];

  constructor(width: number, height: number, scale: number) {
    this.width = width;
    this.height = height;
    this.scale = scale;
    this.rgb = new Uint8Array(width * height * 3).fill(255);
    this.mask = new Uint8Array(width * height);
  }

  drawBackdrop({ columns, rows, pixels, colors }: Backdrop, place: Drawing['map']): void {
    const [left, top, width, height] = [place.x, place.y, place.width, place.height].map((length) =>
      Math.round(length * this.scale),
    );
    const palette = Uint8Array.from(colors.flatMap(channels));
    const { rgb } = this;
    for (let y = 0; y < height; y++) {
      const rowStart = Math.floor(((y + 0.5) * rows) / height) * columns;
      for (let x = 0, at = ((top + y) * this.width + left) * 3; x < width; x++, at += 3) {
        const color = pixels[rowStart + Math.floor(((x + 0.5) * columns) / width)] * 3;
        rgb[at] = palette[color];
        rgb[at + 1] = palette[color + 1];
        rgb[at + 2] = palette[color + 2];
      }
    }
  }

  draw(shape: Shape): void {
    const scaled = ({ x, y }: Point): Point => ({ x: x * this.scale, y: y * this.scale });
    if (shape.kind === 'polygons') {
      for (const polygon of shape.polygons) this.coverPolygon(polygon.map(scaled));
    } else if (shape.kind === 'discs') {
      for (const center of shape.centers.map(scaled)) this.coverStroke(center, center, shape.radius * this.scale);
    } else {
      const lines = shape.kind === 'text' ? letter(shape) : shape;
      for (const [from, to] of strokesOf(lines))
        this.coverStroke(scaled(from), scaled(to), (lines.width * this.scale) / 2);
    }
    const color = channels(shape.color);
    const { rgb, mask } = this;
    for (const pixel of this.touched) {
      const share = (mask[pixel] / 255) * (shape.opacity ?? 1);
      for (let i = 0, at = pixel * 3; i < 3; i++, at++) rgb[at] = Math.round(rgb[at] + (color[i] - rgb[at]) * share);
      mask[pixel] = 0;
    }
    this.touched = [];
  }

  private coverStroke(from: Point, to: Point, radius: number): void {
    const length = distance(from, to);
    const direction = heading(from, to);
    const depthAt = (x: number, y: number): number => {
      const ahead = Math.min(length, Math.max(0, (x - from.x) * direction.x + (y - from.y) * direction.y));
      return radius - Math.sqrt((x - from.x - ahead * direction.x) ** 2 + (y - from.y - ahead * direction.y) ** 2);
    };
    const pieces = Math.ceil(length / (PIECE + radius)) || 1;
    for (let i = 0; i < pieces; i++) {
      this.cover([between(from, to, i / pieces), between(from, to, (i + 1) / pieces)], radius, depthAt);
    }
  }

  private coverPolygon(corners: Point[]): void {
    const sides = corners
      .map((corner, i) => ({ corner, direction: heading(corner, corners[(i + 1) % corners.length]) }))
      .filter(({ direction }) => direction.x !== 0 || direction.y !== 0);
    this.cover(corners, 0, (x, y) => {
      let depth = Infinity;
      for (const { corner, direction } of sides)
        depth = Math.min(depth, direction.x * (y - corner.y) - direction.y * (x - corner.x));
      return depth;
    });
  }

  /** Scans the box around some points. `depthAt` says how far inside the part a place lies. */
  private cover(points: Point[], margin: number, depthAt: (x: number, y: number) => number): void {
    const xs = points.map(({ x }) => x);
    const ys = points.map(({ y }) => y);
    const left = Math.max(0, Math.floor(Math.min(...xs) - margin));
    const right = Math.min(this.width, Math.ceil(Math.max(...xs) + margin));
    const bottom = Math.min(this.height, Math.ceil(Math.max(...ys) + margin));
    const { mask, touched, width } = this;
    for (let y = Math.max(0, Math.floor(Math.min(...ys) - margin)); y < bottom; y++) {
      for (let x = left, pixel = y * width + left; x < right; x++, pixel++) {
        if (mask[pixel] === 255) continue;
        const coverage = Math.round(Math.min(1, depthAt(x + 0.5, y + 0.5) + 0.5) * 255);
        if (coverage <= mask[pixel]) continue;
        if (mask[pixel] === 0) touched.push(pixel);
        mask[pixel] = coverage;
      }
    }
  }
}

/** The straight strokes that make up some lines, or their dashes. */
function* strokesOf({ lines, dash }: Lines): Generator<[Point, Point]> {
  for (const line of lines) {
    // Where the next dash starts, from the start of this stretch; below 0 if it began on an earlier one.
    let start = 0;
    for (let i = 1; i < line.length; i++) {
      const length = distance(line[i - 1], line[i]);
      if (!dash) yield [line[i - 1], line[i]];
      if (!dash || length === 0) continue;
      const at = (ahead: number): Point => between(line[i - 1], line[i], Math.min(1, Math.max(0, ahead / length)));
      for (; start < length; start += dash[0] + dash[1]) {
        yield [at(start), at(start + dash[0])];
        if (start + dash[0] > length) break;
      }
      start -= length;
    }
  }
}
