import type { PuzzleName } from 'gridroute/puzzles';
import { type Draw, seeded } from '../lib/generated-maps.ts';

/** Rows of open ground and walls, with each marker on a cell of its own. A walk joins all the markers. */
function board(
  width: number,
  height: number,
  legend: { open: string; wall?: string; markers: string },
  random: Draw,
): string[] {
  const { open, wall = open, markers } = legend;
  for (;;) {
    const percent = random(45);
    const cells = Array.from({ length: width * height }, () => (random(100) < percent ? wall : open));
    const first = random(cells.length);
    cells[first] = open;
    const region = new Set([first]);
    for (const at of region) {
      const neighbours = [at - width, at + width, at % width > 0 ? at - 1 : -1, (at + 1) % width > 0 ? at + 1 : -1];
      for (const next of neighbours) if (cells[next] === open) region.add(next);
    }
    const spots = [...region];
    if (spots.length < Math.max(markers.length, cells.length / 3)) continue;
    for (const marker of markers) cells[spots.splice(random(spots.length), 1)[0]] = marker;
    return Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width).join(''));
  }
}

/** The lines of a valid case. `pick` chooses each size within its limits. */
function linesOf(name: PuzzleName, pick: (least: number, most: number) => number, random: Draw): (string | number)[] {
  if (name === 'cookie-crew') {
    // The least of three, since ties are common only on small maps.
    const size = Math.min(pick(4, 100), pick(4, 100), pick(4, 100));
    return [size, ...board(size, size, { open: 'X', markers: 'H#JJJCCCBBBWWW' }, random)];
  }
  if (name === 'hide-n-seek') {
    const height = pick(1, 20);
    const width = pick(height === 1 ? 2 : 1, 20);
    const count = pick(1, Math.min(5, width * height - 1));
    return [
      `${height} ${width} ${count}`,
      ...board(width, height, { open: '.', wall: 'X', markers: `G${'H'.repeat(count)}` }, random),
    ];
  }
  const squares = Array.from({ length: pick(0, 10) }, () => `${random(8)} ${random(8)}`);
  return [...board(8, 8, { open: '.', wall: '#', markers: '$?' }, random), squares.length, ...squares];
}

/** A seeded case of any legal size. */
export function anyCase(name: PuzzleName, seed: number): string {
  const random = seeded(seed);
  return `${linesOf(name, (least, most) => least + random(most - least + 1), random).join('\n')}\n`;
}

/** A seeded case with every size at its limit. */
export function largestCase(name: PuzzleName, seed: number): string {
  return `${linesOf(name, (_, most) => most, seeded(seed)).join('\n')}\n`;
}
