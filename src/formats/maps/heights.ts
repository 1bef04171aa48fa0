// Heightmaps: a cell's digit, letter or grey level is its height, and climbing becomes the edges' extra costs.

import { GridrouteError } from '../../core/errors.js';
import { MAX_COST } from '../../core/limits.js';
import { gridFromText, type TextOptions } from '../../grid/from-text.js';
import { type Grid, movementOf } from '../../grid/grid.js';
import { cellOf, nodeAt } from '../../topology/cell.js';
import { listed } from '../common/faults.js';
import type { MapOptions } from '../types.js';
import type { ReadContext } from './reader.js';

/** Refuses the options that need `heights` without it, and those that would give the same values another meaning. */
export function checkHeightOptions(options: MapOptions): void {
  const conflict = (message: string): GridrouteError => new GridrouteError('CONFLICTING_OPTIONS', message);
  const needy = (['maxClimb', 'climbCost'] as const).find((name) => options[name] !== undefined);
  if (needy && !options.heights) throw conflict(`\`${needy}\` needs \`heights\``);
  const rival = (['digits', 'brightness'] as const).find((name) => options[name]);
  if (rival && options.heights) throw conflict(`a value is a height (\`heights\`) or a cost (\`${rival}\`), not both`);
}

/** The kinds of value that can be heights, and the height of each. */
const SCALES: readonly ((value: string | number) => number | undefined)[] = [
  (value) => (typeof value === 'number' ? value : /^\d$/.test(value) ? Number(value) : undefined),
  // S and E are the start and the end of the well-known puzzle, at the lowest and the highest letter.
  (value) =>
    /^[a-z]$/.test(`${value}`) ? `${value}`.charCodeAt(0) - 97 : value === 'S' ? 0 : value === 'E' ? 25 : undefined,
  (value) => (/^[A-Z]$/.test(`${value}`) ? `${value}`.charCodeAt(0) - 65 : undefined),
];

/**
 * Gives each step uphill its cost, or forbids it. The scale that most open cells fit is the map's; any other open cell
 * is a marker, as high as its lowest neighbour. O(cells).
 */
export function applyHeights(
  grid: Grid,
  valueAt: (x: number, y: number) => string | number,
  context: ReadContext,
): Grid {
  const { maxClimb = Infinity, climbCost = 0 } = context.options;
  const movement = movementOf(grid);
  const { topology, map, open } = movement;
  const heights = readHeights(grid, valueAt, context.notes);
  if (maxClimb === Infinity && climbCost === 0)
    context.notes.push('The heights change nothing without `maxClimb` or `climbCost`.');
  for (let node = 0; node < open.length; node++) {
    for (let d = 0; open[node] && d < topology.directions; d++) {
      const next = topology.neighbour(node, d);
      const climb = next >= 0 && open[next] ? heights[next] - heights[node] : 0;
      // The margin lets 0.3 - 0.2 pass for a climb of 0.1.
      if (climb > 0)
        map.setEdgeCost(node, d, climb > maxClimb * (1 + 1e-9) ? Infinity : Math.min(climb * climbCost, MAX_COST));
    }
  }
  return grid;
}

/** A text map of heights. Among other capitals, an X is a height and not a wall. */
export function readHeightText(text: string, options: TextOptions, context: ReadContext): Grid {
  const { walls = /[A-DF-RT-W]/.test(text) && !/[a-z\d]/.test(text) ? '#' : undefined } = options;
  const grid = gridFromText(text, { ...options, walls });
  const rows = movementOf(grid).map.markers.text;
  return applyHeights(grid, (x, y) => rows[y][x], context);
}

/** The height of each open cell, by node. */
function readHeights(grid: Grid, valueAt: (x: number, y: number) => string | number, notes: string[]): Float64Array {
  const { topology, open, size } = movementOf(grid);
  const counts = new Map<string | number, number>();
  const forEachOpen = (visit: (node: number, value: string | number) => void): void => {
    for (let y = 0; y < grid.height; y++) {
      for (let x = 0; x < grid.width; x++)
        if (open[nodeAt(topology, x, y)]) visit(nodeAt(topology, x, y), valueAt(x, y));
    }
  };
  forEachOpen((_, value) => {
    const kind = typeof value === 'number' ? 0 : value;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
  });
  const fitting = SCALES.map((scale) =>
    [...counts].reduce((sum, [value, count]) => sum + (scale(value) === undefined ? 0 : count), 0),
  );
  if (Math.max(...fitting) === 0)
    throw new GridrouteError('BAD_FORMAT', '`heights` needs numbers or letters, and no open cell holds one');
  const scale = SCALES[fitting.indexOf(Math.max(...fitting))];
  if (scale === SCALES[1] && (counts.has('S') || counts.has('E')))
    notes.push('Took S to be as low as a, and E as high as z.');
  const others = [...counts.keys()].filter((value) => scale(value) === undefined);
  if (others.length > 0)
    notes.push(`Cells that hold ${listed(others)} have no height, so each is as high as its lowest neighbour.`);

  const heights = new Float64Array(size).fill(Number.NaN);
  const unknown: number[] = [];
  forEachOpen((node, value) => {
    heights[node] = scale(value) ?? Number.NaN;
    if (Number.isNaN(heights[node])) unknown.push(node);
  });
  const borrowed = unknown.map((node) => {
    const around = Array.from({ length: topology.directions }, (_, d) => heights[topology.neighbour(node, d)]);
    const lowest = Math.min(...around.filter(Number.isFinite));
    if (lowest < Infinity) return lowest;
    const { x, y } = cellOf(topology, node);
    throw new GridrouteError(
      'BAD_FORMAT',
      `(${x}, ${y}) has no height, nor has any neighbour; list ${listed([valueAt(x, y)])} in \`walls\``,
    );
  });
  for (const [i, node] of unknown.entries()) heights[node] = borrowed[i];
  return heights;
}
