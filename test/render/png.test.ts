import { decode } from 'fast-png';
import { createGrid, findPath, gridFromText } from 'gridroute';
import { renderPng, renderSvg } from 'gridroute/render';
import { expect, it } from 'vitest';
import { BLOCK, GOAL, GROUND_RAMP, PAPER, PATH, START, WALL } from '../../src/render/palette.ts';
import { dice } from '../support/random.ts';
import { anyScene } from './scenes.ts';

const MARGIN = 14;

/** Returns a function that gives the colour at a place, which is counted in cells. */
async function painted(scene) {
  const { data, width } = decode(await renderPng(scene, { cellSize: 30, scale: 1 }));
  return (x, y) => {
    const at = 3 * (Math.floor(MARGIN + y * 30) * width + Math.floor(MARGIN + x * 30));
    return (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
  };
}

it('paints each thing in its place and colour', async () => {
  const grid = gridFromText('....\n.#~.', { costs: { '~': 9 } });
  const ends = { from: { x: 0, y: 0 }, to: { x: 3, y: 0 } };
  const colorAt = await painted({ grid, ...ends, path: findPath(grid, ends).path, blocks: [{ x: 3, y: 1 }] });
  expect([0.5, 1.5, 2.5, 3.15].map((x) => colorAt(x, 1.5))).toEqual([GROUND_RAMP[0], WALL, GROUND_RAMP.at(-1), BLOCK]);
  expect([0.22, 1.3, 3.22].map((x) => colorAt(x, 0.5))).toEqual([START, PATH, GOAL]);
  expect([colorAt(1.3, 0.2), colorAt(-0.3, 0)]).toEqual([GROUND_RAMP[0], PAPER]);
});

it('shades all that a square unit sweeps, in each direction', async () => {
  const grid = createGrid(8, 8, { moves: 8, unitSize: 2 });
  for (const [dx, dy] of [
    [1, 0],
    [1, 1],
    [0, 1],
    [-1, 1],
    [-1, 0],
    [-1, -1],
    [0, -1],
    [1, -1],
  ]) {
    const colorAt = await painted({
      grid,
      path: [
        { x: 3, y: 3 },
        { x: 3 + 2 * dx, y: 3 + 2 * dy },
      ],
      legend: false,
    });
    for (const step of [0, 1, 2]) {
      for (const [x, y] of [
        [3.1, 3.3],
        [4.9, 3.3],
        [3.1, 4.7],
        [4.9, 4.7],
      ]) {
        expect(colorAt(x + step * dx, y + step * dy)).not.toBe(GROUND_RAMP[0]);
      }
    }
    expect(colorAt(4.1 + dx - 1.4 * dy, 4.1 + dy + 1.4 * dx)).toBe(GROUND_RAMP[0]);
  }
});

it('has a glyph of its own for each printable ASCII character, and drops accents', async () => {
  const picture = async (title) =>
    (await renderPng({ grid: createGrid(1, 1), title, legend: false }, { scale: 1 })).join();
  const characters = ['倉', ...Array.from({ length: 94 }, (_, i) => String.fromCharCode(33 + i))];
  expect(new Set(await Promise.all(characters.map(picture))).size).toBe(95);
  expect(await picture('é')).toBe(await picture('e'));
});

it('is the size of the SVG, times its scale', async () => {
  for (let seed = 1; seed <= 15; seed++) {
    const roll = dice(seed);
    const scene = anyScene(roll, 15);
    const [cellSize, scale] = [roll.pick([0.3, 2.5, 16]), roll.pick([0.25, 1, 1.5])];
    const [, width, height] = /width="(\d+)" height="(\d+)"/.exec(await renderSvg(scene, { cellSize }));
    const image = decode(await renderPng(scene, { cellSize, scale }));
    expect([image.width, image.height]).toEqual([Math.ceil(width * scale), Math.ceil(height * scale)]);
  }
});

it('refuses a picture past the limit', async () => {
  await expect(renderPng({ grid: createGrid(100, 100) }, { cellSize: 256 })).rejects.toMatchObject({
    code: 'LIMIT_EXCEEDED',
  });
});
