import { expect, test } from 'vitest';
import { movementOf } from '../../src/grid/grid.ts';
import { buildGuide } from '../../src/indexes/components/query.ts';
import { buildHierarchy } from '../../src/indexes/subgoal-hierarchy/build.ts';
import { openIndex } from '../../src/indexes/tables.ts';
import { nodeAt } from '../../src/topology/cell.ts';
import { forSeeds } from '../support/random.ts';
import { gridOf, randomOpenCell, randomWorld, worldOf } from '../support/world.ts';
import { expectExactFrom, finish, withWildCosts } from './support.ts';

function hierarchyOf(movement, coreSize) {
  const allowance = {
    subgoals: Infinity,
    portalEnds: Infinity,
    legs: Infinity,
    pairs: Infinity,
    work: Infinity,
    labelled: coreSize === null ? Infinity : 0,
    labelEntries: 1e6,
    coreSize: (_, pinned) => pinned + coreSize,
  };
  const tables = finish(buildHierarchy(movement, allowance, {})) ?? finish(buildGuide(movement, {}));
  return openIndex(movement, tables);
}

function expectExact(roll, world) {
  const movement = movementOf(gridOf(world));
  const index = hierarchyOf(movement, roll.pick([null, null, 0, 3, 10]));
  for (let round = 0; round < 2; round++) expectExactFrom(roll, world, movement, index, randomOpenCell(roll, world));
}

test('a hierarchy equals the naive search under every rule, with labels (null) or with a core of any size', () => {
  forSeeds(500, (roll) => expectExact(roll, randomWorld(roll, { maxSide: 14 })));
});

test('legs cross patches of even cost exactly, though costs nearly tie or dwarf each other', () => {
  forSeeds(200, (roll) => {
    expectExact(roll, withWildCosts(roll, randomWorld(roll, { maxSide: 18, density: roll.pick([0, 0.03, 0.2]) })));
  });
});

test('a web of free portals gives no route with a loop', () => {
  forSeeds(80, (roll) => {
    const world = randomWorld(roll, { width: 6, height: 6, portals: false });
    const stations = [...new Set(Array.from({ length: 6 }, () => roll.below(36)))];
    const cells = stations.map((at) => ({ x: at % 6, y: Math.floor(at / 6) }));
    for (const from of cells) {
      for (const to of cells) if (from !== to && roll.chance(0.4)) world.portals.push({ from, to, cost: 0 });
    }
    expectExact(roll, world);
  });
});

test.each([4, 8])('a ray may be longer than an entry of its table, with %i moves', (moves) => {
  for (const length of [253, 254, 255, 256, 507, 508, 509, 510, 70000]) {
    const costs = Array.from({ length: length + 2 }, (_, y) => [1, y <= length - 1 ? Infinity : 1]);
    const movement = movementOf(gridOf(worldOf(costs, { moves })));
    const index = hierarchyOf(movement, 0);
    const [top, bottom] = [nodeAt(movement, 0, 0), nodeAt(movement, 1, length)];
    expect([index.cost(top, bottom), index.cost(bottom, top)]).toEqual([length + 1, length + 1]);
  }
});
