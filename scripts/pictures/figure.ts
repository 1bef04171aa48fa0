import { type Cell, findPath, type Grid, gridFromText, type PathOptions, type Rules } from 'gridroute';
import type { Scene } from 'gridroute/render';

/** One picture of the manual: scenes side by side. */
export interface Figure {
  panels: Scene[];
  cellSize: number;
}

/** A map whose rows are separated by any white space. */
export function map(rows: string, rules: Rules = {}): Grid {
  return gridFromText(rows.trim().split(/\s+/).join('\n'), rules);
}

export function row(...panels: Scene[]): Figure {
  return { panels, cellSize: Math.floor(348 / panels[0].grid.width) };
}

/** The cells marked S and G. */
export function endsOf(grid: Grid): { from: Cell; to: Cell } {
  return { from: grid.markers('S')[0], to: grid.markers('G')[0] };
}

export function cellsOf({ width, height }: Grid): Cell[] {
  return Array.from({ length: width * height }, (_, i) => ({ x: i % width, y: Math.floor(i / width) }));
}

export function costText(cost: number): string {
  return `cost ${Number(cost.toFixed(1))}`;
}

/** The answer, which must hold a path. */
export function found<Result extends { status: string }>(result: Result): Extract<Result, { status: 'found' }> {
  if (result.status !== 'found') throw new Error(`a picture's query came out as ${result.status}`);
  return result as Extract<Result, { status: 'found' }>;
}

/** The path from S to G, with its result as the title. */
export function pathScene(grid: Grid, caption: string, options: PathOptions = {}): Scene {
  const ends = endsOf(grid);
  const result = findPath(grid, ends, options);
  if (!('path' in result)) return { grid, ...ends, title: `${caption} → ${result.status}` };
  const outcome = result.status === 'found' ? costText(result.cost) : result.status;
  return { grid, ...ends, path: result.path, title: `${caption} → ${outcome}` };
}
