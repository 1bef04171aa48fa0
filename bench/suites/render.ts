// The size of a picture of a large map, and the time to draw it.
import { distanceField, findPath, type Grid, gridFromRows } from 'gridroute';
import { renderPng, renderSvg, renderTerminal, type Scene } from 'gridroute/render';
import { caves, maze, noise, seeded } from '../lib/generated-maps.ts';
import { printTable } from '../lib/report.ts';
import { settings } from '../lib/settings.ts';
import { median } from '../lib/timing.ts';

const SIDE: number = settings.quick ? 256 : 1024;

/** The path from the first open cell on the diagonal to as near the far corner as it gets. */
function crossing(grid: Grid): Scene {
  const from = { x: 8, y: 8 };
  while (!grid.canStand(from)) from.x = ++from.y;
  const to = { x: SIDE - 2, y: SIDE - 2 };
  const result = findPath(grid, { from, to }, { closest: true });
  return { grid, from, to, path: 'path' in result ? result.path : [] };
}

async function measure(draw: () => Promise<{ length: number }> | string): Promise<{ ms: number; kilobytes: number }> {
  const times: number[] = [];
  let length = 0;
  while (times.length < (settings.quick ? 1 : 3)) {
    const start = performance.now();
    length = (await draw()).length;
    times.push(performance.now() - start);
  }
  return { ms: median(times), kilobytes: length / 1000 };
}

const random = seeded(1);
const cavern: Scene = crossing(gridFromRows(caves(SIDE, 64, 0.64, random), { moves: 8 }));
const scenes: Record<string, Scene> = {
  caves: cavern,
  'caves, with a heat map': { ...cavern, heat: distanceField(cavern.grid, { to: cavern.from ?? [] }) },
  maze: crossing(gridFromRows(maze(SIDE, 1, random))),
  noise: crossing(gridFromRows(noise(SIDE, 25, random))),
  'noise, with random costs': crossing(
    gridFromRows(noise(SIDE, 25, random), { cost: (wall) => (wall ? Infinity : 1 + random(99)) }),
  ),
};
const rows: (string | number)[][] = [];
for (const [name, scene] of Object.entries(scenes)) {
  const svg = await measure(() => renderSvg(scene));
  const png = await measure(() => renderPng(scene));
  const terminal = await measure(() => renderTerminal(scene, { columns: 120, rows: 40, color: true }));
  rows.push([name, svg.kilobytes, svg.ms, png.kilobytes, png.ms, terminal.ms]);
}
printTable(
  `Pictures of a ${SIDE}² map with a route`,
  ['map', 'SVG kB', 'SVG ms', 'PNG kB', 'PNG ms', 'terminal ms'],
  rows,
);
