import type { Movement } from '../../movement/movement.js';
import { cellOf } from '../../topology/cell.js';
import { locateInPlane } from '../../topology/metric.js';

const LEFT = 1;
const RIGHT = 2;

/**
 * Whether an eye at the centre of one cell sees the centre of another: no wall between them cuts the line, and those
 * that touch it all lie on one side. Only the map's walls count: no trial wall, edge or rule of movement. O(length).
 *
 * The line is mirrored so that it runs from (0, 0) to (a, b) in plane coordinates, neither of them negative. It meets
 * the cell at (i, j) if |i·b − j·a| is at most `width`, which is that cross product for the cell's farthest corner.
 */
export function eyeSees({ topology, terrain }: Movement, from: number, to: number): boolean {
  const { x, y } = cellOf(topology, from);
  const [du, dv] = topology.displacement(from, to);
  const a = Math.abs(du);
  const b = Math.abs(dv);
  const hex = topology.hexes ? 1 : 0;
  const width = hex ? Math.max(3 * b + a, 2 * a) / 3 : (a + b) / 2;
  let clearSides = LEFT | RIGHT;
  for (let j = 0; j <= b && clearSides; j++) {
    for (let i = Math.max(-hex, Math.ceil((j * a - width) / b)); i <= a + hex && i * b - j * a <= width; i++) {
      if ((i + j) & hex) continue;
      const node = locateInPlane(topology, topology.u(x, y) + (du < 0 ? -i : i), topology.v(x, y) + (dv < 0 ? -j : j));
      if (node === from || node === to || terrain.isOpen(node)) continue;
      const cross = i * b - j * a;
      clearSides &= cross === width ? LEFT : cross === -width ? RIGHT : 0;
    }
  }
  return clearSides > 0;
}
