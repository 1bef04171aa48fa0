import { findPath } from 'gridroute';
import { expect, test } from 'vitest';
import { village } from '../../playground/presets/village.js';
import { gridOf } from '../../playground/scene/grid.js';
import { seededRandom } from '../../playground/scene/random.js';
import { paint } from '../../playground/scene/terrain.js';
import { IndexedCopy } from '../../playground/solve/indexed-copy.js';
import { applyUpdate, updateBetween } from '../../playground/solve/mirror.js';
import { at } from './support.js';

test('the quickest grid has the map’s costs after every edit, however little the index has caught up', () => {
  let { map, start, goal } = village();
  const query = { from: start, to: goal };
  const source = gridOf(map);
  const copy = new IndexedCopy(source);
  const random = seededRandom(3);
  const seen = new Set<string>();
  for (let edit = 0; edit < 120; edit++) {
    const cells = Array.from({ length: [1, 3, 70][random(3)] }, () => at(5 + random(24), random(26)));
    const next = { ...map, terrain: paint(map.terrain, cells, [1, 1, 3, 8, Infinity][random(5)]) };
    const update = updateBetween(map, next);
    map = next;
    applyUpdate(source, update);
    copy.follow(update);
    const grid = copy.quickest();
    seen.add(`${copy.state} ${grid.prepared}`);
    const [got, wanted] = [grid, gridOf(map)].map((it) => findPath(it, query, { detail: 'cost' }));
    expect(got).toEqual('cost' in wanted ? { ...wanted, cost: expect.closeTo(wanted.cost, 9) } : wanted);
    const work = copy.catchUp(query);
    for (let turns = random(6); turns > 0; turns--) work.next();
  }
  expect([...seen].sort()).toEqual(['building false', 'ready true', 'repairing false']);
});
