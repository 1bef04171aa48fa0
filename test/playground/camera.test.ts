import { expect, test } from 'vitest';
import { createTerrain, openBox } from '../../playground/scene/terrain.js';
import { Camera } from '../../playground/view/camera.js';
import { at } from './support.js';

const MAP = { width: 512, height: 256 };

function framed() {
  const camera = new Camera();
  camera.frame({ width: 800, height: 600 }, MAP);
  return camera;
}

test('the whole map fits, in the middle', () => {
  const camera = framed();
  expect([camera.x, camera.scale * MAP.width]).toEqual([20, 760]);
  expect(camera.cellAt(at(400, 300))).toEqual(at(256, 128));
});

test('a zoom keeps the cell under the pointer, and a pinch scales by the fingers', () => {
  const camera = framed();
  const point = camera.centreOf(at(100, 50));
  camera.zoom(8, point);
  expect(camera.cellAt(point)).toEqual(at(100, 50));
  const { scale } = camera;
  camera.pinch(at(100, 100), at(200, 100), at(300, 100));
  expect(camera.scale).toBeCloseTo(2 * scale);
});

test('the map cannot be panned out of sight, and any cell can be brought into it', () => {
  const camera = framed();
  camera.zoom(20);
  camera.pan(1e6, 1e6);
  expect(camera.sees(camera.centreOf(at(0, 0)))).toBe(true);
  camera.reveal(at(511, 255));
  expect(camera.cellAt(at(799, 599))).toEqual(at(511, 255));
});

test('the view closes in on a small open part of a map', () => {
  const camera = framed();
  const isOpen = (x, y) => (x === 300 && y === 40) || (x === 280 && y === 50) || (x === 290 && y === 60);
  camera.focus(openBox(createTerrain(512, 256, (x, y) => (isOpen(x, y) ? 1 : Infinity))));
  expect([camera.cellAt(at(400, 300)), camera.scale]).toEqual([at(290, 50), 22]);
});

test('a resize refits only a view that was not moved', () => {
  const camera = framed();
  camera.frame({ width: 1064, height: 600 }, MAP);
  expect(camera.scale).toBe(2);
  camera.zoom(2);
  camera.frame({ width: 800, height: 600 }, MAP);
  expect(camera.scale).toBe(4);
});
