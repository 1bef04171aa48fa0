import { createGrid } from 'gridroute';
import { renderSvg, renderTerminal } from 'gridroute/render';
import { expect, test } from 'vitest';
import { expectRefusal } from '../support/refusal.ts';

const grid = createGrid(6, 3);
const path = [
  { x: 0, y: 1 },
  { x: 5, y: 1 },
];
const routes = ['Ann', '<b>'].map((label) => ({ label, paths: [path] }));

test('routes along one aisle each have a colour and a lane', async () => {
  const svg = await renderSvg({ grid, routes, legend: false });
  const lines = [...svg.matchAll(/stroke="(#\w+)" stroke-width="[\d.]+" d="M[\d.]+ ([\d.]+)h160"/g)];
  expect([1, 2].map((part) => new Set(lines.map((line) => line[part])).size)).toEqual([2, 2]);
  expect(await renderSvg({ grid, routes })).toContain('&#60;b&#62;');
  expect(renderTerminal({ grid, routes })).toMatch(/──.*─→ Ann +─→ <b>/s);
});

test('a caption is written as text, unless it would cover an earlier one', async () => {
  const captions = ['<DOCK>', 'Hidden'].map((text) => ({ text, cells: path }));
  expect((await renderSvg({ grid, captions })).match(/(?<=>)[^<>\n]+(?=<\/text>)/g)).toEqual(['&#60;DOCK&#62;']);
});

test('a route off the map is refused', () => {
  const scene = { grid, routes: [{ label: 'a', paths: [[{ x: 9, y: 9 }]] }] };
  expectRefusal(() => renderTerminal(scene), 'OUT_OF_BOUNDS', /routes\[0\]/);
});
