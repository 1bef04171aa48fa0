import type { Terrain } from '../scene/terrain.js';
import { Bitmap, pixelOf } from './bitmap.js';
import { mix } from './palette.js';
import { fillCell, type Pen } from './pen.js';

/** More cells than this go into a bitmap. */
const MAX_DRAWN_SINGLY = 4000;
const SHADES = 32;

/** Draws the first cells that a search visited, the latest in the strongest colour. */
export class VisitedLayer {
  private bitmap?: Bitmap;
  private painted?: { visited: Uint32Array; count: number; shade: string };

  draw(pen: Pen, terrain: Terrain, visited: Uint32Array, count: number): void {
    const { context, palette } = pen;
    // Cells that are mere dots need the strong end of the scale to be seen.
    const faintest = visited.length <= MAX_DRAWN_SINGLY && pen.camera.scale < 4 ? 0.8 : 0;
    const shades = Array.from({ length: SHADES }, (_, i) =>
      mix(palette['heat-low'], palette['heat-high'], faintest + (i / (SHADES - 1)) ** 3),
    );
    context.globalAlpha = 0.72;
    // A bitmap's pixels do not line up with hexes that are large enough to be seen.
    const seesHexes = pen.camera.hex && pen.camera.scale >= 6;
    if (visited.length > MAX_DRAWN_SINGLY && !seesHexes) this.paint(terrain, visited, count, shades).draw(pen);
    else {
      visited.subarray(0, count).forEach((index, order) => {
        const cell = { x: index % terrain.width, y: Math.floor(index / terrain.width) };
        fillCell(pen, cell, shades[Math.floor((order / count) * SHADES)]);
      });
    }
    context.globalAlpha = 1;
  }

  private paint(terrain: Terrain, visited: Uint32Array, count: number, shades: readonly string[]): Bitmap {
    const { painted } = this;
    if (this.bitmap && painted?.visited === visited && painted.count === count && painted.shade === shades[0]) {
      return this.bitmap;
    }
    if (this.bitmap?.width !== terrain.width || this.bitmap.height !== terrain.height)
      this.bitmap = new Bitmap(terrain);
    const pixels = this.bitmap.pixels.fill(0);
    const colours = shades.map(pixelOf);
    for (let order = 0; order < count; order++) pixels[visited[order]] = colours[Math.floor((order / count) * SHADES)];
    this.bitmap.flush();
    this.painted = { visited, count, shade: shades[0] };
    return this.bitmap;
  }
}
