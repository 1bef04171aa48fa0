import { findPath, inflate, smoothPath, withRules } from 'gridroute';
import { metresToCell } from 'gridroute/formats';
import { loadMap } from 'gridroute/node';
import { type Figure, found } from './figure.ts';

const office = await loadMap(new URL('../../examples/data/office.yaml', import.meta.url));

/** The first command of the robots' page. A cell of the office is 0.1 m. */
export function robot(): Figure {
  const grid = inflate(withRules(office.grid, { moves: 8, clearance: 3 }), { radius: 8, scale: 0.3 });
  const ends = { from: metresToCell(office, { x: -1, y: 4.2 }), to: metresToCell(office, { x: 3, y: 4.4 }) };
  const { path } = found(findPath(grid, ends));
  const labels = { clearance: 'clearance 0.3 m' };
  return { panels: [{ grid, ...ends, path, smoothed: smoothPath(grid, path), labels }], cellSize: 7 };
}
