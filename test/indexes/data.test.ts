import { readFileSync } from 'node:fs';
import { deserialize } from 'node:v8';
import {
  blockedEdgesOf,
  createGrid,
  distanceTable,
  findPath,
  gridFromData,
  gridFromText,
  gridToData,
  markerNames,
  portalsOf,
  prepare,
} from 'gridroute';
import { expect, test } from 'vitest';
import { forSeeds } from '../support/random.ts';
import { expectCost } from '../support/validate.ts';
import { allCells, gridOf, randomEdit, randomOpenCell, randomWorld } from '../support/world.ts';
import { expectExactFrom } from './support.ts';

const describeGrid = (grid) => ({
  size: [grid.width, grid.height],
  rules: grid.rules,
  prepared: grid.prepared,
  cells: allCells({ costs: Array(grid.height).fill(Array(grid.width).fill(0)) }).map(
    (cell) => `${grid.costAt(cell)} ${grid.canStand(cell)}`,
  ),
  portals: portalsOf(grid),
  edges: blockedEdgesOf(grid),
  markers: markerNames(grid).map((name) => [name, grid.markers(name)]),
});

function buffersOf(value) {
  if (ArrayBuffer.isView(value)) return [value.buffer];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(buffersOf) : [];
}

function storedGrid(cost) {
  const grid = gridFromText('S..#\n.#..\n...F', { moves: 8 });
  grid.setCost({ x: 1, y: 0 }, cost);
  grid.addPortal({ x: 0, y: 1 }, { x: 3, y: 1 }, 2);
  grid.blockEdge({ x: 0, y: 2 }, { x: 1, y: 2 });
  grid.addMarker('home', { x: 2, y: 2 });
  return grid;
}

function preparedRoom() {
  const grid = gridFromText('S..#\n.#..\n...F', { moves: 8 });
  prepare(grid);
  return grid;
}

test('a grid arrives whole, with a working index, under every rule and after edits', () => {
  forSeeds(150, (roll) => {
    const world = randomWorld(roll);
    const grid = gridOf(world);
    for (let edits = roll.below(4); edits > 0; edits--) randomEdit(roll, world, grid);
    if (roll.chance(0.8)) prepare(grid);
    const copy = gridFromData(structuredClone(gridToData(grid)));
    expect(describeGrid(copy)).toEqual(describeGrid(grid));
    if (copy.prepared) expect(gridToData(copy).tables).toEqual(gridToData(grid).tables);
    expectExactFrom(roll, world, copy, randomOpenCell(roll, world));
  });
});

// Each file holds the data of storedGrid(4), storedGrid(1e13) and an unprepared storedGrid(4), from v8.serialize.
test.each([1, 2])('data of version %i opens whole, unless it is damaged', (version) => {
  const stored = deserialize(readFileSync(new URL(`fixtures/grid-data-${version}.bin`, import.meta.url)));
  expect(stored.map(({ format }) => format)).toEqual(Array(3).fill(`gridroute ${version}`));
  [4, 1e13, 4].forEach((cost, i) => {
    const [grid, copy] = [storedGrid(cost), gridFromData(stored[i])];
    if (i < 2) prepare(grid);
    expect(describeGrid(copy)).toEqual(describeGrid(grid));
    const query = { from: { x: 0, y: 0 }, to: { x: 3, y: 2 } };
    expect(findPath(copy, query)).toEqual(findPath(grid, query));
    expect(() => gridFromData({ ...stored[i], width: 3 })).toThrow(/was changed/);
  });
});

// The file holds the data of storedGrid(4), prepared with `changing`, after the wall at 1,1 was dug out.
test('stored data with a changing index opens, and follows edits', () => {
  const copy = gridFromData(deserialize(readFileSync(new URL('fixtures/grid-data-2-changing.bin', import.meta.url))));
  const grid = storedGrid(4);
  grid.setCost({ x: 1, y: 1 }, 1);
  const cells = Array.from({ length: 12 }, (_, i) => ({ x: i % 4, y: i >> 2 }));
  for (const cost of [Infinity, 2]) {
    for (const each of [grid, copy]) each.setCost({ x: 3, y: 0 }, cost);
    const expected = distanceTable(grid, cells).flat();
    for (const [i, found] of distanceTable(copy, cells).flat().entries()) expectCost(found, expected[i]);
  }
  expect(copy.prepared).toBe(true);
});

test('markers arrive: characters, wide characters and added names', () => {
  const grid = gridFromText('S.🏠\n#.F');
  grid.addMarker('__proto__', { x: 1, y: 1 });
  const copy = gridFromData(structuredClone(gridToData(grid)));
  expect(describeGrid(copy)).toEqual(describeGrid(grid));
  expect(copy.markers('🏠')).toEqual([{ x: 2, y: 0 }]);
  expect(copy.markers('__proto__')).toEqual([{ x: 1, y: 1 }]);
});

test('the source, the data and each copy share nothing', () => {
  const grid = preparedRoom();
  const before = describeGrid(grid);
  const data = gridToData(grid);
  const [edited, kept] = [gridFromData(data), gridFromData(data)];
  edited.setCost({ x: 1, y: 0 }, 7);
  edited.addMarker('new', { x: 0, y: 0 });
  const moved = structuredClone(data, { transfer: buffersOf(data) });
  for (const other of [grid, kept]) expect(describeGrid(gridFromData(gridToData(other)))).toEqual(before);
  expect(gridToData(kept)).toEqual(gridToData(grid));
  grid.setCost({ x: 1, y: 0 }, Infinity);
  expect(describeGrid(gridFromData(moved))).toEqual(before);
  expect(() => gridFromData(data)).toThrow(/transferred away/);
});

test.each([[undefined], [null], ['text'], [{}], [[]], [createGrid(2, 2)]])(
  'what is not data is refused: %#',
  (value) => {
    expect(() => gridFromData(value)).toThrow(expect.objectContaining({ code: 'BAD_ARGUMENT' }));
  },
);

test('damaged data is refused, and the message names the cause', () => {
  const fresh = () => gridToData(preparedRoom());
  const refusal = (message) => expect.objectContaining({ code: 'BAD_FORMAT', message: expect.stringMatching(message) });
  expect(() => gridFromData(JSON.parse(JSON.stringify(fresh())))).toThrow(refusal(/not as JSON/));
  expect(() => gridFromData({ ...fresh(), format: 'gridroute 0' })).toThrow(refusal(/another release/));
  for (const key of Object.keys(fresh()).filter((name) => name !== 'format')) {
    expect(() => gridFromData({ ...fresh(), [key]: 1e9 }), key).toThrow(refusal(/grid's data/));
  }
  buffersOf(fresh()).forEach((buffer, i) => {
    if (buffer.byteLength === 0) return;
    const data = fresh();
    new Uint8Array(buffersOf(data)[i])[buffer.byteLength - 1] ^= 1;
    expect(() => gridFromData(data)).toThrow(refusal(/was changed/));
  });
  const looped = fresh();
  looped.rules = looped;
  expect(() => gridFromData(looped)).toThrow(refusal(/was changed/));
});
