// The examples that are made by rule or by seeded chance.
import type { Cell } from 'gridroute';
import { placeDefaults, scatter } from '../scene/place-defaults.js';
import { seededRandom } from '../scene/random.js';
import { createScene, type Scene } from '../scene/scene.js';
import { rowsOf, wallMap } from './map-builders.js';
import { noise } from './noise.js';

/** Three bays of racks. The picks lie on the racks, and are served from the aisles. */
export function warehouse(): Scene {
  const isRack = (x: number, y: number): boolean => x >= 2 && x < 44 && x % 4 >= 2 && y < 27 && y % 9 >= 2;
  const rows = rowsOf(46, 31, isRack);
  const racks = rows.flatMap((row, y) =>
    [...row].flatMap((rack, x) => (rack && rows[y - 1][x] && rows[y + 1][x] ? { x, y } : [])),
  );
  const random = seededRandom(11);
  const stops = Array.from({ length: 30 }, () => racks.splice(random(racks.length), 1)[0]);
  return {
    ...placeDefaults('Warehouse', wallMap(rows, { moves: 4 })),
    mode: 'tour',
    start: { x: 4, y: 29 },
    goal: { x: 41, y: 29 },
    stops,
    tour: { end: 'start', adjacent: true },
  };
}

/** A depth-first maze, with a few more walls knocked out so that there is a choice of paths. */
export function maze(): Scene {
  const [width, height] = [55, 37];
  const rows = rowsOf(width, height, () => true);
  const random = seededRandom(7);
  const trail: Cell[] = [{ x: 1, y: 1 }];
  while (trail.length > 0) {
    const { x, y } = trail[trail.length - 1];
    rows[y][x] = 0;
    const around = [-2, 2].flatMap((step) => [
      { x: x + step, y },
      { x, y: y + step },
    ]);
    const unseen = around.filter((cell) => rows[cell.y]?.[cell.x] === 1);
    const next = unseen[random(unseen.length)];
    if (next) {
      rows[(y + next.y) / 2][(x + next.x) / 2] = 0;
      trail.push(next);
    } else trail.pop();
  }
  for (let holes = 0; holes < 40; holes++) rows[1 + 2 * random((height - 1) / 2)][2 + 2 * random((width - 3) / 2)] = 0;
  const scene = placeDefaults('Maze', wallMap(rows, { moves: 4 }));
  return { ...scene, start: { x: 1, y: 1 }, goal: { x: width - 2, y: height - 2 } };
}

function cavesOf(title: string, side: number, rock: number, span: number): Scene {
  const [coarse, fine] = [noise(side, span, 3), noise(side, span / 3, 4)];
  const rows = rowsOf(side, side, (x, y) => 0.75 * coarse(x, y) + 0.25 * fine(x, y) < rock);
  return placeDefaults(title, wallMap(rows, { moves: 8 }));
}

export function caves(): Scene {
  return cavesOf('Caves', 512, 0.44, 21);
}

export function patrol(): Scene {
  const scene: Scene = { ...cavesOf('Patrol', 120, 0.36, 12), mode: 'tour', stops: [] };
  return { ...scene, stops: scatter(scene, 200, 1) };
}

export function blank(): Scene {
  const rows = rowsOf(40, 26, () => false);
  return createScene({
    title: 'Blank',
    map: wallMap(rows, { moves: 8 }),
    start: { x: 6, y: 13 },
    goal: { x: 33, y: 13 },
  });
}
