// The examples under a roof: a dungeon to look round, a station full of people, and a warehouse with orders.
import type { Cell } from 'gridroute';
import type { ListedOrder } from 'gridroute/formats';
import { placeDefaults } from '../scene/place-defaults.js';
import { seededRandom } from '../scene/random.js';
import { type Scene, withFleet } from '../scene/scene.js';
import { rowsOf, sketch, wallMap } from './map-builders.js';

const DUNGEON = `
####################################
#........#.............#...........#
#........#..#...#...#..#..##...##..#
#..##....#.............#..#.....#..#
#..##..................#.....G.....#
#........#..#...#...#..#..#.....#..#
#........#.............#..##...##..#
####.#########..########...........#
#...................#..#########.###
#...#....#....#.....#..............#
#...................#..~~~~........#
#..........S...........~~~~~..###..#
#......................~~~~~..#....#
#...#....#....#.....#...~~~...#....#
#...................#.........###..#
######.######.#######..............#
#........#.........######.##########
#..#..#..#..#####..#...............#
#........#......#.....#..#..#..#...#
#........#......#..#...............#
####################################`;

export function dungeon(): Scene {
  const { map, find } = sketch(DUNGEON, { moves: 8 });
  return { ...placeDefaults('Dungeon', map), start: find('S')[0], goal: find('G')[0], sight: { radius: 12 } };
}

/** Two halls with pillars, and a row of gates between them. */
export function rushHour(): Scene {
  const isGate = (y: number): boolean => y % 9 >= 3 && y % 9 <= 5;
  const isPillar = (x: number, y: number): boolean => x % 9 >= 7 && y % 9 >= 7 && y < 34 && x < 52;
  const rows = rowsOf(52, 36, (x, y) => (x === 25 || x === 26 ? !isGate(y) : isPillar(x, y)));
  const scene = placeDefaults('Rush hour', wallMap(rows, { moves: 8 }));
  return { ...scene, mode: 'crowd', goal: { x: 39, y: 13 }, crowd: { ...scene.crowd, count: 300 } };
}

/** Two bays of racks with labelled bins, and thirty orders of one to three lines. */
export function picking(): Scene {
  const isRack = (x: number, y: number): boolean => x >= 2 && x < 32 && x % 4 >= 2 && y < 20 && y % 10 >= 2;
  const rows = rowsOf(34, 23, isRack);
  const labelOf = ({ x, y }: Cell): string => `${'ABCDEFGH'[x >> 2]}-${(x % 4) - 1}-${String(y - 1).padStart(2, '0')}`;
  const bins = rows.flatMap((row, y) => [...row].flatMap((rack, x) => (rack ? { x, y } : [])));
  const markers = bins.map((cell) => ({ name: labelOf(cell), cells: [cell] }));
  const random = seededRandom(5);
  const unpicked = [...markers];
  let line = 1;
  const orders = Array.from({ length: 30 }, (_, i): ListedOrder => {
    const id = `SO-${101 + i}`;
    const lines = Array.from({ length: 1 + random(3) }, () => {
      const [{ name, cells }] = unpicked.splice(random(unpicked.length), 1);
      const load = 1 + random(9);
      return { line: ++line, label: name, cells, load, values: [id, name, String(load)] };
    });
    return { id, lines, load: lines.reduce((sum, { load }) => sum + load, 0) };
  });
  const list = {
    name: 'Example orders',
    orders,
    headings: ['Order', 'Bin', 'Weight'],
    columns: { order: 0, place: 1, load: 2 },
  };
  const scene = placeDefaults('Order picking', { ...wallMap(rows, { moves: 4 }), markers });
  return withFleet(
    { ...scene, mode: 'fleet', start: { x: 16, y: 22 } },
    { list, pickers: 4, capacity: 90, faces: true, timed: true, stopSeconds: 40 },
  );
}
