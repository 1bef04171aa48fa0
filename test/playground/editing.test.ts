import { describe, expect, test } from 'vitest';
import { gestureFor } from '../../playground/input/gestures.js';
import { Stroke } from '../../playground/input/stroke.js';
import { lineOf } from '../../playground/scene/geometry.js';
import { pieceAt } from '../../playground/scene/pieces.js';
import { Store } from '../../playground/scene/store.js';
import { changedRows } from '../../playground/scene/terrain.js';
import { at, planOf, sceneOf } from './support.js';

const ROOM = 'S...G\n.#.o.\n.....';

function begin(store, tool, cell, extra = {}) {
  const press = { cell, piece: pieceAt(store.scene, cell), tool, group: 0, radius: 0, ...extra };
  return new Stroke(store, gestureFor(store.scene, press), cell);
}

function stroke(store, tool, first, ...others) {
  const drag = begin(store, tool, first);
  for (const cell of others) drag.moveTo(cell);
  drag.end();
  return store.scene;
}

const storeOf = (parts = {}) => new Store(sceneOf(ROOM, parts));

test('a line joins its ends by steps to a side', () => {
  for (let x = -6; x <= 6; x++) {
    for (let y = -6; y <= 6; y++) {
      const line = lineOf(at(1, 2), at(1 + x, 2 + y));
      const steps = line.slice(1).map((cell, i) => Math.abs(cell.x - line[i].x) + Math.abs(cell.y - line[i].y));
      expect([line.at(-1), steps]).toEqual([at(1 + x, 2 + y), Array(Math.abs(x) + Math.abs(y)).fill(1)]);
    }
  }
});

describe('brushes', () => {
  test('paint every cell of a quick drag, and copy only those rows', () => {
    const store = storeOf();
    const before = store.scene;
    expect(planOf(stroke(store, 'water', at(0, 2), at(4, 2)))).toEqual(['.....', '.#...', '~~~~~']);
    expect(changedRows(before.map.terrain, store.scene.map.terrain)).toEqual([2]);
    expect(planOf(before)[2]).toBe('.....');
  });

  test('leave the pieces unwalled, and stop at the edge of the map', () => {
    const store = storeOf({ mode: 'tour', tour: { end: 'goal', adjacent: false } });
    begin(store, 'wall', at(4, 1), { radius: 1 }).end();
    expect(planOf(store.scene)).toEqual(['...#.', '.#..#', '...##']);
  });

  test('clear a cell of their own kind by a tap, and paint on from it by a drag', () => {
    expect(planOf(stroke(storeOf(), 'wall', at(1, 1)))[1]).toBe('.....');
    expect(planOf(stroke(storeOf(), 'wall', at(1, 1), at(2, 1)))[1]).toBe('.##..');
  });

  test('the eraser takes stops, portals and one-way steps too', () => {
    const store = storeOf({ mode: 'tour', stops: [at(2, 1), at(4, 2), at(3, 1)] });
    stroke(store, 'portal', at(0, 1), at(2, 2), at(1, 2));
    stroke(store, 'one-way', at(2, 2), at(3, 2));
    expect(store.scene.map.portals).toEqual([{ from: at(0, 1), to: at(1, 2), cost: 1 }]);
    expect(store.scene.map.blockedEdges).toEqual([{ from: at(3, 2), to: at(2, 2) }]);
    const { stops, map } = stroke(store, 'erase', at(0, 1), at(3, 1), at(3, 2));
    expect([stops, map.portals, map.blockedEdges]).toEqual([[at(4, 2)], [], []]);
  });

  test('a lane drawn the other way turns round', () => {
    const store = storeOf();
    stroke(store, 'one-way', at(2, 2), at(3, 2));
    expect(stroke(store, 'one-way', at(3, 2), at(2, 2)).map.blockedEdges).toEqual([{ from: at(2, 2), to: at(3, 2) }]);
  });
});

describe('pieces', () => {
  test('follow a drag under an editing tool, but not into a wall', () => {
    expect(stroke(storeOf(), 'erase', at(0, 0), at(0, 1), at(1, 1)).start).toEqual(at(0, 1));
  });

  test('a stop that is served from beside may enter a wall', () => {
    const store = storeOf({ mode: 'tour', tour: { end: 'start', adjacent: true } });
    expect(stroke(store, 'wall', at(3, 1), at(1, 1)).stops).toEqual([at(1, 1)]);
  });

  test('the stop tool adds a stop, and removes one that is tapped', () => {
    const store = storeOf({ mode: 'tour' });
    stroke(store, 'stop', at(2, 2));
    expect(stroke(store, 'stop', at(3, 1)).stops).toEqual([at(2, 2)]);
  });

  test('the first stop in group mode makes a group', () => {
    expect(stroke(storeOf({ mode: 'group' }), 'stop', at(2, 2)).groups).toEqual([
      { name: 'Group 1', cells: [at(2, 2)] },
    ]);
  });
});

describe('undo', () => {
  test('takes back a whole stroke, and redo brings it back', () => {
    const store = storeOf();
    const first = store.scene;
    const second = stroke(store, 'wall', at(0, 2), at(1, 2), at(2, 2));
    store.undo();
    expect([store.scene === first, store.canUndo, store.canRedo]).toEqual([true, false, true]);
    store.redo();
    expect([store.scene === second, store.canUndo, store.canRedo]).toEqual([true, true, false]);
  });

  test('has no step for a stroke that changed nothing or was abandoned', () => {
    const store = storeOf();
    stroke(store, 'erase', at(0, 2), at(4, 2));
    begin(store, 'wall', at(0, 2)).abandon();
    expect([store.canUndo, planOf(store.scene)[2]]).toEqual([false, '.....']);
  });

  test('ends a stroke that is under way', () => {
    const store = storeOf();
    const first = store.scene;
    const drag = begin(store, 'wall', at(0, 2));
    store.undo();
    drag.moveTo(at(3, 2));
    drag.end();
    expect(store.scene).toBe(first);
  });

  test('forgets the redone future after an edit, and steps past the 200th', () => {
    const store = storeOf();
    for (let i = 1; i <= 210; i++) store.commit({ ...store.scene, title: `${i}` });
    while (store.canUndo) store.undo();
    expect(store.scene.title).toBe('10');
    stroke(store, 'wall', at(0, 2));
    expect(store.canRedo).toBe(false);
  });
});
