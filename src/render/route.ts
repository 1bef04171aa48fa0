import type { Edge } from '../grid/contents.js';
import type { Cell } from '../topology/cell.js';

/** A route cut at its portal hops. Each walk holds its ends and turning points. */
export interface Route {
  walks: Cell[][];
  hops: Edge[];
}

function linkKey(from: Cell, to: Cell): string {
  return `${from.x},${from.y},${to.x},${to.y}`;
}

export function splitRoute(path: readonly Cell[], portals: readonly Edge[]): Route {
  const links = new Set(path.length > 0 ? portals.map(({ from, to }) => linkKey(from, to)) : []);
  const route: Route = { walks: [], hops: [] };
  let walk: Cell[] = [];
  for (const cell of path) {
    const last = walk[walk.length - 1];
    if (last && last.x === cell.x && last.y === cell.y) continue;
    const far = last && Math.max(Math.abs(cell.x - last.x), Math.abs(cell.y - last.y)) > 1;
    const hop = far && links.has(linkKey(last, cell));
    if (hop) route.hops.push({ from: last, to: cell });
    if (hop || !last) {
      walk = [];
      route.walks.push(walk);
    }
    if (walk.length > 1 && goesStraight(walk[walk.length - 2], last, cell)) walk.pop();
    walk.push(cell);
  }
  return route;
}

function goesStraight(a: Cell, b: Cell, c: Cell): boolean {
  const parallel = (b.x - a.x) * (c.y - b.y) === (b.y - a.y) * (c.x - b.x);
  return parallel && (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y) > 0;
}

/** Every cell of a walk, each a neighbour of the last. */
export function cellsAlong(walk: readonly Cell[]): Cell[] {
  const cells = [walk[0]];
  for (let i = 1; i < walk.length; i++) {
    const { x, y } = walk[i - 1];
    const [dx, dy] = [walk[i].x - x, walk[i].y - y];
    const count = Math.max(Math.abs(dx), Math.abs(dy));
    for (let step = 1; step <= count; step++) {
      cells.push({ x: x + Math.round((dx * step) / count), y: y + Math.round((dy * step) / count) });
    }
  }
  return cells;
}

/** Whether a route takes some step both ways. */
export function retraces(route: Route): boolean {
  const steps = new Set<string>();
  return route.walks
    .map(cellsAlong)
    .some((cells) => cells.slice(1).some((cell, i) => steps.add(linkKey(cells[i], cell)).has(linkKey(cell, cells[i]))));
}
