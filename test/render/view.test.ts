import { createGrid } from 'gridroute';
import { renderPng, renderSvg, renderTerminal } from 'gridroute/render';
import { describe, expect, it } from 'vitest';

const grid = createGrid(3, 2);
const cell = { x: 0, y: 0 };

describe.each([renderSvg, renderPng, renderTerminal].map((render) => [render.name, render]))('%s', (_, render) => {
  it.each([
    [{ grid: {} }, 'BAD_ARGUMENT', 'grid must be'],
    [{ route: [] }, 'UNKNOWN_OPTION', '"route"'],
    [{ labels: { stop: 'x' } }, 'UNKNOWN_OPTION', '"stop" in labels'],
    [{ title: 7 }, 'BAD_ARGUMENT', 'title must be a string'],
    [{ legend: 'no' }, 'BAD_ARGUMENT', 'legend must be'],
    [{ from: { x: 0, y: 2 } }, 'OUT_OF_BOUNDS', 'from (0, 2)'],
    [{ to: null }, 'BAD_CELL', 'to must be'],
    [{ path: [cell, { x: NaN, y: 0 }] }, 'BAD_CELL', 'path[1]'],
    [{ blocks: cell }, 'BAD_ARGUMENT', 'blocks must be a list'],
    [{ stops: [{ ...cell, name: 5 }] }, 'BAD_ARGUMENT', 'stops[0].name'],
    [{ marks: [{ cells: [] }] }, 'BAD_ARGUMENT', 'marks[0].label'],
    [{ marks: [null] }, 'BAD_ARGUMENT', 'marks[0]'],
    [{ heat: null }, 'BAD_ARGUMENT', 'heat must be'],
    [{ heat: [{ cell, cost: NaN }] }, 'BAD_ARGUMENT', 'heat[0]'],
    [{ heat: [null] }, 'BAD_CELL', 'heat[0]'],
  ])('refuses %j', async (scene, code, message) => {
    await expect(async () => render({ grid, ...scene })).rejects.toMatchObject({
      code,
      message: expect.stringContaining(message),
    });
  });
});

it.each([
  [renderSvg, { scale: 2 }, 'UNKNOWN_OPTION'],
  [renderSvg, { cellSize: 0 }, 'BAD_ARGUMENT'],
  [renderPng, { scale: NaN }, 'BAD_ARGUMENT'],
  [renderTerminal, { colour: true }, 'UNKNOWN_OPTION'],
  [renderTerminal, { columns: 0 }, 'BAD_ARGUMENT'],
  [renderTerminal, { rows: 2.5 }, 'BAD_ARGUMENT'],
])('refuses bad options, case %#', async (render, options, code) => {
  await expect(async () => render({ grid }, options)).rejects.toMatchObject({ code });
});
