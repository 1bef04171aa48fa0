import { parseXml } from '@rgrove/parse-xml';
import { convertIndexedToRgb, decode } from 'fast-png';
import { createGrid, findPath, gridFromRows, gridFromText } from 'gridroute';
import { escapeTerminal, renderSvg } from 'gridroute/render';
import { expect, it } from 'vitest';
import { dice } from '../support/random.ts';
import { anyScene, HOSTILE, noise } from './scenes.ts';

const descend = (node) => [node, ...node.children.filter(({ name }) => name).flatMap(descend)];
const elementsOf = (svg) => descend(parseXml(svg).root);
const textsOf = (svg) => elementsOf(svg).flatMap(({ name, text }) => (name === 'text' ? [text] : []));
const wallsOf = (grid) =>
  Array.from(
    { length: grid.width * grid.height },
    (_, i) => +!grid.canStand({ x: i % grid.width, y: Math.floor(i / grid.width) }),
  );

it('writes well-formed XML of plain shapes, whatever the scene holds', async () => {
  for (let seed = 1; seed <= 40; seed++) {
    const svg = await renderSvg(anyScene(dice(seed)));
    for (const { name, attributes } of elementsOf(svg)) {
      expect(['svg', 'title', 'rect', 'g', 'path', 'circle', 'text', 'image']).toContain(name);
      expect(Object.values(attributes).join()).not.toMatch(/NaN|Infinity|undefined|alert/);
    }
    // Some converters stroke by default, and misread a plain opacity.
    expect(svg).toMatch(/^<svg [^>]*stroke="none"/);
    expect(svg).not.toContain(' opacity=');
  }
});

it.each(HOSTILE)('keeps %j as text', async (text) => {
  const cell = { x: 0, y: 0 };
  const scene = {
    title: text,
    stops: [{ ...cell, name: text }],
    marks: [{ label: text, cells: [cell] }],
    from: cell,
    labels: { from: text },
  };
  const texts = textsOf(await renderSvg({ grid: createGrid(20, 2), ...scene }));
  expect(texts.filter((shown) => shown === escapeTerminal(text))).toHaveLength(4);
});

it('outlines exactly the walls of a small map', async () => {
  const grid = noise(dice(1), 23, 9);
  grid.setCost({ x: 0, y: 0 }, 1);
  const { d } = elementsOf(await renderSvg({ grid })).find(
    ({ attributes }) => attributes.fill === '#39424e',
  ).attributes;
  const drawn = Array(23 * 9).fill(0);
  for (const [, x, y, length] of d.matchAll(/M(\d+) (\d+)h(\d+)/g)) drawn.fill(1, y * 23 + +x, y * 23 + +x + +length);
  expect(drawn).toEqual(wallsOf(grid));
});

it.each([1, 3, 9])('embeds exactly the walls of a busy map with %i costs', async (kinds) => {
  const roll = dice(kinds);
  const grid = noise(roll, 203, 150, () => roll.between(1, kinds));
  const { href } = elementsOf(await renderSvg({ grid })).find(({ name }) => name === 'image').attributes;
  const { width, height, depth, data, palette } = decode(Buffer.from(href.split(',')[1], 'base64'));
  const rowBytes = Math.ceil((width * depth) / 8);
  const drawn = Array.from({ length: height }, (_, y) => {
    const row = convertIndexedToRgb({
      width: (rowBytes * 8) / depth,
      height: 1,
      channels: 1,
      depth,
      palette,
      data: data.subarray(y * rowBytes, (y + 1) * rowBytes),
    });
    return Array.from({ length: width }, (_, x) => +(row[x * 3] === 0x39));
  });
  expect(drawn.flat()).toEqual(wallsOf(grid));
});

it('draws the route through the centres of its corners, with arrows that point along it', async () => {
  const grid = gridFromText('.....\n####.');
  const path = findPath(grid, { from: { x: 4, y: 1 }, to: { x: 0, y: 0 } }).path;
  const shapes = elementsOf(await renderSvg({ grid, path, legend: false }, { cellSize: 20 })).map(
    ({ attributes }) => attributes,
  );
  expect(shapes.find(({ stroke }) => stroke === '#0072b2').d).toBe('M104 44v-20h-80');
  // From its tip, an arrow that points left goes back to the right.
  expect(shapes.find(({ fill }) => fill === '#0072b2').d).toMatch(/^M[\d.]+ 24l\d/);
});

it('numbers stops in order, and explains what is drawn and nothing else', async () => {
  const grid = gridFromText('..~..', { costs: { '~': 2.5 } });
  const stops = [
    { x: 4, y: 0, name: 'Milk' },
    { x: 1, y: 0, name: 'Eggs' },
  ];
  const heat = [3, 12, null].map((cost, x) => ({ cell: { x: x + 2, y: 0 }, cost }));
  expect(textsOf(await renderSvg({ grid, stops, marks: [{ label: 'none', cells: [] }] })).join('|')).toBe(
    '1|2|cost 1|cost 2.5|1|Milk|2|Eggs',
  );
  expect(textsOf(await renderSvg({ grid, heat, labels: { heat: 'detour' } }))).toEqual(['no way', 'detour: 3 to 12']);
  expect(textsOf(await renderSvg({ grid, stops, legend: false }))).toEqual(['1', '2']);
});

it('stays small on 1024² noise, however much is drawn on it', async () => {
  const roll = dice(5);
  const grid = noise(roll, 1024, 1024);
  expect((await renderSvg({ grid })).length).toBeLessThan(200000);
  const cells = Array.from({ length: 40000 }, () => ({ x: roll.below(1024), y: roll.below(1024) }));
  const open = gridFromRows(Array(1024).fill(Array(1024).fill(0)));
  for (const { x, y } of cells) open.blockEdge({ x, y }, { x: x ^ 1, y });
  const path = Array.from({ length: 40000 }, (_, i) => ({
    x: 4 * ((i >> 1) % 250),
    y: 8 * Math.floor(i / 500) + 4 * (((i + 1) >> 1) & 1),
  }));
  const svg = await renderSvg({ grid: open, path, to: cells, blocks: cells, marks: [{ label: 'many', cells }] });
  expect(svg.length).toBeLessThan(200000);
  expect(textsOf(svg)).toEqual(['goal', 'block', 'route', 'many', 'beside a thin wall']);
});
