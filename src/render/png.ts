import { checkKeys, checkNumber } from '../core/check.js';
import { GridrouteError } from '../core/errors.js';
import { Canvas } from './canvas.js';
import { drawScene, type PictureOptions } from './drawing.js';
import type { Scene } from './scene.js';

export interface PngOptions extends PictureOptions {
  /** Image pixels to each pixel of the SVG, from 0.25 to 8. Default 2, which is sharp on dense screens. */
  scale?: number;
}

const MAX_PIXELS = 67108864;

/** Draws a scene as the bytes of a PNG file. O(cells + pixels + what is drawn on them). */
export async function renderPng(scene: Scene, options: PngOptions = {}): Promise<Uint8Array> {
  checkKeys(options, ['cellSize', 'scale'], 'the options of renderPng');
  const { scale = 2 } = options;
  checkNumber(scale, 'scale', 0.25, 8);
  const drawing = drawScene(scene, options);
  const width = Math.ceil(drawing.width * scale);
  const height = Math.ceil(drawing.height * scale);
  if (width * height > MAX_PIXELS) {
    throw new GridrouteError(
      'LIMIT_EXCEEDED',
      `a PNG of ${width}×${height} is past the limit of ${MAX_PIXELS} pixels (8192²); lower cellSize or scale`,
    );
  }
  const canvas = new Canvas(width, height, scale);
  canvas.drawBackdrop(drawing.backdrop, drawing.map);
  for (const shape of drawing.shapes) canvas.draw(shape);
  const { encode } = await import('fast-png');
  return encode({ width, height, data: canvas.rgb, depth: 8, channels: 3 });
}
