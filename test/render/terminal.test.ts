import { stripVTControlCharacters } from 'node:util';
import { build } from 'esbuild';
import { createGrid, detours, findPath, gridFromText } from 'gridroute';
import { escapeTerminal, renderTerminal } from 'gridroute/render';
import { expect, it } from 'vitest';
import { forSeeds } from '../support/random.ts';
import { anyScene } from './scenes.ts';

const widthOf = (line) => [...line.replace(/[倉庫😀]/gu, '..')].length;

function solved(text, options = {}, pathOptions = {}) {
  const grid = gridFromText(text, options);
  const ends = { from: grid.markers('S')[0], to: grid.markers('G')[0] };
  return { grid, ...ends, path: findPath(grid, ends, pathOptions).path };
}

it('draws walls, costs and a directed route', () => {
  expect(renderTerminal({ ...solved('S.....~\n#####.#\nG.....#', { costs: { '~': 4 } }), title: 'Back' })).toBe(
    [
      'Back',
      'S─→───────╮ ≈≈',
      '██████████│ ██',
      'G───────←─╯ ██',
      'S start   G goal   ─→ route   █ wall   · cost 1   ≈ cost 4',
    ].join('\n'),
  );
});

it('draws turning points as it draws every cell', () => {
  const map = ['S...#....', '....#....', '.........', '........G'].join('\n');
  expect(renderTerminal(solved(map, { moves: 8 }, { detail: 'turns' }))).toBe(
    renderTerminal(solved(map, { moves: 8 })),
  );
});

it('draws no line along a portal hop', () => {
  const grid = createGrid(7, 1);
  grid.addPortal({ x: 1, y: 0 }, { x: 5, y: 0 }, 1);
  const ends = { from: { x: 0, y: 0 }, to: { x: 6, y: 0 } };
  expect(renderTerminal({ grid, ...ends, path: findPath(grid, ends).path, legend: false })).toBe('S─O · · · O─G');
});

it('shows detours over the route, and the cells that leave no way', () => {
  const scene = solved('S.....G\n##...##');
  const picture = renderTerminal({ ...scene, heat: detours(scene.grid, { from: scene.from, to: scene.to }).cells });
  expect(picture).toMatch(/^S─◆─◆─=─◆─◆─G/);
  expect(picture).toContain('◆ no way');
  expect(picture).toContain('= cost: 8');
});

it('keeps two numbers from reading as one', () => {
  const stops = [0, 1, 3].map((x) => ({ x, y: 0 }));
  expect(renderTerminal({ grid: createGrid(4, 1), stops, legend: false }, { columns: 4 })).toBe('1+·3');
});

it("states the unit's size, and both ends of a narrow range", () => {
  const heat = [1000.1, 1000.3].map((cost, x) => ({ cell: { x, y: 0 }, cost }));
  expect(renderTerminal({ grid: createGrid(3, 3, { unitSize: 2 }), heat })).toContain(
    'cost: 1000.1 to 1000.3   2×2 unit',
  );
});

it('draws the commonest ground lightly, whatever its cost', () => {
  const grid = gridFromText('ggrgw', { costs: { g: 2, w: 9 } });
  expect(renderTerminal({ grid })).toBe('· · ""· ≈≈\n" cost 1   · cost 2   ≈ cost 9');
});

it('takes stops as readStops gives them, and explains those without a name', () => {
  const stops = [
    { cell: { x: 2, y: 0 }, name: 'Milk', line: 2 },
    { x: 0, y: 0 },
  ];
  expect(renderTerminal({ grid: createGrid(3, 1), stops })).toBe('2 · 1\nn nth stop visited   1 Milk');
});

it('scales a long corridor down, and keeps its ends', () => {
  const [line, legend] = renderTerminal(solved(`S${'.'.repeat(11998)}G`)).split('\n');
  expect(line).toMatch(/^S[─→]{78}G$/);
  expect(legend).toContain('a character is 150×1 cells');
});

it('keeps a wall of one cell in sight on a large map', () => {
  const grid = createGrid(400, 400);
  for (let y = 0; y < 400; y++) grid.setCost({ x: 5, y }, Infinity);
  const lines = renderTerminal({ grid, legend: false }, { columns: 20 }).split('\n');
  expect(new Set(lines)).toEqual(new Set(['░']));
});

it('fits any window, prints no control character of its input, and loses nothing without colour', () => {
  forSeeds(200, (roll) => {
    const scene = anyScene(roll);
    const window = { columns: roll.between(1, roll.pick([8, 100])), rows: roll.between(1, roll.pick([8, 60])) };
    const lines = renderTerminal(scene, window).split('\n');
    expect(lines.length).toBeLessThanOrEqual(window.rows);
    expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(window.columns);
    expect(lines.join('')).not.toMatch(/[\p{Cc}\p{Cs}\u202e]/u);
    expect(lines.join('')).toContain('S');
    const colored = renderTerminal(scene, { ...window, color: true });
    expect(colored).toContain('\x1b[0;38;5;');
    expect(stripVTControlCharacters(colored).replace(/ +$/gm, '')).toBe(lines.join('\n'));
  });
});

it('spells out what a terminal would obey, and leaves other text alone', () => {
  expect(escapeTerminal('\x1b]0;x\x07\x9b\r\n\u202e\u2028\ud800')).toBe(
    '\\x1b]0;x\\x07\\x9b\\x0d\\x0a\\u202e\\u2028\\ud800',
  );
  expect(escapeTerminal('Café <b> =1+1 倉庫 😀')).toBe('Café <b> =1+1 倉庫 😀');
});

it('loads no package until an image needs one', async () => {
  const options = { bundle: true, format: 'esm', packages: 'external', metafile: true, write: false };
  const { metafile } = await build({ entryPoints: ['src/render/index.ts'], ...options });
  const imports = Object.values(metafile.outputs).flatMap((output) => output.imports);
  expect(new Set(imports.map(({ kind, path }) => `${kind} ${path}`))).toEqual(new Set(['dynamic-import fast-png']));
});
