import { createGrid, findPath, smoothPath } from 'gridroute';
import { renderPng, renderSvg, renderTerminal } from 'gridroute/render';
import { expect, test } from 'vitest';
import { movementOf } from '../../src/grid/grid.ts';
import { Plane } from '../../src/render/plane.ts';
import { cellsAlong, splitPath } from '../../src/render/split-path.ts';
import { centreOf } from '../support/geometry.ts';
import { forSeeds } from '../support/random.ts';
import { allCells, gridOf, randomOpenCell, randomWorld } from '../support/world.ts';

const at = (x, y) => ({ x, y });

function sceneOf(grid, from, to) {
  return { grid, from, to, path: findPath(grid, { from, to }).path };
}

test('cells lie where plain trigonometry puts them, and a section covers exactly the cells of its path', () => {
  forSeeds(150, (roll) => {
    const world = randomWorld(roll, { portals: false, hex: roll.chance(0.6), wrap: roll.chance(0.6) });
    const grid = gridOf(world);
    const plane = new Plane(movementOf(grid).topology);
    const offset = (cell, axis) => plane.centerOf(cell)[axis] - centreOf(world, cell)[axis];
    for (const cell of allCells(world)) {
      for (const axis of ['x', 'y']) expect(offset(cell, axis)).toBeCloseTo(offset(at(0, 0), axis));
      expect(plane.cellAt(plane.centerOf(cell))).toEqual(cell);
    }
    const query = { from: randomOpenCell(roll, world), to: randomOpenCell(roll, world) };
    const [{ path = [] }, { path: turns = [] }] = ['cells', 'turns'].map((detail) => findPath(grid, query, { detail }));
    const drawn = splitPath(plane, turns, []).sections.flatMap((section) => cellsAlong(plane, section));
    expect(drawn.filter((cell) => plane.contains(cell))).toEqual(path);
  });
});

test('a path leaves by one side and comes back by the other', async () => {
  const scene = sceneOf(createGrid(10, 1, { wrap: 'x' }), at(2, 0), at(7, 0));
  scene.grid.setCost(at(5, 0), Infinity);
  const wrapped = sceneOf(scene.grid, scene.from, scene.to);
  expect(renderTerminal(wrapped).split('\n')[0]).toBe('←─←─S · · ██· G───←─');
  // Two lines, each from an end to 6 pixels past the frame, and none across the map.
  expect(await renderSvg(wrapped)).toContain('d="M94 30h-86M340 30h-86"');
});

test('hexes are staggered in a terminal, if there is room', () => {
  const rows = sceneOf(createGrid(3, 3, { hex: 'odd-r' }), at(0, 0), at(1, 2));
  expect(renderTerminal({ ...rows, legend: false })).toBe('S · ·\n ↘ · ·\n· G ·');
  const columns = sceneOf(createGrid(2, 2, { hex: 'odd-q' }), at(1, 0), at(1, 1));
  expect(renderTerminal({ ...columns, legend: false })).toBe('·\n   S\n·  │\n   G');
  expect(renderTerminal({ grid: createGrid(60, 3, { hex: 'odd-r' }) })).toContain('no room for their shift');
});

test('each hex is a polygon in a small SVG, and a large one stays small', async () => {
  const small = await renderSvg({ grid: createGrid(5, 4, { hex: 'even-q' }), legend: false });
  expect(/<path fill="#f7f5ef" d="([^"]*)"/.exec(small)[1].match(/z/g)).toHaveLength(20);
  expect((await renderSvg({ grid: createGrid(300, 300, { hex: 'odd-r' }) })).length).toBeLessThan(100_000);
});

test('edge costs are shown and explained', async () => {
  const grid = createGrid(3, 1);
  grid.setEdgeCost(at(0, 0), at(1, 0), 2);
  grid.setEdgeCost(at(2, 0), at(1, 0), Infinity);
  expect(renderTerminal({ grid })).toBe('·¦·|·\n_| thin wall   ¦ edge cost');
  expect(await renderSvg({ grid })).toMatch(/>one way<|>edge cost 2</);
});

test('every kind of map can be drawn at any size', async () => {
  const scenes = [];
  forSeeds(40, (roll) => {
    const world = randomWorld(roll, { hex: roll.chance(0.5), wrap: roll.chance(0.7) });
    const scene = sceneOf(gridOf(world), randomOpenCell(roll, world), randomOpenCell(roll, world));
    scenes.push({ ...scene, smoothed: scene.path && smoothPath(scene.grid, scene.path) });
  });
  for (const scene of scenes) {
    expect(await renderSvg(scene)).not.toMatch(/NaN|undefined|Infinity/);
    expect((await renderPng(scene, { cellSize: 4, scale: 0.5 })).length).toBeGreaterThan(50);
    for (const columns of [5, 80]) {
      const lines = renderTerminal(scene, { columns }).split('\n');
      expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(columns);
    }
  }
});
