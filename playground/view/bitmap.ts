import type { Size } from '../scene/geometry.js';
import { channelsOf } from './palette.js';
import type { Pen } from './pen.js';

/** A colour as a pixel of a bitmap, in the machine's byte order. */
export function pixelOf(colour: string): number {
  return new Uint32Array(Uint8Array.of(...channelsOf(colour), 255).buffer)[0];
}

/** One pixel to a cell: however many cells there are, a frame draws them in one call. */
export class Bitmap {
  readonly pixels: Uint32Array;
  readonly width: number;
  readonly height: number;
  private readonly image: ImageData;
  private readonly canvas = document.createElement('canvas');

  constructor({ width, height }: Size) {
    this.width = this.canvas.width = width;
    this.height = this.canvas.height = height;
    this.image = new ImageData(width, height);
    this.pixels = new Uint32Array(this.image.data.buffer);
  }

  /** Makes the pixels written in rows `top` to `bottom` show. */
  flush(top = 0, bottom = this.height - 1): void {
    this.canvas.getContext('2d')?.putImageData(this.image, 0, 0, 0, top, this.width, bottom - top + 1);
  }

  draw({ context, camera: { x, y, scale, extent } }: Pen): void {
    context.imageSmoothingEnabled = scale * devicePixelRatio < 2;
    context.drawImage(this.canvas, x, y, extent.width * scale, extent.height * scale);
  }
}
