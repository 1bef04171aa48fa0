// A floor plan that was saved as CSV has lost its colours, so its bins are open ground until they are made walls.
import type { Cell } from 'gridroute';
import { type Scene, sameCell } from './scene.js';
import { costAt, WALL } from './terrain.js';

/** A-01-03 and H-2-12 both have the pattern a-0-0. */
const patternOf = (label: string): string => label.replace(/\p{L}+/gu, 'a').replace(/\d+/g, '0');

/** The cells whose labels look like those of the ordered bins, if no ordered bin lies in a wall. */
export function openBins({ map, fleet, start }: Scene): Cell[] {
  const lines = fleet.list?.orders.flatMap((order) => order.lines) ?? [];
  if (lines.some(({ cells }) => costAt(map.terrain, cells[0]) === WALL)) return [];
  const patterns = new Set(lines.flatMap(({ label }) => (label === undefined ? [] : patternOf(label))));
  if (patterns.size === 0) return [];
  const bins = map.markers.filter(({ name }) => patterns.has(patternOf(name)));
  return bins.flatMap(({ cells }) => cells).filter((cell) => !sameCell(cell, start));
}
