import {
  createGrid,
  distanceField,
  findPath,
  findPathJob,
  gridFromData,
  gridFromText,
  gridToData,
  prepare,
  profile,
  withRules,
} from 'gridroute';
import { expect, test, vi } from 'vitest';
import { movementOf } from '../../src/grid/grid.ts';

const at = (x, y) => ({ x, y });
const along = { from: at(0, 0), to: at(4, 0) };
const costOn = (grid) => findPath(grid, along).cost;

test('each kind of unit has its own costs on one map, and all follow its edits', () => {
  const map = gridFromText('..~..\n.....', { costs: { '~': 9 } });
  const flyer = profile(map, { cost: () => 1 });
  const walker = profile(map, { cost: (cost) => (cost === 9 ? Infinity : cost) });
  expect([map, flyer, walker].map(costOn)).toEqual([6, 4, 6]);
  map.setCost(at(2, 1), Infinity);
  expect([map, flyer, walker].map(costOn)).toEqual([12, 4, undefined]);
  map.addPortal(at(0, 0), at(3, 0), 1);
  expect([map, flyer, walker].map(costOn)).toEqual([2, 2, 2]);
  expect([walker.costAt(at(2, 0)), walker.markers('~')]).toEqual([Infinity, [at(2, 0)]]);
});

test('an edit asks the callbacks about its own cell alone, and a query asks nothing', () => {
  const map = createGrid(100, 100, { moves: 8 });
  const callbacks = { cost: vi.fn((cost) => cost), edgeCost: vi.fn(() => 1) };
  const view = profile(map, callbacks);
  vi.clearAllMocks();
  map.setCost(at(50, 50), 3);
  expect([costOn(view), costOn(view)]).toEqual([8, 8]);
  expect([callbacks.cost.mock.calls, callbacks.edgeCost.mock.calls.length]).toEqual([[[3, 50, 50]], 16]);
});

test('a profile catches up after more edits than the log keeps', () => {
  const map = createGrid(5, 1);
  const view = profile(map, { cost: (cost) => 2 * cost });
  map.setCost(at(1, 0), 5);
  for (let i = 0; i < 10_000; i++) map.setCost(at(2, 0), 2 - (i % 2));
  expect(costOn(view)).toBe(16);
});

test('refresh is an edit of that profile alone, and only if an answer changed', () => {
  const map = createGrid(5, 1);
  let locked = true;
  const view = profile(map, { cost: (cost, x) => (x === 2 && locked ? Infinity : cost) });
  const [field, job] = [distanceField(view, { to: along.to }), findPathJob(view, along)];
  expect(costOn(view)).toBeUndefined();
  prepare(map);
  prepare(view);
  locked = false;
  view.refresh({ x: 0, y: 0, width: 2, height: 1 });
  expect([view.prepared, costOn(view)]).toEqual([true, undefined]);
  view.refresh();
  expect([map.prepared, view.prepared, costOn(view)]).toEqual([true, false, 4]);
  expect(() => job.step()).toThrow('edited');
  field.update();
  expect(field.costAt(along.from)).toBe(4);
  expect(() => view.refresh({ x: 4, y: 0, width: 2, height: 1 })).toThrow('reaches outside the 5×1 map');
});

test.each([
  [{ cost: (cost) => (cost === 7 ? Number.NaN : cost) }, 'that the profile gives (2, 0)'],
  [{ cost: (cost) => (cost === 7 ? null.speed : cost) }, 'cost threw for (2, 0): Cannot read'],
  [(map) => ({ edgeCost: (_, to) => (map.costAt(to) === 7 ? -1 : 0) }), 'to (2, 0) must be from 0'],
  [(map) => ({ edgeCost: (_, to) => (map.costAt(to) === 7 ? null.speed : 0) }), 'to (2, 0): Cannot read'],
])('a failing callback names the cell, and leaves everything usable (%#)', (options, message) => {
  const map = createGrid(5, 1);
  const make = () => profile(map, typeof options === 'function' ? options(map) : options);
  const view = make();
  map.setCost(at(1, 0), 2);
  map.setCost(at(2, 0), 7);
  map.setCost(at(3, 0), 2);
  for (const call of [make, () => costOn(view), () => costOn(view)]) expect(call).toThrow(message);
  expect(costOn(map)).toBe(12);
  map.setCost(at(2, 0), 3);
  expect(costOn(view)).toBe(8);
});

test('a profile is not edited, and takes no unknown option', () => {
  const view = profile(createGrid(5, 1));
  expect(() => view.setCost(at(0, 0), 2)).toThrow('edit the grid that it was made from');
  expect(() => view.blockEdge(at(0, 0), at(1, 0))).toThrow('edit the grid that it was made from');
  expect(() => view.fill({ x: 0, y: 0, width: 0, height: 0 }, 2)).toThrow('edit the grid that it was made from');
  expect(() => profile(view, { costs: {} })).toThrow('unknown option "costs"');
});

test("a profile's edge costs reach its copies and its own profiles, even on steps that it lacks", () => {
  const map = createGrid(5, 5);
  const view = profile(map, { edgeCost: () => 10 });
  const query = { from: at(0, 0), to: at(1, 1) };
  const costs = [gridFromData(gridToData(view)), withRules(view, { moves: 8 }), profile(view, { moves: 8 })];
  expect(costs.map((grid) => findPath(grid, query).cost)).toEqual([22, 10 + Math.SQRT2, 10 + Math.SQRT2]);
  map.setCost(query.to, 2);
  expect(costs.map((grid) => findPath(grid, query).cost)).toEqual([22, 10 + Math.SQRT2, 10 + 2 * Math.SQRT2]);
});

test('a refresh that fails changes no cost, of a cell or of an edge', () => {
  const map = createGrid(5, 1);
  map.setEdgeCost(at(0, 0), at(1, 0), 100);
  let round = 0;
  const view = profile(map, {
    cost: (cost, x) => (round === 0 && x === 1 ? Infinity : cost + round),
    edgeCost: (from) => (round === 1 && from.x === 3 ? -1 : round + 1),
  });
  const state = () => [view.costAt(at(1, 0)), findPath(view, { from: at(2, 0), to: at(4, 0) }).cost];
  expect(state()).toEqual([Infinity, 4]);
  round = 1;
  expect(() => view.refresh()).toThrow('from (3, 0)');
  expect(state()).toEqual([Infinity, 4]);
  round = 2;
  view.refresh();
  expect(costOn(view)).toBe(124);
});

test.each([3, 16, 17, 40])('a square unit with %i costs of its own equals a plain grid, in its copies too', (count) => {
  const map = createGrid(9, 7, { moves: 8 });
  const plain = createGrid(9, 7, { moves: 8, unitSize: 2 });
  const view = profile(map, { cost: (cost) => cost, unitSize: 2 });
  const costsOn = (grid) => distanceField(grid, { to: at(0, 0) }).costs();
  for (let i = 0; i < 150; i++) {
    const cost = i % 23 === 22 ? Infinity : 1 + (i % count) / 10;
    for (const grid of [map, plain]) grid.setCost(at((i * 5) % 9, (i * 3) % 7), cost);
    expect(costsOn(view)).toEqual(costsOn(plain));
  }
  for (const copy of [withRules(view), gridFromData(gridToData(view))]) expect(costsOn(copy)).toEqual(costsOn(plain));
  expect(movementOf(view).terrain.costs === null).toBe(count <= 16);
  const small = profile(view, { unitSize: 1 });
  for (const grid of [map, plain]) grid.setCost(at(1, 1), 1.2);
  expect([costsOn(small), costsOn(view)]).toEqual([costsOn(map), costsOn(plain)]);
});
