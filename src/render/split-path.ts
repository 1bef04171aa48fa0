import type { Edge } from '../grid/contents.js';
import type { Cell } from '../topology/cell.js';

/** A path cut at its portal hops. Each section holds its ends and turning points. */
export interface SplitPath {
  sections: Cell[][];
  hops: Edge[];
}

function linkKey(from: Cell, to: Cell): string {
  return `${from.x},${from.y},${to.x},${to.y}`;
}

export function splitPath(path: readonly Cell[], portals: readonly Edge[]): SplitPath {
  const links = new Set(path.length > 0 ? portals.map(({ from, to }) => linkKey(from, to)) : []);
  const split: SplitPath = { sections: [], hops: [] };
  let section: Cell[] = [];
  for (const cell of path) {
    const last = section[section.length - 1];
    if (last && last.x === cell.x && last.y === cell.y) continue;
    const far = last && Math.max(Math.abs(cell.x - last.x), Math.abs(cell.y - last.y)) > 1;
    const hop = far && links.has(linkKey(last, cell));
    if (hop) split.hops.push({ from: last, to: cell });
    if (hop || !last) {
      section = [];
      split.sections.push(section);
    }
    if (section.length > 1 && goesStraight(section[section.length - 2], last, cell)) section.pop();
    section.push(cell);
  }
  return split;
}

function goesStraight(a: Cell, b: Cell, c: Cell): boolean {
  const parallel = (b.x - a.x) * (c.y - b.y) === (b.y - a.y) * (c.x - b.x);
  return parallel && (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y) > 0;
}

/** Every cell of a section, each a neighbour of the last. */
export function cellsAlong(section: readonly Cell[]): Cell[] {
  const cells = [section[0]];
  for (let i = 1; i < section.length; i++) {
    const { x, y } = section[i - 1];
    const [dx, dy] = [section[i].x - x, section[i].y - y];
    const count = Math.max(Math.abs(dx), Math.abs(dy));
    for (let step = 1; step <= count; step++) {
      cells.push({ x: x + Math.round((dx * step) / count), y: y + Math.round((dy * step) / count) });
    }
  }
  return cells;
}

/** Whether a path takes some step in both directions. */
export function retraces(path: SplitPath): boolean {
  const steps = new Set<string>();
  return path.sections
    .map(cellsAlong)
    .some((cells) => cells.slice(1).some((cell, i) => steps.add(linkKey(cells[i], cell)).has(linkKey(cell, cells[i]))));
}
