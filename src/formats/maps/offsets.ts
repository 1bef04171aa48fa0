// Layers that a level editor draws at an offset. The grid lies on one of them, and the others are moved onto it.
import { listed } from '../common/faults.js';
import type { Point } from '../frame.js';

export interface OffsetLayer {
  path: string;
  /** In pixels. */
  offset: Point;
}

/** Scales an offset down by a hair, so that what it moves by exactly half a cell stays in its own cell. */
export const ALMOST = 1 - 1e-7;

/** The offset of the grid: the least among the layers that hold its walls. */
export function gridOffset(layers: readonly OffsetLayer[], notes: string[]): Point {
  if (layers.length === 0) return { x: 0, y: 0 };
  const length = ({ offset }: OffsetLayer): number => Math.hypot(offset.x, offset.y);
  const least = layers.reduce((best, layer) => (length(layer) < length(best) ? layer : best));
  const { x, y } = least.offset;
  if (x || y) notes.push(`The grid lies on the layer ${listed([least.path])}, which is offset by (${x}, ${y}) pixels.`);
  return least.offset;
}

/** Notes the layers whose offset moved their tiles to other cells. */
export function noteMoved(layers: readonly OffsetLayer[], notes: string[]): void {
  if (layers.length === 0) return;
  const names = listed(layers.map(({ path }) => path));
  notes.push(`Tiles count in the cell where their centre is drawn, in the offset layers ${names}.`);
}
