import type { Edge } from '../grid/contents.js';
import { type Cell, nodeAt } from '../topology/cell.js';
import type { Plane } from './plane.js';

/**
 * A path cut at its portal hops and at the seam. Each section holds its ends and turning points. One that leaves or
 * comes back by the seam ends or starts at a cell off the map.
 */
export interface SplitPath {
  sections: Cell[][];
  hops: Edge[];
}

function linkKey(from: Cell, to: Cell): string {
  return `${from.x},${from.y},${to.x},${to.y}`;
}

const plus = ({ x, y }: Cell, dx: number, dy: number): Cell => ({ x: x + dx, y: y + dy });

export function splitPath(plane: Plane, path: readonly Cell[], portals: readonly Edge[]): SplitPath {
  const { topology } = plane;
  const links = new Set(path.length > 0 ? portals.map(({ from, to }) => linkKey(from, to)) : []);
  const sections: Cell[][] = path.length > 0 ? [[path[0]]] : [];
  const hops: Edge[] = [];
  const extend = (cell: Cell): void => {
    const section = sections[sections.length - 1];
    if (section.length > 1 && goesStraight(plane, section[section.length - 2], section[section.length - 1], cell)) {
      section.pop();
    }
    section.push(cell);
  };
  for (let i = 1; i < path.length; i++) {
    const [from, to] = [path[i - 1], path[i]];
    if (from.x === to.x && from.y === to.y) continue;
    if (
      links.has(linkKey(from, to)) &&
      topology.directionTo(nodeAt(topology, from.x, from.y), nodeAt(topology, to.x, to.y)) < 0
    ) {
      hops.push({ from, to });
      sections.push([to]);
      continue;
    }
    const { x: dx, y: dy } = plane.seamShift(from, to);
    extend(plus(to, dx, dy));
    // A line across both seams passes one of the map's two other corners.
    if (dx !== 0 && dy !== 0)
      sections.push([plus(from, -dx, 0), plus(to, 0, dy)], [plus(from, 0, -dy), plus(to, dx, 0)]);
    if (dx !== 0 || dy !== 0) sections.push([plus(from, -dx, -dy), to]);
  }
  return { sections, hops };
}

function goesStraight({ topology }: Plane, ...cells: [Cell, Cell, Cell]): boolean {
  const [a, b, c] = cells.map(({ x, y }) => ({ x: topology.u(x, y), y: topology.v(x, y) }));
  const parallel = (b.x - a.x) * (c.y - b.y) === (b.y - a.y) * (c.x - b.x);
  return parallel && (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y) > 0;
}

/** Every cell of a section, each a neighbour of the last. Some may be off the map. */
export function cellsAlong(plane: Plane, section: readonly Cell[]): Cell[] {
  return section.flatMap((cell, i) => (i === 0 ? [cell] : plane.cellsBetween(section[i - 1], cell)));
}

/** Whether a path takes some step in both directions. */
export function retraces(plane: Plane, path: SplitPath): boolean {
  const steps = new Set<string>();
  return path.sections
    .map((section) => cellsAlong(plane, section))
    .some((cells) => cells.slice(1).some((cell, i) => steps.add(linkKey(cells[i], cell)).has(linkKey(cell, cells[i]))));
}
